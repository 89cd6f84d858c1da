"""Dice: what they can show, what a roll counts for, and the terms of a contrast or a shot."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Final, Literal, NamedTuple

from calcio_zona.model.actions import Roll, Sign

FACES: Final = range(1, 7)
MOST_DICE: Final = 6

MOST_POINTS: Final = 99  # that the table may give for a turn

Counting = Callable[[tuple[int, ...]], int]


class Unpriced(int):
    """The cost of an action that a rule in words prices. It is 0 until the table gives it."""


UNPRICED: Final = Unpriced()


class Throw(NamedTuple):
    """The dice that are due. With no dice and no sign there is no roll, and `bonus` stands alone.

    `counts` gives what the faces are worth: `max` counts only the highest die. With `asked`, the
    dice are a rule in words, and the table is asked what came of them.
    """

    rule: str = ""  # that calls for them; by default, the one that gives this value
    dice: int = 2
    sign: bool = False  # the +/- die is rolled too
    bonus: int = 0
    counts: Counting = sum
    asked: bool = False

    @property
    def is_rolled(self) -> bool:
        return self.dice > 0 or self.sign

    @property
    def faces(self) -> dict[int, tuple[int, ...]]:
        """Each value that these dice can count for, lowest first, with faces that give it."""
        return _spread(self.dice, self.counts)[1]

    def outcomes(self, plus: Fraction) -> tuple[tuple[Roll, Fraction], ...]:
        """Each roll with its chance. `plus` is the chance of that sign."""
        return _outcomes(self.dice, self.counts, plus if self.sign else None)


@lru_cache(maxsize=256)
def _spread(dice: int, counts: Counting) -> tuple[Counter[int], dict[int, tuple[int, ...]]]:
    values = {faces: counts(faces) if dice else 0 for faces in product(FACES, repeat=dice)}
    shown_by = {value: faces for faces, value in values.items()}
    return Counter(values.values()), dict(sorted(shown_by.items()))


@lru_cache(maxsize=256)
def _outcomes(
    dice: int, counts: Counting, plus: Fraction | None
) -> tuple[tuple[Roll, Fraction], ...]:
    ways = _spread(dice, counts)[0]
    signs = {None: 1} if plus is None else {Sign.PLUS: plus, Sign.MINUS: 1 - plus}
    return tuple(
        (Roll(value, sign), Fraction(ways[value], ways.total()) * share)
        for value in sorted(ways)
        for sign, share in signs.items()
    )


Tie = Literal["carrier", "defender", "sign-die", "again"]
Then = Literal["play-on", "ends-turn", "goal-kick"]


class Contest(NamedTuple):
    """The terms of a contrast or a shot. The higher total wins, unless a rule `decides`.

    `tie` names who wins one. With "sign-die" the defender rolls that die and wins on a plus, and
    with "again" both roll again. `then` is what follows when the coach whose turn it is loses.
    With `keeper_must_stay`, a shot at a keeper outside his zone wins with no dice and no cards.
    """

    throw: Throw = Throw()
    tie: Tie = "carrier"
    then: Then = "play-on"
    keeper_must_stay: bool = False
