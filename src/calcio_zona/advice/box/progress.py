"""What a box file says so far: which questions are answered, and in what way."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Final

from calcio_zona.advice.box import order
from calcio_zona.advice.box.box_file import BoxFile
from calcio_zona.advice.box.order import DETAILS, MAIN, QUESTIONS, WHAT_ELSE
from calcio_zona.advice.box.questions import Question
from calcio_zona.engine.outside import Addition, gathered
from calcio_zona.engine.own_words import AT
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.words import OwnRule, Topic
from calcio_zona.rules.base import pitch
from calcio_zona.sentences import box_text
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice

MAP: Final = pitch.MAP.path
ON_PITCH: Final = tuple(question for question in MAIN if question.name.startswith("pitch."))


def slug(question: Question) -> str:
    """How a question is named in the ids of the sentences given at it, as in "shots.shot-tie"."""
    return re.sub("[._]", "-", question.name)


class Standing(StrEnum):
    """How far a question has got."""

    ANSWERED = "answered"
    UNKNOWN = "unknown"
    OTHER = "other"  # the box says something that no setting can
    UNASKED = "unasked"


class Progress:
    """A box file as it is now. Read it afresh for each answer: it may be open in an editor."""

    def __init__(self, path: files.FilePath, voice: Voice, rules: Addition) -> None:
        self.path = path
        self.voice = voice
        self._rules = gathered(rules)
        self._existed = files.exists(path)
        text = files.read_text(path, files.MAX_SETTINGS_KB) if self._existed else ""
        self._file = BoxFile(text, path)
        self.is_ours = self._file.is_ours
        with files.contents(path):
            self._read()

    def _read(self) -> None:
        table = self._file.table()
        self.ruleset = Ruleset.from_dict(table, self._rules)
        # An answer stands even while another answer has its whole rule count as our guess.
        values = [each for each in self.ruleset.guessed if " " in each]
        box = {"confirmed": [*self.ruleset.confirmed], "guessed": values}
        is_disowned = len(values) < len(self.ruleset.guessed)
        self._as_answered = (
            Ruleset.from_dict(table | {"box": box}, self._rules) if is_disowned else self.ruleset
        )

    def standing(self, question: Question) -> Standing:
        if self._is_other(question):
            return Standing.OTHER
        if self._is_answered(question):
            return Standing.ANSWERED
        begun = any(self.standing(q) is not Standing.UNASKED for q in DETAILS.get(question, ()))
        noted = question.name in (*self._file.unknown, *self._file.opened)
        return Standing.UNKNOWN if begun or noted else Standing.UNASKED

    def _is_other(self, question: Question) -> bool:
        of_play = (Topic.BOX not in own.topics for own in self.own_words(question))
        return question.name in self._file.other or any(of_play)

    def _others_noted(self, question: Question) -> bool:
        parts = order.parts_of(question.rules[0]) if question.paths else ()
        return any(part != question and part.name in self._file.other for part in parts)

    def _is_answered(self, question: Question) -> bool:
        confirmed = self.ruleset.confirmed
        if question.paths:
            paths = (MAP,) if self.is_mapped(question) else question.paths
            return question.rules[0] in confirmed or all(map(self._is_the_owners, paths))
        if details := DETAILS.get(question):
            if all(map(self._is_answered, details)):
                return True
            if question.name in self._file.opened:
                return False
        ours = self._ours(question)
        return all(r in confirmed for r in ours) if ours else question.name in self._file.opened

    def _ours(self, question: Question) -> list[str]:
        """A question's rules that are our guesses or readings. The author's need no confirming."""
        return [rule for rule in question.rules if DEFAULT.rules[rule].basis.is_ours]

    def _is_the_owners(self, path: str) -> bool:
        """Whether a setting's value counts as the owner's. One equal to ours must be confirmed."""
        setting = DEFAULT.settings.get(path)
        rules = DEFAULT.rules
        if setting is None or path in rules or not rules[setting.rules[0]].basis.is_ours:
            # It cannot be confirmed by itself, so in our file, to be written is enough.
            return self._file.get(path) is not None and (self.is_ours or self._differs(path))
        return not self._as_answered.leaves_to_us(setting)

    def _differs(self, path: str) -> bool:
        section, key = path.split(".")
        return key in self.ruleset.changes().get(section, ())

    def those(self, *standings: Standing, among: Iterable[Question] = MAIN) -> list[Question]:
        """The questions that have one of these standings."""
        return [question for question in among if self.standing(question) in standings]

    def in_play(self) -> list[Question]:
        """The main questions, and the details of each topic on which the owner's book differs."""
        closed = [DETAILS[topic] for topic in DETAILS if topic.name not in self._file.opened]
        left_out = {question for details in closed for question in details}
        replaced = (
            q for topic in DETAILS for q in DETAILS[topic] if q.rules[0] in self.ruleset.words
        )
        left_out |= {question for question in replaced if question.name not in self._file.other}
        return [q for q in QUESTIONS if q not in left_out and not self.is_mapped(q)]

    def is_mapped(self, question: Question) -> bool:
        """Whether the file's map answers it, so that it cannot be asked."""
        return bool(self.ruleset.values[MAP]) and question in ON_PITCH

    def own_words(self, question: Question) -> list[OwnRule]:
        """The sentences that were given at a question, or that replace a rule which it shows."""
        return [own for own in self.ruleset.words.rules.values() if self._is_at(question, own)]

    def _is_at(self, question: Question, own: OwnRule) -> bool:
        if not own.instead_of:
            # The ids of 0.3.0 fit too: "offside", "box.offside" and "extra.passes".
            name = slug(question)
            return name in own.id and bool(re.fullmatch(rf"([a-z-]+\.)?{name}(-\d+|\..*)?", own.id))
        if question == WHAT_ELSE:
            elsewhere = (self._is_at(other, own) for other in MAIN if other != WHAT_ELSE)
            is_a_cards = f"{AT}card." in own.id
            return question.name in self._file.opened and not is_a_cards and not any(elsewhere)
        if own.id != own.instead_of:  # it is for one restart, or for one card
            return question in MAIN and not question.paths and own.topics[0] in question.topics
        is_a_detail = question.paths and question.name not in self._file.other
        return not is_a_detail and own.id in (question.name, *question.rules)

    def filled_in(self) -> list[Question]:
        """The questions for which a guess of ours had to be written in the file."""
        written = {path for path in self.ruleset.settings if self.ruleset.is_filled_in(path)}
        unsettled = self.those(Standing.UNKNOWN, Standing.UNASKED, Standing.OTHER, among=ON_PITCH)
        return [question for question in unsettled if written & {MAP, *question.paths}]

    def what_is_left(self) -> list[str]:
        """A paragraph for each kind of thing that the referee cannot check against the box."""
        other = self.those(Standing.OTHER)
        open_ = self.those(Standing.UNKNOWN, Standing.UNASKED)
        groups = {
            box_text.LEFT_WORDS: [question for question in other if self.own_words(question)],
            box_text.LEFT_OTHER: [question for question in other if not self.own_words(question)],
            box_text.LEFT_GUESSES: [question for question in open_ if question != WHAT_ELSE],
        }
        return [
            self.voice(
                kind, questions=[f"{q.label(self.voice)} ({order.number_of(q)})" for q in qs]
            )
            for kind, qs in groups.items()
            if qs
        ]
