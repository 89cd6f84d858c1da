"""The questions: one for each setting of a stand-in, and one for each stand-in that has none."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

from calcio_zona.advice import rulebook
from calcio_zona.advice.box import typed
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.length import Length
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.settings import BoxQuestion, Setting
from calcio_zona.rules.expansion.libero import LIBERO
from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.voice import Voice

Values = dict[str, Any]
"""Settings' values, by their paths."""

MAP: Final = "pitch.map"
_INSIST: Final = "!"
_SAME: Final = ("=", "same", "as guessed", "uguale", "confermo")
_ALSO_CALLED: Final = {
    "on-pitch": ("sul campo", "nel campo", "dentro", "inside"),
    "behind": ("fuori", "outside"),
}


@dataclass(frozen=True)
class Question:
    """Whether the owner's rulebook agrees with a rule. The subclasses ask for its values."""

    name: str  # a setting's path, or else a rule's id
    rule: str

    @property
    def paths(self) -> tuple[str, ...]:
        """What an answer sets."""
        return ()

    @property
    def asked(self) -> BoxQuestion | None:
        """Its words, which stand beside its setting or its rule."""
        return (
            DEFAULT.settings[self.name]
            if self.name in DEFAULT.settings
            else DEFAULT.rules[self.rule]
        ).question

    def label(self, voice: Voice) -> str:
        return self.name if self.asked is None else voice(Sentence(*self.asked.label))

    def wording(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice("box/agree", text=rulebook.rule(self.rule, ruleset.game, voice).statement)

    def options(self, voice: Voice) -> list[str]:
        """The answers to choose from by number, if there are any."""
        return []

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        """The answer that would give this ruleset."""
        return voice("box/yes")

    def takes_the_guess(self, text: str) -> bool:
        """Whether an answer says that the value shown is right."""
        return typed.plain(text) in _SAME

    def read(self, text: str) -> Values | None:
        """What an answer sets, or None if it says that no setting will do."""
        return {} if typed.flag(text) else None


class ForSetting(Question):
    @property
    def paths(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def setting(self) -> Setting[Any]:
        return DEFAULT.settings[self.name]

    def wording(self, ruleset: Ruleset, voice: Voice) -> str:
        words = self.asked and self.asked.words
        return voice(Sentence(*words) if words else self.setting.comment)

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return str(ruleset.values[self.name])

    def takes_the_guess(self, text: str) -> bool:
        agrees = typed.is_yes(text) or typed.plain(text) == "ok"
        return super().takes_the_guess(text) or (agrees and not isinstance(self, YesOrNo))

    def read(self, text: str) -> Values:
        return {self.name: text}


class YesOrNo(ForSetting):
    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice("box/yes" if ruleset.values[self.name] else "box/no")

    def read(self, text: str) -> Values:
        return {self.name: typed.flag(text)}


class HowMany(ForSetting):
    def read(self, text: str) -> Values:
        number, limits = typed.number(text), self.setting.limits
        if not limits["ge"] <= number <= limits["le"]:
            raise NotationError("box/range", n=number, least=limits["ge"], most=limits["le"])
        return {self.name: number}


class Which(ForSetting):
    def options(self, voice: Voice) -> list[str]:
        return [
            voice(Sentence(*choice.answer)) if choice.answer else value
            for value, choice in self.setting.choices.items()
        ]

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return str(list(self.setting.choices).index(ruleset.values[self.name]) + 1)

    def read(self, text: str) -> Values:
        for number, (value, choice) in enumerate(self.setting.choices.items(), 1):
            worded = choice.answer or ()
            names = [str(number), value, choice.italian, *worded, *_ALSO_CALLED.get(value, ())]
            names += (option.partition(",")[0] for option in worded)
            if typed.phrase(text) in map(typed.phrase, names):
                return {self.name: value}
        raise NotationError("box/not-option", word=text, most=len(self.setting.choices))


class HowLong(ForSetting):
    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice("box/length", length=Length.parse(ruleset.values[self.name]))

    def read(self, text: str) -> Values:
        return {self.name: str(Length.parse(text))}


class PitchSize(ForSetting):
    @property
    def paths(self) -> tuple[str, ...]:
        return "pitch.files", "pitch.ranks"

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return f"{ruleset.game.pitch.files} x {ruleset.game.pitch.ranks}"

    def read(self, text: str) -> Values:
        values = dict(zip(self.paths, typed.size(text), strict=True))
        for path, number in values.items():
            least, most = (DEFAULT.settings[path].limits[bound] for bound in ("ge", "le"))
            if not least <= number <= most:
                raise NotationError(f"box/range/{path}", n=number, least=least, most=most)
        return values


class Marks(ForSetting):
    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return " ".join(ruleset.values[self.name]) or "0"

    def read(self, text: str) -> Values:
        """A count that is not the published one is likelier a slip, and must be insisted on."""
        marks, limits = typed.marks(text.rstrip(f"{_INSIST} ")), self.setting.limits
        least, most = limits.get("min_length", 0), limits["max_length"]
        for mark in marks:
            if (mark.role == LIBERO) != (self.setting.key == "liberos"):
                key = "box/libero-later" if mark.role == LIBERO else "box/not-libero"
                raise NotationError(key, mark=mark)
        usual = len(self.setting.default)
        if not least <= len(marks) <= most:
            raise NotationError("box/mark-count", n=len(marks), usual=usual)
        keepers = [mark.role for mark in marks].count(KEEPER)
        if self.setting.key == "starters" and keepers != 1:
            raise NotationError("box/keepers", n=keepers)
        if len(marks) != usual and self.setting.key != "liberos" and not text.endswith(_INSIST):
            raise NotationError("box/unusual-count", n=len(marks), usual=usual)
        return {self.name: [str(mark) for mark in marks]}


class Cards(ForSetting):
    """It takes a line for each kind of card, so `Interview` reads its answer."""

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice.count(sum(card.copies for card in ruleset.game.decks[BASE]), "card")


SIZE: Final = PitchSize("pitch.size", "pitch.size")
CARDS: Final = Cards(f"decks.{BASE}", DEFAULT.game.deck_rule(BASE))

# What decides the most rulings comes first, and one rule's questions stay together.
_MAIN: Final = """
    pitch.size pitch.goal pitch.goal_width pitch.flank pitch.goal_zone
    squad.starters squad.bench squad.liberos turn.dice turn.ball_cost move.straight move.repeat
    ball.blocked_by contrast.diagonal contrast.cost contrast.dice contrast.tie contrast.lost
    shot.range shot.dice shot.tie shot.keeper_away shot.after_save decks.base
""".split()  # noqa: SIM905
_NEXT: Final = """
    turn.order ball.possession ball.into_space contrast.once shot.full_strength zone.keeper
    draw.hand_limit draw.per_turn draw.when substitution.limit substitution.when sub.free
    goal_kick.bonus goal_kick.sign kickoff.squares kickoff.after-goal
""".split()  # noqa: SIM905
_OF_NO_BOX: Final = ("match.stall", "deck.other")  # how bots keep time; decks that 01L lacks


def _every_question() -> Iterator[Question]:
    yield from (SIZE, CARDS)
    for rule in DEFAULT.rules.values():
        if DEFAULT.game.is_guess(rule.id) and rule.id not in (*_OF_NO_BOX, SIZE.rule, CARDS.rule):
            yield from map(_for_setting, settings := DEFAULT.game.settings_of(rule.id))
            if not settings:
                yield Question(rule.id, rule.id)


def _for_setting(setting: Setting[Any]) -> Question:
    kinds: dict[type, type[ForSetting]] = {bool: YesOrNo, int: HowMany, tuple: Marks}
    kind = kinds.get(type(setting.default), Which if setting.choices else ForSetting)
    return (HowLong if setting.path == "match.length" else kind)(setting.path, setting.rules[0])


def _importance(question: Question) -> int:
    order = _MAIN + _NEXT
    return order.index(question.name) if question.name in order else len(order)


QUESTIONS: Final = tuple(sorted(_every_question(), key=_importance))
MAIN, FINER = QUESTIONS[: len(_MAIN)], QUESTIONS[len(_MAIN) :]


def number_of(question: Question) -> int:
    return QUESTIONS.index(question) + 1


def parts_of(rule: str) -> list[Question]:
    return [question for question in QUESTIONS if question.rule == rule]


def named(word: str) -> list[Question]:
    """The questions with that number, or about that setting, rule or section."""
    names = {
        q: (str(number_of(q)), q.name, q.rule, q.name.partition(".")[0], *q.paths)
        for q in QUESTIONS
    }
    if found := [question for question, its in names.items() if word.lower() in its]:
        return found
    guess = nearest(word, (name for its in names.values() for name in its[1:]))
    raise NotationError("box/no-question", word=word, most=len(QUESTIONS), guess=guess)


def taken_for_granted(question: Question, voice: Voice) -> str:
    """What else the rule says, which no setting changes. It goes with the rule's last question."""
    last = question == parts_of(question.rule)[-1]
    return _worded(voice, f"box/granted/{question.rule}") if last else ""


def _worded(voice: Voice, key: str) -> str:
    return voice(key) if key in MESSAGES else ""
