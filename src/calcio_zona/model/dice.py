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

MOST_POINTS: Final = 99  # the most that the table may give for one turn

Counting = Callable[[tuple[int, ...]], int]


class Unpriced(int):
    """The cost of an action that a rule in words prices. It is 0 until the table gives it."""


UNPRICED: Final = Unpriced()


class Throw(NamedTuple):
    """The dice that are to be rolled. With no dice and no sign, `bonus` stands alone.

    Attributes:
        rule: The id of the rule that calls for the dice; by default, the rule that gives this
            value.
        dice: How many six-sided dice are rolled.
        sign: Whether the +/- die is rolled too.
        bonus: What is added to the dice.
        counts: A function from the faces to their worth. `max` counts only the highest die.
        asked: Whether the dice are a rule in words, so that the table is asked what came of them.

    Examples:
        >>> list(Throw(dice=2, counts=max).faces)
        [1, 2, 3, 4, 5, 6]
    """

    rule: str = ""
    dice: int = 2
    sign: bool = False
    bonus: int = 0
    counts: Counting = sum
    asked: bool = False

    @property
    def is_rolled(self) -> bool:
        """Whether there is any die to roll."""
        return self.dice > 0 or self.sign

    @property
    def faces(self) -> dict[int, tuple[int, ...]]:
        """Each value that these dice can count for, lowest first, with faces that give it."""
        return _spread(self.dice, self.counts)[1]

    def counted(self, roll: Roll) -> Roll:
        """Return a roll with the total that its faces count for.

        The referee may allow faces that these dice cannot show. Those keep their sum.
        """
        fits = len(roll.faces) == self.dice and all(face in FACES for face in roll.faces)
        return Roll(self.counts(roll.faces), roll.sign, roll.faces) if fits else roll

    def outcomes(self, plus: Fraction) -> tuple[tuple[Roll, Fraction], ...]:
        """Return each roll with its chance. `plus` is the chance that the +/- die shows plus."""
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

    Attributes:
        throw: The dice that each side rolls.
        tie: Who wins a tie: "carrier" or "defender". With "sign-die" the defender rolls that die
            and wins on a plus, and with "again" both sides roll again.
        then: What follows when the coach whose turn it is loses: "play-on", "ends-turn" or
            "goal-kick".
        keeper_must_stay: Whether a shot at a keeper outside his zone scores with no dice and no
            cards.
    """

    throw: Throw = Throw()
    tie: Tie = "carrier"
    then: Then = "play-on"
    keeper_must_stay: bool = False
