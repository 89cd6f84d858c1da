"""Lists of actions that are counted at once, but whose actions are made only when looked at."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, Final, overload

from calcio_zona.model import actions as a
from calcio_zona.model.actions import Action
from calcio_zona.model.footballers import Mark, Team
from calcio_zona.model.in_force import Memo
from calcio_zona.model.squares import Square, bits, nth_bit

_IN_MASKS: Final = frozenset({a.Move, a.Pass, a.Place})
_SQUARE: Final = attrgetter("square")
_RECENT_MASKS: Final = 16  # kept for one row


class Row:
    """Actions that differ only by their target, such as all the runs from one square.

    Bit `n` of a mask stands for the target `Square(origin + n)`. Each action is made once, when it
    is first asked for, and is then shared by every listing.
    """

    __slots__ = ("_actions", "_made", "kind", "origin", "recent", "source")

    def __init__(
        self, kind: Callable[..., Action], source: Square | None = None, origin: int = 0
    ) -> None:
        self.kind = kind
        self.source = source
        self.origin = origin
        self._actions: list[Any] = []  # by bit, with None for an action that is not yet made
        self._made = 0  # the mask of the actions that are made
        self.recent: dict[int, tuple[Action, ...]] = {}  # what `select` has returned, by mask

    def at(self, bit: int) -> Action:
        """Return the action for one bit."""
        if not self._made >> bit & 1:
            self._make((bit,), 1 << bit)
        action: Action = self._actions[bit]
        return action

    def select(self, mask: int) -> tuple[Action, ...]:
        """Return the actions for a mask that is not empty, lowest bit first."""
        if missing := mask & ~self._made:
            self._make(bits(missing), missing)
        if len(self.recent) >= _RECENT_MASKS:
            self.recent.clear()
        places = bits(mask)
        found = itemgetter(*places)(self._actions)
        self.recent[mask] = actions = found if len(places) > 1 else (found,)
        return actions

    def _make(self, places: Sequence[int], mask: int) -> None:
        """Make the actions for a mask, whose bits are `places`."""
        actions = self._actions
        kind = self.kind
        source = self.source
        actions += [None] * (places[-1] + 1 - len(actions))
        for bit in places:
            target = Square(self.origin + bit)
            actions[bit] = kind(target) if source is None else kind(source, target)
        self._made |= mask


@lru_cache(maxsize=32_768)
def shared(kind: Callable[..., Action], *fields: Any) -> Action:
    """Return `kind(*fields)` from a cache, which is quicker than making the action again."""
    return kind(*fields)


shared_row: Final = lru_cache(maxsize=2048)(Row)


Group = tuple[int, int, Row]
"""How many actions there are, their mask, and the row that holds them."""
Payments = tuple[tuple[str, ...], ...]
"""The ways to pay for a substitution, each as the names of its cards."""
FREE: Final[Payments] = ((),)
Swap = tuple[Team, Mark, Payments]
"""The footballers whom a substitute may replace, the substitute's mark, and the ways to pay."""


@lru_cache(maxsize=64)
def _free_subs(mark: Mark) -> Memo[Square, Action]:
    """By square, the shared substitution that brings on `mark` for no cards."""
    return Memo(lambda square: a.Sub(square, mark))


@lru_cache(maxsize=128)
def _paid_subs(mark: Mark, payments: Payments) -> Memo[Square, tuple[Action, ...]]:
    """By square, the shared substitutions that bring on `mark`: one for each way to pay."""
    return Memo(lambda square: tuple([shared(a.Sub, square, mark, pay) for pay in payments]))


class Actions(Sequence[Action]):
    """Legal actions in a fixed order. The length, or any one action, costs almost nothing.

    The order is that of the arguments: `first`, which holds the draws; the `groups` of passes, runs
    or free moves; the `swaps`, which are substitutions; and the `rest`.
    """

    __slots__ = ("_first", "_groups", "_rest", "_size", "_swaps", "likeliest")

    def __init__(
        self,
        first: Sequence[Action],
        groups: Sequence[Group],
        swaps: Sequence[Swap],
        rest: Sequence[Action],
    ) -> None:
        self._first, self._groups, self._swaps, self._rest = first, groups, swaps, rest
        size = len(first) + len(rest)
        for group in groups:
            size += group[0]
        for men, _, payments in swaps:
            size += len(men) * len(payments)
        self._size = size
        # A listed action that is likely to be applied next, so that `apply` need not search for it.
        # It is `done` or `end` at first, and afterwards the action last taken by its index.
        self.likeliest = rest[-1] if rest else None

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Action]:
        if not (self._groups or self._swaps or self._first):
            return iter(self._rest)
        parts: list[Iterable[Action]] = [self._first]
        for _, mask, row in self._groups:
            parts.append(row.recent.get(mask) or row.select(mask))
        for men, mark, payments in self._swaps:
            squares = map(_SQUARE, men)
            if payments == FREE:
                parts.append(map(_free_subs(mark).__getitem__, squares))
            elif payments:
                parts += map(_paid_subs(mark, payments).__getitem__, squares)
        parts.append(self._rest)
        return chain.from_iterable(parts)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if isinstance(index, slice):
            return [self[n] for n in range(self._size)[index]]
        if not -self._size <= index < self._size:
            raise IndexError(index)
        self.likeliest = action = self._at(index % self._size)
        return action

    def _at(self, index: int) -> Action:
        if index < len(self._first):
            return self._first[index]
        index -= len(self._first)
        for count, mask, row in self._groups:
            if index < count:
                return row.at(nth_bit(mask, index))
            index -= count
        for men, mark, payments in self._swaps:
            if index < len(men) * len(payments):
                place, pay = divmod(index, len(payments))
                square = men[place].square
                cards = payments[pay]
                return a.Sub(square, mark, cards) if cards else _free_subs(mark)[square]
            index -= len(men) * len(payments)
        return self._rest[index]

    def __contains__(self, action: Any) -> bool:
        kind = type(action)
        if kind in _IN_MASKS:
            source = None if kind is a.Pass else action.source
            for _, mask, row in self._groups:
                if row.source is source and row.kind is kind:
                    bit = action.target.number - row.origin
                    return bit >= 0 and bool(mask >> bit & 1)
        elif kind is a.Sub and self._swaps:
            return any(
                action.mark == mark
                and action.pay in payments
                and action.square in map(_SQUARE, men)
                for men, mark, payments in self._swaps
            )
        elif kind is a.Done or kind is a.End:  # always the last
            return bool(self._rest) and type(self._rest[-1]) is kind
        elif kind is str:
            raise TypeError(f"{action!r} is not an action; `Match.judge` rules on words")
        return action in (self._first if kind is a.Draw and self._first else self._rest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Actions, ((), (), (), tuple(self))

    def __repr__(self) -> str:
        return f"<Actions ({len(self)}): {', '.join(map(str, self))}>"

    __hash__ = None  # type: ignore[assignment]
