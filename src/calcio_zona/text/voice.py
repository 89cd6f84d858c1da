"""Filling sentences with their facts, in one language.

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
from calcio_zona.model.basis import CUSTOM, Basis
from calcio_zona.model.cards import Card
from calcio_zona.model.corrections import Award, Spend, Won
from calcio_zona.model.dice import Unpriced
from calcio_zona.model.errors import CalcioError, IllegalAction, NotationError
from calcio_zona.model.events import Event, Sentence, Verdict
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.length import Length
from calcio_zona.model.plain_text import LANGUAGES, fold, harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.vocabulary import CALLS, CARDS, CORRECTIONS, REFEREE, SIDES, VERBS
from calcio_zona.rules.base.totals import Total
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.sentences import (
    basis_text,
    error_text,
    in_words_text,
    notation_text,
    session_text,
    term_text,
)

_QUOTE_LIMIT: Final = 60
_PLAIN_START: Final = re.compile(r"[A-ZÈ][a-zàèéìòù]*[ ',!]")
# Words that an entry or a session's line may start with.
_TAKEN: Final = frozenset(
    fold(word)
    for words in (
        *SIDES.values(),
        *VERBS.values(),
        *CORRECTIONS.values(),
        *CALLS.values(),
        REFEREE,
        *(word.texts for word in session_text.WORDS.values()),
    )
    for word in words
)
_DECKS: Final = ("base", "01l")
_NAMING_CARDS: Final = ("card", "cards", "duel_cards", "turn_cards", "first_card")
_SIDE_AFTER: Final = {"": term_text.SIDES, "di": term_text.OF_SIDE, "a": term_text.TO_SIDE}
_JOINS: Final = {"score": "-", "sum": " + "}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _basis(rule: str) -> Basis:
    return BUILT_IN[rule].basis if rule in BUILT_IN else CUSTOM


class Voice:
    """Speaks one language, and knows the sides' names."""

    def __init__(self, lang: str = "en", names: tuple[str, str] = ("", "")) -> None:
        if lang not in LANGUAGES:
            raise NotationError(notation_text.CHOICE, word=lang, known=LANGUAGES)
        self.lang = lang
        self.names = names
        self._column = LANGUAGES.index(lang)

    def __call__(self, sentence: Sentence, /, **facts: Any) -> str:
        if sentence.only_in not in (None, self.lang):  # its facts are worded in that language too
            return Voice(sentence.only_in or self.lang, self.names)(sentence, **facts)
        parts = []
        typing = False
        for text, name, spec, _ in Formatter().parse(sentence.texts[self._column]):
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
        return self(said.why, **said.facts) if said.why else ""

    def story(self, events: Iterable[Event]) -> str:
        told: list[str] = []
        for said in map(self.tell, events):
            told.append(self.after_colon(said) if told and told[-1].endswith(":") else said)
        return " ".join(told)

    def after_colon(self, sentence: str) -> str:
        """A sentence to follow a colon. Italian starts it in lower case, except for a name."""
        named = any(name and sentence.startswith(harmless(name)) for name in self.names)
        if self.lang != "it" or named or not _PLAIN_START.match(sentence):
            return sentence
        return sentence[0].lower() + sentence[1:]

    def error(self, error: CalcioError) -> str:
        if isinstance(error, IllegalAction):
            rule = error.verdict.rule or ""
            said = error.ruling.text(self) if error.ruling is not None else self.tell(error.verdict)
            return f"{said} [{rule}, {self(basis_text.NAMES[error.verdict.basis or _basis(rule)])}]"
        text = self(error.sentence, **error.facts)
        guess = error.facts.get("guess")
        return f"{text} {self(error_text.GUESS, guess=guess)}" if guess else text

    def side(self, side: Side, preposition: str = "") -> str:
        """A side within a sentence."""
        if name := harmless(self.names[side]):
            if preposition == "a" and name[0] in "aA":
                preposition = "ad"
            return f"{preposition} {name}".lstrip()
        return self(_SIDE_AFTER[preposition][side])

    def label(self, side: Side) -> str:
        """A side as a heading."""
        return harmless(self.names[side]) or self(term_text.SIDE_LABELS[side])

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
        if act is None or (entry.side is None and isinstance(act, a.Action)):
            return self(term_text.DEED_OTHER, entry=entry)
        deed = term_text.DEEDS[type(act)]
        facts = {"side": entry.side, **vars(act)}
        if isinstance(act, Roll):
            faces = [*map(str, act.parts)] if act.total else []
            facts["faces"] = [*faces, self(term_text.SIGNS[act.sign])] if act.sign else faces
        elif isinstance(act, a.Play | Award) and act.square is not None:
            deed = term_text.DEED_PLAY_ON if isinstance(act, a.Play) else term_text.DEED_AWARD_AT
        elif entry.card is not None:
            deed = term_text.DEED_DRAW_OF
            facts["card"] = entry.card
        told = self(deed, **facts)
        return self(term_text.DEED_ALLOWED, text=told) if entry.allow else told

    def card(self, name: str) -> str:
        """The name on a card, such as "Tiro ad effetto". An unknown card goes by its deck."""
        if name[:1].isdigit():
            return name.upper()
        return name if name in _DECKS else capital(self._typed_card(name).replace("-", " "))

    def _typed_card(self, name: str) -> str:
        return CARDS[name][self._column] if name in CARDS else harmless(name)

    def _field(self, place: str) -> str:
        """A key of a position, such as `restart` or `run.g9`, in this language."""
        head, dot, square = place.partition(".")
        field = term_text.FIELDS.get(head + dot)
        return self(field, square=square) if field else place

    def count(self, number: int, noun: Sentence) -> str:
        one, many = self(noun).split("|")
        return f"{number} {one if number == 1 else many}"

    def decimal(self, number: SupportsFloat, places: int = 1) -> str:
        return f"{float(number):.{places}f}".replace(".", self(term_text.DECIMAL_POINT))

    def total(self, total: Total) -> str:
        """Such as "8 + 2 for a Libero in his half"."""
        added = (f"{'-' if n < 0 else '+'} {abs(n)} {why}" for n, why in self._additions(total))
        return " ".join([str(total.dice), *added])

    def _additions(self, total: Total) -> list[tuple[int, str]]:
        """Each amount that joins the dice, with its reason in words."""
        bonuses = term_text.ROLE_BONUSES if total.bonus == total.mark.bonus else {}
        added = [(total.bonus, self(bonuses.get(total.mark.role, term_text.BONUS_ZONE)))]
        added += [(amount, self(term_text.BONUS_CARD, card=card)) for card, amount in total.cards]
        for rule, amount in total.extras:
            reason = term_text.RULE_BONUSES.get(rule, term_text.BONUS_RULE)
            added.append((amount, self(reason, rule=rule)))
        added += [
            (total.thrown, self(term_text.BONUS_THROWN)),
            (total.adjusted, self(term_text.BONUS_REFEREE)),
        ]
        return [(amount, reason) for amount, reason in added if amount]

    def _word(self, name: str, value: Any, spec: str) -> str:
        match value:
            case Side():
                return self.side(value, spec)
            case Footballer(square=square, mark=mark):
                if spec == "role":
                    return self(term_text.ROLES.get(mark.role, term_text.ROLE_OTHER), mark=mark)
                if spec == "square":
                    return square
                return self(term_text.FOOTBALLER, mark=mark, square=square)
            case Total():
                if spec == "detail" and (added := self._additions(value)):
                    rest = [f"{amount:+} {reason}" for amount, reason in added]
                    return self(term_text.DETAIL, n=value.value, dice=value.dice, text=rest)
                return str(value.value) if spec == "sum" else self.total(value)
            case Roll():
                return " + ".join(map(str, value.parts))
            case Restart():
                return self(
                    term_text.THE_RESTART[value] if spec == "the" else term_text.RESTARTS[value]
                )
            case Length():
                limits = (self(term_text.LIMITS[kind], n=number) for kind, number in value.limits)
                return f" {self(term_text.OR)} ".join(limits) or self(term_text.LENGTH_NONE)
            case Entry():
                return f"`{harmless(self.entry(value))}`"
            case IllegalAction():  # as the cause of another error, which a player reads
                said = self.tell(value.verdict)
                basis = value.verdict.basis
                if basis and basis.is_ours:
                    return f"{said} {self(basis_text.CLAIMS[basis])}."
                return said
            case CalcioError():
                return self.error(value)
            case Sentence():
                return self(value)
            case Card():
                listed = self(term_text.COPIES, copies=value.copies, card=value.name)
                return f"{listed} ({value.amount:+})" if value.amount else listed

            case tuple() | list() if name in _JOINS:
                return _JOINS[name].join(map(str, value)).replace("+ -", "- ")
            case [*first, last] if first and spec in ("or", "and"):
                joined = self._word(name, first, ""), self._word(name, last, "")
                return f" {self(term_text.OR if spec == 'or' else term_text.AND)} ".join(joined)
            case tuple() | list():
                return ", ".join(self._word(name, v, "") for v in value) or "-"
            case Unpriced():
                return self(in_words_text.UNPRICED)
            case int() if spec:
                return (
                    format(value, spec) if spec == "+" else self.count(value, term_text.NOUNS[spec])
                )
        text = harmless(str(value))
        if name in ("deck", "decks") and text[:1].isdigit():
            return text.upper()
        if name == "word" and len(text) > _QUOTE_LIMIT:
            return f"{text[:_QUOTE_LIMIT]}..."
        if spec == "field":
            return self._field(text)
        if name == "card" and text in _DECKS:
            return self(term_text.ANY_CARD, deck=text)
        return self.card(text) if name in _NAMING_CARDS else text
