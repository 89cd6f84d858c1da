"""What a coach may do: play his own side, at his own stops, with the dice and cards he is given."""

from collections.abc import Sequence

from calcio_zona import view
from calcio_zona.bots import Bot
from calcio_zona.bots.turns import decision, rng_of
from calcio_zona.engine.listing import listed
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Resign
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DICE_STOPS, OPTIONAL_STOPS, State, Stop
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.web.errors import forbidden
from calcio_zona.web.seats import bot_side


def make(match: Match, side: Side, entries: Sequence[Entry]) -> None:
    """Make a coach's entries, as far as they go before the other coach has a say."""
    if [entry.act for entry in entries] == [Resign(side)]:
        match.enter(*entries)
        return
    entries = [_own(match, side, entry) for entry in entries]
    if match.state.result is None and match.state.asked is not side:
        raise forbidden("web/wait", side=side.other)
    # From his own view, so that a refusal can tell him nothing. Unrolled dice have no ruling yet.
    if entries[0].act is not None and not (ruling := match.judge(*entries, viewer=side)):
        raise IllegalAction(ruling.verdict, ruling)
    for entry in entries:
        while _is_due(match.state, side) and _comes_later(match, side, entry):
            match.enter(Entry(a.DONE, side))
            skip_idle_stops(match)
        if match.state.asked is not side and match.state.result is None:
            return
        match.enter(entry)
        skip_idle_stops(match)


def _own(match: Match, side: Side, entry: Entry) -> Entry:
    if entry.allow or not isinstance(entry.act, a.Action | None):
        raise forbidden("web/referee-only")
    if entry.side is side.other:
        raise forbidden("web/own-side", side=side)
    names_dice = isinstance(entry.act, a.Roll) and match.setup.seed is not None
    if names_dice or (entry.card and match.setup.deal):
        raise forbidden("web/by-chance")
    return entry._replace(side=side)


def _is_due(state: State, side: Side) -> bool:
    return state.asked is side and state.due in OPTIONAL_STOPS


def _comes_later(match: Match, side: Side, entry: Entry) -> bool:
    if entry.act is None:
        return True
    ruled = match.judge(entry, viewer=side).last
    return ruled.at != ruled.before


def _forced(match: Match, state: State) -> a.Action | None:
    """The one thing that can be done, if there is no choice.

    Not to be asked for a card would give a hand away, so it goes by public facts. Only a person
    who plays a bot is spared the asking.
    """
    if state.result is not None or state.due in DICE_STOPS:
        return None
    spared = bot_side(match.setup) is state.asked.other
    actions = listed(view(state, state.asked if spared else None), every_payment=False)
    return actions[0] if len(actions) == 1 and actions[0] in (a.DONE, a.END) else None


def skip_idle_stops(match: Match) -> None:
    while (action := _forced(match, match.state)) is not None:
        match.enter(action)


def is_automatic(match: Match) -> bool:
    """Whether the match can go on by itself: its dice are due, or its bot, or nobody's choice."""
    state = match.state
    if state.due in DICE_STOPS:
        return match.setup.seed is not None
    by_bot = state.result is None and state.asked is bot_side(match.setup)
    return by_bot or _forced(match, state) is not None


def go_on(match: Match, bot: Bot | None) -> None:
    """Go on by itself, up to the first entry that is worth a look. A bot lines up all at once."""
    skip_idle_stops(match)
    while is_automatic(match):
        if bot is None or match.state.due in DICE_STOPS:
            made = match.enter("roll")
        else:
            made = match.enter(decision(match, bot, rng_of(match)))
        skip_idle_stops(match)
        if made.last.entry.act != a.DONE and made.last.at.due is not Stop.LINE_UP:
            return


def since_last_choice(match: Match, side: Side) -> int:
    """How many entries an undo takes back to return a coach to his last choice; 0 if none."""

    def chosen(ruled: RuledEntry) -> bool:
        rolled_for_him = ruled.entry.is_roll and match.setup.seed is not None
        return ruled.entry.side is side and not rolled_for_him and not _forced(match, ruled.before)

    return next((n for n, ruled in enumerate(reversed(match.history), 1) if chosen(ruled)), 0)
