"""The arithmetic of a question, put to the engine. Each answer repeats the figures that it read."""

from functools import partial
from typing import Final

from calcio_zona.advice.ask.answers import Decision
from calcio_zona.advice.ask.play import numbers
from calcio_zona.advice.ask.read import figures, whereabouts
from calcio_zona.advice.ask.read.sentence import Sentence
from calcio_zona.advice.ask.read.work import Work
from calcio_zona.engine.queries import shot_loss
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.errors import MissingFact
from calcio_zona.model.game import Game
from calcio_zona.model.sides import HOME
from calcio_zona.model.state import Restart
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.entering import rule_on
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base.shot import DISTANCE
from calcio_zona.setup.sketches import Sketch, build

_OF_A_ROLL: Final = "restart sign extra dice total points add move take kick"
_OF_A_SHOT: Final = (
    "shot save keeper striker score goal adrenalina card play total dice bonus plus extra add win "
    "opponent points place tie without land"
)
_ALTERS_A_SHOT: Final = "square distance outside empty half midfield"
_OF_AN_OUT: Final = (
    "palla-fuori card play restart line square footballer opponent ball contrast attack defend "
    "goal distance near first second third before take both possession lose out"
)


def _parts(roll: Roll, total: int) -> list[int]:
    """The dice, and whatever the rules added to them."""
    return [*(roll.faces or [roll.total]), *filter(None, [total - roll.total])]


def _out(words: Sentence, game: Game) -> Work | None:
    touchline, goal_line, end = whereabouts.whereabouts(words)
    named = words.has("palla-fuori out restart") or (touchline and goal_line)
    if not named or not (touchline or goal_line) or words.has("cross free-move taker"):
        return None
    if whereabouts.asker_has_the_ball(words) and whereabouts.asker_plays(words):
        return Work(urgent=True, rules=["out.who"])
    whole = words.about(_OF_AN_OUT)

    def out(touchline: int, goal_line: int, end: str | None, game: Game) -> Decision:
        in_front = True if words.has("mouth") else None
        return numbers.out(touchline, goal_line, end, False, in_front, game)._replace(steps=())

    if touchline is None or goal_line is None:
        if touchline == 1:
            return Work(
                lambda game: out(1, 1, end, game).saying("worked/by-touchline"), whole, urgent=True
            )
        far = 9  # the usual case: nowhere near the other line
        ends = [end] if end else numbers.ENDS
        rules = [out(touchline or far, goal_line or far, each, game).rules[0] for each in ends]
        return Work(missing=["goal-line" if touchline else "touchline"], rules=rules, whole=True)
    own, other = (out(touchline, goal_line, each, game) for each in numbers.ENDS)
    if end is not None or own.outcome == other.outcome:
        return Work(partial(out, touchline, goal_line, end), whole, urgent=True)

    def either(game: Game) -> Decision:
        decision = out(touchline, goal_line, "own", game)._replace(outcome={})
        return decision.saying("worked/either-end", touchline=touchline, goal_line=goal_line)

    return Work(either, whole, urgent=True, missing=["end"], rules=[own.rules[0], other.rules[0]])


def _save(words: Sentence, game: Game) -> Work | None:
    if words.has(f"contrast restart base {_ALTERS_A_SHOT}") or figures.marks(words):
        return None  # the totals may not be the final ones
    shot, save = figures.shot_and_save(words)
    card = words.find("adrenalina")
    adrenalina = any(not words.is_(words.past(at, "play me", -1), "without not") for at in card)
    clauses = {words[at].clause for at in card}
    of_the_card = Sentence([term for term in words.terms if term.clause in clauses])
    # It may be in the total already, or have been played some other time.
    if save is None or (adrenalina and of_the_card.has("count after end turn not none-left lose")):
        return None
    whole = words.about(_OF_A_SHOT)
    if shot is not None:
        rules = ["card.adrenalina", "shot.result"] if adrenalina else []
        return Work(
            partial(_shot_and_save, shot, save, adrenalina), whole, urgent=True, rules=rules
        )
    if not adrenalina:
        return None

    def raised(game: Game) -> Decision:
        total = numbers.save(0, save, True, game).outcome["save"]
        said = note("worked/save", before=save, after=total)
        return Decision(True, [said], ("card.adrenalina",), {"save": total})

    return Work(raised, whole, urgent=True, missing=["shot"] if words.has("score win") else [])


def _shot_and_save(shot: int, save: int, adrenalina: bool, game: Game) -> Decision:
    """Where the card turns a goal into a save, it says so: the asker may only be wishing."""
    decision = numbers.save(shot, save, adrenalina, game)
    if decision.outcome["goal"] == numbers.save(shot, save, False, game).outcome["goal"]:
        return decision
    return decision._replace(said=[*decision.said, note("worked/goal-without")])


def _long_shot(words: Sentence, game: Game) -> Work | None:
    told = list(words.numbers())
    if len(told) != 1 or not words.is_(told[0][0] + 1, "square"):
        return None
    topic = "shot tiro-al-volo square distance goal weak lose total minus size cost points"
    if not (words.has("shot tiro-al-volo") and words.has("weak lose") and words.about(topic)):
        return None
    squares = told[0][1]

    def loss(game: Game) -> Decision:
        lost = shot_loss(build(Sketch(), game, []), squares)
        said = note("worked/long-shot", squares=squares, lost=lost)
        return Decision(True, [said], (DISTANCE.id,), {"lost": lost})

    return Work(loss, whole=True)


def _restart(words: Sentence, game: Game) -> Work | None:
    kind, roll = words.one_of("throw-in corner goal-kick"), figures.roll(words)
    if roll is None and words.has("points total") and words.about(f"{_OF_A_ROLL} limit least"):
        face = {"limit": 6, "least": 1}.get(words.one_of("limit least") or "")
        roll = Roll.of(face, face) if face and not words.has("move") else None
    if kind is None or roll is None:
        return None
    if words.has("next") or any(words.is_(at - 1, "after") for at in words.find(kind)):
        return None  # they may be the dice of another turn
    whole = words.about(_OF_A_ROLL)
    if not (whole or words.has("dice got points")):
        return None
    restart = Restart(kind)
    if restart is Restart.THROW_IN:
        roll = Roll(roll.total, None, roll.faces)
    spent = figures.spent(words) if words.has("left-over keep") else None
    unsigned = restart is not Restart.THROW_IN and roll.sign is None
    missing = ["sign"] if unsigned and words.has("cross over") else []
    question = partial(_restart_points, restart, roll, spent)
    return Work(question, whole or spent is not None, missing=missing)


def _restart_points(restart: Restart, roll: Roll, spent: int | None, game: Game) -> Decision:
    try:
        decision, signed = numbers.restart(restart, roll, game), True
    except MissingFact:  # the points are the same whichever sign comes up
        minus = Roll(roll.total, Sign.MINUS, roll.faces)
        decision, signed = numbers.restart(restart, minus, game), False
    if not decision.legal or (signed and spent is None):
        return decision
    total = decision.outcome["points"]
    said = [note("worked/points", restart=restart, sum=_parts(roll, total), points=total)]
    if spent is not None and spent <= total:
        said.append(note("worked/points-left", spent=spent, left=total - spent))
    return decision._replace(said=said, rules=decision.rules[:1], outcome={"points": total})


def _turn(words: Sentence, game: Game) -> Work | None:
    roll = figures.roll(words)
    if roll is None or not words.has("how-many") or not words.has("points"):
        return None
    if not words.about("dice points total turn start move cost"):
        return None

    def points(game: Game) -> Decision:
        ruled = rule_on(build(Sketch(turn=str(HOME)), game, []), Entry(roll))
        if not ruled.verdict:
            return Decision.refused(ruled.verdict)
        total = ruled.after.points or 0
        said = note("worked/turn", sum=_parts(roll, total), points=total)
        return Decision(True, [said], ("turn.points",), {"points": total})

    return Work(points, whole=True)


def _sprint(words: Sentence, game: Game) -> Work | None:
    speed = figures.speed(words)
    if speed is None or not words.has("scatto") or "scatto" not in game.cards:
        return None
    if not words.has("how-many distance limit total") or words.has("after left-over still"):
        return None

    def reach(game: Game) -> Decision:
        extra = game.cards["scatto"].amount
        said = note("worked/scatto", speed=speed, sum=[speed, extra], most=speed + extra)
        rules = ("card.scatto", "card.scatto-cost", "move.limit")
        return Decision(True, [said], rules, {"squares": speed + extra})

    topic = (
        "card play footballer move speed mark square distance limit total turn points land over add"
    )
    return Work(reach, whole=True) if words.about(topic) else None


def _with_bonus(words: Sentence, game: Game) -> Work | None:
    told = figures.roll_and_bonus(words)
    if (
        told is None
        or words.has("card restart save square distance")
        or not words.has("how-many total")
    ):
        return None
    if not words.has("contrast shot bonus"):
        return None
    roll, bonus = told
    duel = ("contrast.result",) if words.has("contrast") else ()
    rules = (*duel, "zone.bonus", *(("zone.libero",) if words.has("libero") else ()))
    said = note("worked/bonus", dice=roll.total, bonus=bonus, total=roll.total + bonus)
    return Work(lambda _: Decision(True, [said], rules), whole=True, rules=rules)


KINDS: Final = (_out, _save, _long_shot, _restart, _turn, _sprint, _with_bonus)
