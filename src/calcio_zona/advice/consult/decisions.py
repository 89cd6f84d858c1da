"""What one scene shows, and that as an answer in words, with how sure it is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from calcio_zona.model.errors import CalcioError
from calcio_zona.model.events import Event, Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.words import topics_of
from calcio_zona.referee.certainty import VerdictGist
from calcio_zona.referee.rulings import Finding, note
from calcio_zona.referee.what_if import Difference, alternatives, differences, differing
from calcio_zona.sentences import basis_text, consult_text, reply_text, term_text
from calcio_zona.text.voice import Voice, capital


class Decision(NamedTuple):
    """The result of playing one scene under one ruleset."""

    legal: bool
    said: Sequence[Event | Verdict]
    rules: tuple[str, ...]
    outcome: Mapping[str, Any] = {}  # as JSON; a switch "differs" if it changes this or `legal`
    besides: Mapping[str, Any] = {}  # more for the JSON, on which the answer does not hang
    leads_to: object = None  # no part of the answer, but a guess that changes it makes it less sure
    assumed: Sequence[Event] = ()
    stated: tuple[str, ...] = ()  # the rules that the answer quotes
    asker: Side = HOME  # the asker's side in the scene
    withheld: bool = False  # only the table, or a real position, can settle it
    heading: Event | None = None  # the answer in a word or two, if that is not yes or no
    topics: tuple[str, ...] = ()  # of the owner's sentences that may bear on it
    quoted: tuple[str, ...] = ()  # the ids of those sentences

    @classmethod
    def refused(cls, verdict: Verdict, asker: Side = HOME) -> "Decision":
        stands_alone = verdict.why is not None and verdict.why.under_any_reading
        return cls(
            False, [verdict], verdict.rules[:1] if stands_alone else verdict.rules, asker=asker
        )

    @classmethod
    def left_to_the_table(cls, rules: Iterable[str]) -> "Decision":
        """For a question that one of the owner's sentences decides, in place of a rule of ours."""
        rules = tuple(rules)
        return cls(True, [note(consult_text.BY_YOUR_RULE)], rules, withheld=True, quoted=rules)

    @property
    def gist(self) -> object:
        """What must be the same in two cases for one answer to serve for both."""
        return self.legal, self.withheld, self.outcome

    def headed(self, voice: Voice, provisos: Sequence[Sentence] = ()) -> str:
        """Return the answer in a few words, such as "Yes, if it is your turn"."""
        yes_or_no = consult_text.YES if self.legal else consult_text.NO
        heading = note(consult_text.TABLE_DECIDES) if self.withheld else self.heading
        return self.qualified(capital(voice.tell(heading or note(yes_or_no))), voice, provisos)

    def qualified(self, text: str, voice: Voice, provisos: Sequence[Sentence]) -> str:
        """Return some words of the answer, with all that they depend on."""
        if provisos and not self.withheld:
            text = voice(consult_text.PROVIDED, text=text, provisos=provisos)
        is_open = self.quoted and not self.withheld
        return voice(consult_text.UNLESS_YOUR_RULE, text=text) if is_open else text

    def saying(self, sentence: Sentence, **facts: object) -> "Decision":
        """The same decision, in one other sentence."""
        return self if self.withheld else self._replace(said=[note(sentence, **facts)])


TypedQuestion = Callable[[Game], Decision]


def decided(question: TypedQuestion, game: Game) -> Decision:
    """Play a scene by our rules, and note the owner's sentences that may change what it shows.

    If one of them replaces a rule that the scene used, the decision is left to the table.
    """
    decision = question(_by_our_rules(game))
    beside = game.words.on(*decision.topics, *topics_of(decision.rules[0]))
    replaced = [
        *filter(game.words.replaces, decision.rules),
        *(own.id for own in beside if own.instead_of in decision.rules),
    ]
    if replaced:
        return Decision.left_to_the_table(replaced)
    return decision._replace(quoted=tuple(own.id for own in beside))


def _by_our_rules(game: Game) -> Game:
    return game.ruleset.with_guesses().game if game.words else game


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

    def __init__(
        self, question: TypedQuestion, game: Game, voice: Voice, provisos: Sequence[Sentence] = ()
    ) -> None:
        self.question = question
        self.game = game
        self.decision = decided(question, game)
        self.provisos = provisos
        self.voice = _Coaches(voice.lang, self.decision.asker)
        self.legal = self.decision.legal
        self.outcome = self.decision.outcome

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.decision.rules))

    @cached_property
    def differs_under(self) -> list[str]:
        return differing(_by_our_rules(self.game), self._outcome)

    @cached_property
    def turns_on(self) -> Sequence[str]:
        in_part = filter(self.game.is_partly_a_guess, self.decision.stated)
        return [*dict.fromkeys((*in_part, *super().turns_on))]

    @cached_property
    def differences(self) -> Sequence[Difference[VerdictGist]]:
        if self.decision.withheld:
            return ()
        game = _by_our_rules(self.game)
        used = [rule for rule in self.rules if self.legal and rule in game.rules]
        every = sorted(alternatives(game, used), key=lambda each: not each.is_switch)
        return differences(game, every, self._outcome)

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
        except CalcioError:
            return None  # the scene could not be so, or the question would be another one
        return VerdictGist(decision.legal, (decision.outcome, decision.leads_to))

    @property
    def unchecked(self) -> list[str]:
        return [*self.decision.quoted]

    @property
    def assumptions(self) -> Sequence[Event]:
        return self.decision.assumed

    @property
    def yes(self) -> bool | None:
        """Whether it is allowed. None if that is for the table, or the owner's own rule, to say."""
        return None if self.decision.withheld or self.unchecked else self.legal

    @property
    def opening(self) -> str:
        """The message, after its yes or no."""
        if self.yes is None:
            return self.message
        return self.voice(reply_text.YES if self.yes else reply_text.NO, text=self.message)

    def text(self, voice: Voice) -> str:
        said = " ".join(map(voice.tell, self.decision.said))
        return said and f"{self.decision.qualified(said.removesuffix('.'), voice, self.provisos)}."

    def to_dict(self) -> dict[str, Any]:
        provided = {"provided": [*map(self.voice, self.provisos)]}
        return super().to_dict() | {**self.decision.besides, **self.outcome, **provided}
