"""What is due next, from whom, and an entry that would do."""

from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model import actions as a
from calcio_zona.model.cards import UNLISTED
from calcio_zona.model.sides import OTHER
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DICE_STOPS,
    DUEL_ROLL,
    FREE_MOVES,
    LINE_UP,
    OPTIONAL_STOPS,
    OVER,
    SPEND,
    WINDOW,
    State,
)
from calcio_zona.notation.entries import Entry, entry_of
from calcio_zona.rules import lines, movement, passing, restarts, stops, timing
from calcio_zona.text.voice import Voice

_LIKELIEST: Final = (a.Shoot, a.Contrast, a.Taker, a.Move, a.Pass, a.Place, a.End, a.Done)


class Prompt(NamedTuple):
    text: str
    example: Entry | None


def due(state: State, voice: Voice) -> str:
    """What is due at this very stop, from public facts alone."""
    side, key = state.asked, f"due/{state.due}"
    left, cards = state.points, []
    if state.due is WINDOW:
        playable = timing.playable(state, side)
        cards = [card.name for card in playable if card is not UNLISTED] or [UNLISTED.name]
    elif state.due is DUEL_ROLL and state.duel is not None:
        shot = "due/shot-roll" if side is state.duel.carrier else "due/save-roll"
        key = shot if state.duel.is_shot else "due/contrast-roll"
    elif state.due is FREE_MOVES:
        left = max(restarts.moves_left(state, side), 0)
        key += "-taker" if restarts.may_name_taker(state) else ""
    elif state.due is SPEND:
        key = "due/must-pass" if passing.must_pass(state) else key if left else "due/spent"
    return voice(key, side=side, left=left, cards=cards, restart=state.restart, score=state.score)


def prompt(state: State, voice: Voice, seeded: bool = False) -> Prompt:
    """Who may answer with a card, and what is due if nobody does."""
    said = []
    while state.due is WINDOW:
        said.append(f"{due(state, voice)}.")
        state = engine.decline(state, None)
    if state.due is OVER:
        # While a card could still answer the last goal, somebody has to say that none will.
        last = Entry(a.DONE) if said else None
        said.append(voice("due/or-on", entry=last) if said else f"{due(state, voice)}.")
        return Prompt(" ".join(said), last)
    entry = example(state, seeded)
    said.append(voice("due/example", due=due(state, voice), entry=entry))
    if state.due in (LINE_UP, FREE_MOVES) and not isinstance(entry.act, a.Taker):
        duty = next_duty(state)
        said.append(voice("due/or-on", entry=example(duty, seeded)._replace(side=duty.asked)))
    return Prompt(" ".join(said), entry)


def next_duty(state: State) -> State:
    """The state after everyone declines every optional stop."""
    while state.due in OPTIONAL_STOPS:
        state = engine.decline(state, None)
    return state


def example(state: State, seeded: bool) -> Entry:
    """A legal entry that needs no card: by preference, one that heads for goal or for the ball."""
    if state.due is BEFORE_ROLL or state.due in DICE_STOPS:
        throw = stops.throw(state)
        roll = a.Roll.of(*(3, 4, 2, 5)[: throw.dice], sign=a.Sign.PLUS if throw.sign else None)
        return Entry(None if seeded else roll)
    goal = state.game.pitch.keeper_square(OTHER[state.asked])
    aim = goal if state.side_at(state.ball) is state.asked else state.ball

    def merit(action: a.Action) -> tuple[int, ...]:
        kind = _LIKELIEST.index(type(action))
        if isinstance(action, a.Move | a.Place):
            step = lines.distance(action.source, action.target) if state.due is LINE_UP else 0
            keeper = action.source == state.keeper(state.asked).square
            near = lines.distance(action.source, state.ball)
            swap = state.side_at(action.target) is not None
            return kind, keeper, swap, near, step, movement.direct(action.target, aim)
        if isinstance(action, a.Pass):
            return kind, state.at(action.target) is None, lines.distance(action.target, aim)
        return (
            (kind, lines.distance(action.square, state.ball))
            if isinstance(action, a.Taker)
            else (kind,)
        )

    plain = [action for action in legal_actions(state) if type(action) in _LIKELIEST]
    return entry_of(min(plain, key=merit, default=a.Deal()), state)._replace(side=None)
