"""Who wins a contrast or a shot, from each side's dice, circled number and cards."""

from contextlib import suppress
from itertools import combinations
from typing import Any, NamedTuple

from calcio_zona import engine
from calcio_zona.advice.ask.decisions import Decision, needed
from calcio_zona.advice.ask.play.scenes import TrialScene
from calcio_zona.engine import queries
from calcio_zona.model import slots
from calcio_zona.model.actions import Contrast, Play, Roll, Shoot
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DUEL_ROLL, State
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base import totals
from calcio_zona.sentences import ask_text, companion_text
from calcio_zona.setup.sketches import MAX_POINTS


class Duellist(NamedTuple):
    """One side of a contrast or a shot."""

    circled: int | None = 0  # the circled number, or None outside the footballer's zone
    cards: tuple[str, ...] = ()
    roll: Roll | None = None


Duellists = tuple[Duellist, Duellist]
"""The carrier or the shooter, who is home's in the scene; then the challenger or the keeper."""


def duel(is_shot: bool, sides: Duellists, game: Game) -> Decision:
    """The outcome's `winner` is a side, or None if a tie needs more dice."""
    try:
        scene = _staged(is_shot, sides, game)
    except IllegalAction as refusal:
        return Decision.refused(refusal.verdict)
    before, under_way = scene.state, queries.duel(scene.state)
    rules = [game.providers[slots.SHOT if is_shot else slots.CONTRAST]]
    if under_way is None:  # it needed no dice
        rules = [*scene.rules[1:2], *rules]
    else:
        for _ in SIDES:
            if scene.rolls():
                state = engine.settled(scene.state)
                side, roll = state.asked, needed(sides[state.asked].roll, "dice")
                thrown = with_side(under_way.thrown, side, engine.throw(state).bonus)
                rolls = with_side(under_way.rolls, side, roll.total)
                under_way = under_way._replace(rolls=rolls, thrown=thrown)
                if not (verdict := scene.enter(roll, side)):
                    return Decision.refused(verdict)
        rules += (rule for side in SIDES for rule in totals.rules_of(before, under_way, side))
    after = engine.settled(scene.state, scene.events)
    winner = _winner(is_shot, after)
    if winner is None:
        said = [
            note(
                companion_text.DUEL_ROLL_AGAIN
                if engine.throw(after).dice
                else companion_text.DUEL_SIGN_DIE
            )
        ]
    elif under_way is None:
        said = [note(companion_text.DUEL_NO_DICE)]
    elif after.restart is not None and not any(after.score):
        said = [note(companion_text.DUEL_THEN_RESTART, restart=after.restart)]
    else:
        said = [note(companion_text.DUEL_TURN_OVER)] * (
            not is_shot and after.turn is not before.turn
        )
    sums = []
    if under_way is not None and None not in under_way.rolls:
        sums = [queries.total(before, under_way, side) for side in SIDES]
    rules += (each.id for each in game.ruleset.outside if each.id in scene.rules)
    return Decision(True, said, tuple(rules), {"winner": winner}, {"totals": sums})


def _winner(is_shot: bool, after: State) -> Side | None:
    if after.due is DUEL_ROLL:
        return None
    if is_shot:
        return HOME if after.score[HOME] else AWAY
    return after.side_at(after.ball) or after.turn


def next_to_roll(is_shot: bool, sides: Duellists, game: Game) -> tuple[Side, list[Roll]] | None:
    """Whose dice are still needed, and what they may show. The first roll may settle it."""
    with suppress(IllegalAction):
        scene = _staged(is_shot, sides, game)
        for _ in SIDES:
            if rolls := scene.rolls():
                side = engine.settled(scene.state).asked
                if (roll := sides[side].roll) is None:
                    return side, rolls
                scene.grant(roll)
    return None


def cards_that_add(side: Side, is_shot: bool, circled: int | None, game: Game) -> list[Duellist]:
    """Each card, and each two, that this side may play there to change its total."""

    def total(cards: tuple[str, ...]) -> int | None:
        sides = with_side((Duellist(), Duellist()), side, Duellist(circled, cards))
        with suppress(IllegalAction):
            state = _staged(is_shot, sides, game).state
            if (under_way := queries.duel(state)) is not None:
                return queries.total(state, under_way, side).value
        return None

    plain = total(())
    singles = [name for name in game.cards if total((name,)) not in (None, plain)]
    pairs = [pair for pair in combinations(singles, 2) if total(pair) is not None]
    return [Duellist(circled, cards) for cards in (*((name,) for name in singles), *pairs)]


def _staged(is_shot: bool, sides: Duellists, game: Game) -> TrialScene:
    """The scene before the dice, with the cards played. Raises `IllegalAction` for a card."""
    pitch, goal = game.pitch, game.pitch.keeper_square(AWAY)
    if is_shot:
        ball = Square.at(goal.file, pitch.ranks - 1)
        other = goal if sides[AWAY].circled is not None else Square.at(0, pitch.ranks // 2)
        defender = Mark(1, KEEPER, sides[AWAY].circled or 0)
    else:
        ball, other = (Square.at(goal.file, pitch.ranks // 2 + n) for n in (0, 1))
        defender = _at_home_on(other, AWAY, sides[AWAY].circled, game)
    sketch: dict[str, Any] = {f"{side}_hand": " ".join(sides[side].cards) for side in SIDES}
    sketch["home"] = f"{_at_home_on(ball, HOME, sides[HOME].circled, game)}@{ball}"
    sketch["away"] = f"{defender}@{other}"
    turn = HOME if is_shot else AWAY
    scene = TrialScene(game, ball=str(ball), turn=str(turn), points=MAX_POINTS, **sketch)
    scene.grant(Shoot(goal) if is_shot else Contrast(other))
    for side in SIDES:
        for card in sides[side].cards:
            is_a_footballers = game.effect_of(card).on_footballer
            play = Play(card, (ball, other)[side] if is_a_footballers else None)
            if not (verdict := scene.enter(play, side)):
                raise IllegalAction(verdict)
    return scene


def _at_home_on(square: Square, side: Side, circled: int | None, game: Game) -> Mark:
    """A footballer with that circled number, whose zone holds that square."""
    roles = [role for role in game.roles if role != KEEPER]
    fitting = [role for role in roles if game.in_zone(side, role, square)]
    if circled and not fitting:
        raise NotationError(ask_text.NO_SCENE)
    return Mark(1, (fitting or roles)[0], circled or 0)
