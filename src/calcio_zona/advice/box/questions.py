"""The kinds of question: how each is put, and how its answer is read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from calcio_zona.advice import rulebook
from calcio_zona.advice.box import reading_scenes, typed
from calcio_zona.engine import own_words
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.engine.standing_aside import can_stand_aside
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.length import Length
from calcio_zona.model.settings import Setting
from calcio_zona.model.words import Topic, topics_of
from calcio_zona.rules.base import flight, pitch, points, shot, substitution, zones
from calcio_zona.rules.expansion.libero import LIBERO
from calcio_zona.sentences import box_text, term_text
from calcio_zona.text.voice import Voice

Values = dict[str, Any]
"""Settings' values, by their paths."""

_OFF_ONLY_THERE: Final = {
    **dict.fromkeys((Topic.GOAL_KICK, Topic.FREE_KICK, Topic.THROW_IN), flight.BLOCKED),
    Topic.SHOTS: points.POINTS,
}
_LIMITS: Final = (shot.RANGE, shot.FULL_STRENGTH, substitution.LIMIT)  # 0 is none
_INSIST: Final = "!"
_ALSO_CALLED: Final = {
    "on-pitch": ("sul campo", "nel campo", "dentro", "inside"),
    "behind": ("fuori", "outside"),
}


@dataclass(frozen=True)
class Question:
    """A topic of play, such as contrasts. The subclasses each ask for a setting instead."""

    name: str  # a topic's, a setting's path, or a rule's id
    rules: tuple[str, ...] = ()  # those that it shows, and that its answer may confirm
    about: tuple[Topic, ...] = ()  # the topics of a sentence given here, if not its rule's

    takes_sentences = True  # with no `other` before them

    @property
    def paths(self) -> tuple[str, ...]:
        """What an answer sets."""
        return ()

    @property
    def topics(self) -> Sequence[Topic]:
        """Where a sentence that is given here belongs. Of several, the owner chooses one."""
        return self.about or topics_of(self.rules[0])[:1] or [Topic.BOX]

    def replaceable(self, topic: Topic) -> list[str]:
        """The ids in `[in_words]` that a sentence on that topic may take, to turn off a rule."""
        if self.name in DEFAULT.rules and not self.paths:
            return [self.name] if can_stand_aside(DEFAULT.rules[self.name]) else []
        found = [rule for rule in box_text.STOPS if topic in topics_of(rule)]
        if topic in _OFF_ONLY_THERE:
            found.append(f"{_OFF_ONLY_THERE[topic]}{own_words.AT}{topic}")
        is_a_detail = bool(self.paths) and not self.about
        return [rule for rule in found if rule in self.rules] if is_a_detail else found

    def label(self, voice: Voice) -> str:
        asked = DEFAULT.rules[self.name].question if self.name in DEFAULT.rules else None
        label = box_text.TOPIC_LABELS.get(self.name) or (asked and Sentence(*asked.label))
        return voice(label) if label else self.name

    def wording(self, voice: Voice) -> str:
        return voice(box_text.TOPIC_QUESTIONS.get(self.name, box_text.AGREE))

    def as_we_play(self, ruleset: Ruleset, voice: Voice) -> str:
        """What an owner agrees to, besides any value that he gives."""
        return " ".join(rulebook.rule(r, ruleset.game, voice).statement for r in self.rules)

    def options(self, voice: Voice) -> list[str]:
        """The answers to choose from by number, if there are any."""
        return []

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        """The answer that would give this ruleset."""
        return voice(box_text.YES if self.rules else box_text.NO)

    def shown(self, ruleset: Ruleset, voice: Voice) -> str:
        """That answer in words, where it is an option's number."""
        said = self.value(ruleset, voice)
        options = self.options(voice)
        return options[int(said) - 1].splitlines()[-1] if options else said

    def takes_the_guess(self, text: str) -> bool:
        """Whether an answer says that the value shown is right."""
        return typed.plain(text) in typed.SAME

    def read(self, text: str) -> Values | None:
        """What an answer sets, or None if it says only that the owner's book differs."""
        if not self.rules and typed.plain(text) in ("no offside", "niente fuorigioco"):
            return {}
        try:
            return {} if typed.flag(text) is bool(self.rules) else None
        except NotationError:
            raise NotationError(box_text.NOT_TOPIC, word=text) from None


class ForSetting(Question):
    takes_sentences = False

    @property
    def paths(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def setting(self) -> Setting[Any]:
        return DEFAULT.settings[self.paths[0]]

    def _asked(self) -> tuple[Sentence, Sentence]:
        """Its label and its words, which stand beside its setting, or else beside its rule."""
        about = DEFAULT.settings.get(self.name, DEFAULT.rules[self.rules[0]])
        if (asked := about.question) is None or asked.words is None:
            return self.setting.comment, self.setting.comment
        return Sentence(*asked.label), Sentence(*asked.words)

    def label(self, voice: Voice) -> str:
        return voice(self._asked()[0])

    def wording(self, voice: Voice) -> str:
        return " ".join(
            voice(each) for each in (self._asked()[1], box_text.MORE.get(self.name)) if each
        )

    def as_we_play(self, ruleset: Ruleset, voice: Voice) -> str:
        """The rest of the rule, which is shown with the last question about that rule."""
        granted = box_text.ALSO_GRANTED.get(self.name)
        return voice(box_text.GRANTED, text=granted) if granted else ""

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return str(ruleset.values[self.name])

    def takes_the_guess(self, text: str) -> bool:
        agrees = typed.is_yes(text) or typed.plain(text) == "ok"
        return super().takes_the_guess(text) or (agrees and not isinstance(self, YesOrNo))

    def read(self, text: str) -> Values:
        return {self.name: text}


class YesOrNo(ForSetting):
    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice(box_text.YES if ruleset.values[self.name] else box_text.NO)

    def read(self, text: str) -> Values:
        return {self.name: typed.flag(text)}


class HowMany(ForSetting):
    def shown(self, ruleset: Ruleset, voice: Voice) -> str:
        said = self.value(ruleset, voice)
        return voice(box_text.NO_LIMIT) if said == "0" and self.setting in _LIMITS else said

    def read(self, text: str) -> Values:
        number = typed.number(text)
        limits = self.setting.limits
        if not limits["ge"] <= number <= limits["le"]:
            raise NotationError(box_text.RANGE, n=number, least=limits["ge"], most=limits["le"])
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
        raise NotationError(box_text.NOT_OPTION, word=text, most=len(self.setting.choices))


class WhichReading(Which):
    """A question about a reading of the leaflet. Each option shows what the engine would rule."""

    def options(self, voice: Voice) -> list[str]:
        return [
            f"{reading_scenes.outcome(self.setting, value, voice)}\n{voice(Sentence(c.en, c.it))}"
            for value, c in self.setting.choices.items()
        ]

    def as_we_play(self, ruleset: Ruleset, voice: Voice) -> str:
        choice = self.setting.choices[ruleset.values[self.name]]
        whole = Question.as_we_play(self, ruleset, voice)
        rest = whole.replace(voice(Sentence(choice.en, choice.it)), "").strip()
        return voice(box_text.REST_OF_READING, text=" ".join(rest.split())) if rest else ""


class HowLong(ForSetting):
    takes_sentences = True

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice(box_text.LENGTH, length=Length.parse(ruleset.values[self.name]))

    def read(self, text: str) -> Values:
        return {self.name: str(Length.parse(text))}


class Area(HowMany):
    """The goal zone's size. Given only a depth, the zone fills the space between the flanks."""

    @property
    def paths(self) -> tuple[str, ...]:
        return self.name, zones.AREA_WIDTH.path

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        depth, width = (ruleset.values[path] for path in self.paths)
        return f"{width} x {depth}" if width else str(depth)

    def read(self, text: str) -> Values:
        width, depth = typed.pair(text) or (0, text)
        return super().read(str(depth)) | {zones.AREA_WIDTH.path: width}


class PitchSize(ForSetting):
    @property
    def paths(self) -> tuple[str, ...]:
        return pitch.FILES.path, pitch.RANKS.path

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return f"{ruleset.game.pitch.files} x {ruleset.game.pitch.ranks}"

    def read(self, text: str) -> Values:
        if (size := typed.pair(text)) is None:
            raise NotationError(box_text.NOT_SIZE, word=text)
        # Either order will do, since a football pitch is longer than it is wide.
        values = dict(zip(self.paths, sorted(size), strict=True))
        for path, number in values.items():
            least, most = (DEFAULT.settings[path].limits[bound] for bound in ("ge", "le"))
            if not least <= number <= most:
                raise NotationError(box_text.OUT_OF_RANGE[path], n=number, least=least, most=most)
        return values


class Marks(ForSetting):
    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return " ".join(ruleset.values[self.name]) or "0"

    def read(self, text: str) -> Values:
        """A count that is not the published one is likelier a slip, and must be insisted on."""
        marks = typed.marks(text.rstrip(f"{_INSIST} "))
        limits = self.setting.limits
        least = limits.get("min_length", 0)
        most = limits["max_length"]
        for mark in marks:
            if (mark.role == LIBERO) != (self.setting.key == "liberos"):
                sentence = box_text.LIBERO_LATER if mark.role == LIBERO else box_text.NOT_LIBERO
                raise NotationError(sentence, mark=mark)
        usual = len(self.setting.default)
        if not least <= len(marks) <= most:
            raise NotationError(box_text.MARK_COUNT, n=len(marks), usual=usual)
        keepers = [mark.role for mark in marks].count(KEEPER)
        if self.setting.key == "starters" and keepers != 1:
            raise NotationError(box_text.KEEPERS, n=keepers)
        if len(marks) != usual and self.setting.key != "liberos" and not text.endswith(_INSIST):
            raise NotationError(box_text.UNUSUAL_COUNT, n=len(marks), usual=usual)
        return {self.name: list(map(str, marks))}


class Cards(ForSetting):
    """The base deck. The answer takes a line for each kind of card, so `Interview` reads it."""

    def value(self, ruleset: Ruleset, voice: Voice) -> str:
        return voice.count(
            sum(card.copies for card in ruleset.game.decks[BASE]), term_text.NOUN_CARD
        )


def for_setting(
    setting: Setting[Any], kind: type[ForSetting] | None = None, *about: Topic
) -> Question:
    """By default, the setting's type gives the kind of question."""
    kinds: dict[type, type[ForSetting]] = {bool: YesOrNo, int: HowMany, tuple: Marks}
    kind = kind or kinds.get(type(setting.default), WhichReading if setting.is_switch else Which)
    return kind(setting.path, setting.rules[:1], about)
