"""Turning keys and facts into sentences, in one language.

A placeholder is worded by the type of its fact: a side by its name, a total with its arithmetic.
`{n:point}` counts a noun, `{Side}` starts a sentence, and `{side:di}` or `{side:a}` joins an
Italian preposition to its article. `{cards:or}` and `{cards:and}` join a list in words.
`{restart:the}` and `{man:role}` come with their article. A card goes by the name on it, except
between backticks, where it is something to type.
"""

import re
from collections.abc import Iterable
from string import Formatter
from typing import Any, Final, SupportsFloat

from calcio_zona.model import actions as a
from calcio_zona.model.actions import Roll
from calcio_zona.model.basis import Basis
from calcio_zona.model.cards import Card
from calcio_zona.model.corrections import Resign, Spend, Won
from calcio_zona.model.dice import Unpriced
from calcio_zona.model.errors import CalcioError, IllegalAction, NotationError
from calcio_zona.model.events import Event, Sentence, Verdict
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.length import Length
from calcio_zona.model.plain_text import LANGUAGES, fold, harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.vocabulary import CALLS, CARDS, CORRECTIONS, REFEREE, SIDES, VERBS
from calcio_zona.rules.base.totals import Total
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.text.catalogue import MESSAGES

_QUOTE_LIMIT: Final = 60
_PLAIN_START: Final = re.compile(r"[A-ZÈ][a-zàèéìòù]*[ ',!]")
# Words that an entry or a session's line may start with.
_TAKEN: Final = frozenset(
    fold(word)
    for words in (
        *(*SIDES.values(), *VERBS.values(), *CORRECTIONS.values(), *CALLS.values(), REFEREE),
        *(pair for key, pair in MESSAGES.items() if key.startswith("word/")),
    )
    for word in words
)
_DECKS: Final = ("base", "01l")
_NAMING_CARDS: Final = ("card", "cards", "duel_cards", "turn_cards", "first_card")
_JOINS: Final = {"score": "-", "sum": " + "}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _basis(rule: str) -> Basis:
    return BUILT_IN[rule].basis if rule in BUILT_IN else Basis.CUSTOM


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
        typing = False
        for text, name, spec, _ in Formatter().parse(texts[self._column]):
            parts.append(text)
            typing ^= text.count("`") % 2 == 1
            if name == "Side":
                side = facts["side"]
                parts.append(harmless(self.names[side]) or capital(self.side(side)))
            elif name:
                fact = facts[name.lower()]
                if isinstance(fact, Sentence):  # a phrase may quote the same facts
                    worded = self(fact, **facts)
                elif typing and name == "card":
                    worded = self._typed_card(fact)
                else:
                    worded = self._word(name.lower(), fact, spec or "")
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
        """An entry to type. An answer from the table needs no `ref` before it."""
        words = write(entry, self.lang)
        rest = words.partition(" ")[2]
        if isinstance(entry.act, Won):
            return f"{rest.partition(' ')[0]} {self._typed(entry.act.side)}"
        if isinstance(entry.act, Spend):
            return rest
        return words if entry.side is None or entry.allow else f"{self._typed(entry.side)} {rest}"

    def _typed(self, side: Side) -> str:
        """A side in an entry: by its own name, where that is sure to be read."""
        name, other = (self.names[each].split() for each in (side, side.other))
        first = fold("".join(name[:1]))
        plain = "".join(name).isalpha() and first != fold("".join(other[:1]))
        return " ".join(name) if plain and first not in _TAKEN else SIDES[side][self._column]

    def deed(self, entry: Entry) -> str:
        """An entry told as a clause that needs no position, such as "Blu rolls 4 and 6"."""
        act = entry.act
        if isinstance(act, Resign):
            return self("deed/resign", side=act.side)
        if entry.side is None or not isinstance(act, a.Action):
            return self("deed/other", entry=entry)
        kind, facts = type(act).__name__.lower(), vars(act)
        if isinstance(act, Roll):
            faces = [*map(str, act.parts)] if act.total else []
            facts = {"faces": [*faces, self(f"deed/{act.sign}")] if act.sign else faces}
        elif isinstance(act, a.Play) and act.square is not None:
            kind = "play-on"
        return self(f"deed/{kind}", side=entry.side, **facts)

    def card(self, name: str) -> str:
        """The name on a card, such as "Tiro ad effetto". An unknown card goes by its deck."""
        if name in _DECKS or name[:1].isdigit():
            return name.upper() if name[:1].isdigit() else name
        return capital(self._typed_card(name).replace("-", " "))

    def _typed_card(self, name: str) -> str:
        return CARDS[name][self._column] if name in CARDS else harmless(name)

    def _field(self, place: str) -> str:
        """A key of a position, such as `restart` or `run.g9`, in this language."""
        head, dot, square = place.partition(".")
        key = f"field/{head}{dot}"
        return self(key, square=square) if key in MESSAGES else place

    def count(self, number: int, noun: str) -> str:
        one, many = self(f"noun/{noun}").split("|")
        return f"{number} {one if number == 1 else many}"

    def decimal(self, number: SupportsFloat, places: int = 1) -> str:
        return f"{float(number):.{places}f}".replace(".", self("term/decimal-point"))

    def total(self, total: Total) -> str:
        """Such as "8 + 2 for a Libero in his half"."""
        added = (f"{'-' if n < 0 else '+'} {abs(n)} {why}" for n, why in self._additions(total))
        return " ".join([str(total.dice), *added])

    def _additions(self, total: Total) -> list[tuple[int, str]]:
        """Each amount that joins the dice, with its reason in words."""
        role = f"bonus/{total.mark.role}"
        usual = role in MESSAGES and total.bonus == total.mark.bonus
        added = [(total.bonus, self(role if usual else "bonus/zone"))]
        added += [(amount, self("bonus/card", card=card)) for card, amount in total.cards]
        for rule, amount in total.extras:
            key = f"bonus/{rule}" if f"bonus/{rule}" in MESSAGES else "bonus/rule"
            added.append((amount, self(key, rule=rule)))
        added += [(total.thrown, self("bonus/thrown")), (total.adjusted, self("bonus/referee"))]
        return [(amount, reason) for amount, reason in added if amount]

    def _word(self, name: str, value: Any, spec: str) -> str:
        match value:
            case Side():
                return self.side(value, spec)
            case Footballer(square=square, mark=mark):
                if spec == "role":
                    key = f"role/{mark.role}"
                    return self(key if key in MESSAGES else "role/other", mark=mark)
                if spec == "square":
                    return str(square)
                return self("term/footballer", mark=mark, square=square)
            case Total():
                if spec == "detail" and (added := self._additions(value)):
                    rest = [f"{amount:+} {reason}" for amount, reason in added]
                    return self("term/detail", n=value.value, dice=value.dice, text=rest)
                return str(value.value) if spec == "sum" else self.total(value)
            case Roll():
                return " + ".join(map(str, value.parts))
            case Restart():
                return self(f"the/{value}" if spec == "the" else f"restart/{value}")
            case Length():
                limits = (self(f"length/{kind}", n=number) for kind, number in value.limits)
                return f" {self('term/or')} ".join(limits) or self("length/none")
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
            case Unpriced():
                return self("words/unpriced")
            case int() if spec:
                return format(value, spec) if spec == "+" else self.count(value, spec)
        text = harmless(str(value))
        if name in ("deck", "decks") and text[:1].isdigit():
            return text.upper()
        if name == "word" and len(text) > _QUOTE_LIMIT:
            return f"{text[:_QUOTE_LIMIT]}..."
        if spec == "field":
            return self._field(text)
        if name == "card" and text in _DECKS:
            return self("term/any-card", deck=text)
        return self.card(text) if name in _NAMING_CARDS else text
