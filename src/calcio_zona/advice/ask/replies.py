"""The whole reply to a question in a player's own words, as data and as lines to show."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, NamedTuple

from calcio_zona.advice.ask import disputes
from calcio_zona.advice.consult.consultation import Consultation
from calcio_zona.advice.consult.decisions import Answer, Decision
from calcio_zona.model.basis import Basis
from calcio_zona.model.game import Game
from calcio_zona.sentences import basis_text, reply_text
from calcio_zona.text.voice import Voice

_NO_GROUNDS: Final[dict[str, Any]] = {
    **dict.fromkeys(("rule", "basis", "certainty", "how_sure", "why")),
    **dict.fromkeys(("rests_on", "differs_under", "assumed", "unchecked", "provided"), ()),
}


class Statement(NamedTuple):
    """A rule as it is played under the asker's ruleset."""

    rule: str
    basis: Basis
    text: str
    label: str  # the basis, in a word or two

    def to_dict(self) -> dict[str, str]:
        return self._asdict() | {"basis": str(self.basis)}


class ReplyLine(NamedTuple):
    text: str
    label: str = ""
    leads: bool = False  # it was worked out for this very question

    def __str__(self) -> str:
        return f"{self.text} ({self.label})" if self.label else self.text


@dataclass(frozen=True, repr=False)
class Reply:
    """The answer to a question, as returned by `ask`. `print(reply)` shows all of it.

    Attributes:
        game: The ruleset that was asked about, compiled for play.
        voice: What words the reply.
        opening: What was worked out, a stored dispute's answer, or a caveat.
        answers: The rules that answer, best first. Each has a `rule`, a `basis` and a `text`.
        worked: What was worked out from the question's facts, if anything.
        dispute: The stored dispute that the question matches, if any.
        yes: True or False for a short question that was wholly understood and played; otherwise
            None. A yes may have conditions, which `opening` states.
        nearest: Where no rule answers, a rule about the things that the question names.
        consultation: What follows the rules: the facts that were read, and an answer on those
            facts or the next one that is needed.

    Examples:
        >>> ask("is there offside").covered
        False
    """

    game: Game
    voice: Voice
    opening: str = ""
    answers: Sequence[Statement] = ()
    worked: Answer | None = None
    dispute: disputes.Listed | None = None
    yes: bool | None = None
    nearest: Sequence[Statement] = ()
    consultation: Consultation | None = None

    @property
    def lang(self) -> str:
        """The reply's language, "en" or "it"."""
        return self.voice.lang

    @property
    def covered(self) -> bool:
        """Whether any rule answers the question."""
        return bool(self.answers)

    @property
    def rule(self) -> str | None:
        """The id of the rule that answers best, or None."""
        return self.answers[0].rule if self.answers else None

    @property
    def missing(self) -> list[str]:
        """The name of the fact that is needed next to work the answer out, if there is one."""
        need = self.consultation and self.consultation.question
        return [need.fact.name] if need else []

    @cached_property
    def finding(self) -> Answer | None:
        """The grounds of the reply, with `how_sure` and `why` as on a `Ruling`; or None."""
        if not self.answers:
            return None
        first = self.answers[0].rule

        def question(game: Game) -> Decision:
            decision = (
                Decision(True, (), ()) if self.worked is None else self.worked.decision_under(game)
            )
            stated = (first, *decision.rules[:1])
            return decision._replace(rules=(first, *decision.rules), stated=stated)

        return Answer(question, self.game, self.voice)

    @property
    def certainty(self) -> Basis | None:
        """The basis of the least certain rule that the reply depends on, or None."""
        return None if self.finding is None else self.finding.certainty

    @property
    def stated_lines(self) -> list[ReplyLine]:
        """The opening and the rules. A sentence that has been said is not said again."""
        lines = [ReplyLine(self.dispute["question"])] if self.dispute else []
        if self.opening:
            lines.append(ReplyLine(self.opening, leads=self.worked is not None))
        said = set(_sentences(self.opening))
        for each in (*self.answers, *self.nearest):
            if new := [sentence for sentence in _sentences(each.text) if sentence not in said]:
                lines.append(ReplyLine(" ".join(new), each.label))
                said.update(new)
        return lines

    @property
    def lines(self) -> list[ReplyLine]:
        """The reply line by line. Each line has a `text`, and a `label` that gives its basis."""
        return self.stated_lines + (consulted(self.consultation) if self.consultation else [])

    @property
    def message(self) -> str:
        """The whole answer, without a stored dispute's question."""
        return "\n".join(map(str, self.lines[1:] if self.dispute else self.lines))

    @property
    def related(self) -> list[disputes.Listed]:
        """The other stored disputes that the first rule decides."""
        return [
            each
            for each in disputes.listed(self.voice)
            if disputes.DISPUTES[each["id"]].rules[0] == self.rule and each != self.dispute
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return the data that `ask --json` prints."""
        grounds = _NO_GROUNDS if self.finding is None else self.finding.to_dict()
        return {
            **(self.dispute or dict.fromkeys(disputes.Listed.__annotations__)),
            **{key: value for key, value in grounds.items() if key != "legal"},  # it is no entry
            "covered": self.covered,
            "yes": self.yes,
            "lang": self.lang,
            "message": self.message,
            "opening": self.opening,
            "answers": [each.to_dict() for each in self.answers],
            "nearest": [each.to_dict() for each in self.nearest],
            "missing": self.missing,
            "consultation": self.consultation and self.consultation.to_dict(),
            "related": self.related,
        }

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    def __repr__(self) -> str:
        return f"<Reply {', '.join(each.rule for each in self.answers) or 'not covered'}>"


def consulted(asked: Consultation) -> list[ReplyLine]:
    """A consultation for a reader who cannot be asked: its answer, or one for each choice."""
    voice = asked.voice
    lines = [ReplyLine(asked.title)]
    if (answer := asked.answer) is not None:
        label = "" if answer.yes is None else voice(basis_text.LABELS[answer.certainty])
        lines.append(ReplyLine(answer.message, label, leads=True))
    if (need := asked.question) is not None:
        lines.append(ReplyLine(voice(need.fact.question), leads=True))
        for heading in dict.fromkeys(asked.outlook.values()):
            values = [value for value in need.values if asked.outlook[value] == heading]
            labels = [asked.label(need.fact, value) for value in values]
            choices = f"{labels[0]} ... {labels[-1]}" if _is_a_range(values) else " / ".join(labels)
            lines.append(ReplyLine(voice(reply_text.IF_CHOSEN, choices=choices, text=heading)))
    return lines


def _is_a_range(values: Sequence[str]) -> bool:
    if len(values) < 3 or not all(map(str.isdigit, values)):
        return False
    return int(values[-1]) - int(values[0]) == len(values) - 1


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-ZÈ])", text)
