"""Bringing a match to any kind of stop.

Random play almost never reaches a corner or a save. So a match starts from a position that is
arranged for the stop, and a few real entries lead into it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Final

from calcio_zona import engine
from calcio_zona.checks.random_play import Pick, next_action
from calcio_zona.engine import opening
from calcio_zona.engine.applying import next_duty
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model import actions as a
from calcio_zona.model import lines
from calcio_zona.model.corrections import Allow, Award, Correction, FullTime
from calcio_zona.model.errors import IllegalAction, ImpossiblePosition
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DUEL_ROLL, OVER, PICK, TOSS, WINDOW, Restart, State
from calcio_zona.notation.entries import format_entry
from calcio_zona.referee.match import Match

RESTARTS: Final = tuple(str(kind) for kind in Restart if kind is not Restart.KICK_OFF)
_UNARRANGED: Final = ("toss", "line-up", "new")
# Each start in a contrast or a shot, with its stop and how many sides have rolled by then.
_IN_A_DUEL: Final = {
    "contrast": (WINDOW, 0),
    "contrast-roll": (DUEL_ROLL, 0),
    "contrast-result": (WINDOW, 2),
    "shot": (WINDOW, 0),
    "shot-roll": (DUEL_ROLL, 0),
    "save-roll": (DUEL_ROLL, 1),
    "shot-result": (WINDOW, 2),
}
STARTS: Final = (
    "spend",
    "before-roll",
    "roll",
    "deal",
    *_UNARRANGED,
    *_IN_A_DUEL,
    *RESTARTS,
    *(f"{restart}-play" for restart in RESTARTS),
    "over",
)
"""The names of the situations in which a generated match may start, such as "corner"."""


def arranged(ruleset: Ruleset, start: str, pick: Pick, deal: bool | None = None) -> Match:
    """A match with no entries, from which `lead_in` reaches `start`."""
    if start not in STARTS:
        raise ValueError(f"start={start!r} is not one of {STARTS}")
    game = ruleset.game
    side = pick(SIDES)
    deal = pick((False, True)) if deal is None else deal
    options: dict[str, Any] = {"ruleset": ruleset, "seed": pick(range(1000)), "deal": deal}
    if start not in _UNARRANGED:
        return Match.new(position=_position(pick, game, start, side, deal), **options)
    if start == "line-up":
        options["kick_off"] = side
    with suppress(ImpossiblePosition):  # a rule from outside may refuse those starters
        return Match.new(home=_starters(pick, game), away=_starters(pick, game), **options)
    return Match.new(**options)


def brought_to(match: Match, start: str, pick: Pick) -> Match:
    """Make the entries of `lead_in`, as far as a user's rules allow, and return the match."""
    with suppress(IllegalAction):
        for said in lead_in(match, start, pick):
            match.enter(said)
    return match


def lead_in(match: Match, start: str, pick: Pick) -> Iterator[str | a.Action | Correction]:
    """The entries that reach `start`. Make each before asking for the next."""
    state = match.state
    side = state.turn
    if start == "roll":
        yield a.DONE
    elif start == "over":
        yield FullTime()
    elif start == "toss":
        while match.state.due not in (TOSS, OVER):
            yield next_action(match.state, pick) if match.state.due is PICK else a.DONE
    elif start in _IN_A_DUEL:
        (stop, rolls) = _IN_A_DUEL[start]
        goal = state.keeper(side.other).square
        is_contrast = start.startswith("contrast")
        action = a.Contrast(state.teams[side][1].square) if is_contrast else a.Shoot(goal)
        if not (verdict := engine.check(state, action)).firm:
            yield action if verdict else Allow(action)  # a blocked or long shot is the same duel
        while (rolls or stop is DUEL_ROLL) and match.state.due is WINDOW:
            yield a.DONE
        for _ in range(rolls):
            if match.state.due is DUEL_ROLL:
                yield next_action(match.state, pick)
    elif (restart := start.removesuffix("-play")) in RESTARTS:
        yield Award(restart, side)
        while restart != start and match.state.points is None and match.state.restart == restart:
            due = next_duty(match.state)  # the referee passes over the rest unasked
            yield format_entry(next_action(due, pick), due)


def has_reached(state: State, start: str) -> bool:
    """Whether `lead_in` has got there. It has not if, say, nobody is asked for a card."""
    restart = start.removesuffix("-play")
    if restart in RESTARTS:
        return state.restart == restart
    if start in _IN_A_DUEL:
        rolled = 2 - state.duel.rolls.count(None) if state.duel else None
        return (state.due, rolled) == _IN_A_DUEL[start]
    return start in ("new", "deal") or state.due == start


def _starters(pick: Pick, game: Game) -> Sequence[Mark]:
    """Return the usual starters, with none, one or both Liberos in place of the last ones."""
    liberos = game.called_up[: pick(range(len(game.called_up) + 1))]
    marks = sorted(game.starters, key=lambda mark: mark.role != KEEPER)
    marks[len(marks) - len(liberos) :] = liberos
    return game.starters if opening.starters_fault(game, marks) else marks


def _position(pick: Pick, game: Game, start: str, side: Side, dealt: bool) -> dict[str, Any]:
    """Return a random sketch for `start`, with `side` to play. The ball is often crowded."""
    pitch = game.pitch
    other = side.other
    free = pitch.field
    in_duel = start in _IN_A_DUEL

    def take(wanted: Squares) -> Square:
        nonlocal free
        square: Square = pick([*(wanted & free or free)])
        free -= square
        return square

    keepers = {each: pick([*pitch.goals[each]]) for each in SIDES}
    men: dict[Side, list[Square]] = {side: [], other: []}
    if start.startswith(("shot", "save")):
        men[side].append(ball := take(pitch.around(keepers[other], 3) - pitch.goal_mouths[side]))
    elif start.startswith("contrast"):
        men[other].append(ball := take(pick([pitch.flanks, pitch.field])))
        men[side].append(take(Squares(lines.spread(ball.bit))))
    else:
        ball = take(pick([pitch.field, pitch.goal_zones[other]]))
        men[pick([side, side, other])].append(ball)
    places = pitch.field, pitch.reach(pitch.field, ball, 4), pitch.around(ball, 6)
    position: dict[str, Any] = {"ball": ball, "turn": side}
    for each in SIDES:
        for _ in range(pick([*range(1, len(game.starters)), 0]) - len(men[each])):
            men[each].append(take(pick(places)))
        position[each] = _team(pick, game, keepers[each], men[each])
    if start == "spend" or in_duel:
        position["points"] = pick(range(12, 21) if in_duel else range(15))
    if pick((False, True)):
        position |= _hands(pick, game, dealt)
    if start == "deal":
        position[f"{side}_hand"] = ""
    return position


def _team(pick: Pick, game: Game, keeper: Square, squares: list[Square]) -> str:
    marks: list[Mark] = [mark for mark in game.starters if mark.role != KEEPER][::-1]
    first = pick(range(len(marks)))
    marks = [*game.called_up[: pick((0, 1))], *marks[first:], *marks[:first]]
    return " ".join([f"P@{keeper}", *map("{}@{}".format, marks, squares)])


def _hands(pick: Pick, game: Game, dealt: bool) -> dict[str, str]:
    """Hands in which a rare card, or one from outside, is as likely as a common one."""
    left: Counter[str] = Counter()
    for card in game.cards.values():
        left[card.name if dealt else card.deck] += card.copies
    outside = [
        c.name for c in game.cards.values() if game.effects[c.effect].rule in game.ruleset.outside
    ]
    hands = {}
    for side in SIDES:
        hand = []
        for _ in range(pick(range(7))):
            if names := [name for name in (*left, *outside * 3) if left[name]]:
                hand.append(pick(names))
                left[hand[-1]] -= 1
        hands[f"{side}_hand"] = " ".join(hand)
    return hands
