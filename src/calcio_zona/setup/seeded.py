"""Dice and cards from a seed.

The nth roll, and the nth unseen card of each deck, depend on the seed and on n alone. So neither
an undo nor a different move can change what comes next.
"""

from random import Random

from calcio_zona.engine import check
from calcio_zona.model import slots
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.state import State
from calcio_zona.rules.base import hands, stops


def roll(seed: int, n: int, state: State) -> Roll:
    """The match's nth roll, of whichever dice are due."""
    # Of `Random`'s methods only `random` is promised to stay the same between Pythons.
    draw = Random(f"{seed}:dice:{n}").random
    sign = Sign.PLUS if draw() < slots.PLUS.of(state) else Sign.MINUS
    if (throw := stops.throw(state)).asked:
        raise IllegalAction(check(state, Roll.of(1, 1)))  # it tells what the table must say
    faces = (1 + int(draw() * 6) for _ in range(throw.dice))
    return Roll.of(*faces, sign=sign if throw.sign else None)


def top_card(seed: int, state: State, deck: str) -> str | None:
    """The top card of a deck; None if it is empty."""
    pile = state.deck(deck)
    if not pile or pile[0].name:
        return pile[0].name if pile else None
    pool = [name for name, copies in hands.unseen(state, deck).items() for _ in range(copies)]
    return pool[int(Random(f"{seed}:{deck}:{len(pool)}").random() * len(pool))]
