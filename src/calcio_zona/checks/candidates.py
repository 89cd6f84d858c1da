"""Actions worth putting to the rules, found without the engine's own listing."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement, product
from math import prod
from random import Random
from typing import Any, Final

from calcio_zona.engine.action_lists import shared
from calcio_zona.engine.queries import squares_left
from calcio_zona.model import actions as a
from calcio_zona.model.lines import FURTHEST, box
from calcio_zona.model.squares import Squares
from calcio_zona.model.state import BEFORE_ROLL, DICE_STOPS, SET_UP_STOPS, SPEND, State

_FEW: Final = 2  # of a kind that has no place at this stop
_MOST_KINDS_TO_PAY_WITH: Final = 16


def names_every_payment(state: State) -> bool:
    """Whether the game has few enough kinds of card to try every possible payment."""
    return len(state.game.cards) <= _MOST_KINDS_TO_PAY_WITH


def candidates(state: State, rng: Random, most: int) -> Iterator[a.Action]:
    """Yield actions to try, family by family. A family larger than `most` is sampled."""
    game, pitch, due, side = state.game, state.pitch, state.due, state.asked

    def family(
        timely: bool, kind: Callable[..., a.Action], *parts: Sequence[Any]
    ) -> Iterator[a.Action]:
        count = most if timely else _FEW
        if prod(map(len, parts)) <= count:
            return (shared(kind, *fields) for fields in product(*parts))
        return (shared(kind, *map(rng.choice, parts)) for _ in range(count))

    squares = [*Squares.block(range(pitch.files), range(pitch.ranks + 2))]
    own, others = ([man.square for man in state.teams[each]] for each in (side, side.other))
    men = [*own, others[-1], state.ball]
    names = [*game.cards, *game.decks]
    spending = due is SPEND
    placing = due in SET_UP_STOPS

    yield from (a.DONE, a.END, a.Deal())
    yield from family(bool(state.deals), a.Deal, names)
    yield from family(True, a.Draw, [*game.decks, names[0]])
    yield from family(due in DICE_STOPS, a.Roll, range(38), (None, *a.Sign))
    yield from family(True, a.Play, names)
    yield from family(True, a.Play, names, men)
    yield from family(spending, a.Contrast, own + others)
    yield from family(placing, a.Taker, own + others)
    yield from family(placing, a.Place, men, squares)

    yield from family(spending, a.Shoot, [*pitch.goals[0], *pitch.goals[1]])
    yield from family(spending, a.Pass, own + others)
    yield from family(spending, a.Pass, [*pitch.around(state.ball, FURTHEST)])
    for kick in (a.Pass, a.Cross, a.Shoot):
        yield from family(spending, kick, squares)
    yield from family(spending, a.Move, men, squares)
    if spending:  # a sample of the whole pitch would seldom fall near the end of a run
        runner = state.carrier if state.holder is side else None
        for man in (runner or state.teams[side][0], rng.choice(state.teams[side])):
            near = pitch.squares & box(man.square, squares_left(state, man) + 1)
            yield from family(True, a.Move, [man.square], [*near])

    changing = spending or due is BEFORE_ROLL
    hand = state.hand(side)
    marks = [*dict.fromkeys((*state.benches[side], *game.starters, *game.called_up))]
    yield from family(changing, a.Sub, men, marks)
    if changing:
        payments = [pay for count in range(1, 5) for pay in combinations(hand[:12], count)]
        yield from family(True, a.Sub, own, state.benches[side], [*dict.fromkeys(payments)])
    if changing and names_every_payment(state):
        payments = [*combinations_with_replacement(names, 3)]
        yield from family(True, a.Sub, own[-2:], game.called_up, payments)
