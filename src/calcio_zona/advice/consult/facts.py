"""The facts of a question: those that the player has stated, and those that are still open."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from calcio_zona.model.errors import ImpossiblePosition, MissingFact
from calcio_zona.model.events import Event, Sentence, note
from calcio_zona.sentences import consult_text


@dataclass(frozen=True, eq=False)
class Fact:
    """Something that only the player knows, such as whether the dice have been rolled.

    Attributes:
        name: What options, taps and the JSON call it.
        question: How to ask for it.
        label: Its values in words: a sentence for each, or one function for them all.
        wider: Values that stand for several others, as "a shot" does for shooting and saving.
    """

    name: str
    question: Sentence
    label: Mapping[str, Sentence] | Callable[[str], Event]
    wider: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def worded(self, value: str) -> Event:
        return self.label(value) if callable(self.label) else note(self.label[value])


def quoting(label: Sentence) -> Callable[[str], Event]:
    """Return a label that quotes a number or a mark as `{value}`, or a card as `{card}`."""
    return lambda value: note(label, value=value, card=value)


class Proviso(NamedTuple):
    """The usual values of a fact, for an answer such as "Yes, if it is your turn"."""

    values: tuple[str, ...]
    words: Sentence
    is_never_asked: bool = False  # it is quicker to read than to answer


class Need(NamedTuple):
    """A fact that a topic has come to, and that may still have any of several values."""

    fact: Fact
    values: tuple[str, ...]
    proviso: Proviso | None = None
    is_required: bool = False  # it plainly turns the answer, so its values are not tried
    beside: tuple["Need", ...] = ()  # shown with it, each at its first value until that is changed


class Facts:
    """What a topic is given.

    `stated` comes from a door that has read and checked it, so it may hold a value that is not on
    offer, such as a mark from another box. `chosen` comes from a tap or a prompt, and overrides it.
    A chosen value that is not on offer leaves its fact open. But while we are `supposing` other
    facts, it shows that the supposition is wrong.
    """

    def __init__(
        self, stated: Mapping[str, str], chosen: Mapping[str, str], supposing: bool = False
    ) -> None:
        self.stated = stated
        self.chosen = chosen
        self.supposing = supposing
        self.used: dict[Fact, str] = {}

    def of(self, fact: Fact, values: Iterable[object], proviso: Proviso | None = None) -> str:
        """Return the fact's value. If it is open, the topic is run again for each of `values`."""
        return self._value(Need(fact, names(values), proviso))

    def required(self, fact: Fact, values: Iterable[object], *beside: Need) -> str:
        """Return the value of a fact without which there is no answer, such as a roll."""
        return self._value(Need(fact, names(values), is_required=True, beside=beside))

    def optional(self, fact: Fact, values: Iterable[object]) -> str | None:
        """Return the fact's value if the player has given it. It is never asked for."""
        value = self.chosen.get(fact.name, self.stated.get(fact.name))
        if value and fact.name in self.chosen and value not in names(values):
            if self.supposing:
                raise ImpossiblePosition(consult_text.NO_SCENE)
            value = None
        if value:
            self.used[fact] = value
        return value or None

    def _value(self, need: Need) -> str:
        values = need.values
        if (given := self.optional(need.fact, values)) is not None:
            if given not in need.fact.wider:
                return given
            values = tuple(value for value in values if value in need.fact.wider[given])
        if not values:
            raise ImpossiblePosition(consult_text.NO_SCENE)
        if len(values) > 1:
            is_taken_back = given is None and need.fact.name in self.stated
            need = need._replace(values=values, is_required=need.is_required or is_taken_back)
            raise MissingFact(consult_text.MISSING, need=need)
        return values[0]


def stating(facts: Mapping[Fact, object]) -> dict[str, str]:
    """Return some facts as a consultation takes them. One that is None has not been stated."""
    return {fact.name: str(value) for fact, value in facts.items() if value is not None}


def names(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(str, values)))
