"""Random play that goes looking for trouble: contrasts, shots, cards, ties and the rarest dice."""

from collections.abc import Sequence
from typing import Final, Protocol, TypeVar

from calcio_zona import engine
from calcio_zona.engine.listing import listed
from calcio_zona.model import actions as a
from calcio_zona.model.lines import steps
from calcio_zona.model.state import DICE_STOPS, DUEL_ROLL, SPEND, State

T = TypeVar("T")

_WEIGHTS: Final[dict[type, int]] = {a.Shoot: 8, a.Contrast: 12, a.Move: 4, a.Play: 3, a.Done: 3}


class Pick(Protocol):
    """Chooses one item, as `Random.choice` does. The first is the simplest, to shrink towards."""

    def __call__(self, items: Sequence[T], /) -> T: ...


def by_kind(state: State, every_payment: bool = False) -> dict[type, list[a.Action]]:
    """The legal actions, `done` and `end` first."""
    kinds: dict[type, list[a.Action]] = {}
    for action in reversed([*listed(state, every_payment)]):
        kinds.setdefault(type(action), []).append(action)
    return kinds


def next_action(state: State, pick: Pick) -> a.Action:
    """A legal action, in a match that is not over."""
    kinds = by_kind(state)
    some = kinds[pick([kind for kind in kinds for _ in range(_WEIGHTS.get(kind, 1))])]
    if state.due in DICE_STOPS:
        return _roll(state, [roll for roll in some if isinstance(roll, a.Roll)], pick)
    if state.due is SPEND and pick((False, True, True)):
        runs = [run for run in some if isinstance(run, a.Move)]
        return min(runs, key=lambda run: _way_left(state, run)) if runs else pick(some)
    return pick(some)


def _way_left(state: State, run: a.Move) -> tuple[bool, int]:
    """Rank a run: the carrier heads for the goal, and anyone else for the ball."""
    if run.source is state.ball:
        return False, steps(run.target, state.pitch.keeper_square(state.turn.other))
    return True, steps(run.target, state.ball)


def _roll(state: State, rolls: Sequence[a.Roll], pick: Pick) -> a.Roll:
    """Pick a roll, favouring ties and extremes, and give it with or without its faces."""
    others = state.duel.rolls if state.duel and state.due is DUEL_ROLL else state.toss or ()
    ties = [roll for roll in rolls if roll.total in others]
    roll = pick(pick([rolls, rolls, [rolls[0], rolls[-1]], ties or rolls]))
    faces = engine.throw(state).faces[roll.total]
    return a.Roll.of(*faces, sign=roll.sign) if len(faces) > 1 and pick((False, True)) else roll
