"""When a card may be played, and how many. All of it follows from public facts."""

from collections.abc import Iterator
from typing import Final

from calcio_zona.model.cards import BASE, SAVE_EFFECTS, SHOT_EFFECTS, TURN_EFFECTS, Card, Effect
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Verdict, fault, firm
from calcio_zona.model.game import Game
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DUEL_STOPS,
    ROLL,
    TURN_STOPS,
    WINDOW,
    Duel,
    Phase,
    Played,
)
from calcio_zona.rules import out_of_play

_OWN_RULE: Final = {
    Effect.PALLA_FUORI: "out.who",
    Effect.RICONTRASTA: "card.ricontrasta",
    Effect.ADRENALINA: "card.adrenalina",
}


def limit_fault(game: Game, played: Played, side: Side, card: Card) -> Verdict | None:
    """card.one-per-turn, card.limit-scope."""
    for by, name in played:
        if by is side and game.deck_of(name) == card.deck:
            return fault("card.one-per-turn", side=side, card=name)
    scope = game.readings.card_limit
    for by, name in played:
        if scope == "shared" or (scope == "per-coach" and by is side):
            why = "card.limit-scope" if by is side else "card.limit-scope/shared"
            return fault(why, "card.one-per-turn", side=by, card=name)
    return None


def is_turn_card(state: Position, card: Card) -> bool:
    """Whether a card belongs to the turn. A manual one belongs to a contrast or shot in one."""
    if card.effect is Effect.MANUAL:
        return state.due not in DUEL_STOPS
    return card.effect in TURN_EFFECTS


def moment_fault(state: Position, side: Side, card: Card) -> Verdict | None:
    """Whether this is the card's moment, whoever is being asked."""
    if is_turn_card(state, card):
        return _turn_card_fault(state, side, card)
    duel = state.duel
    for_shot = card.effect in SHOT_EFFECTS
    if duel is not None and card.effect is Effect.RICONTRASTA:
        if duel.phase is Phase.OUT:
            return firm("card.ricontrasta-how/out")
        if duel.is_shot and duel.phase is not Phase.PAST:
            return firm("card.ricontrasta-how/shot")
    if duel is None or (duel.is_shot != for_shot and card.effect is not Effect.MANUAL):
        rule = _OWN_RULE.get(card.effect, "card.base-roll")
        return firm(f"{rule}/no-shot" if for_shot else f"{rule}/no-contrast", card=card.name)
    return _duel_card_fault(state, duel, side, card)


def _too_late(card: Card, detail: str = "moved-on") -> Verdict:
    if card.deck == BASE:
        return firm("card.base-timing", "card.base-roll", card=card.name)
    return firm(f"card.window/{detail}", "card.moment", card=card.name)


def _duel_card_fault(state: Position, duel: Duel, side: Side, card: Card) -> Verdict | None:
    effect = card.effect
    if duel.phase in (Phase.PAST, Phase.OUT):
        return _too_late(card)
    if effect in SHOT_EFFECTS and (side is duel.carrier) == (effect in SAVE_EFFECTS):
        rule = _OWN_RULE.get(effect, "card.base-roll")
        return firm(f"{rule}/whose", card=card.name, side=side.other)
    if effect is Effect.PALLA_FUORI and side is duel.carrier:
        return firm("out.who", "out.awarded", side=side)
    if card.deck == BASE and duel.rolls != (None, None):
        return _too_late(card)
    if duel.is_shot and duel.phase is Phase.SETTLED:
        # The shot's turn is over, perhaps because its limit left nobody to ask.
        over_limit = limit_fault(state.game, duel.played, side, card)
        return _too_late(card, "settled") if over_limit is None else over_limit
    if effect is Effect.RICONTRASTA and duel.phase is Phase.ANNOUNCED:
        return firm("card.moment/early", "card.ricontrasta")
    if effect is Effect.PALLA_FUORI:
        return out_of_play.fault_at(state.game, duel.squares[duel.carrier])
    return None


def _turn_card_fault(state: Position, side: Side, card: Card) -> Verdict | None:
    base, manual = card.deck == BASE, card.effect is Effect.MANUAL
    if side is not state.turn:
        if manual and state.due in TURN_STOPS and not (base and state.points is not None):
            return fault("turn.order/other-side", side=state.turn)
        if (manual and base) or (state.number > 1 and state.points is None):
            return _too_late(card, "turn-over")
        rule = "card.base-roll" if base else "card.moment"
        return firm(f"{rule}/own-turn", card=card.name, side=state.turn)
    if state.due is BEFORE_ROLL:
        return None
    if state.due is ROLL:
        return fault("turn.order/declined", side=side)
    if state.points is None and state.due not in DUEL_STOPS:
        return firm("card.moment/set-up", card=card.name)
    if base or (card.effect is Effect.MOVE and state.acted):
        return _too_late(card)
    if state.due in DUEL_STOPS and state.duel is not None:
        if state.duel.is_shot:
            return _too_late(card, "shot")
        return firm("card.moment/contrast", card=card.name)
    if state.acted and state.game.readings.turn_cards == "before-action":
        return firm("card.turn-cards", "card.window", card=card.name)
    return None


def priority_fault(state: Position, side: Side, card: Card) -> Verdict | None:
    """card.priority: in a contrast or a shot, a coach plays only when he is asked."""
    duel = state.duel
    if duel is None or is_turn_card(state, card) or (state.due is WINDOW and state.asked is side):
        return None
    if state.due is WINDOW and side in duel.waiting:
        return fault("card.priority/order", side=state.asked)
    if duel.phase is Phase.ANNOUNCED and duel.rolls != (None, None):
        return fault("card.priority/between-rolls", side=state.asked)
    return fault("card.priority/declined", side=side)


def playable(state: Position, side: Side) -> Iterator[Card]:
    """The cards of the game that a coach could play in this contrast or shot, if he held them."""
    game, played = state.game, state.this_turn.played
    return (
        card
        for card in game.playable.values()
        if not is_turn_card(state, card)
        and limit_fault(game, played, side, card) is None
        and moment_fault(state, side, card) is None
    )


def is_asked(state: Position, side: Side) -> bool:
    """card.priority: he holds a card, and some card of the game could be played here."""
    return bool(state.hands[side]) and any(playable(state, side))


def rules_used(state: Position, card: Card) -> tuple[str, ...]:
    """The rules that let this card be played just now."""
    uses: tuple[str, ...] = ("card.limit-scope",) if state.this_turn.played else ()
    if not is_turn_card(state, card):
        rolled = state.duel is not None and state.duel.rolls != (None, None)
        if card.deck == BASE:
            return (*uses, "card.base-timing", "card.base-roll")
        return (*uses, "card.window") if rolled else uses
    if card.deck == BASE:
        return (*uses, "card.base-timing")
    if state.acted:
        return (*uses, "card.turn-cards")
    return uses if state.points is None else (*uses, "card.window")
