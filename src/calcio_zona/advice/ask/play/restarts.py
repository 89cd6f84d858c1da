"""Which restart palla fuori gives, how it is taken, and what its dice are worth."""

from typing import Final

from calcio_zona import engine
from calcio_zona.advice.ask.answers import Decision, needed
from calcio_zona.advice.ask.play.attempts import Attempt, attempt
from calcio_zona.advice.ask.play.cards import with_effect
from calcio_zona.advice.ask.play.scenes import Scene, owners, restart_square, taker
from calcio_zona.engine.queries import must_pass
from calcio_zona.model import slots
from calcio_zona.model.actions import Play, Roll, Sign
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base import flight
from calcio_zona.rules.expansion import corner, palla_fuori, set_pieces, throw_in
from calcio_zona.sentences import ask_text, step_text

ENDS: Final = ("own", "other")
KINDS: Final = (Restart.THROW_IN, Restart.CORNER, Restart.GOAL_KICK)


def in_front_matters(touchline: int | None, goal_line: int | None, game: Game) -> bool:
    """Whether palla fuori there would be ruled otherwise in front of the goal."""
    if touchline is None or goal_line is None:
        return False
    squares = (_carrier(touchline, goal_line, "own", front, game) for front in (True, False))
    return len({_put_out(square, False, game).legal for square in squares}) > 1


def out(
    touchline: int | None,
    goal_line: int | None,
    end: str | None,
    by_carrier: bool,
    in_front: bool | None,
    game: Game,
) -> Decision:
    """Palla fuori, with the carrier so many squares from each line."""
    if by_carrier and not (his := _put_out(Square.at(0, 3), True, game)).legal:
        return his
    touchline, goal_line = needed(touchline, "touchline"), needed(goal_line, "goal-line")
    ends = ENDS if end is None else (end,)
    squares = [_carrier(touchline, goal_line, each, in_front, game) for each in ends]
    decision, *others = (_put_out(square, by_carrier, game) for square in squares)
    if any(other.outcome != decision.outcome for other in others):
        needed(end, "end", ENDS)
    kind = decision.outcome.get("restart")
    if kind not in KINDS or decision.outcome["to"] != "opponent" or by_carrier:
        return decision  # in the words of whichever rule made it so
    assumed = [note(ask_text.ASSUMED_OPPONENT_PLAYS)]
    if in_front is None and goal_line < touchline and squares[0].file not in game.pitch.goal_files:
        assumed.append(note(ask_text.ASSUMED_NOT_IN_FRONT))
    said = note(ask_text.OUT[kind], touchline=touchline, goal_line=goal_line)
    return decision._replace(said=[said], assumed=assumed)


def _carrier(touchline: int, goal_line: int, end: str, in_front: bool | None, game: Game) -> Square:
    """His square. The real board may be larger than ours, or have its goal elsewhere."""
    pitch = game.pitch
    file, rank = min(touchline, (pitch.files + 1) // 2) - 1, min(goal_line, pitch.ranks // 2)
    if goal_line < touchline and in_front is not None:
        post = pitch.goal_files[0]
        file = max(file, post) if in_front else max(min(file, post - 1), min(file, rank))
    return Square.at(file, rank if end == "own" else pitch.ranks + 1 - rank)


def _put_out(square: Square, by_carrier: bool, game: Game) -> Decision:
    card, side = with_effect(palla_fuori.PALLA_FUORI.name, game), HOME if by_carrier else AWAY
    mark = Mark(1, "C" if square in game.pitch.field else KEEPER, 0)
    scene = Scene.contrast(game, square, mark, **{f"{side}_hand": card})
    if not (verdict := scene.enter(Play(card), side)):
        return Decision.refused(verdict, side)
    state = engine.settled(scene.state, scene.events)
    to = "carrier" if state.turn is HOME else "opponent"
    outcome = {"restart": str(state.restart), "to": to} if state.restart else {}
    # Who must step aside from the restart's square has no bearing on which restart it is.
    rules = tuple(rule for rule in scene.rules if rule != game.providers[slots.STEP_ASIDE])
    return Decision(True, scene.events, rules, outcome, asker=side)


def with_steps(decision: Decision, game: Game) -> Decision:
    """With the restart that it gives, step by step. A rule of the asker's is quoted whole."""
    if (restart := decision.outcome.get("restart")) not in KINDS:
        return decision
    kind = game.restarts[Restart(restart)]
    own, other = map(kind.moves_of, (True, False))
    throw = engine.throw(about_to_roll(kind.restart, game).state)
    best = Roll(max(throw.faces), Sign.PLUS if throw.sign else None)
    rolled = points(kind.restart, best, game) if throw.is_rolled else Decision(True, (), ())
    usual = {
        Restart.THROW_IN: (throw_in.POINTS.id, throw_in.FIRST_PASS.id),
        Restart.CORNER: (corner.POINTS.id, corner.SIGN.id),
    }
    if kind.restart is Restart.GOAL_KICK:
        kick = step_text.GOAL_KICK_KEEPER, step_text.GOAL_KICK_ROLL, step_text.GOAL_KICK_PASS
        parts: list[tuple[str, Sentence | None]] = [(kind.rule, step) for step in kick]
    else:
        taker = step_text.TAKER_COUNTED if kind.taker_counts else step_text.TAKER_EXTRA
        parts = _by_rule(kind.rule, set_pieces.FREE_MOVES_RULE.id)
        parts += [(set_pieces.TAKER_EXTRA.id, taker), *_by_rule(*usual[kind.restart])]
    quoted = {*game.custom, *[corner.SIGN.id] * (not rolled.outcome.get("cross"))}
    facts = {"own": own, "other": other, "bonus": throw.bonus}
    steps = {
        (None if rule in quoted else step, rule): None
        for rule, step in (*parts, *_by_rule(*owners(game, rolled.rules)))
    }
    return decision._replace(steps=[Event(step, (rule,), facts) for step, rule in steps])


def _by_rule(*rules: str) -> list[tuple[str, Sentence | None]]:
    return [(rule, step_text.BY_RULE.get(rule)) for rule in rules]


def about_to_roll(kind: Restart, game: Game) -> Scene:
    ball = restart_square(game, kind, game.pitch.ranks - 2)
    return Scene(game, home=taker(game, kind, ball), ball=str(ball), restart=str(kind))


def points(kind: Restart | None, roll: Roll | None, game: Game) -> Decision:
    """What a restart's dice give."""
    kind = needed(kind if kind in game.restarts else None, "restart", list(map(str, KINDS)))
    scene, roll = about_to_roll(kind, game), needed(roll, "dice")
    throw = engine.throw(scene.state)
    if throw.sign:
        needed(roll.sign, "sign", tuple(Sign))
    if not (verdict := scene.enter(roll)):
        return Decision.refused(verdict)
    total = scene.state.points or 0
    said = [note(ask_text.POINTS, restart=kind, sum=parts(roll, total), points=total)]
    rules = [throw.rule, *owners(game, scene.rules)]
    over = attempt(Attempt("pass", "past-opponent", kind, roll.sign), game)
    cross = attempt(Attempt("cross", "", kind, roll.sign), game)
    if roll.sign and not over.withheld:
        said.append((flight.FLIES_OVER if over.legal else flight.STAYS_LOW)())
        rules += [corner.SIGN.id, *owners(game, over.rules[:1])]
    if (kind is Restart.CORNER or cross.legal) and not cross.withheld:
        said.append(note(ask_text.CROSS if cross.legal else ask_text.NO_CROSS))
        rules.append(cross.rules[0])
    if must_pass(scene.state):
        said.append(note(ask_text.PASS_FIRST))
        rules.append(game.restarts[kind].rules["pass_first"])
    outcome, flies = {"points": total, "cross": cross.legal}, {"over_opponents": over.legal}
    return Decision(True, said, tuple(rules), outcome | (flies if roll.sign else {}), flies)


def parts(roll: Roll, total: int) -> list[int]:
    """The dice, and whatever the rules added to them."""
    return [*roll.parts, *filter(None, [total - roll.total])]
