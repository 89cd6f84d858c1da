"""Turning keys and facts into sentences, in one language.

A placeholder is worded by the type of its fact: a side by its name, a total with its arithmetic.
`{n:point}` counts a noun, `{Side}` starts a sentence, and `{side:di}` or `{side:a}` joins an
Italian preposition to its article. `{cards:or}` and `{cards:and}` join a list in words.
"""

import re
from collections.abc import Iterable
from string import Formatter
from typing import Any, Final, SupportsFloat

from calcio_zona.model.actions import Roll
from calcio_zona.model.basis import Basis
from calcio_zona.model.cards import Card
from calcio_zona.model.errors import CalcioError, IllegalAction, NotationError
from calcio_zona.model.events import Event, Sentence, Verdict
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.length import Length
from calcio_zona.model.plain_text import LANGUAGES, fold, harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.vocabulary import CARDS, CORRECTIONS, REFEREE, SIDES, VERBS
from calcio_zona.rules.base.totals import Total
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.text.catalogue import MESSAGES

_QUOTE_LIMIT: Final = 60
_PLAIN_START: Final = re.compile(r"[A-ZÈ][a-zàèéìòù]*[ ',!]")
# Words that an entry or a session's line may start with.
_TAKEN: Final = frozenset(
    fold(word)
    for words in (
        *(*SIDES.values(), *VERBS.values(), *CORRECTIONS.values(), REFEREE),
        *(pair for key, pair in MESSAGES.items() if key.startswith("word/")),
    )
    for word in words
)
_JOINS: Final = {"score": "-", "sum": " + "}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _basis(rule: str) -> Basis:
    return BUILT_IN[rule].basis if rule in BUILT_IN else Basis.CUSTOM


def _signed(amount: int) -> str:
    return f"{'+' if amount > 0 else '-'} {abs(amount)}"


class Voice:
    """Speaks one language, and knows the sides' names."""

    def __init__(self, lang: str = "en", names: tuple[str, str] = ("", "")) -> None:
        if lang not in LANGUAGES:
            raise NotationError("notation/choice", word=lang, known=LANGUAGES)
        self.lang, self.names = lang, names
        self._column = LANGUAGES.index(lang)

    def __call__(self, key: str | Sentence, /, **facts: Any) -> str:
        if isinstance(key, Sentence) and key.only_in not in (None, self.lang):
            return Voice(key.only_in or self.lang, self.names)(key, **facts)  # its facts too
        parts, texts = [], MESSAGES[key] if isinstance(key, str) else key.texts
        for text, name, spec, _ in Formatter().parse(texts[self._column]):
            parts.append(text)
            if name == "Side":
                side = facts["side"]
                parts.append(harmless(self.names[side]) or capital(self.side(side)))
            elif name:
                fact = facts[name.lower()]
                # A phrase within a sentence may quote the same facts.
                worded = (
                    self(fact, **facts)
                    if isinstance(fact, Sentence)
                    else self._word(name.lower(), fact, spec or "")
                )
                if text.endswith(": ") and isinstance(fact, CalcioError):
                    worded = self.after_colon(worded)
                elif self.lang == "it" and text.endswith(" a ") and worded[:1] in ("a", "A"):
                    parts[-1] = f"{text[:-1]}d "
                parts.append(capital(worded) if name.istitle() else worded)
        return "".join(parts)

    def tell(self, said: Event | Verdict) -> str:
        return self(said.why or "", **said.facts)

    def story(self, events: Iterable[Event]) -> str:
        told: list[str] = []
        for said in map(self.tell, events):
            told.append(self.after_colon(said) if told and told[-1].endswith(":") else said)
        return " ".join(told)

    def after_colon(self, sentence: str) -> str:
        """Italian goes on with a small letter, unless a name comes first."""
        named = any(name and sentence.startswith(harmless(name)) for name in self.names)
        if self.lang != "it" or named or not _PLAIN_START.match(sentence):
            return sentence
        return sentence[0].lower() + sentence[1:]

    def error(self, error: CalcioError) -> str:
        if isinstance(error, IllegalAction):
            rule = error.verdict.rule or ""
            said = error.ruling.text(self) if error.ruling is not None else self.tell(error.verdict)
            return f"{said} [{rule}, {self(f'basis/{error.verdict.basis or _basis(rule)}')}]"
        text = self(error.key, **error.facts)
        guess = error.facts.get("guess")
        return f"{text} {self('error/guess', guess=guess)}" if guess else text

    def side(self, side: Side, preposition: str = "") -> str:
        """A side within a sentence."""
        if name := harmless(self.names[side]):
            euphonic = "d" * (preposition == "a" and name[0] in "aA")
            return f"{preposition}{euphonic} {name}".lstrip()
        return self(f"side/{side}/{preposition}" if preposition else f"side/{side}")

    def label(self, side: Side) -> str:
        """A side as a heading."""
        return harmless(self.names[side]) or self(f"side/{side}/label")

    def entry(self, entry: Entry) -> str:
        """An entry to type. It opens with its side's own name, where that is sure to be read."""
        words = write(entry, self.lang)
        if entry.side is None or entry.allow:
            return words
        name, other = (self.names[side].split() for side in (entry.side, entry.side.other))
        first = fold("".join(name[:1]))
        plain = "".join(name).isalpha() and first != fold("".join(other[:1]))
        return (
            f"{' '.join(name)} {words.partition(' ')[2]}"
            if plain and first not in _TAKEN
            else words
        )

    def card(self, name: str) -> str:
        return CARDS[name][self._column] if name in CARDS else name

    def count(self, number: int, noun: str) -> str:
        one, many = self(f"noun/{noun}").split("|")
        return f"{number} {one if number == 1 else many}"

    def decimal(self, number: SupportsFloat, places: int = 1) -> str:
        return f"{float(number):.{places}f}".replace(".", self("term/decimal-point"))

    def total(self, total: Total) -> str:
        """Such as "8 + 2 for a Libero in his half"."""
        parts = [str(total.dice)]
        if total.bonus:
            key = f"bonus/{total.mark.role}"
            usual = key in MESSAGES and total.bonus == total.mark.bonus
            parts.append(f"{_signed(total.bonus)} {self(key if usual else 'bonus/zone')}")
        for card, amount in total.cards:
            added = self("bonus/card", amount=abs(amount), card=card)
            parts.append(added if amount >= 0 else added.replace("+", "-", 1))
        for rule, amount in total.extras:
            key = f"bonus/{rule}" if f"bonus/{rule}" in MESSAGES else "bonus/rule"
            parts.append(self(key, sign="+" if amount > 0 else "-", amount=abs(amount), rule=rule))
        for amount, key in ((total.thrown, "bonus/thrown"), (total.adjusted, "bonus/referee")):
            parts += [f"{_signed(amount)} {self(key)}"] * bool(amount)
        return " ".join(parts)

    def _word(self, name: str, value: Any, spec: str) -> str:
        match value:
            case Side():
                return self.side(value, spec)
            case Footballer():
                return self("term/footballer", mark=value.mark, square=value.square)
            case Total():
                if spec == "detail" and value.value != value.dice:
                    rest = self.total(value).partition(" ")[2]
                    return self("term/detail", n=value.value, dice=value.dice, text=rest)
                return str(value.value) if spec == "sum" else self.total(value)
            case Roll():
                return " + ".join(map(str, value.parts))
            case Restart():
                return self(f"restart/{value}")
            case Length():
                return self.count(
                    *((value.goals, "goal") if value.goals else (value.minutes, "minute"))
                )
            case Entry():
                return f"`{harmless(self.entry(value))}`"
            case IllegalAction():  # as the cause of another error, which a player reads
                said, basis = self.tell(value.verdict), value.verdict.basis
                ours = basis in (Basis.STAND_IN, Basis.READING)
                return f"{said} {self(f'short/{basis}')}." if ours else said
            case CalcioError():
                return self.error(value)
            case Sentence():
                return self(value)
            case Card():
                listed = self("term/copies", copies=value.copies, card=value.name)
                return f"{listed} ({value.amount:+})" if value.amount else listed
            case Mark():
                return str(value)
            case tuple() | list() if name in _JOINS:
                return _JOINS[name].join(map(str, value)).replace("+ -", "- ")
            case [*first, last] if first and spec in ("or", "and"):
                joined = self._word(name, first, ""), self._word(name, last, "")
                return f" {self(f'term/{spec}')} ".join(joined)
            case tuple() | list():
                return ", ".join(self._word(name, v, "") for v in value) or "-"
            case int() if spec:
                return format(value, spec) if spec == "+" else self.count(value, spec)
        text = harmless(str(value))
        if name in ("deck", "decks") and text[:1].isdigit():
            return text.upper()
        if name == "word" and len(text) > _QUOTE_LIMIT:
            return f"{text[:_QUOTE_LIMIT]}..."
        if name == "card" and text in ("base", "01l"):
            return self("term/any-card", deck=text)
        return self.card(text) if name in ("card", "cards") else text
