"""What an entry means in a position: whose it is, and which footballer or card it names."""

from dataclasses import replace

from calcio_zona import engine
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.cards import PlayedBy
from calcio_zona.model.errors import AmbiguousEntry, IllegalAction, NotationError
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DEAL, State
from calcio_zona.notation import splitting
from calcio_zona.notation.entries import ANY_SPEED, Entry
from calcio_zona.notation.on_the_pitch import Shorthand
from calcio_zona.notation.reader import read
from calcio_zona.notation.shorthand import understand
from calcio_zona.rules.base.card_play import is_turn_card
from calcio_zona.sentences import notation_text


def actor(act: object) -> Square | None:
    """The square of the footballer that an action names."""
    if isinstance(act, a.Move | a.Place):
        return act.source
    return act.square if isinstance(act, a.Contrast | a.Taker | a.Sub | a.Play) else None


def side_of(entry: Entry, state: State) -> Side:
    """Return the side that makes an entry, working it out if the entry does not say."""
    if entry.side is not None:
        return entry.side
    act = entry.act
    if (square := actor(act)) is not None:
        return state.side_at(square) or state.asked
    if isinstance(act, a.Play):
        return _player(entry, act, state)
    return state.asked if entry.is_roll or isinstance(act, a.Done) else state.turn


def _player(entry: Entry, play: a.Play, state: State) -> Side:
    card = state.game.playable[play.card]
    duel = state.duel
    if is_turn_card(state, card):
        return state.turn
    player = state.game.effects[card.effect].player(card)
    if player is PlayedBy.EITHER:
        raise AmbiguousEntry(
            notation_text.TWO_WAYS, entries=[entry._replace(side=s) for s in SIDES]
        )
    carrier = duel.carrier if duel else state.holder or state.turn
    return carrier if player is PlayedBy.CARRIER else carrier.other


def spelled_out(entry: Entry, state: State) -> Entry:
    """Fill in what the position tells: a mark for a role's letter, and cards for a deck's name."""
    act = entry.act
    if isinstance(act, c.Take):
        return entry._replace(act=replace(act, card=_named(state, act.side, (act.card,))[0]))
    if not isinstance(act, a.Sub):
        return entry
    side = state.side_at(act.square) or state.turn
    if act.mark.speed == ANY_SPEED:
        marks = [mark for mark in dict.fromkeys(state.benches[side]) if mark.role == act.mark.role]
        if not marks:
            bench = state.benches[side]
            raise NotationError(notation_text.NO_ROLE, word=act.mark.role, side=side, bench=bench)
        if len(marks) > 1:
            entries = [entry._replace(act=replace(act, mark=mark)) for mark in marks]
            raise AmbiguousEntry(notation_text.TWO_WAYS, entries=entries)
        act = replace(act, mark=marks[0])
    return entry._replace(act=replace(act, pay=_named(state, side, act.pay)))


def _named(state: State, side: Side, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Replace a deck's name by card names, where a known hand gives up all its cards of that deck.

    Only the number of cards may decide this. Checking whether they are alike would reveal the hand.
    """
    named = list(cards)
    for deck in state.game.decks:
        left = [copy.name for copy in state.hands[side] if copy.deck == deck]
        for card in cards:
            if card in left:
                left.remove(card)
        places = [n for n, card in enumerate(cards) if card == deck]
        if len(left) == len(places) and all(left):
            for place, name in zip(places, left, strict=True):
                named[place] = name
    return tuple(named)


def opening_side(text: str, state: State) -> Side | None:
    """Return whose turn an entry suggests, for a position that does not say."""
    said = read(text, state.game, state=state)
    if not isinstance(said, Entry | Shorthand):
        return None
    if isinstance(said, Entry):
        square = actor(said.act)
        challenges = isinstance(said.act, a.Contrast)
    else:
        square = said.squares[0] if len(said.squares) + said.at_goal == 2 else None
        challenges = said.verb is a.Contrast
    holder = state.holder
    if said.side is None and challenges and square in (None, state.ball):
        return holder.other if holder else None
    return said.side or (None if square is None else state.side_at(square))


def parse_entry(text: str, state: State) -> a.Action | c.Correction:
    """Read one entry as the action or correction that it means in this state.

    Unlike `Match.enter`, this skips no optional stop. `draw 01l scatto` is a `Draw` when the coach
    is due, and a `Deal` when chance is. Raises `NotationError`.

    Examples:
        >>> parse_entry("g9 g11", sketch(home="4A2@g9", ball="g9", points=7))
        Move(source=Square('g9'), target=Square('g11'))
    """
    typed = [line.text for line in splitting.split_lines(text) if line.text] or [""]
    entries = [entry for each in typed for entry in understand(each, state)]
    if len(entries) > 1:
        raise NotationError(notation_text.SEVERAL, entries=entries)
    entry = spelled_out(entries[0], state)
    act = entry.act
    if act is None:
        raise NotationError(notation_text.NO_SEED)
    if not isinstance(act, a.Action):
        return act
    dealing = state.due is DEAL
    side = state.asked if dealing and entry.side is None else side_of(entry, state)
    if isinstance(act, a.Draw) and dealing and (side, act.deck) == state.deals[0]:
        act = a.Deal(entry.card)
    if entry.allow:
        return c.Allow(act, None if side is state.asked else side)
    if side is not state.asked and engine.check(state, act):
        # An action names no side, so this one would pass for the other coach's.
        raise IllegalAction(engine.check(state, act, side))
    return act
