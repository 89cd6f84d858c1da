"""One thing said at the table, and how it is written."""

from dataclasses import fields, replace
from typing import Any, Final, NamedTuple

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart, State
from calcio_zona.notation import vocabulary

ANY_SPEED: Final = -1
"""The speed in a mark that was typed as a role alone, as in `sub e4 L`."""


class Entry(NamedTuple):
    """An action or a correction, with its side and anything else that was said with it."""

    act: a.Action | c.Correction | None  # None is a bare `roll`
    side: Side | None = None
    allow: bool = False  # `ref allow`
    card: str | None = None  # the name after `draw DECK`
    reason: str = ""

    @property
    def is_roll(self) -> bool:
        return self.act is None or type(self.act) is a.Roll

    @property
    def cards_spent(self) -> tuple[str, ...]:
        """The cards, or decks, that the entry plays or pays with."""
        if isinstance(self.act, a.Play):
            return (self.act.card,)
        return self.act.pay if isinstance(self.act, a.Sub) else ()


def entry_of(act: a.Action | c.Correction, state: State) -> Entry:
    """Return the entry for a correction, or for an action by whoever is due."""
    if isinstance(act, c.Allow):
        return entry_of(act.action, state)._replace(side=act.side or state.asked, allow=True)
    if isinstance(act, a.Deal):
        deck = state.deals[0][1] if state.deals else state.game.deck_of(act.card or "base")
        return Entry(a.Draw(deck), state.asked, card=act.card)
    return Entry(act, state.asked if type(act) in vocabulary.VERBS else None)


def format_entry(action: a.Action | c.Correction, state: State, lang: str = "en") -> str:
    """Write an action or a correction in the notation, led by the side that makes it.

    Examples:
        >>> format_entry(Move("g9", "g11"), sketch(home="4A2@g9", ball="g9", points=7))
        'home move g9 g11'
    """
    return write(entry_of(action, state), lang)


def written(act: Any) -> str:
    """Write an action or a correction with no state at hand, and so with no side to lead it."""
    if isinstance(act, c.Allow):
        return write(Entry(act.action, act.side, allow=True))
    # The notation has no words for a rule's own changes, nor for a deal apart from its draw.
    has_words = type(act) in vocabulary.VERBS or type(act) in vocabulary.CORRECTIONS
    return write(Entry(act)) if has_words else repr(act)


def write(entry: Entry, lang: str = "en") -> str:
    column = LANGUAGES.index(lang)
    kind = a.Roll if entry.act is None else type(entry.act)
    if isinstance(entry.act, c.Resign):  # a coach says it, not the referee
        said = vocabulary.SIDES[entry.act.side][column], vocabulary.CORRECTIONS[kind][column]
        return " ".join(said)
    words = []
    if entry.allow or kind in vocabulary.CORRECTIONS:
        words.append(vocabulary.REFEREE[column])
    if entry.allow:
        words.append(vocabulary.CORRECTIONS[c.Allow][column])
    if entry.side is not None:
        words.append(vocabulary.SIDES[entry.side][column])
    words.append((vocabulary.VERBS.get(kind) or vocabulary.CORRECTIONS[kind])[column])
    words += (
        _spell(part, column) for part in (*_parts(entry, column), entry.card) if part is not None
    )
    return " ".join(words) + (f": {entry.reason}" if entry.reason else "")


def _parts(entry: Entry, column: int) -> tuple[object, ...]:
    match entry.act:
        case None:
            return ()
        case a.Roll(0, sign, ()) if sign:
            return (sign,)
        case a.Roll(total, sign, faces):
            return *(faces or (total,)), sign
        case a.Play(card, square, label):
            return card, square, f'"{label}"' if label else None
        case a.Sub(square, mark, pay):
            return square, mark, vocabulary.PAY[column] if pay else None, *pay
        case c.AdjustTotal(side, amount):
            return side, f"{amount:+}"
        case act:
            return tuple(getattr(act, field.name) for field in fields(act))


def _spell(part: object, column: int) -> str:
    for kind, words in (
        (Side, vocabulary.SIDES),
        (a.Sign, vocabulary.SIGNS),
        (Restart, vocabulary.RESTARTS),
    ):
        if isinstance(part, kind):
            return words[part][column]
    if isinstance(part, Mark) and part.speed == ANY_SPEED:
        return part.role
    return vocabulary.CARDS[part][column] if part in vocabulary.CARDS else str(part)


def as_seen(entry: Entry, game: Game, viewer: Side | None) -> Entry:
    """Return an entry without the card names that `viewer` has not seen. None is the table."""
    act = entry.act
    if isinstance(act, c.Give | c.Take) and act.side is not viewer:
        return entry._replace(act=replace(act, card=game.deck_of(act.card)))
    if entry.side is viewer:
        return entry
    if isinstance(act, a.Sub):
        return entry._replace(act=replace(act, pay=tuple(map(game.deck_of, act.pay))))
    return entry._replace(card=None)
