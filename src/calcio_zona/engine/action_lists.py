"""Lists of actions that are counted at once, and spelled out only when someone looks."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, overload

from calcio_zona.model import actions as a
from calcio_zona.model.actions import Action
from calcio_zona.model.footballers import Mark
from calcio_zona.model.squares import Square, bits, nth_bit


class Row(dict[int, Action]):
    """The shared action for each bit of a mask, made when first asked for.

    All are of one `kind`, from one `source` if any. A bit is its target's number, less `origin`.
    """

    def __init__(
        self, kind: Callable[..., Action], source: Square | None = None, origin: int = 0
    ) -> None:
        self.kind, self.source, self.origin = kind, source, origin

    def __missing__(self, bit: int) -> Action:
        target = Square(bit + self.origin)
        self[bit] = action = (
            shared(self.kind, target)
            if self.source is None
            else shared(self.kind, self.source, target)
        )
        return action


@lru_cache(maxsize=1 << 17)
def shared(kind: Callable[..., Action], *fields: Any) -> Action:
    """Making an action costs more than looking it up."""
    return kind(*fields)


Group = tuple[int, int, Row]
"""How many actions, their mask, and the row that spells them."""
Swap = tuple[Sequence[Square], Mark, Sequence[tuple[str, ...]]]
"""Whom a substitute may replace, his mark, and each way to pay."""


class Actions(Sequence[Action]):
    """Legal actions in a fixed order. Its length and any one item cost almost nothing."""

    __slots__ = ("_first", "_groups", "_rest", "_size", "_swaps", "handed_out")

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
        for squares, _, payments in swaps:
            size += len(squares) * len(payments)
        self._size = size
        self.handed_out: Action | None = None

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Action]:
        rows = [map(row.__getitem__, bits(mask)) for _, mask, row in self._groups]
        subs = (
            shared(a.Sub, square, mark, pay)
            for squares, mark, payments in self._swaps
            for pay in payments
            for square in squares
        )
        return chain(self._first, *rows, subs if self._swaps else (), self._rest)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if isinstance(index, slice):
            return [self[n] for n in range(self._size)[index]]
        if not -self._size <= index < self._size:
            raise IndexError(index)
        self.handed_out = action = self._at(index % self._size)
        return action

    def _at(self, index: int) -> Action:
        if index < len(self._first):
            return self._first[index]
        index -= len(self._first)
        for count, mask, row in self._groups:
            if index < count:
                return row[nth_bit(mask, index)]
            index -= count
        for squares, mark, payments in self._swaps:
            pay, place = divmod(index, len(squares))
            if pay < len(payments):
                return shared(a.Sub, squares[place], mark, payments[pay])
            index -= len(squares) * len(payments)
        return self._rest[index]

    def __contains__(self, action: Any) -> bool:
        kind = type(action)
        for _, mask, row in self._groups:
            if row.kind is kind and (row.source is None or row.source is action.source):
                return action.target >= row.origin and bool(mask >> action.target - row.origin & 1)
        if kind is a.Sub and self._swaps:
            return any(
                action.mark == mark and action.square in squares and action.pay in payments
                for squares, mark, payments in self._swaps
            )
        for listed in (*self._rest, *self._first):
            if type(listed) is kind and (listed is action or listed == action):
                return True
        return False

    def sifted(
        self,
        kinds: Collection[type],
        keep: Callable[[Iterable[Action]], list[Action]],
        more: Sequence[Action],
    ) -> "Actions":
        """These with only the actions of those kinds that `keep` returns, and then `more`."""

        def sift(actions: Sequence[Action]) -> list[Action]:
            return [x for x in actions if type(x) not in kinds or keep([x])]

        groups = [group for group in self._groups if group[2].kind not in kinds]
        swaps = () if a.Sub in kinds else self._swaps
        others = [group for group in self._groups if group[2].kind in kinds]
        doubtful = Actions((), others, self._swaps if a.Sub in kinds else (), ())
        # `done` or `end` stays last.
        return Actions(
            [*sift(self._first), *keep(doubtful), *more], groups, swaps, sift(self._rest)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Actions, ((), (), (), tuple(self))

    def __repr__(self) -> str:
        return repr(list(self))

    __hash__ = None  # type: ignore[assignment]
