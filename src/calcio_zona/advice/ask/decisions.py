"""The answer to a question that needs no board."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from calcio_zona.advice import rulebook
from calcio_zona.model.errors import CalcioError, MissingFact
from calcio_zona.model.events import Event, Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.sides import HOME, Side
from calcio_zona.referee.certainty import VerdictGist
from calcio_zona.referee.quoting import quotation
from calcio_zona.referee.rulings import Finding, note
from calcio_zona.referee.what_if import Difference, alternatives, differences, differing
from calcio_zona.sentences import ask_text, basis_text, term_text
from calcio_zona.text.voice import Voice

T = TypeVar("T")


class Decision(NamedTuple):
    """The result of playing a typed question under one ruleset."""

    legal: bool
    said: Sequence[Event | Verdict]
    rules: tuple[str, ...]
    outcome: Mapping[str, Any] = {}  # as JSON; a switch "differs" if it changes this or `legal`
    besides: Mapping[str, Any] = {}  # more for the JSON, on which the answer does not hang
    steps: Sequence[Event] = ()  # a procedure; a step with no words is its rule's statement
    assumed: Sequence[Event] = ()
    stated: tuple[str, ...] = ()  # the rules that the answer quotes
    asker: Side = HOME  # the asker's side in the scene
    withheld: bool = False  # no yes, no or number can be given without more facts

    @classmethod
    def refused(cls, verdict: Verdict, asker: Side = HOME) -> "Decision":
        return cls(False, [verdict], verdict.rules, asker=asker)

    def saying(self, sentence: Sentence, **facts: object) -> "Decision":
        """The same decision, in one other sentence."""
        return self if self.withheld else self._replace(said=[note(sentence, **facts)], steps=())


TypedQuestion = Callable[[Game], Decision]


def decided(question: TypedQuestion, game: Game) -> Decision:
    """Play a typed question. If a rule in words has a say, quote it and withhold the verdict."""
    if not game.in_words:
        return question(game)
    played, used = None, list[str]()
    try:
        played = question(game)
    except MissingFact:
        raise
    except CalcioError:  # the scene needed dice or a bonus that only the table knows
        with_guesses = question(game.ruleset.with_guesses().game)
        if game.in_words.keys().isdisjoint(with_guesses.rules):
            return with_guesses
        used = [*with_guesses.rules]
    rules = [
        rule for rule in dict.fromkeys(played.rules if played else used) if rule in game.in_words
    ]
    if played is None or played.rules[0] in rules:
        return Decision(True, quotation(game, rules), tuple(rules), withheld=True)
    if not rules or not played.legal:
        return played
    # A step of ours would state our version, so each such rule has one step, in its own words.
    steps = {s.uses[0] if s.uses[0] in rules else n: s for n, s in enumerate(played.steps)}
    return played._replace(
        said=[*quotation(game, rules), *played.said],
        steps=[step._replace(why=None) if key in rules else step for key, step in steps.items()],
        withheld=True,
    )


class _Coaches(Voice):
    """Speaks of the asker and the other coach, since no sides have been named."""

    def __init__(self, lang: str, asker: Side) -> None:
        super().__init__(lang)
        self.asker = asker

    def side(self, side: Side, preposition: str = "") -> str:
        name = self(term_text.SIDE_ASKER if side is self.asker else term_text.SIDE_OTHER)
        return f"{preposition} {name}".lstrip()


class Answer(Finding):
    """A question, answered under a ruleset, and compared with the other readings."""

    def __init__(self, question: TypedQuestion, game: Game, voice: Voice) -> None:
        self.question, self.game, self.decision = question, game, decided(question, game)
        self.voice = _Coaches(voice.lang, self.decision.asker)
        self.legal, self.outcome = self.decision.legal, self.decision.outcome

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.decision.rules))

    @cached_property
    def differs_under(self) -> list[str]:
        return differing(self.game, self._outcome)

    @cached_property
    def turns_on(self) -> Sequence[str]:
        in_part = filter(self.game.is_partly_a_guess, self.decision.stated)
        return [*dict.fromkeys((*in_part, *super().turns_on))]

    @cached_property
    def differences(self) -> Sequence[Difference[VerdictGist]]:
        every = alternatives(self.game, self.rules if self.legal else ())
        return differences(self.game, sorted(every, key=lambda it: not it.is_switch), self._outcome)

    @property
    def grounds(self) -> Sequence[str]:
        return [*super().grounds, *self.decision.stated]

    def _turned_to(self, outcome: VerdictGist) -> Sentence:
        """A reply that quotes a rule has no entry to call legal, so it says "otherwise"."""
        return basis_text.IF_OTHERWISE if self.decision.stated else super()._turned_to(outcome)

    def decision_under(self, game: Game) -> Decision:
        return decided(self.question, game)

    def _outcome(self, game: Game) -> VerdictGist | None:
        try:
            decision = self.decision_under(game)
        except MissingFact:
            return VerdictGist(self.legal, ())  # it then turns on something that was not asked
        except CalcioError:
            return None  # the scene could not be so
        return VerdictGist(decision.legal, decision.outcome)

    @property
    def assumptions(self) -> Sequence[Event]:
        return self.decision.assumed

    @property
    def steps(self) -> list[dict[str, str]]:
        rules = (rulebook.rule(s.uses[0], self.game, self.voice) for s in self.decision.steps)
        return [
            {
                "text": self.voice.tell(step) if step.why else rule.statement,
                "rule": rule.id,
                "basis": str(step.facts.get("basis", rule.basis)),
            }
            for step, rule in zip(self.decision.steps, rules, strict=True)
        ]

    def text(self, voice: Voice) -> str:
        return " ".join(map(voice.tell, self.decision.said))

    def to_dict(self) -> dict[str, Any]:
        steps = {"steps": self.steps} if self.steps else {}
        return super().to_dict() | {**self.decision.besides, **self.outcome, **steps}


def needed(value: T | None, fact: str, choices: Sequence[str] = ()) -> T:
    """Return a fact that the answer depends on, or raise `MissingFact` if it was not given."""
    if value is None:
        raise MissingFact(ask_text.MISSING, option=fact, choices=choices)
    return value
