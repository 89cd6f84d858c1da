"""Where a rule comes from, and so how sure we are of it."""

from enum import StrEnum
from typing import Final


class Basis(StrEnum):
    """Where a rule comes from, surest first.

    Attributes:
        PRINTED: The rule is in the expansion's leaflet.
        PUBLISHED: The rule is in what has been published about the base game.
        CUSTOM: The user's ruleset or own rule gives it.
        READING: The rule is our reading of a source that can be read in several ways.
        STAND_IN: The rule is our guess at one that we have not seen.
    """

    PRINTED = "printed"
    PUBLISHED = "published"
    CUSTOM = "custom"
    READING = "reading"
    STAND_IN = "stand-in"

    @property
    def doubt(self) -> int:
        """A rank from 0, for the author's own rules, to 3, for our guesses."""
        return _DOUBT[self]

    @property
    def is_ours(self) -> bool:
        """Whether a rule with this basis is our reading or guess, which the table may overrule."""
        return self in (READING, STAND_IN)


PRINTED: Final = Basis.PRINTED
PUBLISHED: Final = Basis.PUBLISHED
CUSTOM: Final = Basis.CUSTOM
READING: Final = Basis.READING
STAND_IN: Final = Basis.STAND_IN
_DOUBT: Final = {PRINTED: 0, PUBLISHED: 0, CUSTOM: 1, READING: 2, STAND_IN: 3}
