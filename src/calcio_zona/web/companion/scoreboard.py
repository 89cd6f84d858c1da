"""The score, the clock and the bookings, kept as a referee's corrections in an ordinary record.

The footballers stay where they lined up, so a square only says which of them is meant.
"""

from datetime import datetime
from http import HTTPStatus
from itertools import takewhile
from typing import Final, cast

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model import corrections as c
from calcio_zona.model.actions import Sub
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.sides import SIDES, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.notation.entries import Entry
from calcio_zona.referee import standings
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.sentences import companion_text, notation_text, scene_text, web_text
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import wire
from calcio_zona.web.companion import clock
from calcio_zona.web.errors import RequestError
from calcio_zona.web.requests import NewScore, ScoreChange, SideName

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


def new_match(new: NewScore, ruleset: Ruleset, now: datetime) -> Match:
    home, away = map(standings.name_key, (new.home_name, new.away_name))
    if not home or not away or home == away:
        raise NotationError(companion_text.TWO_NAMES)
    match = Match.new(**new.options(), date=now.astimezone().date().isoformat(), ruleset=ruleset)
    match.comment(_MARK)
    return match


def change(match: Match, asked: ScoreChange, now: datetime) -> None:
    """Make a change, unless the match has moved on since the scoreboard that it was tapped on."""
    _need_its_own(match)
    if asked.seen != len(match.history):
        raise RequestError(HTTPStatus.CONFLICT, companion_text.STALE)
    time = clock.read(match, now)
    if asked.do in ("start", "stop"):
        if time.running != (asked.do == "start") and match.result is None:
            clock.write(match, time._replace(running=not time.running), now)
    elif asked.do == "undo":
        _undo(match, time, now)
    else:
        try:
            match.enter(*_entries(match, asked))
        except IllegalAction as refusal:
            said = match.voice.tell(refusal.verdict)
            raise RequestError(HTTPStatus.CONFLICT, web_text.SAID, text=said) from None
        if asked.do == "half-time":
            clock.write(match, clock.ClockReading(), now)
        elif time.running and match.result is not None:
            clock.write(match, time._replace(running=False), now)


def _undo(match: Match, time: clock.ClockReading, now: datetime) -> None:
    """After a whistle is taken back, the clock reads as if it had never been blown."""
    was_over = match.result is not None
    # The substitutions just before a card were entered with it.
    earlier = (ruled.entry for ruled in reversed(match.history[:-1]))
    came_on = takewhile(lambda entry: entry.allow and type(entry.act) is Sub, earlier)
    last = match.undo(1 + len([*came_on]))[-1]
    if was_over or isinstance(last.act, c.HalfTime):
        time = clock.read(match, now)
    if any(time):  # the clock's last notes may have gone with the entry
        clock.write(match, time, now)


def _entries(match: Match, asked: ScoreChange) -> list[Entry | c.Correction]:
    side, score = Side.of(asked.side), match.state.score
    if asked.do == "goal":
        return [c.SetScore(*with_side(score, side, score[side] + 1))]
    if asked.do in ("half-time", "full-time"):
        return [c.HalfTime() if asked.do == "half-time" else c.FullTime()]
    if asked.square is None:
        raise NotationError(notation_text.NO_SQUARE)
    square = Square(asked.square)
    entries: list[Entry | c.Correction] = []
    if asked.substitute is not None:
        # The table has long since made the substitution and paid for it.
        entries.append(Entry(Sub(square, Mark.parse(asked.substitute)), side, allow=True))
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


def scoreboard(match: Match, now: datetime, *, can_change: bool) -> wire.Scoreboard:
    _need_its_own(match)
    state, time = match.state, clock.read(match, now)
    length, over = state.clock.length, match.result is not None
    half_is_due = length.in_halves and not state.clock.second_half
    limit = 60 * length.minutes // (1 + length.in_halves)
    return {
        "count": len(match.history),
        "teams": [_team(match, side) for side in SIDES],
        "about": capital(_about(match)),
        "over": over,
        "clock": {"seconds": time.seconds, "limit": limit, "running": time.running and not over}
        if limit
        else None,
        "whistle": "half-time" if half_is_due else "full-time",
        "last": _told(match.history[-1], match.voice) if match.history else None,
        "can_change": can_change,
    }


def _about(match: Match) -> str:
    voice, state, result = match.voice, match.state, match.result
    if result is not None:
        return voice(
            companion_text.WON if result.winner else companion_text.DRAWN, side=result.winner
        )
    if state.clock.second_half:
        return voice(companion_text.SECOND_HALF, side=state.turn)
    length = state.clock.length
    return voice(
        companion_text.GOALS_IN_ALL if length.goals else web_text.FACTS_LENGTH, length=length
    )


def _team(match: Match, side: Side) -> wire.ScoreTeam:
    state, voice = match.state, match.voice

    def footballer(mark: Mark, square: Square | None, booked: bool) -> wire.Bookable:
        return {
            "mark": str(mark),
            "role": voice(state.game.roles[mark.role].name),
            "square": None if square is None else str(square),
            "booked": booked,
            "keeper": mark.role == KEEPER,
        }

    bookings = (
        ruled
        for ruled in match.history
        if type(ruled.entry.act) is c.Book or ruled.entry.reason == _FOR_THE_KEEPER["book"]
    )
    return {
        "side": cast(SideName, str(side)),
        "name": voice.label(side),
        "goals": state.score[side],
        "yellow": sum(_culprit(ruled) is side for ruled in bookings),
        "red": len(match.start.teams[side]) - len(state.teams[side]),
        "footballers": [
            *(footballer(man.mark, man.square, man.booked) for man in state.teams[side]),
            *(footballer(mark, None, False) for mark in dict.fromkeys(state.benches[side])),
        ],
    }


def _culprit(ruled: RuledEntry) -> Side | None:
    act = ruled.entry.act
    return ruled.at.side_at(act.square) if isinstance(act, c.Book | c.SendOff) else None


def _told(ruled: RuledEntry, voice: Voice) -> str:
    """An entry in a few words."""
    act, before = ruled.entry.act, ruled.at
    if isinstance(act, c.SetScore):
        scorer = next((s for s in SIDES if ruled.after.score[s] > before.score[s]), None)
        if scorer is not None:
            return voice(companion_text.LAST_GOAL, side=scorer)
    if isinstance(act, c.Book | c.SendOff) and (man := before.at(act.square)):
        if ruled.entry.reason in _FOR_THE_KEEPER.values():
            return voice(companion_text.LAST_KEEPER_SENT_OFF, side=_culprit(ruled))
        sentence = (
            companion_text.LAST_BOOKED
            if ruled.after.at(act.square)
            else companion_text.LAST_SENT_OFF
        )
        return voice(sentence, side=_culprit(ruled), mark=man.mark)
    if isinstance(act, c.HalfTime | c.FullTime):
        return voice(
            scene_text.CORRECT_HALF_TIME
            if isinstance(act, c.HalfTime)
            else scene_text.CORRECT_FULL_TIME
        )
    return voice.entry(ruled.entry)
