"""Verdicts and events, as data. They become sentences only when someone reads them."""

from collections.abc import Mapping
from functools import cached_property
from string import Formatter
from typing import Any, Final, NamedTuple, Self

from calcio_zona.model.basis import Basis


class Sentence:
    """Words with `{placeholders}`, in English and Italian. One language stands in for both."""

    def __init__(self, en: str = "", it: str = "") -> None:
        if not (en or it):
            raise TypeError("a sentence needs its words in English or Italian")
        self.texts = (en or it, it or en)
        self._written = en, it

    @cached_property
    def only_in(self) -> str | None:
        """The only language in which the sentence has words, or None if it suits both."""
        en, it = self._written
        if (en and it) or not any(text.strip() for text, *_ in Formatter().parse(en or it)):
            return None
        return "en" if en else "it"

    @cached_property
    def facts(self) -> frozenset[str]:
        """The names of the facts that the placeholders need."""
        parts = (part for text in self.texts for part in Formatter().parse(text))
        return frozenset(name.lower() for _, name, _, _ in parts if name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentence) and self.texts == other.texts

    def __hash__(self) -> int:
        return hash(self.texts)

    def __repr__(self) -> str:
        return f"<{self.texts[0]}>"


class Message(Sentence):
    """A sentence that a rule says."""

    def __init__(self, rule: str, en: str, it: str) -> None:
        super().__init__(en, it)
        self.rule = rule

    def under(self, rule: object) -> Self:
        """Return the same sentence, credited to another rule."""
        message = object.__new__(type(self))
        vars(message).update(vars(self), rule=str(rule))
        return message


class News(Message):
    """A sentence that reports an event. Call it with its facts to make the `Event`."""

    routine = False  # a story reads better without it, as with "plays no card"

    def __call__(self, /, *uses: object, **facts: Any) -> "Event":
        return Event(self, tuple(map(str, uses)), facts)


class Refusal(Message):
    """A sentence that refuses an action. Call it with its facts to make the `Verdict`."""

    impossible = False  # `Rule.refusal` explains these three
    stops_checking = False
    under_any_reading = False

    def __call__(self, /, *uses: object, **facts: Any) -> "Verdict":
        return Verdict(self, tuple(map(str, uses)), facts, self.impossible)


class Event(NamedTuple):
    """Something that happened in a step. `event_to_dict` puts it into words.

    Attributes:
        why: The sentence that reports it. A step of an answer has None if it only states a rule.
        uses: The ids of the other rules that had a part in it.
        facts: The values that the sentence mentions, by name.
    """

    why: Sentence | None
    uses: tuple[str, ...]
    facts: Mapping[str, Any]

    @property
    def rule(self) -> str:
        """The id of the rule that reports the event, or "" if it belongs to no rule."""
        return self.why.rule if isinstance(self.why, Message) else ""

    @property
    def routine(self) -> bool:
        """Whether the story of a match reads better without the event, as with "plays no card"."""
        return isinstance(self.why, News) and self.why.routine


def note(sentence: Sentence, /, **facts: Any) -> Event:
    """A sentence of no rule, to be said later."""
    return Event(sentence, (), facts)


class Verdict(NamedTuple):
    """Whether an action is legal, as `check` finds it. A verdict is truthy when legal.

    Attributes:
        why: The sentence that refuses the action, or None if the action is legal.
        uses: The ids of the other rules that the refusal depends on.
        facts: The values that the sentence mentions, by name.
        firm: Whether no position could follow, so that even the referee cannot allow the action.
        basis: Where the refusing rule comes from.
    """

    why: Refusal | None = None
    uses: tuple[str, ...] = ()
    facts: Mapping[str, Any] = {}
    firm: bool = False
    basis: Basis | None = None

    @property
    def legal(self) -> bool:
        """Whether the action may be made."""
        return self.why is None

    @property
    def rule(self) -> str | None:
        """The id of the rule that refuses the action, or None if the action is legal."""
        return None if self.why is None else self.why.rule

    @property
    def rules(self) -> tuple[str, ...]:
        """The id of the rule that refuses, and then those of the rules that it depends on."""
        return () if self.why is None else tuple(dict.fromkeys((self.why.rule, *self.uses)))

    def __bool__(self) -> bool:
        return self.why is None

    def __repr__(self) -> str:
        return "<Verdict legal>" if self else f"<Verdict refused by {self.rule}>"


LEGAL: Final = Verdict()
