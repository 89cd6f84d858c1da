"""The opening hand, a draw, and a substitution."""

from typing import Final

from calcio_zona.advice.ask.decisions import Decision, needed
from calcio_zona.advice.ask.play.scenes import TrialScene, custom_rules, restart_square, taker
from calcio_zona.engine import opening, queries
from calcio_zona.model.actions import Sub
from calcio_zona.model.cards import BASE
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.in_force import changed_by
from calcio_zona.model.sides import AWAY, HOME, Pair
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base import hands, substitution
from calcio_zona.rules.expansion.libero import LIBERO
from calcio_zona.sentences import ask_text

_ANY_DECK: Final = Sentence("from the decks that you like", "dai mazzi che preferisci")


def hand(liberos: int | None, game: Game) -> Decision:
    """The opening hand of a coach who starts so many Liberos, as a new match would deal it."""
    liberos = needed(liberos, "liberos", ("0", "1", "2"))
    called = [mark for mark in game.called_up if mark.role == LIBERO] or [Mark(1, LIBERO, 0)]
    others = sorted(game.starters, key=lambda mark: mark.role != KEEPER)
    starters = [*others[: max(len(others) - liberos, 1)], *(called * liberos)[:liberos]]
    if (refusal := opening.starters_fault(game, starters)) is not None:
        return Decision.refused(refusal)
    decks = opening.opening_hand(game, starters)
    counts = {deck or "any": decks.count(deck) for deck in decks}
    theirs = custom_rules(game, changed_by(game.plain.at(Point.OPENING_HAND), (), game, starters))
    rules = ("hand.expansion-start", "hand.short-split") if liberos else ("hand.opening",)
    said = [note(ask_text.HAND, n=len(decks), decks=decks if all(decks) else _ANY_DECK)]
    two = ("squad.two-starters",) if liberos == 2 else ()
    return Decision(True, said, theirs + rules + two, {"cards": len(decks), "decks": counts})


def sub(on: Mark | None, off: Mark | None, cards: int | None, game: Game) -> Decision:
    """What a substitution costs, and whether a coach with so many cards can make it."""
    on = needed(on, "on")
    off = off or next(
        m for m in reversed(game.starters) if (m.role == KEEPER) == (on.role == KEEPER)
    )
    decision = _substitution(on, off, cards, None, game)
    if not decision.legal:  # some rules keep substitutions for a restart
        at_a_restart = _substitution(on, off, cards, Restart.THROW_IN, game)
        if at_a_restart.legal or decision.rules[0] == substitution.WHEN.id:
            return at_a_restart
    return decision


def _substitution(
    on: Mark, off: Mark, cards: int | None, restart: Restart | None, game: Game
) -> Decision:
    square, ball = Square.at(2, 3), restart_square(game, Restart.THROW_IN, 4)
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
    action, scene = Sub(square, on, [BASE] * price), holding(price)
    if not (verdict := scene.enter(action, HOME)):
        return Decision.refused(verdict)
    # The moment is assumed, so the rule that names it is no ground for the answer.
    rules = tuple(rule for rule in scene.rules if rule != substitution.WHEN.id)
    if cards is not None and cards < price and not (verdict := holding(cards).enter(action, HOME)):
        if verdict.why is not hands.TOO_FEW:
            return Decision.refused(verdict)
        return Decision(
            False, [note(ask_text.TOO_FEW, price=price, held=cards)], rules[:1], {"cost": price}
        )
    said = [note(ask_text.SUB_PAID if price else ask_text.SUB_FREE, price=price)]
    assumed = [note(ask_text.ASSUMED_MAY_SUBSTITUTE)]
    return Decision(True, said, rules or (substitution.FREE.id,), {"cost": price}, assumed=assumed)
