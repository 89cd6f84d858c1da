"""Dice: what they can show, and how likely each total is."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.events import Faults, fault

FACES: Final = range(1, 7)


class Throw(NamedTuple):
    """The dice that are due, and the rule that calls for them."""

    rule: str
    dice: int = 2
    sign: bool = False


@cache
def outcomes(dice: int, sign: bool) -> tuple[tuple[Roll, Fraction], ...]:
    """Every total with its chance. dice.sign: plus and minus are equally likely."""
    ways = Counter(map(sum, product(FACES, repeat=dice)))
    signs = tuple(Sign) if sign else (None,)
    return tuple(
        (Roll(total, shown), Fraction(count, ways.total() * len(signs)))
        for total, count in ways.items()
        for shown in signs
    )


def faults(throw: Throw, roll: Roll) -> Faults:
    """What these dice could not have shown."""
    dice, faces = throw.dice, roll.faces
    if not dice <= roll.total <= dice * 6 or (
        faces and (len(faces) != dice or min(faces) < 1 or max(faces) > 6)
    ):
        yield fault(f"{throw.rule}/dice", dice=dice, most=dice * 6, roll=roll)
    if throw.sign and roll.sign not in (Sign.PLUS, Sign.MINUS):
        yield fault(f"{throw.rule}/sign")
    if roll.sign and not throw.sign:
        yield fault("throw-in.points/sign" if throw.rule == "throw-in.points" else "dice.sign")
