"""Checking that an action made in Python can be written in a record and read back."""

from collections.abc import Callable
from dataclasses import fields, replace
from operator import index
from typing import Any, Final

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.notation import card_names, vocabulary
from calcio_zona.notation.entries import ANY_SPEED, Entry, entry_of, write
from calcio_zona.notation.word_stream import MAX_LINE, SIDES, SIGNS, Phrases, card_phrases
from calcio_zona.sentences import notation_text

_MAX_NUMBER: Final = 999


def checked(given: object, state: State) -> Entry:
    """The entry for an action, a correction or an `Entry`. Raises `NotationError`."""
    game = state.game
    if not isinstance(given, Entry):
        return _whole(entry_of(_act(given, game), state), game)
    entry = given if given.act is None else given._replace(act=_act(given.act, game))
    if isinstance(entry.act, c.Allow | a.Deal):
        raise NotationError(notation_text.WRONG_TYPE, word=type(entry.act).__name__)
    return _whole(entry, game)


def check_length(entry: Entry) -> None:
    """Refuse a payment that is too long for a line, once its decks have become card names."""
    if isinstance(entry.act, a.Sub) and len(write(entry._replace(reason=""))) > MAX_LINE:
        raise NotationError(notation_text.LONG, most=MAX_LINE)


def _whole(entry: Entry, game: Game) -> Entry:
    """Return an entry without the parts that the notation does not write for its kind."""
    is_action = type(entry.act) not in vocabulary.CORRECTIONS
    side = _field(Entry, "side", entry.side, game) if is_action and entry.side is not None else None
    drawn = isinstance(entry.act, a.Draw) and entry.card is not None
    card = _field(Entry, "card", entry.card, game) if drawn else None
    allow = is_action and bool(entry.allow)
    says_ref = allow or not (is_action or isinstance(entry.act, c.Resign))
    reason = harmless(_field(Entry, "reason", entry.reason, game)) if says_ref else ""
    if len(reason) > MAX_LINE:
        raise NotationError(notation_text.LONG_REASON, most=MAX_LINE)
    return Entry(entry.act, side, allow, card, reason)


def _act(given: Any, game: Game) -> Any:
    kind = type(given)
    if kind not in vocabulary.VERBS and kind not in vocabulary.CORRECTIONS and kind is not a.Deal:
        name = f"class {given.__name__}" if isinstance(given, type) else kind.__name__
        raise NotationError(notation_text.WRONG_TYPE, word=name)
    values = {}
    for field in fields(given):
        value = getattr(given, field.name)
        # An action has checked its own squares, and a correction its kind of restart.
        if field.name in _FIELDS and (value is not None or field.default is not None):
            values[field.name] = _field(kind, field.name, value, game)
    act = replace(given, **values)
    if isinstance(act, a.Play) and act.label:
        unlisted = act.card == BASE and act.square is None
        return card_names.labelled(act.label, game) if unlisted else a.Play(act.card, act.square)
    if isinstance(act, a.Play) and act.card not in game.playable:
        raise NotationError(notation_text.DECK_PLAYED, deck=act.card)
    if isinstance(act, a.Roll) and act.faces and sum(act.faces) != act.total:
        raise NotationError(notation_text.WRONG_FIELD, place="Roll.faces", word=str(act.faces))
    return a.Roll(act.total, act.sign) if isinstance(act, a.Roll) and len(act.faces) == 1 else act


def _field(kind: type, name: str, value: object, game: Game) -> Any:
    try:
        return _FIELDS[name](value, game)
    except NotationError:
        raise
    except (TypeError, ValueError):
        place = f"{kind.__name__}.{name}"
        raise NotationError(notation_text.WRONG_FIELD, place=place, word=_shown(value)) from None


def _shown(value: object) -> str:
    if type(value) is int and abs(value) > 10**20:
        return f"~2**{value.bit_length()}"  # Python will not print the longest
    return repr(value) if type(value) in (int, float, bool, str) else type(value).__name__


def _of(kind: type, value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _number(value: Any, least: int = -_MAX_NUMBER) -> int:
    if isinstance(value, bool) or not least <= index(value) <= _MAX_NUMBER:
        raise ValueError
    return index(value)


def _mark(value: object, _: Game) -> Mark:
    mark: Mark = _of(Mark, value)
    return mark if mark.speed == ANY_SPEED else Mark.parse(str(mark))


def _card(value: object, game: Game) -> str:
    return str(card_phrases(game).read(_of(str, value)))


def _several(value: Any) -> tuple[Any, ...] | list[Any]:
    return value if isinstance(value, list) else tuple(_of(tuple, value))


def _named(kind: type, phrases: Phrases) -> Callable[[Any, Game], Any]:
    return lambda value, _: value if isinstance(value, kind) else phrases.read(_of(str, value))


def _allowed(value: object, game: Game) -> Any:
    if not isinstance(value, a.Action):
        raise TypeError
    return _act(value, game)


_FIELDS: Final[dict[str, Callable[[Any, Game], Any]]] = {
    **dict.fromkeys(("card", "deck"), _card),
    **dict.fromkeys(("label", "reason"), lambda value, _: _of(str, value)),
    **dict.fromkeys(("points", "home", "away", "amount"), lambda value, _: _number(value)),
    "total": lambda value, _: _number(value, 0),
    "faces": lambda value, _: tuple(_number(face, 0) for face in _several(value)),
    "pay": lambda value, game: tuple(_card(card, game) for card in _several(value)),
    "mark": _mark,
    "side": _named(Side, SIDES),
    "sign": _named(a.Sign, SIGNS),
    "action": _allowed,
}
