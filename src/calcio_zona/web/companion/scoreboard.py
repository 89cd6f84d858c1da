"""The score, the clock and the bookings, kept as a referee's corrections in an ordinary record.

The footballers stay where they lined up, so a square only says which of them is meant.
"""

from datetime import datetime
from http import HTTPStatus
from itertools import takewhile
from typing import Final

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model import corrections as c
from calcio_zona.model import slots
from calcio_zona.model.actions import Sub
from calcio_zona.model.changes import as_several
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.footballers import KEEPER, Footballer, Mark
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.model.words import Topic
from calcio_zona.notation.entries import Entry
from calcio_zona.referee import standings
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.sentences import companion_text, notation_text, web_text
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import clock, screens, wire
from calcio_zona.web.errors import RequestError
from calcio_zona.web.requests import NewScore, Rename, ScoreChange, ScoreDeed, SetClock

_MARK: Final = "# Kept on the companion screen, which tracks no squares."
# A side always has a keeper. So when he is sent off, the record substitutes him and sends off
# another footballer, with one of these reasons.
_FOR_THE_KEEPER: Final = {
    "book": "for the keeper's second yellow card",
    "send-off": "for the keeper's red card",
}


def is_kept_here(match: Match) -> bool:
    return not match.setup.deal and any(remark.text == _MARK for remark in match.remarks())


def _need_its_own(match: Match) -> None:
    """A match that is kept move by move may hold secrets, and has footballers who move."""
    if not is_kept_here(match):
        raise NotationError(companion_text.OTHER_RECORD)


def _need_names(home_name: str, away_name: str) -> None:
    """A league table lists each team by its name."""
    home, away = map(standings.name_key, (home_name, away_name))
    if not home or not away or home == away:
        raise NotationError(companion_text.TWO_NAMES)


def new_match(new: NewScore, ruleset: Ruleset, now: datetime) -> Match:
    _need_names(new.home_name, new.away_name)
    match = Match.new(**new.options(), date=now.astimezone().date().isoformat(), ruleset=ruleset)
    match.comment(_MARK)
    clock.run(match, now)
    return match


def change(match: Match, asked: ScoreDeed, now: datetime) -> None:
    _need_its_own(match)
    if isinstance(asked, SetClock):
        clock.run(match, now, running=asked.running, seconds=asked.seconds)
    elif isinstance(asked, Rename):
        _need_names(asked.home_name, asked.away_name)
        match.rename(asked.home_name, asked.away_name)
    elif asked.do == "undo":
        # The substitutions just before a card were entered with it.
        earlier = (ruled.entry for ruled in reversed(match.history[:-1]))
        came_on = takewhile(lambda entry: entry.allow and type(entry.act) is Sub, earlier)
        match.undo(1 + len([*came_on]))
    else:
        try:
            clock.follow(match, match.enter(*_entries(match, asked)).ruled, now)
        except IllegalAction as refusal:
            said = match.voice.tell(refusal.verdict)
            raise RequestError(HTTPStatus.CONFLICT, web_text.SAID, text=said) from None


def _entries(match: Match, asked: ScoreChange) -> list[Entry | c.Correction]:
    side = Side(asked.side)
    if asked.do == "goal":
        return [c.AddGoal(side)]
    if asked.do == "half-time":
        return [c.HalfTime()]
    if asked.do == "full-time":
        return [c.FullTime()]
    if asked.square is None:
        raise NotationError(notation_text.NO_SQUARE)
    square = Square(asked.square)
    entries: list[Entry | c.Correction] = []
    if asked.substitute is not None:
        # The table has long since made the substitution and paid for it.
        entries.append(Entry(Sub(square, Mark(asked.substitute)), side, allow=True))
    if asked.leaves is None:
        return [*entries, c.Book(square) if asked.do == "book" else c.SendOff(square)]
    keeper = match.state.keeper(side)
    if square != keeper.square or match.state.side_at(Square(asked.leaves)) is not side:
        raise NotationError(companion_text.ONLY_FOR_A_KEEPER)
    reserves = (mark for mark in match.state.benches[side] if mark.role == KEEPER)
    return [
        *entries,
        Entry(Sub(square, next(reserves, keeper.mark)), side, allow=True),
        Entry(c.SendOff(Square(asked.leaves)), reason=_FOR_THE_KEEPER[asked.do]),
    ]


def scoreboard(match: Match, version: str, now: datetime, *, can_change: bool) -> wire.Scoreboard:
    _need_its_own(match)
    words = match.state.game.words
    return {
        "version": version,
        "teams": [_team(match, side) for side in SIDES],
        "about": capital(_about(match)),
        "over": match.result is not None,
        "clock": clock.read(match, now),
        "whistle": "half-time" if clock.half_time_is_next(match.state) else "full-time",
        "last": capital(_told(match.history[-1], match.voice)) if match.history else None,
        "on_length": [own.text for own in words.on(Topic.LENGTH)],
        "on_bookings": [own.text for own in words.on(Topic.BOOKINGS)],
        "can_change": can_change,
        "rematch": screens.rematch(match),
    }


def _about(match: Match) -> str:
    voice = match.voice
    state = match.state
    result = match.result
    if result is not None:
        return voice(
            companion_text.WON if result.winner else companion_text.DRAWN, side=result.winner
        )
    if state.clock.second_half:
        return voice(companion_text.SECOND_HALF, side=state.turn)
    if clock.has_its_own_end(state):
        return voice(companion_text.OWN_END)
    length = state.clock.length
    return voice(
        companion_text.GOALS_IN_ALL if length.goals else web_text.FACTS_LENGTH, length=length
    )


def _team(match: Match, side: Side) -> wire.ScoreTeam:
    state = match.state
    voice = match.voice

    def footballer(mark: Mark, man: Footballer | None) -> wire.Bookable:
        return {
            "mark": mark,
            "role": voice(state.game.roles[mark.role].name),
            "square": man and man.square,
            "booked": bool(man and man.booked),
            "yellow_is_red": bool(man and _next_yellow_is_red(state, man)),
            "keeper": mark.role == KEEPER,
        }

    bookings = (
        ruled
        for ruled in match.history
        if type(ruled.entry.act) is c.Book or ruled.entry.reason == _FOR_THE_KEEPER["book"]
    )
    return {
        "side": side,
        "name": voice.label(side),
        "goals": state.score[side],
        "yellow": sum(_culprit(ruled) is side for ruled in bookings),
        "red": len(match.start.teams[side]) - len(state.teams[side]),
        "footballers": [
            *(footballer(man.mark, man) for man in state.teams[side]),
            *(footballer(mark, None) for mark in dict.fromkeys(state.benches[side])),
        ],
    }


def _next_yellow_is_red(state: State, man: Footballer) -> bool:
    second = slots.SECOND_BOOKING.of(state)
    return man.booked and c.SendOff(man.square) in as_several(second(state, man))


def _culprit(ruled: RuledEntry) -> Side | None:
    act = ruled.entry.act
    return ruled.at.side_at(act.square) if isinstance(act, c.Book | c.SendOff) else None


def _told(ruled: RuledEntry, voice: Voice) -> str:
    """An entry in a few words."""
    act = ruled.entry.act
    before = ruled.at
    if isinstance(act, c.Book | c.SendOff) and (man := before.at(act.square)):
        if ruled.entry.reason in _FOR_THE_KEEPER.values():
            return voice(companion_text.LAST_KEEPER_SENT_OFF, side=_culprit(ruled))
        sentence = (
            companion_text.LAST_BOOKED
            if ruled.after.at(act.square)
            else companion_text.LAST_SENT_OFF
        )
        return voice(sentence, side=_culprit(ruled), mark=man.mark)
    return voice.deed(ruled.entry)
