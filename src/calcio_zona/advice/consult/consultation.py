"""One consultation: an answer that holds whatever was left unsaid, or the next fact to ask for."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from calcio_zona.advice.consult.decisions import Answer, Decision, TypedQuestion, decided
from calcio_zona.advice.consult.facts import Fact, Facts, Need
from calcio_zona.model.errors import ImpossiblePosition, MissingFact
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.sentences import consult_text
from calcio_zona.text.voice import Voice, capital

_Trusts = Callable[[Need], bool]
"""Whether to try only the usual values of a fact."""


class AskedTopic(NamedTuple):
    """Something that players ask about, such as whether a card may be played."""

    play: Callable[[Facts, Game], Decision]
    title: Sentence = consult_text.OF_A_SUM
    topics: tuple[str, ...] = ()  # of the owner's sentences that always bear on it
    decided_by: tuple[str, ...] = ()  # if he has replaced one of these rules, nothing is asked

    def question(self, facts: Facts, game: Game) -> TypedQuestion:
        if replaced := [*filter(game.words.replaces, self.decided_by)]:
            return lambda _: Decision.left_to_the_table(replaced)

        def played(game: Game) -> Decision:
            decision = self.play(facts, game)
            return decision._replace(topics=(*self.topics, *decision.topics))

        return played


class _Case(NamedTuple):
    """One way that the open facts could be, and what the topic makes of it."""

    supposed: Mapping[str, str]
    needs: Sequence[Need]  # the open facts that the topic came to, in order
    used: Mapping[Fact, str]  # every fact that had a value, whether given or supposed
    decision: Decision | None  # None if the last need is a required one

    @property
    def gist(self) -> object:
        return None if self.decision is None else self.decision.gist


@dataclass(frozen=True)
class Consultation:
    """A topic, and what the player has said of it. It has an `answer`, or else a `question`.

    Attributes:
        topic: What is asked about.
        game: The rules.
        voice: What words the answer.
        stated: The facts that were read from options or from a sentence, by name.
        chosen: The answers to earlier questions. An empty one takes a stated fact back.
        briefly: Whether to say "Yes, if it is your turn" in place of asking whose turn it is.
    """

    topic: AskedTopic
    game: Game
    voice: Voice
    stated: Mapping[str, str] = field(default_factory=dict)
    chosen: Mapping[str, str] = field(default_factory=dict)
    briefly: bool = False

    def choosing(self, fact: Fact, value: str) -> "Consultation":
        """Return the consultation with one more answer."""
        return replace(self, chosen={**self.chosen, fact.name: value})

    @cached_property
    def answer(self) -> Answer | None:
        """The answer, if it is the same in every case.

        A refusal is that of the most usual case. A yes is only as sure as its least sure case.
        """
        cases, provisos = self._settled
        by_rules: dict[frozenset[str], Answer] = {}
        for case in cases:
            if case.decision is None or frozenset(case.decision.rules) in by_rules:
                continue
            facts = Facts({fact.name: value for fact, value in case.used.items()}, {})
            answer = Answer(self.topic.question(facts, self.game), self.game, self.voice, provisos)
            if not answer.legal:
                return answer
            by_rules[frozenset(answer.rules)] = answer
        if len(by_rules) > 1:
            return max(by_rules.values(), key=lambda answer: answer.certainty.doubt)
        return next(iter(by_rules.values()), None)

    @cached_property
    def question(self) -> Need | None:
        """The first open fact on which the answer turns, if there is no answer yet."""
        if self._settled[0]:
            return None
        first = next(self._cases(_never)).needs[0]
        return self._turning(self._may_trust) or self._turning(_never) or first

    @cached_property
    def given(self) -> dict[Fact, str]:
        """Each fact that the player has stated or chosen, in words."""
        used = next(self._cases(_never)).used
        told = {**self.stated, **self.chosen}
        return {
            fact: self.label(fact, told[fact.name])
            for fact, value in used.items()
            if told.get(fact.name) in (value, *fact.wider)
        }

    @property
    def summary(self) -> str:
        """The same facts in one sentence, if there are any."""
        facts = "; ".join(self.given.values())
        return facts and self.voice(consult_text.GIVEN, facts=facts)

    @property
    def title(self) -> str:
        """What is being asked, and on which facts."""
        return f"{self.voice(self.topic.title)} {self.summary}".strip()

    @cached_property
    def outlook(self) -> dict[str, str]:
        """For each value of the fact that is asked for, the answer in a few words."""
        if (need := self.question) is None:
            return {}
        brief = replace(self, briefly=True)
        after = {value: brief.choosing(need.fact, value) for value in need.values}
        outlook = {value: each.heading for value, each in after.items()}
        if len(set(outlook.values())) == 1:  # then only the whole answers tell the values apart
            outlook |= {value: each.answer.message for value, each in after.items() if each.answer}
        return outlook

    @property
    def heading(self) -> str:
        """The answer in a few words, or that it depends on something else."""
        cases, provisos = self._settled
        if not cases or cases[0].decision is None:
            return self.voice(consult_text.DEPENDS)
        return cases[0].decision.headed(self.voice, provisos)

    @property
    def rules(self) -> list[str]:
        """The rules that decide the answer or, while there is none, any of the usual cases."""
        cases = self._settled[0] or self._cases(self._may_trust)
        used = (case.decision.rules for case in cases if case.decision is not None)
        return [*dict.fromkeys(rule for rules in used for rule in rules)]

    @property
    def quoted(self) -> list[str]:
        """The owner's own sentences that may bear on the answer."""
        words = self.game.words
        answer = self.answer
        rules = (
            [own.id for own in words.on(*self.topic.topics)] if answer is None else answer.unchecked
        )
        return [*dict.fromkeys(words[rule] for rule in rules)]

    def label(self, fact: Fact, value: str) -> str:
        return capital(self.voice.tell(fact.worded(value)))

    def to_dict(self) -> dict[str, Any]:
        """Return the facts that were given and, for one that is missing, where each value leads."""
        data: dict[str, Any] = {"facts": {fact.name: words for fact, words in self.given.items()}}
        if (need := self.question) is None:
            return (
                data | {"missing": []} | (self.answer.to_dict() if self.answer is not None else {})
            )
        choices = [
            {"value": value, "label": self.label(need.fact, value), "answer": answer}
            for value, answer in self.outlook.items()
        ]
        asks = self.voice(need.fact.question)
        return data | {"missing": [need.fact.name], "asks": asks, "choices": choices}

    def _may_trust(self, need: Need) -> bool:
        return need.proviso is not None and (self.briefly or need.proviso.is_never_asked)

    @cached_property
    def _settled(self) -> tuple[list[_Case], list[Sentence]]:
        """The cases that the answer covers, and the provisos that leave the others out."""
        if cases := self._agreeing(_never):
            return cases, []
        cases = self._agreeing(self._may_trust)
        if not (cases and cases[0].decision and cases[0].decision.legal):
            return [], []  # only a yes has provisos: a no must hold in every case
        trusted = {
            need.fact: need.proviso.words
            for case in cases
            for need in case.needs
            if need.proviso and self._may_trust(need)
        }
        for fact in reversed([*trusted]):
            if wider := self._agreeing(partial(_is_among, trusted.keys() - {fact})):
                cases = wider
                del trusted[fact]
        return cases, [*trusted.values()]

    def _agreeing(self, trusts: _Trusts) -> list[_Case]:
        """Return every case if they all have one answer, and otherwise none."""
        cases: list[_Case] = []
        for case in self._cases(trusts):
            if case.decision is None or (cases and case.gist != cases[0].gist):
                return []
            cases.append(case)
        return cases

    def _turning(self, trusts: _Trusts) -> Need | None:
        cases = [*self._cases(trusts)]
        for fact in dict.fromkeys(need.fact for case in cases for need in case.needs):
            open_in = [(need, case) for case in cases for need in case.needs if need.fact is fact]
            for need, case in open_in:
                if need.is_required or any(_differ_by(fact, case, other) for _, other in open_in):
                    return need
        return None

    def _cases(self, trusts: _Trusts) -> Iterator[_Case]:
        """Yield the cases that could come about, the most usual first. Raises if there is none."""
        faults: list[ImpossiblePosition] = []

        def following(supposed: dict[str, str], needs: list[Need]) -> Iterator[_Case]:
            stated = frozenset(self.stated.items())
            chosen = frozenset({**self.chosen, **supposed}.items())
            result, used = _run(self.topic, self.game, stated, chosen, bool(supposed))
            if isinstance(result, ImpossiblePosition):
                faults.append(result)
            elif isinstance(result, Decision):
                yield _Case(supposed, needs, used, result)
            elif result.is_required:
                yield _Case(supposed, [*needs, result], used, None)
            else:
                for value in _to_try(result, trusts(result)):
                    yield from following(supposed | {result.fact.name: value}, [*needs, result])

        cases = following({}, [])
        if (first := next(cases, None)) is None:
            raise faults[0].with_traceback(None)
        yield first
        yield from cases


@lru_cache(maxsize=4096)
def _run(
    topic: AskedTopic,
    game: Game,
    stated: frozenset[tuple[str, str]],
    chosen: frozenset[tuple[str, str]],
    supposing: bool,
) -> tuple[Decision | Need | ImpossiblePosition, dict[Fact, str]]:
    """Run a topic as far as the facts go. A consultation comes back to the same cases often."""
    facts = Facts(dict(stated), dict(chosen), supposing)
    try:
        return decided(topic.question(facts, game), game), facts.used
    except MissingFact as missing:
        return missing.facts["need"], facts.used
    except ImpossiblePosition as fault:
        return fault.with_traceback(None), facts.used


def _to_try(need: Need, is_trusted: bool) -> list[str]:
    usual = [value for value in need.values if need.proviso and value in need.proviso.values]
    others = [value for value in need.values if value not in usual]
    return usual if usual and is_trusted else usual + others


def _differ_by(fact: Fact, one: _Case, other: _Case) -> bool:
    """Whether two cases have different answers, though they agree on every other fact."""
    shared = (one.supposed.keys() & other.supposed.keys()) - {fact.name}
    return one.gist != other.gist and all(one.supposed[n] == other.supposed[n] for n in shared)


def _is_among(facts: Collection[Fact], need: Need) -> bool:
    return need.fact in facts


def _never(need: Need) -> bool:
    return False
