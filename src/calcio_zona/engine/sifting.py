"""Asking a veto about many actions at once.

A veto that has a sieve answers for a whole mask of squares. Any other veto is first asked about a
blank action. If the veto answers without reading the blank fields, that answer holds for every
action. Otherwise the veto is asked about each action in turn.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from calcio_zona.engine.action_lists import shared
from calcio_zona.model.actions import Action, LookedAt, blank
from calcio_zona.model.hooks import Hook, Sieve
from calcio_zona.model.in_force import Guard
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import State


@lru_cache(maxsize=4096)
def blank_of(kind: type, source: Square | None) -> Action:
    """Return a half-built action to probe a veto with. It has at most its `source`."""
    return blank(kind, source=source) if source else blank(kind)


def to_ask(guards: Iterable[Guard]) -> tuple[Guard, ...]:
    """Return the guards that the listing must ask, leaving out those that it always satisfies.

    A guard with a sieve keeps only the waivers that name its rule.
    """
    found = []
    for guard in guards:
        if (hook := guard.hook) is not None and hook.sieve is not None:
            its = [
                w for w in guard.waivers if hook.rule in (getattr(o, "rule", o) for o in w.others)
            ]
            guard = guard._replace(waivers=tuple(its))
        if hook:
            found.append(guard)
    return tuple(found)


def is_lifted(state: State, guard: Guard, action: Action) -> bool | None:
    """Whether a waiver lifts a veto for the actions that a blank `action` stands for.

    True means all of those actions, and False means none. None means that each must be asked about.
    """
    lifted: bool | None = False
    for waiver in guard.waivers:
        try:
            if waiver.function(state, state.asked, action):
                return True if guard.hook and guard.hook.rule in waiver.others else None
        except LookedAt:
            lifted = None
    return lifted


def undecided(state: State, guards: Iterable[Guard], action: Action) -> list[Guard] | None:
    """Return the vetoes that need more than a blank action, or None if any veto refuses it."""
    left = []
    for guard in guards:
        try:
            # The veto is probed with a half-built action. Reading a missing field raises.
            if guard.ask(state, state.asked, action) is not None:
                return None
        except LookedAt:
            left.append(guard)
    return left


def unrefused(state: State, guards: Sequence[Guard], actions: Iterable[Action]) -> list[Action]:
    """Return the actions that none of the guards refuses."""
    side = state.asked
    kept = []
    for action in actions:
        for guard in guards:
            if guard.ask(state, side, action) is not None:
                break
        else:
            kept.append(action)
    return kept


class Sifter:
    """The vetoes on one kind of action, for sifting actions that differ by their last square."""

    def __init__(self, kind: type, guards: Iterable[Guard], late: Collection[Hook] = ()) -> None:
        """The sieves of the `late` hooks are slow, so they are asked after the other sieves."""
        self.kind = kind
        self.sieves: list[tuple[Guard, Sieve]] = []
        self.others: list[Guard] = []
        for guard in sorted(guards, key=lambda guard: guard.hook in late):
            if guard.hook and callable(guard.hook.sieve):
                self.sieves.append((guard, guard.hook.sieve))
            else:
                self.others.append(guard)

    def kept(
        self,
        state: State,
        source: Square | None,
        squares: int,
        others: Sequence[Guard] | None = None,
    ) -> int:
        """Return the part of the mask `squares` whose actions no veto refuses.

        A caller that has already settled some of the vetoes without a sieve passes the remaining
        ones as `others`.
        """
        kind = self.kind
        doubts = []
        for guard, sieve in self.sieves:
            if (passed := sieve(state, source, squares)) is None:
                doubts.append((guard.ask, squares))
                continue
            lifted = is_lifted(state, guard, blank_of(kind, source)) if guard.waivers else False
            if lifted is False:
                squares = passed
                if not squares:
                    return 0
            elif lifted is None:
                doubts.append((guard.ask, squares ^ passed))
        if others is None:
            others = self.others
        if others:
            if (left := undecided(state, others, blank_of(kind, source))) is None:
                return 0
            doubts += [(guard.ask, squares) for guard in left]
        for ask, suspects in doubts:
            for square in Squares(squares & suspects):
                action = shared(kind, square) if source is None else shared(kind, source, square)
                if ask(state, state.asked, action) is not None:
                    squares ^= square.bit
        return squares
