"""The bases of the values that are their own names, such as the square "g11"."""


class Name(str):
    """A name with attributes. Like any string, it cannot be changed."""

    __slots__ = ()

    def __setattr__(self, attribute: str, value: object) -> None:
        raise AttributeError(f"{self!r} cannot be changed")

    def _fill(self, **attributes: object) -> None:
        for attribute, value in attributes.items():
            object.__setattr__(self, attribute, value)


class Numbered:
    """A name with a number, by which it is sorted and with which it can index a sequence."""

    __slots__ = ()
    number: int
    bit: int  # `1 << number`

    def __index__(self) -> int:
        return self.number

    def __lt__(self, other: object) -> bool:
        return self.number < other.number if isinstance(other, Numbered) else NotImplemented

    def __gt__(self, other: object) -> bool:
        return self.number > other.number if isinstance(other, Numbered) else NotImplemented

    def __le__(self, other: object) -> bool:
        return not self > other

    def __ge__(self, other: object) -> bool:
        return not self < other
