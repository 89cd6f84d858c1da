"""How the values in a position's line are written and read, by their types."""

from enum import Enum
from functools import cache
from itertools import groupby
from types import GenericAlias, NoneType, UnionType
from typing import Any, Final, Union, get_args, get_origin, get_type_hints

from calcio_zona.model.cards import SEEN_BY_ALL, SEEN_BY_TABLE, CardCopy, Pile
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.length import Length
from calcio_zona.model.memory import Memory
from calcio_zona.model.sides import AWAY, HOME, SIDES, Pair
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Clock, Turn

NOTHING: Final = "-"
_SEPARATORS: Final = ",:"  # of a tuple's items, and of theirs
_MOST_DIGITS: Final = 7
_MOST_COPIES: Final = 500
_SEEN_BY: Final = {"home": HOME.bit, "away": AWAY.bit, "table": SEEN_BY_TABLE}

field_types: Final = cache(get_type_hints)


def write_value(value: object, depth: int = 0) -> str:
    """A value as one word."""
    if type(value) is tuple or type(value) is Pair:
        return _SEPARATORS[depth].join(write_value(item, depth + 1) for item in value)
    return NOTHING if value is None else str(value).replace(" ", "-")


def read_value(word: str, kind: Any, depth: int = 0) -> Any:
    """Read a value of type `kind`. Every reader here raises `ValueError` or `LookupError`."""
    inner = get_args(kind)
    if get_origin(kind) in (Union, UnionType):
        other = next(each for each in inner if each is not NoneType)
        return None if word == NOTHING else read_value(word, other, depth)
    if get_origin(kind) is Pair:
        return Pair(read_value(word, GenericAlias(tuple, inner * 2), depth))
    if get_origin(kind) is tuple:
        items = word.split(_SEPARATORS[depth])
        kinds = inner[:1] * len(items) if inner[-1] is Ellipsis else inner
        return tuple(read_value(*pair, depth + 1) for pair in zip(items, kinds, strict=True))
    if kind in (Mark, Length):
        return kind.parse(word)
    if kind is int and not (word.removeprefix("-").isdecimal() and len(word) <= _MOST_DIGITS):
        raise ValueError(word)
    if kind is bool or not (kind in (int, str, Square) or issubclass(kind, Enum)):
        raise ValueError(word)
    return kind(word)


def write_record(record: Any, *left_out: str) -> list[str]:
    """A named tuple's fields that are not at their defaults: `run=2`, or `moved` for a flag.

    What rules remember is written in the same way, each memory by its own name.
    """
    defaults = record._field_defaults
    pairs = list[tuple[str, object]]()
    for name, value in record._asdict().items():
        if name not in left_out and (name not in defaults or value != defaults[name]):
            pairs += value if name.endswith("memory") else [(name.replace("_", "-"), value)]
    return [key if value is True else f"{key}={write_value(value)}" for key, value in pairs]


def read_record(kind: Any, words: list[str], game: Game, **given: Any) -> Any:
    types = field_types(kind)
    keys = [word.partition("=")[0] for word in words]
    if len(set(keys)) < len(keys):
        raise ValueError(words)
    for key, equals, text in (word.partition("=") for word in words):
        memory = game.behaviour.memories.get(key.partition(".")[0])
        name = key.replace("-", "_") if memory is None else _field_of(memory, key, kind)
        its = types[name] if memory is None else type(memory.start)
        is_reserved = memory is None and (name in given or "memory" in name)
        if is_reserved or (its is bool) == bool(equals):  # only a flag has no value
            raise ValueError(key)
        value = read_value(text, its) if equals else True
        if memory is not None:
            value = memory.written(given.get(name, ()), value, key.partition(".")[2])
        given[name] = value
    if set(kind._fields) - set(kind._field_defaults) - set(given):
        raise ValueError(words)
    return kind(**given)


def _field_of(memory: Memory[Any], key: str, kind: type) -> str:
    """The field of that kind of record in which a memory is kept."""
    for_a_turn = memory.lasts == "turn"
    home = Footballer if memory.per == "footballer" else Turn if for_a_turn else Clock
    if kind is not home or key not in map(memory.key, SIDES):
        raise ValueError(key)
    return "turn_memory" if for_a_turn and kind is Footballer else "memory"


def _with_notes(word: str, notes: list[str]) -> str:
    return f"{word}({','.join(notes)})" if notes else word


def _notes(word: str) -> tuple[str, list[str]]:
    head, bracket, notes = word.partition("(")
    if bracket and not notes.endswith(")"):
        raise ValueError(word)
    return head, notes[:-1].split(",") if bracket else []


def write_footballer(man: Footballer) -> str:
    """Write a footballer, as in `4A2@g9(run=2,moved)`. His post is a separate field."""
    return _with_notes(str(man), write_record(man, "square", "mark", "post"))


def read_footballer(word: str, post: Square | None, game: Game) -> Footballer:
    head, notes = _notes(word)
    mark, square = head.split("@")
    man: Footballer = read_record(
        Footballer, notes, game, square=Square(square), mark=Mark.parse(mark), post=post
    )
    return man


def write_pile(pile: Pile, usually_seen: int) -> list[str]:
    """Such as `base*4 scatto(all)`: the brackets say who has seen a card, where that is unusual."""
    words = []
    for copy, copies in groupby(pile):
        seen = [name for name, bit in _SEEN_BY.items() if copy.seen & bit] or ["nobody"]
        notes = [] if copy.seen == usually_seen else ["all"] if copy.seen == SEEN_BY_ALL else seen
        count = len(list(copies))
        words.append(_with_notes(str(copy), notes) + (f"*{count}" if count > 1 else ""))
    return words


def read_pile(words: list[str], usually_seen: int, game: Game) -> Pile:
    bits = _SEEN_BY | {"all": SEEN_BY_ALL, "nobody": 0}
    held = list[CardCopy]()
    for word in words:
        card, star, copies = word.partition("*")
        name, notes = _notes(card)
        count = read_value(copies, int) if star else 1
        deck = game.deck_of(name)
        seen = 0
        for note in notes:
            seen |= bits[note]
        if deck not in game.decks or not 0 < count <= _MOST_COPIES * len(game.decks) - len(held):
            raise ValueError(word)
        card_name = "" if name == deck else name
        held += [CardCopy(deck, card_name, seen if notes else usually_seen)] * count
    return tuple(held)
