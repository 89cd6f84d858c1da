"""The package's errors. Each holds a sentence and its facts, to be worded in any language."""

from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from calcio_zona.model.events import Sentence, Verdict


class CalcioError(Exception):
    """The base of calcio-zona's errors. `str(error)` is its message in English."""

    def __init__(self, sentence: "Sentence", /, **facts: Any) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.facts = facts

    def __str__(self) -> str:
        from calcio_zona.text.voice import Voice

        return Voice().error(self)


class IllegalAction(CalcioError):
    """An action that was understood, but is against the rules.

    Attributes:
        verdict: The engine's `Verdict`, which names the rule.
        ruling: The referee's `Ruling` if a `Match` raised the error, and otherwise None.
    """

    def __init__(self, verdict: "Verdict", ruling: Any = None) -> None:
        super().__init__(cast("Sentence", verdict.why), **verdict.facts)
        self.args = (verdict,)
        self.verdict = verdict
        self.ruling = ruling


class NotationError(CalcioError, ValueError):
    """Text that cannot be read as an entry, a square, a side, a mark or a card."""


class AmbiguousEntry(NotationError):
    """An entry that could mean two things."""


class MissingFact(CalcioError):
    """A question that cannot be answered without one more fact, named by `facts["option"]`."""


class ImpossiblePosition(CalcioError, ValueError):
    """A sketch, position or line-up that cannot stand on the board."""


class RulesetError(CalcioError, ValueError):
    """A ruleset with an unknown key or an impossible value."""


class RuleError(CalcioError):
    """A user's rule that cannot be loaded, that fails, or that a record needs and lacks."""


class RulesNeeded(RuleError):
    """A record that was played under outside rules. `facts["sources"]` says where they were."""


class LeftToTheTable(CalcioError):
    """Dice, odds or a bot would have to play a rule in words. `facts["rule"]` is its id."""


class FileError(CalcioError):
    """A file that cannot be read or written."""


class RecordError(FileError):
    """A match record that is not whole, or does not replay as it was saved."""


class BotError(CalcioError):
    """A bot that cannot be loaded, fails, or chooses an illegal action."""
