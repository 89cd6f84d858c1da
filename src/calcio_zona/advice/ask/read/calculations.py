"""The arithmetic of a question, put to the engine. Each answer repeats the figures that it read."""

from functools import partial
from typing import Final

from calcio_zona.advice.ask.read import figures, whereabouts
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.consult import out_of_play, restarts, topics, totals
from calcio_zona.advice.consult.cards import CARD
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Facts, stating
from calcio_zona.advice.consult.scenes import HALF
from calcio_zona.model.actions import Roll
from calcio_zona.model.cards import During
from calcio_zona.model.events import note
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.sentences import reply_text

_OF_A_ROLL: Final = "restart sign extra dice total points add move take kick half"
_OF_A_SHOT: Final = (
    "shot save keeper striker score goal adrenalina card play total dice bonus plus extra add win "
    "opponent points place tie without land"
)
_SHOOTER: Final = ("shooter", "striker", "attacker", "tiratore", "attaccante", "punta")
_ALTERS_A_SHOT: Final = "square distance outside area empty half midfield"
_OF_AN_OUT: Final = (
    "palla-fuori card play restart line square footballer opponent ball contrast attack defend "
    "goal distance near first second third before take both possession lose out"
)


def _out(words: QuestionTerms, game: Game) -> Interpretation | None:
    touchline, goal_line, end = whereabouts.whereabouts(words)
    named = words.has("palla-fuori out restart") or (touchline and goal_line)
    if not named or not (touchline or goal_line) or words.has("cross free-move taker"):
        return None
    facts = {
        out_of_play.TOUCHLINE: touchline,
        out_of_play.GOAL_LINE: goal_line,
        out_of_play.END: end,
        out_of_play.BY: "carrier" if words.is_qualified("play played", "carrier") else None,
        out_of_play.IN_FRONT: "yes" if words.has("mouth") and not words.has("not") else None,
    }
    # "May I still play it?" is about the card's moment, which the distances do not settle.
    comes_first = not words.has("may late")
    return Interpretation(topics.OUT, stating(facts), words.about(_OF_AN_OUT), comes_first)


def _save(words: QuestionTerms, game: Game) -> Interpretation | None:
    if words.has(f"contrast restart base {_ALTERS_A_SHOT}") or figures.marks(words):
        return None  # the totals may not be the final ones
    if words.is_qualified("bonus", "without not"):
        return None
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
    by_the_shooter = any(words[words.past(at, "play played", -1)].words in _SHOOTER for at in named)
    if len(played) > 1 or by_the_shooter:
        return None
    is_complete = words.about(_OF_A_SHOT)
    card = min(played, default=None)
    if shot is not None:
        rules = [game.card_rule(game.cards[card]), "shot.result"] if card else []
        question = partial(_shot_and_save, shot, save, card)
        return Interpretation.of(question, *rules, is_complete=is_complete)
    if card is None:
        return None

    def raised(game: Game) -> Decision:
        if not (decision := totals.save(0, save, card, game)).outcome:
            return decision
        said = note(reply_text.WORKED_SAVE, card=card, before=save, after=decision.outcome["save"])
        return Decision(True, [said], decision.rules[1:2], {"save": decision.outcome["save"]})

    if words.has("score win"):
        return Interpretation(topics.SAVE, stating({totals.SAVE: save, CARD: card}), is_complete)
    return Interpretation.of(raised) if is_complete else None


def _shot_and_save(shot: int, save: int, card: str | None, game: Game) -> Decision:
    """Decide a shot. If the card turns a goal into a save, also say what happens without it."""
    decision, without = (totals.save(shot, save, each, game) for each in (card, None))
    said = [*decision.said]
    added = decision.outcome.get("save", save) - save
    if added > 0 and decision.outcome["goal"] is False and without.outcome.get("goal"):
        said = [note(reply_text.WORKED_SAVED_IF, card=card, sum=[save, added], **decision.outcome)]
    return decision._replace(said=[*said, note(reply_text.WORKED_AS_TOTALS)])


def _long_shot(words: QuestionTerms, game: Game) -> Interpretation | None:
    told = list(words.numbers())
    if len(told) != 1 or not words.is_(told[0][0] + 1, "square"):
        return None
    topic = "shot tiro-al-volo square distance goal weak lose total minus size cost points"
    if not (words.has("shot tiro-al-volo") and words.has("weak lose") and words.about(topic)):
        return None
    return Interpretation.of(partial(totals.long_shot, told[0][1]))


def _restart(words: QuestionTerms, game: Game) -> Interpretation | None:
    kind = words.one_of("throw-in corner goal-kick")
    roll = figures.roll(words)
    if roll is None and words.has("points total") and words.about(f"{_OF_A_ROLL} limit least"):
        face = {"limit": 6, "least": 1}.get(words.one_of("limit least") or "")
        roll = Roll.of(face, face) if face and not words.has("move") else None
    if kind is None or roll is None:
        return None
    if words.has("next") or words.is_qualified(kind, "after before near not without"):
        return None  # they may be the dice of another turn
    is_complete = words.about(_OF_A_ROLL)
    if not (is_complete or words.has("dice got points")):
        return None
    if kind == Restart.THROW_IN:
        roll = Roll(roll.total, None, roll.faces)
    stated = stating(restarts.facts_of(Restart(kind), roll) | {HALF: whereabouts.half(words)})
    if (spent := figures.spent(words) if words.has("left-over keep") else None) is not None:
        return Interpretation(topics.POINTS._replace(play=partial(_left, spent)), stated, True)
    is_about_the_kick = roll.sign or kind == Restart.THROW_IN or words.has("cross over")
    topic = topics.RESTART if is_about_the_kick else topics.POINTS
    return Interpretation(
        topic, stated, is_complete, comes_first=is_complete or not words.has("may")
    )


def _left(spent: int, facts: Facts, game: Game) -> Decision:
    decision = restarts.restart_points(facts, game)
    if spent > (total := decision.outcome.get("points", -1)):
        return decision
    left = note(reply_text.WORKED_POINTS_LEFT, spent=spent, left=total - spent)
    return decision._replace(said=[*decision.said, left])


def _turn(words: QuestionTerms, game: Game) -> Interpretation | None:
    roll = figures.roll(words)
    if roll is None or not words.has("how-many") or not words.has("points"):
        return None
    if not words.about("dice points total turn start move cost"):
        return None
    return Interpretation.of(partial(totals.turn_points, roll))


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
    if not words.about(topic):
        return None
    return Interpretation.of(partial(totals.run_with, cards.pop(), speed))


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
        his = (totals.bonus_there(Mark(1, "C", bonus), at, game) for at in ("midfield", "flank"))
        inside, outside = (roll.total + each.outcome.get("bonus", 0) for each in his)
        said = note(
            reply_text.WORKED_BONUS, dice=roll.total, bonus=bonus, total=inside, other=outside
        )
        return Decision(True, [said], rules)

    return Interpretation.of(added, *rules)


KINDS: Final = (_out, _save, _long_shot, _restart, _turn, _sprint, _with_bonus)
