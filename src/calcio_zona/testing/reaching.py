"""Strategies for matches and states, starting inside any kind of stop.

Random play almost never reaches a corner or a save. So a match starts from a drawn position that
is arranged for the stop, and a few real entries lead into it.
"""

from typing import Any, Final

from hypothesis import assume, note
from hypothesis import strategies as st

from calcio_zona import engine
from calcio_zona.engine.ruleset import DEFAULT, Ruleset, game_of
from calcio_zona.model import actions as a
from calcio_zona.model import lines
from calcio_zona.model.corrections import Allow, Award, FullTime
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square, squares_of
from calcio_zona.model.state import DUEL_ROLL, OVER, WINDOW, Restart, State
from calcio_zona.notation.entries import format_entry
from calcio_zona.referee.match import Match
from calcio_zona.referee.prompts import next_duty
from calcio_zona.testing.actions import actions
from calcio_zona.testing.replays import as_python

STARTS: Final = (
    "spend",
    "before-roll",
    "roll",
    "deal",
    "toss",
    "line-up",
    "contrast",
    "contrast-roll",
    "contrast-result",
    "shot",
    "shot-roll",
    "save-roll",
    "shot-result",
    "throw-in",
    "corner",
    "goal-kick",
    "throw-in-play",
    "corner-play",
    "goal-kick-play",
    "over",
)
Rulesets = Ruleset | st.SearchStrategy[Ruleset]


@st.composite
def matches(
    draw: st.DrawFn,
    ruleset: Rulesets = DEFAULT,
    *,
    start: str | None = None,
    max_steps: int = 12,
    deal: bool | None = None,
) -> Match:
    """A match brought to `start`, one of `STARTS` or by default any, and played on a little.

    With `deal` False its hands are unknown; by default, either. A match deals a card as it is
    drawn, so for "deal" it stops just before the draw.
    """
    if start is not None and start not in STARTS:
        raise ValueError(f"start={start!r} is not one of {STARTS}")
    rules = ruleset if isinstance(ruleset, Ruleset) else draw(ruleset)
    start = start or draw(st.sampled_from(STARTS))
    side = draw(st.sampled_from(SIDES))
    dealt = draw(st.booleans()) if deal is None else deal
    options: dict[str, Any] = {"ruleset": rules, "seed": draw(st.integers(0, 999)), "deal": dealt}
    if start in ("toss", "line-up"):
        match = Match.new(kick_off=side if start == "line-up" else None, **options)
    else:
        match = Match.new(position=_position(draw, game_of(rules), start, side), **options)
        _lead_in(draw, match, start, side)
    for _ in range(draw(st.integers(0, max_steps))):
        if match.state.due is not OVER:
            match.enter(draw(actions(match.state)))
    return match


@st.composite
def states(
    draw: st.DrawFn,
    ruleset: Rulesets = DEFAULT,
    *,
    start: str | None = None,
    max_steps: int = 12,
    deal: bool | None = None,
) -> State:
    """The state of one of `matches`. A failing test prints the entries that reach it."""
    start = start or draw(st.sampled_from(STARTS))
    steps = 0 if start == "deal" else max_steps
    match = draw(matches(ruleset, start=start, max_steps=steps, deal=deal))
    state, script = match.state, f"{as_python(match)}\nstate = match.state"
    if start == "deal":
        action = a.Draw(draw(st.sampled_from(list(state.game.decks))))
        assume(engine.check(state, action))
        state = engine.apply(state, action)
        script += f"\nstate = apply(state, {action!r})"
    note(script)
    return state


def _position(draw: st.DrawFn, game: Game, start: str, side: Side) -> dict[str, Any]:
    """Footballers anywhere, often crowding the ball; `side` is to play."""
    pitch, other = game.pitch, side.other
    keepers = {each: draw(st.sampled_from(squares_of(pitch.goals[each]))) for each in SIDES}
    free = int(pitch.field)

    def take(mask: int) -> Square:
        nonlocal free
        square = draw(st.sampled_from(squares_of(mask & free or free)))
        free &= ~(1 << square)
        return square

    men: dict[Side, list[Square]] = {side: [], other: []}
    if start.startswith(("shot", "save")):
        ball = take(_before_goal(game, keepers[other]))
        men[side].append(ball)
    elif start.startswith("contrast"):
        ball = take(draw(st.sampled_from([pitch.flanks, pitch.field])))
        men[other].append(ball)
        men[side].append(take(lines.spread(1 << ball)))
    else:
        ball = take(pitch.field)
        men[draw(st.sampled_from([side, other]))].append(ball)
    around = 1 << ball
    for _ in range(4):
        around |= lines.spread(around)
    position: dict[str, Any] = {"ball": str(ball), "turn": str(side)}
    for each in SIDES:
        for _ in range(
            draw(st.integers(1 - len(men[each]), len(game.starters) - 1 - len(men[each])))
        ):
            men[each].append(take(draw(st.sampled_from([pitch.field, around]))))
        position[str(each)] = _team(draw, game, keepers[each], men[each])
    if start == "spend":
        position["points"] = draw(st.integers(0, 14))
    elif start.startswith(("contrast", "shot", "save")):
        position["points"] = draw(st.integers(12, 20))
    elif start == "deal":
        position[f"{side}_hand"] = ""
    return position


def _before_goal(game: Game, goal_square: Square) -> int:
    """The nearest squares on a goal square's file."""
    field = squares_of(game.pitch.field)
    return sum(1 << s for s in field if s.file == goal_square.file and abs(s - goal_square) <= 96)


def _team(draw: st.DrawFn, game: Game, keeper: Square, squares: list[Square]) -> str:
    marks: list[Mark] = [mark for mark in game.starters if mark.role != KEEPER][::-1]
    if draw(st.booleans()):
        marks[:0] = game.liberos[:1]
    return " ".join([f"P@{keeper}", *map("{}@{}".format, marks, squares)])


def _lead_in(draw: st.DrawFn, match: Match, start: str, side: Side) -> None:
    state = match.state
    kind, _, stage = start.partition("-")
    if start == "roll":
        match.enter(a.DONE)
    elif start == "over":
        match.enter(FullTime())
    elif kind in ("contrast", "shot", "save"):
        goal = state.keeper(side.other).square
        action = a.Contrast(state.teams[side][1].square) if kind == "contrast" else a.Shoot(goal)
        try:
            match.enter(action)
        except IllegalAction:  # a blocked or long shot; the duel is the same
            match.enter(Allow(action))
        rolls = {"": None, "roll": int(kind == "save"), "result": 2}[stage]
        if rolls is not None:
            while match.state.due is WINDOW:
                match.enter(a.DONE)
            for _ in range(rolls):
                if match.state.due is DUEL_ROLL:
                    match.enter(draw(actions(match.state)))
    elif (restart := start.removesuffix("-play")) in tuple(Restart):
        match.enter(Award(Restart(restart), side))
        while restart != start and match.state.points is None:
            due = next_duty(match.state)  # the referee passes over the rest unasked
            match.enter(format_entry(draw(actions(due)), due))
