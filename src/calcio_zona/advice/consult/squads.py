"""The opening hand, a substitution, and what a table asks about the Libero."""

from typing import Final

from calcio_zona.advice.consult import totals
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts, Proviso, names, quoting
from calcio_zona.advice.consult.scenes import (
    HALVES,
    TrialScene,
    custom_rules,
    restart_square,
    taker,
)
from calcio_zona.engine import opening, queries
from calcio_zona.model.actions import Sub
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import note
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.in_force import changed_by
from calcio_zona.model.sides import AWAY, HOME, Pair
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.rules.base import hands, substitution
from calcio_zona.rules.expansion.libero import LIBERO
from calcio_zona.sentences import consult_text

LIBEROS: Final = Fact("liberos", consult_text.LIBEROS, quoting(consult_text.SO_MANY_LIBEROS))
ON: Final = Fact("on", consult_text.ON, quoting(consult_text.COMES_ON))
OFF: Final = Fact("off", consult_text.OFF, quoting(consult_text.GOES_OFF))
HELD: Final = Fact("cards", consult_text.HELD, quoting(consult_text.SO_MANY_HELD))
DEED: Final = Fact("libero", consult_text.LIBERO, consult_text.LIBERO_DEEDS)
_HANDS: Final = range(7)


def opening_hand(facts: Facts, game: Game) -> Decision:
    """How many cards does a coach start with?"""
    return _hand(int(facts.of(LIBEROS, range(3))), game)


def substitution_price(facts: Facts, game: Game) -> Decision:
    """What does this substitution cost, and are so many cards enough?"""
    on = Mark.parse(facts.required(ON, (*game.called_up, *game.reserves)))
    leaving = [mark for mark in game.squad if (mark.role == KEEPER) == (on.role == KEEPER)]
    off = facts.of(OFF, leaving, _base_footballer(game))
    held = facts.optional(HELD, _HANDS)
    return _sub(on, Mark.parse(off), None if held is None else int(held), game)


def libero(facts: Facts, game: Game) -> Decision:
    """What does the Libero cost, and where has he his bonus?"""
    marks, other = _liberos_and_another(game)
    deed = facts.required(DEED, consult_text.LIBERO_DEEDS)
    if deed in ("starts", "both-start"):
        return _hand(1 if deed == "starts" else 2, game)
    if deed == "bonus":
        where = facts.of(totals.WHERE, HALVES)
        return _his_bonus(Mark.parse(facts.of(totals.MARK, marks)), where, game)
    on, off = (marks[0], other) if deed == "comes-on" else (other, marks[0])
    return _sub(on, off, None, game)


def can_afford_libero(facts: Facts, game: Game) -> Decision:
    """Are my cards enough to bring him on?"""
    marks, other = _liberos_and_another(game)
    return _sub(marks[0], other, int(facts.of(HELD, _HANDS)), game)._replace(heading=None)


def _his_bonus(mark: Mark, where: str, game: Game) -> Decision:
    """Where he adds just his circled number, nobody need say which Libero he is."""
    decision = totals.bonus_there(mark, where, game)
    if decision.outcome.get("bonus") not in (0, mark.bonus):
        return decision
    if not decision.outcome["bonus"]:
        return decision.saying(consult_text.LIBERO_ADDS_NOTHING)
    with_it = decision._replace(outcome={"bonus": "circled"}, heading=note(consult_text.HAS_BONUS))
    return with_it.saying(consult_text.LIBERO_ADDS)


def _liberos_and_another(game: Game) -> tuple[list[Mark], Mark]:
    if not (marks := [mark for mark in game.squad if mark.role == LIBERO]):
        raise NotationError(consult_text.NO_LIBERO)
    return marks, next(mark for mark in game.squad if mark.role not in (KEEPER, LIBERO))


def _base_footballer(game: Game) -> Proviso:
    marks = (mark for mark in game.squad if mark not in game.called_up)
    return Proviso(names(marks), consult_text.IF_NO_LIBERO_LEAVES)


def _hand(liberos: int, game: Game) -> Decision:
    """The opening hand of a coach who starts so many Liberos, as a new match would deal it."""
    called = [mark for mark in game.called_up if mark.role == LIBERO] or [Mark(1, LIBERO, 0)]
    others = sorted(game.starters, key=lambda mark: mark.role != KEEPER)
    starters = [*others[: max(len(others) - liberos, 1)], *(called * liberos)[:liberos]]
    if (refusal := opening.starters_fault(game, starters)) is not None:
        return Decision.refused(refusal)
    decks = opening.opening_hand(game, starters)
    counts = {deck or "any": decks.count(deck) for deck in decks}
    theirs = custom_rules(game, changed_by(game.plain.at(Point.OPENING_HAND), (), game, starters))
    rules = ("hand.expansion-start", "hand.short-split") if liberos else ("hand.opening",)
    said = [
        note(consult_text.HAND, n=len(decks), decks=decks if all(decks) else consult_text.ANY_DECK)
    ]
    two = ("squad.two-starters",) if liberos == 2 else ()
    outcome = {"cards": len(decks), "decks": counts}
    heading = note(consult_text.STARTS_WITH, n=len(decks))
    return Decision(True, said, theirs + rules + two, outcome, heading=heading)


def _sub(on: Mark, off: Mark, cards: int | None, game: Game) -> Decision:
    decision = _substitution(on, off, cards, None, game)
    if not decision.legal:  # some rules keep substitutions for a restart
        at_a_restart = _substitution(on, off, cards, Restart.THROW_IN, game)
        if at_a_restart.legal or decision.rules[0] == substitution.WHEN.id:
            return at_a_restart
    return decision


def _substitution(
    on: Mark, off: Mark, cards: int | None, restart: Restart | None, game: Game
) -> Decision:
    square = Square.at(2, 3)
    ball = restart_square(game, Restart.THROW_IN, Square.at(0, 4))
    home = f"{off}@{square} {taker(game, restart, ball)}"

    def holding(count: int) -> TrialScene:
        held = " ".join([BASE] * count)
        scene = TrialScene(
            game, home=home, ball=str(ball), restart=restart, home_hand=held, away_hand=""
        )
        benches = scene.state.benches
        scene.state = scene.state._replace(benches=Pair(((*benches[HOME], on), benches[AWAY])))
        return scene

    price = queries.cost(holding(0).state, Sub(square, on))
    action = Sub(square, on, [BASE] * price)
    scene = holding(price)
    if not (verdict := scene.enter(action, HOME)):
        return Decision.refused(verdict)
    # The moment is assumed, so the rule that names it is no ground for the answer.
    rules = tuple(rule for rule in scene.rules if rule != substitution.WHEN.id)
    if cards is not None and cards < price and not (verdict := holding(cards).enter(action, HOME)):
        if verdict.why is not hands.TOO_FEW:
            return Decision.refused(verdict)
        return Decision(
            False, [note(consult_text.TOO_FEW, price=price, held=cards)], rules[:1], {"cost": price}
        )
    said = [note(consult_text.SUB_PAID if price else consult_text.SUB_FREE, price=price)]
    assumed = [note(consult_text.ASSUMED_MAY_SUBSTITUTE)]
    heading = note(consult_text.PRICE if price else consult_text.FREE, n=price)
    rules = rules or (substitution.FREE.id,)
    return Decision(True, said, rules, {"cost": price}, assumed=assumed, heading=heading)
