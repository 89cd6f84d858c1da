"""Values that rules remember. They live in the state, so undo and replay restore them."""

import re
from bisect import insort
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Generic, NamedTuple, TypeVar

from calcio_zona.model.footballers import Footballer, Notes, noted
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Clock, State, Turn

V = TypeVar("V", int, bool, Side, Square)
Owner = Side | str | Footballer | None

LARGEST: Final = 999_999
# A position's line writes memories beside these fields, so a memory cannot share their names.
_TAKEN: Final = {f.replace("_", "-") for kind in (Footballer, Turn, Clock) for f in kind._fields}


class Remember(NamedTuple):
    """The change that `Memory.set` makes. A square in `of` means the footballer on it."""

    memory: "Memory[int]"
    value: int
    of: Side | Square | None


@dataclass(frozen=True, eq=False)
class Memory(Generic[V]):
    """A value that the state keeps for a rule. Made by `Rule.memory`.

    Read the value with `memory(state)`, or with `memory(state, side)` or `memory(state,
    footballer)` if each has one. A hook changes the value by yielding `memory.set(...)`.

    Attributes:
        name: What a position's line calls the value.
        start: The value until it is first set.
        per: "side" or "footballer" if each has a value, and otherwise None.
        lasts: "match" or "turn".
    """

    name: str
    start: V
    per: str | None
    lasts: str

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z][a-z0-9-]{0,29}", self.name) or self.name in _TAKEN:
            raise ValueError(f"{self.name!r} cannot be a memory's name; 'runs-made' could")
        if type(self.start) not in (int, bool, Side, Square) or self.start is True:
            raise ValueError("a memory starts as a whole number, False, a Side or a Square")
        if self.per not in (None, "side", "footballer") or self.lasts not in ("match", "turn"):
            raise ValueError("`per` is 'side' or 'footballer', and `lasts` 'match' or 'turn'")

    def __call__(self, state: State, of: Owner = None) -> V:
        """Return the value, for the side or footballer `of` if each has one."""
        if type(of) is not self._owner:
            of = self._checked(of)
        if type(of) is Footballer:
            notes = of.turn_memory if self.lasts == "turn" else of.memory
        else:
            notes = state.this_turn.memory if self.lasts == "turn" else state.clock.memory
        return noted(notes, self.key(of) if of else self.name, self.start) if notes else self.start

    def __bool__(self) -> bool:
        raise TypeError(f"read the memory {self.name} by calling it with the state")

    def is_set(self, state: State, man: Footballer) -> bool:
        """Whether a footballer's value differs from the starting value."""
        return self(state, man) != self.start

    def set(self, value: V | str, of: Owner = None) -> Remember:
        """Return the change that a hook yields to store `value`, for the owner `of`."""
        of = self._checked(of)
        if isinstance(value, str) and isinstance(self.start, Side | Square):
            value = type(self.start)(value)
        if type(value) is not type(self.start) or abs(int(value)) > LARGEST:
            raise TypeError(f"the memory {self.name} cannot hold {value!r}")
        return tuple.__new__(Remember, (self, value, of.square if type(of) is Footballer else of))

    def key(self, of: object) -> str:
        """Return the name under which the state keeps the value for `of`."""
        return f"{self.name}.{of}" if self.per == "side" else self.name

    def written(self, notes: Notes, value: int, of: object) -> Notes:
        """Return the state's `notes` with a new value in them. A starting value is left out."""
        key = self.key(of)
        others = [note for note in notes if note[0] != key]
        if value != self.start:
            insort(others, (key, value))
        return tuple(others)

    @cached_property
    def _owner(self) -> type:
        return {"side": Side, "footballer": Footballer}.get(self.per or "", type(None))

    def _checked(self, of: Owner) -> Owner:
        """Return the owner, with a side's name as that side. One of the wrong kind is refused."""
        if type(of) is self._owner:
            return of
        if isinstance(of, str) and self.per == "side":
            return Side.of(of)
        whose = f"a {self._owner.__name__}" if self.per else "no side or footballer"
        raise TypeError(f"the memory {self.name} takes {whose}, not {of!r}")
