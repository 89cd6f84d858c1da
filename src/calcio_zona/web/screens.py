"""All that one seat is shown of a match. It is made from that seat's view, and nothing else."""

from itertools import pairwise
from typing import Final

from calcio_zona import engine, view
from calcio_zona.model.actions import DONE, END, Roll, Shoot, Sign
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side
from calcio_zona.model.state import Phase, State
from calcio_zona.notation.entries import Entry
from calcio_zona.referee import log, quoting
from calcio_zona.referee.amending import ways_to_amend
from calcio_zona.referee.coach import bot_side
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.loading import Cautions
from calcio_zona.referee.match import Match
from calcio_zona.render.svg import last_way
from calcio_zona.rules.base import ending
from calcio_zona.sentences import coach_text, scene_text, web_text
from calcio_zona.text.voice import Voice
from calcio_zona.web import clock, menus, wire
from calcio_zona.web.labels import action_label
from calcio_zona.web.offers import OfferBuilder
from calcio_zona.web.scene import scene
from calcio_zona.web.seats import Seat, coach_in
from calcio_zona.web.wording import plain, without_typing

STORY_SPAN: Final = 60  # entries told on each side of the moment shown
_SIGN_FACES: Final = {Sign.PLUS: ["+"], Sign.MINUS: ["\N{MINUS SIGN}"], None: []}


def offers_for(match: Match, seat: Seat, at: int | None = None) -> OfferBuilder:
    return OfferBuilder(
        match.view(seat.side, at), seat.side, match.voice, match.setup.seed is not None
    )


def screen(
    match: Match, seat: Seat, at: int | None = None, *, amending: bool = False
) -> wire.MatchScreen:
    """The match as it stands, or as it stood after `at` entries.

    The past has nothing to tap, unless the referee is `amending` it.
    """
    voice = match.voice
    count = len(match.history)
    state = match.view(seat.side, at)
    amending = amending and seat is Seat.REFEREE
    acts = amending or (at is None and seat is not Seat.ONLOOKER)
    looks_back = at is not None and not amending
    at = count if at is None else at
    # At a table the dice stand unless someone speaks up. On his own device a coach is asked first.
    waits = seat.side is not None or (match.setup.deal and seat is Seat.ONLOOKER)
    shown = state if waits else engine.settled(state)
    way = last_way(shown, match.history[max(at - 8, 0) : at])
    offers = offers_for(match, seat, at) if acts else None
    automatic = acts and seat.side is not None and coach_in(match, seat.side).is_automatic
    if offers and automatic:
        offers.stops = []
    story = _story(match, seat, at)
    said = _said(match, seat, story["lines"], at)
    drawn = scene(shown, way, said, offers, voice)
    if looks_back:
        drawn = _scoring_shot(match, at, shown, said) or drawn
        drawn["prompt"] = {
            "text": voice(web_text.FACTS_MOMENT, n=at, most=count),
            "side": None,
            "how": None,
        }
        drawn["guide"] = drawn["chance"] = None
    return {
        **drawn,
        **headline(shown, voice),
        "cheer": voice(web_text.FACTS_GOAL, score=shown.score),
        "facts": _facts(match, seat, shown),
        "warning": warning(Cautions.of(match.record), voice),
        "seat": seat,
        "at": at,
        "count": count,
        "over": state.result is not None,
        "automatic": automatic,
        "rematch": None if state.result is None else rematch(match),
        "story": story,
        "can": {"type": True} if amending else _tools(match, seat, automatic) if acts else {},
        "menu": menus.menu(state, seat.side, voice) if acts and state.result is None else [],
    }


def _scoring_shot(
    match: Match, at: int, shown: State, said: wire.Said | None
) -> wire.LivePosition | None:
    """If entry `at` scored, the board as the shot was taken, and not the kick-off that followed."""
    if not at or shown.score == match.history[at - 1].at.score:
        return None
    last = next((ruled for ruled in reversed(match.history[:at]) if ruled.way), None)
    if last is None or not isinstance(last.entry.act, Shoot) or last.at.score == shown.score:
        return None
    return scene(view(last.at, None), last.way, said, None, match.voice)


def rematch(match: Match) -> wire.Rematch:
    setup = match.setup
    bot = bot_side(match.setup)
    length = match.start.clock.length
    return {
        "kind": "bot" if setup.bot else "people" if setup.deal else "table",
        "values": {
            "home_name": setup.home_name,
            "away_name": setup.away_name,
            "home": _starters(match.start, HOME),
            "away": _starters(match.start, AWAY),
            "length": str(length),
            "bot": setup.bot,
            "side": HOME if bot is None else bot.other,
        },
        "length": match.voice(web_text.FACTS_LENGTH, length=length),
    }


def _starters(start: State, side: Side) -> str:
    """A side's marks, or nothing if they are the usual ones or not a whole team."""
    marks = [man.mark for man in start.teams[side]]
    usual = start.game.starters
    same = sorted(marks) == sorted(usual)
    return "" if same or len(marks) != len(usual) else " ".join(marks)


def headline(state: State, voice: Voice) -> wire.Headline:
    playing = state.result is None and state.toss is None
    return {
        "names": {side: voice.label(side) for side in SIDES},
        "score": state.score,
        "turn": state.turn if playing else None,
    }


def progress(state: State, voice: Voice) -> str:
    if state.result is not None:
        return voice(web_text.FACTS_OVER)
    return voice(web_text.FACTS_TURN if state.number else web_text.FACTS_NOT_BEGUN, n=state.number)


def warning(cautions: Cautions, voice: Voice) -> str | None:
    return " ".join(cautions.worded(voice, voice(web_text.THIS_RECORD)).values()) or None


def _facts(match: Match, seat: Seat, state: State) -> str:
    """Where people share a match, the line under the score says whose seat this is."""
    voice = match.voice
    length = state.clock.length
    home, away = (len(state.hand(side)) for side in SIDES)
    facts = [progress(state, voice)]
    if state.clock.running and length.minutes and state.result is None:  # turns count as time
        minute = min(max(state.number - 1, 0) // ending.TURNS_PER_MINUTE(state) + 1, length.minutes)
        facts = [voice(web_text.FACTS_MINUTE, n=minute, most=length.minutes)]
    is_alone = (seat is Seat.REFEREE and not match.setup.deal) or match.setup.bot
    if not is_alone or clock.has_its_own_end(state):
        facts.append(voice(web_text.SEATS[seat]))
    elif length.goals or length.first_to or length.turns:  # minutes alone stand beside the clock
        sentence = web_text.FACTS_ENDS_AT if length.goals else web_text.FACTS_LENGTH
        facts.append(voice(sentence, length=length))
    return " · ".join([*facts, voice(web_text.FACTS_CARDS, home=home, away=away)])


def _tools(match: Match, seat: Seat, automatic: bool) -> wire.Tools:
    """Which tools there are, and whether each can be used now."""
    if seat.side is None:
        return {"type": True, "undo": bool(match.history), "redo": bool(match.redoable)}
    undo = not automatic and coach_in(match, seat.side).has_chosen
    tools: wire.Tools = {"type": True, "undo": undo}
    if match.setup.bot:
        tools["hint"] = not automatic and match.state.result is None
    return tools


def _said(match: Match, seat: Seat, lines: list[wire.StoryLine], at: int) -> wire.Said | None:
    """The latest news. A turn's end is news only to whoever gave up points by it."""
    voice = match.voice
    entries = [line for line in lines if line["entry"] and line["n"] <= at]
    while entries:
        line = entries.pop()
        text = line["text"]
        # Where declining a card has let the dice stand, their result is told with what followed.
        while entries and _lets_the_dice_stand(match.history[line["n"] - 1]):
            line = entries.pop()
            text = f"{line['text']} {text}"
        ruled = match.history[line["n"] - 1]
        act = ruled.entry.act
        side = ruled.entry.side
        if act == END and not (ruled.after.restart or ruled.after.result):
            if not ruled.at.points or seat.side not in (None, side):
                continue
            text = voice(web_text.FACTS_UNSPENT, side=side, n=ruled.at.points)
        if ruled.at.game.words:
            quotes = quoting.quotes(ruled, match.history[: line["n"] - 1])
            text = without_typing(" ".join([text, *map(voice.tell, quotes)]))
        said: wire.Said = {"text": text, "why": line["n"]}
        if isinstance(act, Roll):
            said["dice"] = [*act.faces, *_SIGN_FACES[act.sign]]
        return said
    if seat.side:
        text = voice(scene_text.YOU_ARE[seat.side], name=voice.label(seat.side))
    elif seat is Seat.REFEREE and not match.history and not match.setup.deal:
        text = voice(scene_text.HOW_REFEREE)
    else:
        return None
    return {"text": text}


def undone(match: Match, seat: Seat) -> str:
    """The news after an undo: what went, and not the entry before it."""
    voice = match.voice
    count = match.redoable
    text = log.reworded(match, match.transcript.next_undone or "")
    stop = offers_for(match, seat).leading
    if text == voice.deed(Entry(DONE, stop.asked)):  # the button says more than "goes on"
        text = voice(coach_text.UNDONE_TAP, text=action_label(DONE, stop, voice))
    return voice(coach_text.UNDONE_SEVERAL if count > 1 else coach_text.UNDONE, text=text, n=count)


def _lets_the_dice_stand(ruled: RuledEntry) -> bool:
    duel = ruled.at.duel
    return ruled.entry.act == DONE and duel is not None and duel.phase is Phase.ROLLED


def _story(match: Match, seat: Seat, at: int) -> wire.Story:
    count = len(match.history)
    voice = match.voice
    first = max(at - STORY_SPAN, 0)
    last = min(at + STORY_SPAN, count)
    notes = log.notes(match, seat.side)

    def noted(n: int) -> list[wire.StoryLine]:
        return [{"n": n, "entry": None, "text": plain(note)} for note in notes.get(n, ())]

    lines = [] if first else noted(0)
    turn = None
    for line in log.log(match if last == count else match.at(last), seat.side, first):
        ruled = match.history[line.n - 1]
        # The line of a duel's last roll tells its result, which may be the other side's.
        decides = ruled.after.duel is not None and ruled.after.duel.phase is Phase.ROLLED
        side = None if ruled.entry.is_roll and decides else ruled.entry.side
        if not line.routine:
            starts = ruled.at.number not in (0, turn)
            turn = ruled.at.number
            heading = voice(web_text.FACTS_TURN_OF, n=turn, name=voice.label(ruled.at.turn))
            lines.append({
                "n": line.n,
                "entry": line.entry,
                "text": without_typing(line.message),
                "side": side,
                "heading": heading if starts else None,
                "amend": ways_to_amend(match, line.n) if seat is Seat.REFEREE else [],
            })  # fmt: skip
        lines += noted(line.n)
    return {
        "lines": lines,
        "first": first + 1,
        "last": last,
        "goals": _goals(match),
    }


def _goals(match: Match) -> list[wire.Goal]:
    """Each change of score, at the last entry before it was certain."""
    scores = [match.start.score, *(ruled.after.score for ruled in match.history)]
    goals: list[wire.Goal] = []
    for n, (before, after) in enumerate(pairwise(scores), 1):
        if before != after:
            moment = n if match.history[n - 1].at.score == before else n - 1
            side = AWAY if after[AWAY] > before[AWAY] else HOME
            goals.append({"n": moment, "side": side, "label": "{}-{}".format(*after)})
    return goals
