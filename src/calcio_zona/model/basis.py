"""Where a rule comes from, and so how sure we are of it."""

from enum import StrEnum
from typing import Final


class Basis(StrEnum):
    """Where a rule comes from, surest first."""

    PRINTED = "printed"
    PUBLISHED = "published"
    CUSTOM = "custom"
    READING = "reading"
    STAND_IN = "stand-in"

    @property
    def doubt(self) -> int:
        """0 for the author's own rules, and more the more of a rule is ours."""
        return _DOUBT[self]

    @property
    def is_ours(self) -> bool:
        """Whether it is our reading or our guess, which the table may know better."""
        return self in (READING, STAND_IN)


PRINTED: Final = Basis.PRINTED
PUBLISHED: Final = Basis.PUBLISHED
CUSTOM: Final = Basis.CUSTOM
READING: Final = Basis.READING
STAND_IN: Final = Basis.STAND_IN
_DOUBT: Final = {PRINTED: 0, PUBLISHED: 0, CUSTOM: 1, READING: 2, STAND_IN: 3}
