"""Dice and cards from a seed, and random actions.

The nth roll, and the nth unseen card of each deck, depend on the seed and on n alone. So neither
an undo nor a different move can change what comes next.
"""

import random
from collections import Counter
from random import Random

from calcio_zona.engine import chance_outcomes, check, legal_actions
from calcio_zona.model import slots
from calcio_zona.model.actions import Action, Roll, Sign
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.state import CHANCE_STOPS, OVER, State
from calcio_zona.rules.base import ending, hands, stops


def roll(seed: int, n: int, state: State) -> Roll:
    """The match's nth roll, of whichever dice are due."""
    # Of `Random`'s methods only `random` is promised to stay the same between Pythons.
    draw = Random(f"{seed}:dice:{n}").random
    sign = Sign.PLUS if draw() < slots.PLUS.of(state) else Sign.MINUS
    if (throw := stops.throw(state)).asked:
        raise IllegalAction(check(state, Roll.of(1, 1)))  # it tells what the table must say
    faces = (1 + int(draw() * 6) for _ in range(throw.dice))
    return Roll.of(*faces, sign=sign if throw.sign else None)


def random_action(state: State, rng: Random | None = None) -> Action:
    """Return a legal action at random, in a match that is not over.

    Dice and cards come with their true chances, and a coach's actions are equally likely.

    Examples:
        >>> state = new_game()
        >>> while not state.result:
        ...     state = apply(state, random_action(state))
    """
    source = rng or random
    if state.due is OVER:
        raise IllegalAction(ending.is_over(state))
    if state.due not in CHANCE_STOPS:
        return source.choice(legal_actions(state))
    outcomes, chances = zip(*chance_outcomes(state), strict=True)
    action: Action = source.choices(outcomes, [*map(float, chances)])[0]
    return action


def top_card(seed: int, state: State, deck: str) -> str | None:
    """The top card of a deck; None if it is empty."""
    pile = state.deck(deck)
    if not pile:
        return None
    if pile[0].name:
        return pile[0].name
    pool = [*Counter(hands.unseen(state, deck)).elements()]
    return pool[int(Random(f"{seed}:{deck}:{len(pool)}").random() * len(pool))]
