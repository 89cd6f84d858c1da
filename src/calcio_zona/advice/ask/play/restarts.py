"""Which restart palla fuori gives, how it is taken, and what its dice are worth."""

from typing import Any, Final

from calcio_zona import engine
from calcio_zona.advice.ask.decisions import Decision, needed
from calcio_zona.advice.ask.play.attempts import TriedAction, attempt
from calcio_zona.advice.ask.play.cards import with_effect
from calcio_zona.advice.ask.play.scenes import TrialScene, custom_rules, restart_square, taker
from calcio_zona.engine.queries import must_pass
from calcio_zona.model import slots
from calcio_zona.model.actions import Play, Roll, Sign
from calcio_zona.model.basis import CUSTOM, STAND_IN
from calcio_zona.model.dice import Throw
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.settings import Setting
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base import flight, goal_kick
from calcio_zona.rules.base.points import DICE
from calcio_zona.rules.expansion import corner, palla_fuori, set_pieces, throw_in
from calcio_zona.sentences import ask_text, step_text

ENDS: Final = ("own", "other")
KINDS: Final = (Restart.THROW_IN, Restart.CORNER, Restart.GOAL_KICK)
_AFTER_THE_MOVES: Final = {
    Restart.THROW_IN: (throw_in.POINTS.id, throw_in.FIRST_PASS.id),
    Restart.CORNER: (corner.POINTS.id, corner.SIGN.id),
}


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
    """The carrier's square on our board, which may be smaller than the asker's real one."""
    pitch = game.pitch
    file, rank = min(touchline, (pitch.files + 1) // 2) - 1, min(goal_line, pitch.ranks // 2)
    if goal_line < touchline and in_front is not None:
        post = pitch.goal_files[0]
        file = max(file, post) if in_front else max(min(file, post - 1), min(file, rank))
    return Square.at(file, rank if end == "own" else pitch.ranks + 1 - rank)


def _put_out(square: Square, by_carrier: bool, game: Game) -> Decision:
    card, side = with_effect(palla_fuori.PALLA_FUORI.name, game), HOME if by_carrier else AWAY
    mark = Mark(1, "C" if square in game.pitch.field else KEEPER, 0)
    scene = TrialScene.contrast(game, square, mark, **{f"{side}_hand": card})
    if not (verdict := scene.enter(Play(card), side)):
        return Decision.refused(verdict, side)
    state = engine.settled(scene.state, scene.events)
    to = "carrier" if state.turn is HOME else "opponent"
    outcome = {"restart": str(state.restart), "to": to} if state.restart else {}
    # Who must step aside from the restart's square has no bearing on which restart it is.
    rules = tuple(rule for rule in scene.rules if rule != game.providers[slots.STEP_ASIDE])
    return Decision(True, scene.events, rules, outcome, asker=side)


def with_steps(decision: Decision, game: Game) -> Decision:
    """With the restart that it gives, step by step. A rule of the asker's is quoted whole.

    A step whose basis is not simply its rule's has its own among its facts, as `basis`.
    """
    if (restart := decision.outcome.get("restart")) not in KINDS:
        return decision
    kind = game.restarts[Restart(restart)]
    throw = engine.throw(about_to_roll(kind.restart, game).state)
    best = Roll(max(throw.faces), Sign.PLUS if throw.sign else None)
    rolled = points(kind.restart, best, game) if throw.is_rolled else Decision(True, (), ())
    quoted = {*game.custom, *[corner.SIGN.id] * (not rolled.outcome.get("cross"))}
    facts = {"own": kind.moves_of(True), "other": kind.moves_of(False), "bonus": throw.bonus}

    def step(rule: str, words: Sentence | None = None, **more: object) -> Event:
        said = None if rule in quoted else words or step_text.BY_RULE.get(rule)
        return Event(said, (rule,), facts | more)

    if kind.restart is Restart.GOAL_KICK:
        replaced = {*game.in_words, *(rule.id for rule in game.ruleset.outside)}
        steps = [step(kind.rule)] if kind.rule in replaced else _goal_kick(throw, game)
    else:
        moves, extra = set_pieces.FREE_MOVES_RULE.id, set_pieces.TAKER_EXTRA.id
        one_fewer = kind.taker_counts and moves not in quoted  # than the leaflet's number
        steps = [
            step(kind.rule),
            step(moves, basis=game.basis(extra if one_fewer else moves)),
            step(extra, step_text.TAKER_COUNTED if kind.taker_counts else step_text.TAKER_EXTRA),
            *map(step, _AFTER_THE_MOVES[kind.restart]),
        ]
    told = {each.uses[0] for each in steps}
    others = (rule for rule in dict.fromkeys(custom_rules(game, rolled.rules)) if rule not in told)
    return decision._replace(steps=[*steps, *map(step, others)])


def _goal_kick(throw: Throw, game: Game) -> list[Event]:
    """The owner's numbers make only the roll his. The rest is our guess until he confirms it."""
    rule, ruleset = goal_kick.PROCEDURE.id, game.ruleset
    rest = {"basis": game.basis(rule) if rule in ruleset.confirmed else STAND_IN}
    numbers: list[Setting[Any]] = [DICE, goal_kick.BONUS, goal_kick.SIGN]
    guessed = [*map(ruleset.leaves_to_us, numbers)]
    roll = {
        "count": throw.dice,
        "bonus": throw.bonus,
        "sign": step_text.AND_SIGN if throw.sign else "",
        "adding": step_text.ADDING if throw.bonus else "",
        "flight": step_text.FLIES_ON_PLUS if throw.sign else "",
        "basis": STAND_IN if any(guessed) else CUSTOM,
        "in_part": any(guessed) and not all(guessed),
    }
    return [
        Event(step_text.GOAL_KICK_KEEPER, (rule,), rest),
        Event(step_text.GOAL_KICK_ROLL, (rule,), roll),
        Event(step_text.GOAL_KICK_PASS, (rule,), rest),
    ]


def about_to_roll(kind: Restart, game: Game) -> TrialScene:
    ball = restart_square(game, kind, game.pitch.ranks - 2)
    return TrialScene(game, home=taker(game, kind, ball), ball=str(ball), restart=str(kind))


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
    rules = [throw.rule, *custom_rules(game, scene.rules)]
    over = attempt(TriedAction("pass", "past-opponent", kind, roll.sign), game)
    cross = attempt(TriedAction("cross", "", kind, roll.sign), game)
    if roll.sign and not over.withheld:
        said.append((flight.FLIES_OVER if over.legal else flight.STAYS_LOW)())
        rules += [corner.SIGN.id, *custom_rules(game, over.rules[:1])]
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
