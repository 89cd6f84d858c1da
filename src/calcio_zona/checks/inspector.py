"""Checking every claim as a match is played, and shrinking a failure to a small case."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Final

from calcio_zona import engine
from calcio_zona.checks import claims
from calcio_zona.checks.candidates import candidates, names_every_payment
from calcio_zona.checks.cases import Case, smallest
from calcio_zona.checks.faults import Fault, as_faults, briefly
from calcio_zona.engine.invariants import Invariant
from calcio_zona.engine.listing import listed
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Correction
from calcio_zona.model.errors import CalcioError, IllegalAction, NotationError
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.state import State
from calcio_zona.notation.entries import entry_of, format_entry
from calcio_zona.referee.match import REFEREE, Match
from calcio_zona.referee.rulings import following, story
from calcio_zona.sentences import check_text

Said = str | a.Action | Correction
QUICK: Final = 12
THOROUGH: Final = 6000  # more than any family of actions on the default pitch


class Inspector:
    """Checks matches and states. `effort` is how many actions of each family it tries."""

    def __init__(self, extra: Iterable[Invariant] = (), effort: int = QUICK) -> None:
        self.extra = tuple(extra)
        self.effort = effort
        self.cited: set[str] = set()  # the rules that have had a say so far
        self._worded: set[tuple[object, ...]] = set()
        self._recorded: set[Game] = set()
        self._known: set[tuple[object, ...]] = set()  # faults that have been cut down before

    def enter(
        self, match: Match, said: Said, must_stand: bool = False, in_depth: bool = True
    ) -> None:
        """Make an entry, and check what it leads to: if not `in_depth`, the invariants alone.

        A refusal is raised as `Match.enter` raises it, or as a fault if the entry `must_stand`.
        """
        text = said if isinstance(said, str) else format_entry(said, match.state)
        with self.reporting(match, text):
            refusal = self._enter(match, said)
            if refusal is not None and must_stand:
                raise Fault("listing", check_text.FAULT_REFUSED, text=text, cause=refusal)
        if refusal is not None:
            raise refusal
        self.check(match, in_depth)

    def check(self, match: Match, in_depth: bool = True) -> None:
        """Check the state that a match is in."""
        with self.reporting(match), as_faults():
            if in_depth:
                self.check_state(match.state)
            else:
                claims.check_invariants(match.state, self.extra)

    def finish(self, match: Match) -> None:
        """The slower checks, of a match as a whole."""
        with self.reporting(match):
            self._check_whole(match)

    def check_state(self, state: State, suspects: Sequence[a.Action] = ()) -> None:
        """Check the invariants, and that the listing, rules and notation agree on many actions."""
        with as_faults():
            claims.check_invariants(state, self.extra)
            legal = listed(state, every_payment=names_every_payment(state))
            if len(legal) <= 10 * self.effort:
                claims.check_list_is_whole(legal)
        # The same state is always given the same sample.
        rng = Random(f"{state.number} {state.masks} {state.points} {state.due}")
        places = rng.sample(range(len(legal)), min(len(legal), 2 * self.effort))
        tried = [*suspects, *map(legal.__getitem__, places), *candidates(state, rng, self.effort)]
        paid = {claims.in_order(x) for x in legal if type(x) is a.Sub} if _pays(tried) else set()
        made: set[object] = set()
        action = tried[0]
        try:
            with as_faults():
                for action in tried:
                    faults = engine.faults(state, state.asked, action)
                    is_listed = (
                        claims.in_order(action) in paid if _pays([action]) else action in legal
                    )
                    if is_listed == bool(faults):
                        wrong = check_text.FAULT_LISTED if faults else check_text.FAULT_UNLISTED
                        raise Fault("listing", wrong, entry=entry_of(action, state))
                    self._word(faults)
                    # Every roll and every card is made, and one action of each other kind.
                    kind = (
                        action if type(action) is a.Roll else getattr(action, "card", type(action))
                    )
                    if not faults and kind not in made:
                        made.add(kind)
                        self._make(state, action)
        except Fault as fault:
            fault.action = action
            fault.entry = format_entry(action, state)
            raise

    def _make(self, state: State, action: a.Action) -> None:
        claims.check_notation(state, action)
        try:
            after, events, _ = engine.step(state, action)
        except IllegalAction:
            raise Fault("listing", check_text.FAULT_LISTED, entry=entry_of(action, state)) from None
        later: list[Event] = []
        engine.settled(after, later)
        self._word([*events, *later])

    def _word(self, sayings: Iterable[Event | Verdict]) -> None:
        for said in sayings:
            shape = said.why, said.uses, *said.facts, *map(type, said.facts.values())
            if shape not in self._worded:
                claims.check_wording(said)
                self._worded.add(shape)
                self.cited.update((said.rule or "", *said.uses))

    def _enter(self, match: Match, said: Said) -> CalcioError | None:
        with as_faults():
            try:
                match.enter(said)
            except (IllegalAction, NotationError) as refusal:
                return refusal
            passed, events = story(match.history[-1])
            self._word([*passed, *events, *following(match.history[-1])])
        return None

    def _check_whole(self, match: Match) -> None:
        with as_faults():
            claims.check_replay(match)
            if match.start.game not in self._recorded:  # writing a ruleset out is slow
                claims.check_record(match)
                self._recorded.add(match.start.game)
            if count := len(match.history):
                match.judge(match.history[-1].entry, viewer=REFEREE, at=count - 1).to_dict()

    @contextmanager
    def reporting(self, match: Match, *to_come: str) -> Iterator[None]:
        """Attach to any fault that is raised the smallest case found to reproduce it."""
        count = len(match.history)
        try:
            yield
        except Fault as fault:
            fault.case = Case.of(match.at(count), *to_come)
            least = fault if fault.identity in self._known else self._cut_down(fault.case, fault)
            self._known.add(fault.identity)
            least.add_note(least.script)
            raise least from least.__cause__

    def _cut_down(self, case: Case, fault: Fault) -> Fault:
        found = [fault]

        def fails(smaller: Case) -> Case | None:
            again = self._fault_in(smaller, fault)
            if again is None or again.identity != fault.identity:
                return None
            found.append(again)
            return again.case

        smallest(case, fails)
        return found[-1]

    def _fault_in(self, case: Case, like: Fault) -> Fault | None:
        try:
            match = case.begin()
        except CalcioError:
            return None
        count = 0
        try:
            for count, entry in enumerate(case.entries, 1):  # noqa: B007
                if self._enter(match, entry) is not None:
                    return None
            self.check_state(match.state, [like.action] if like.action else ())
            if like.check in ("replay", "crash"):
                self._check_whole(match)
        except Fault as fault:
            fault.case = case._replace(entries=case.entries[:count])
            return fault
        return None


def _pays(actions: Iterable[a.Action]) -> bool:
    return any(type(action) is a.Sub and action.pay for action in actions)


@briefly
def check_state(state: State, extra: Iterable[Invariant] = ()) -> None:
    """Make every check of one state, with any `extra` invariants. Raises `Fault`."""
    Inspector(extra, THOROUGH).check_state(state)
