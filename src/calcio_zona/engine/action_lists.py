"""Lists of actions that are counted at once, and spelled out only when someone looks."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, Final, overload

from calcio_zona.model import actions as a
from calcio_zona.model.actions import Action
from calcio_zona.model.footballers import Mark, Team
from calcio_zona.model.squares import Square, bits, nth_bit

_IN_MASKS: Final = frozenset({a.Move, a.Pass, a.Place})


class Row(dict[int, Action]):
    """The shared action for each bit of a mask, made when first asked for.

    All are of one `kind`, from one `source` if any. A bit is its target's number, less `origin`.
    """

    def __init__(
        self, kind: Callable[..., Action], source: Square | None = None, origin: int = 0
    ) -> None:
        self.kind, self.source, self.origin = kind, source, origin
        self._last: tuple[int, tuple[Action, ...]] = 0, ()

    def spelled(self, mask: int) -> tuple[Action, ...]:
        """A mask's actions. Most footballers have the same ones as a step ago."""
        last = self._last
        if last[0] != mask:
            self._last = last = mask, tuple(map(self.__getitem__, bits(mask)))
        return last[1]

    def __missing__(self, bit: int) -> Action:
        target = Square(bit + self.origin)
        made = self.kind(target) if self.source is None else shared(self.kind, self.source, target)
        self[bit] = made
        return made


@lru_cache(maxsize=1 << 17)
def shared(kind: Callable[..., Action], *fields: Any) -> Action:
    """Making an action costs more than looking it up."""
    return kind(*fields)


@lru_cache(maxsize=1 << 11)
def from_square(kind: Callable[..., Action], source: Square) -> Row:
    return Row(kind, source)


Group = tuple[int, int, Row]
"""How many actions, their mask, and the row that spells them."""
Payments = tuple[tuple[str, ...], ...]
Swap = tuple[Team, Mark, Payments]
"""Whom a substitute may replace, his mark, and each way to pay."""


class _SubsOf(dict[Square, tuple[Action, ...]]):
    """One substitute for the footballer on each square, in each way to pay."""

    def __init__(self, mark: Mark, payments: Payments) -> None:
        self.mark, self.payments = mark, payments

    def __missing__(self, square: Square) -> tuple[Action, ...]:
        self[square] = subs = tuple(
            [shared(a.Sub, square, self.mark, pay) for pay in self.payments]
        )
        return subs


_subs = lru_cache(maxsize=512)(_SubsOf)


class Actions(Sequence[Action]):
    """Legal actions in a fixed order. Its length and any one item cost almost nothing."""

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
        # Known to be one of them: the last, which is `done` or `end`, or one just handed out.
        self.likeliest = rest[-1] if rest else None

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Action]:
        if not (self._groups or self._swaps or self._first):
            return iter(self._rest)
        parts = [self._first]
        for _, mask, row in self._groups:
            parts.append(row.spelled(mask))
        for men, mark, payments in self._swaps:
            subs = _subs(mark, payments)
            parts += [subs[man.square] for man in men]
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
                return row[nth_bit(mask, index)]
            index -= count
        for men, mark, payments in self._swaps:
            if index < len(men) * len(payments):
                place, pay = divmod(index, len(payments))
                return shared(a.Sub, men[place].square, mark, payments[pay])
            index -= len(men) * len(payments)
        return self._rest[index]

    def __contains__(self, action: Any) -> bool:
        kind = type(action)
        if kind in _IN_MASKS:
            source = None if kind is a.Pass else action.source
            for _, mask, row in self._groups:
                if row.source is source and row.kind is kind:
                    bit = action.target - row.origin
                    return bit >= 0 and bool(mask >> bit & 1)
        elif kind is a.Sub and self._swaps:
            return any(
                action.mark == mark
                and action.pay in payments
                and action.square in (m.square for m in men)
                for men, mark, payments in self._swaps
            )
        elif kind is a.Done or kind is a.End:  # always the last
            return bool(self._rest) and type(self._rest[-1]) is kind
        return action in (self._first if kind is a.Draw and self._first else self._rest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Actions, ((), (), (), tuple(self))

    def __repr__(self) -> str:
        return repr(list(self))

    __hash__ = None  # type: ignore[assignment]
