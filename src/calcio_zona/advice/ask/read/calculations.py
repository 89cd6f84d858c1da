"""The arithmetic of a question, put to the engine. Each answer repeats the figures that it read."""

from collections.abc import Callable
from functools import partial
from typing import Final

from calcio_zona.advice.ask.decisions import Decision
from calcio_zona.advice.ask.play import restarts, totals
from calcio_zona.advice.ask.play.scenes import custom_rules
from calcio_zona.advice.ask.read import figures, whereabouts
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.ask.read.unread import Concepts
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.cards import During
from calcio_zona.model.errors import MissingFact
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.sentences import ask_text, reply_text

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


def _out(words: QuestionTerms, game: Game) -> Interpretation | None:
    touchline, goal_line, end = whereabouts.whereabouts(words)
    named = words.has("palla-fuori out restart") or (touchline and goal_line)
    if not named or not (touchline or goal_line) or words.has("cross free-move taker"):
        return None
    is_complete = words.about(_OF_AN_OUT)

    def out(touchline: int, goal_line: int, end: str | None, game: Game) -> Decision:
        in_front = True if words.has("mouth") else None
        decision = restarts.out(touchline, goal_line, end, False, in_front, game)
        how = {kind.rule for kind in game.restarts.values()}  # only which restart is asked
        first, *others = decision.rules
        return decision._replace(rules=(first, *(rule for rule in others if rule not in how)))

    if touchline is None or goal_line is None:
        if touchline == 1:

            def by_the_line(game: Game) -> Decision:
                decision = out(1, 1, end, game)
                thrown = decision.outcome == {"restart": "throw-in", "to": "opponent"}
                return decision.saying(reply_text.WORKED_BY_TOUCHLINE) if thrown else decision

            return Interpretation(by_the_line, is_complete, comes_first=True)
        far = 9  # the usual case: nowhere near the other line
        ends = [end] if end else restarts.ENDS
        rules = [out(touchline or far, goal_line or far, each, game).rules[0] for each in ends]
        return Interpretation(
            missing=["goal-line" if touchline else "touchline"], rules=rules, is_complete=True
        )
    own, other = (out(touchline, goal_line, each, game) for each in restarts.ENDS)
    if end is not None or own.outcome == other.outcome:
        question = partial(out, touchline, goal_line, end)
        return Interpretation(question, is_complete, _claim_about_out(words), comes_first=True)
    if (own.outcome.get("restart"), other.outcome.get("restart")) != ("corner", "goal-kick"):
        return Interpretation(
            missing=["end"], rules=[own.rules[0], other.rules[0]], is_complete=True
        )

    def either(game: Game) -> Decision:
        decision = out(touchline, goal_line, "own", game)._replace(outcome={})
        return decision.saying(
            reply_text.WORKED_EITHER_END, touchline=touchline, goal_line=goal_line
        )

    return Interpretation(
        either, is_complete, comes_first=True, missing=["end"], rules=[own.rules[0], other.rules[0]]
    )


def _claim_about_out(words: QuestionTerms) -> Callable[[Decision], bool] | None:
    """The test for a yes, if the question asks only "may I play it" or "is it a corner"."""
    text = Concepts(words, [*words.told.story, *words.told.question])
    if not words.told.is_plain:
        return None
    while text.take(r"[0-9]+|(?:his |own )+goal-line|goal-line(?: him)? attack"):
        pass
    named = text.take("(?<!my )(?<!his )(?:throw-in|corner|goal-kick)")
    places = "carrier from touchline goal-line square and both place got play @palla-fuori"
    if named:
        fits = text.is_read(places) and text.has("carrier|@palla-fuori")
        return (lambda it: it.outcome.get("restart") == named[0]) if fits else None
    # "I am 1 from the line" may be the carrier's coach, who cannot play it.
    asks = text.take("may me|me may|may") and text.has("@palla-fuori")
    return (
        (lambda it: it.legal) if asks and text.is_read(places) and not words.is_(0, "me") else None
    )


def _save(words: QuestionTerms, game: Game) -> Interpretation | None:
    if words.has(f"contrast restart base {_ALTERS_A_SHOT}") or figures.marks(words):
        return None  # the totals may not be the final ones
    shot, save = figures.shot_and_save(words)
    named = [at for at, name in words.cards.items() if game.effect_of(name).during is During.SHOT]
    played = {
        words.cards[at]
        for at in named
        if not words.is_(words.past(at, "play me", -1), "without not")
    }
    clauses = {words[at].clause for at in named}
    of_the_card = QuestionTerms([term for term in words.terms if term.clause in clauses])
    # It may be in the total already, or have been played some other time.
    if save is None or (played and of_the_card.has("count after end turn not none-left lose")):
        return None
    if len(played) > 1:
        return None
    is_complete, card = words.about(_OF_A_SHOT), min(played, default=None)
    if shot is not None:
        rules = [game.card_rule(game.cards[card]), "shot.result"] if card else []
        return Interpretation(
            partial(_shot_and_save, shot, save, card), is_complete, comes_first=True, rules=rules
        )
    if card is None:
        return None

    def raised(game: Game) -> Decision:
        if not (decision := totals.save(0, save, card, game)).outcome:
            return decision
        said = note(reply_text.WORKED_SAVE, card=card, before=save, after=decision.outcome["save"])
        return Decision(True, [said], decision.rules[1:2], {"save": decision.outcome["save"]})

    return Interpretation(
        raised, is_complete, comes_first=True, missing=["shot"] if words.has("score win") else []
    )


def _shot_and_save(shot: int, save: int, card: str | None, game: Game) -> Decision:
    """Decide a shot. If the card turns a goal into a save, also say what happens without it."""
    decision, without = (totals.save(shot, save, each, game) for each in (card, None))
    if decision.outcome.get("goal") is False and without.outcome.get("goal"):
        return decision._replace(said=[*decision.said, note(reply_text.WORKED_GOAL_WITHOUT)])
    return decision


def _long_shot(words: QuestionTerms, game: Game) -> Interpretation | None:
    told = list(words.numbers())
    if len(told) != 1 or not words.is_(told[0][0] + 1, "square"):
        return None
    topic = "shot tiro-al-volo square distance goal weak lose total minus size cost points"
    if not (words.has("shot tiro-al-volo") and words.has("weak lose") and words.about(topic)):
        return None
    return Interpretation(partial(totals.long_shot, told[0][1]), is_complete=True)


def _restart(words: QuestionTerms, game: Game) -> Interpretation | None:
    kind, roll = words.one_of("throw-in corner goal-kick"), figures.roll(words)
    if roll is None and words.has("points total") and words.about(f"{_OF_A_ROLL} limit least"):
        face = {"limit": 6, "least": 1}.get(words.one_of("limit least") or "")
        roll = Roll.of(face, face) if face and not words.has("move") else None
    if kind is None or roll is None:
        return None
    if words.has("next") or any(words.is_(at - 1, "after") for at in words.find(kind)):
        return None  # they may be the dice of another turn
    is_complete = words.about(_OF_A_ROLL)
    if not (is_complete or words.has("dice got points")):
        return None
    restart = Restart(kind)
    if restart is Restart.THROW_IN:
        roll = Roll(roll.total, None, roll.faces)
    spent = figures.spent(words) if words.has("left-over keep") else None
    unsigned = restart is not Restart.THROW_IN and roll.sign is None
    missing = ["sign"] if unsigned and words.has("cross over") else []
    question = partial(_restart_points, restart, roll, spent)
    return Interpretation(question, is_complete or spent is not None, missing=missing)


def _restart_points(restart: Restart, roll: Roll, spent: int | None, game: Game) -> Decision:
    try:
        decision, signed = restarts.points(restart, roll, game), True
    except MissingFact:  # the points are the same whichever sign comes up
        minus = Roll(roll.total, Sign.MINUS, roll.faces)
        decision, signed = restarts.points(restart, minus, game), False
    if not decision.legal or (signed and spent is None):
        return decision
    total = decision.outcome["points"]
    said = [note(ask_text.POINTS, restart=restart, sum=restarts.parts(roll, total), points=total)]
    rules = (decision.rules[0], *custom_rules(game, decision.rules))
    if spent is not None and spent <= total:
        said.append(note(reply_text.WORKED_POINTS_LEFT, spent=spent, left=total - spent))
    return decision._replace(said=said, rules=rules, outcome={"points": total})


def _turn(words: QuestionTerms, game: Game) -> Interpretation | None:
    roll = figures.roll(words)
    if roll is None or not words.has("how-many") or not words.has("points"):
        return None
    if not words.about("dice points total turn start move cost"):
        return None
    return Interpretation(partial(totals.turn_points, roll), is_complete=True)


def _sprint(words: QuestionTerms, game: Game) -> Interpretation | None:
    speed = figures.speed(words)
    cards = {name for name in words.cards.values() if game.effect_of(name).on_footballer}
    if speed is None or len(cards) != 1:
        return None
    if not words.has("how-many distance limit total") or words.has("after left-over still"):
        return None
    topic = (
        "card play footballer move speed mark square distance limit total turn points land over add"
    )
    return (
        Interpretation(partial(totals.run_with, cards.pop(), speed), is_complete=True)
        if words.about(topic)
        else None
    )


def _with_bonus(words: QuestionTerms, game: Game) -> Interpretation | None:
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

    def added(game: Game) -> Decision:
        his = (totals.bonus(Mark(1, "C", bonus), where, game) for where in ("midfield", "flank"))
        inside, outside = (roll.total + each.outcome.get("bonus", 0) for each in his)
        said = note(
            reply_text.WORKED_BONUS, dice=roll.total, bonus=bonus, total=inside, other=outside
        )
        return Decision(True, [said], rules)

    return Interpretation(added, is_complete=True, rules=rules)


KINDS: Final = (_out, _save, _long_shot, _restart, _turn, _sprint, _with_bonus)
