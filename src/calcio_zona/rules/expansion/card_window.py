"""The card window. A base card comes before its dice; an expansion's card may also follow them,
until the next action."""

from collections.abc import Iterable

from calcio_zona.model.actions import (
    Play,
)
from calcio_zona.model.basis import PRINTED
from calcio_zona.model.cards import BASE, Card, During
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Refusal, Verdict
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import (
    DUEL_STOPS,
    TURN_STOPS,
    Phase,
    State,
    side_at,
)
from calcio_zona.rules.base import base_cards, cards, shot
from calcio_zona.rules.expansion import card_limit, card_moments

BASE_TIMING = Rule(
    "card.base-timing",
    "A base card must be played before the dice are rolled, never after.",
    "Una carta base si gioca prima di lanciare i dadi, mai dopo.",
    basis=PRINTED,
)
AFTER_ITS_DICE = BASE_TIMING.refusal(
    "Too late for {card}: it must come before its dice, like every base card.",
    "Troppo tardi per {card}: va giocata prima dei dadi, come ogni carta base.",
    alone=True,
)

WINDOW_RULE = Rule(
    "card.window",
    "A 01L card may be played before the dice or after them, until the next action is made.",
    "Una carta 01L si può giocare sia prima sia dopo i dadi, finché non si fa l'azione successiva.",
    basis=PRINTED,
)
MOVED_ON = WINDOW_RULE.refusal(
    "Too late for {card}: play has moved on.",
    "Troppo tardi per {card}: il gioco è già andato avanti.",
)
ACTION_SINCE = WINDOW_RULE.refusal(
    "Too late for {card}: a new action has been made.",
    "Troppo tardi per {card}: è già stata fatta una nuova azione.",
    alone=True,
)
SHOT_SETTLED = WINDOW_RULE.refusal(
    "Too late for {card}: the shot has been settled.",
    "Troppo tardi per {card}: il tiro è già stato risolto.",
)
SHOT_ROLLED = WINDOW_RULE.refusal(
    "Too late for {card}: the shot has been made.",
    "Troppo tardi per {card}: il tiro è già partito.",
)
TURN_OVER = WINDOW_RULE.refusal(
    "Too late for {card}: that coach's turn is over.",
    "Troppo tardi per {card}: quel turno è finito.",
)


def follows_its_dice(state: Position, side: Side, card: Card) -> bool:
    if cards.is_turn_card(state, card):
        his = side is state.turn or state.game.effects[card.effect].during is During.ANY
        return his and state.points is not None
    return state.duel is not None and state.duel.rolls != (None, None)


def window_shut(state: State, side: Side, card: Card) -> Refusal | None:
    """How play has gone past the card's moment, if it has."""
    duel = state.duel
    if not cards.is_turn_card(state, card):
        if duel is not None and card_moments.is_past(duel):
            return ACTION_SINCE if duel.overtaken else MOVED_ON
        return SHOT_SETTLED if duel and duel.is_shot and duel.phase is Phase.SETTLED else None
    if side is not state.turn:
        any_moment = (
            state.game.effects[card.effect].during is During.ANY and state.due in TURN_STOPS
        )
        return TURN_OVER if card_moments.turn_is_over(state, side) and not any_moment else None
    if duel is not None and duel.is_shot and state.due in DUEL_STOPS:
        return None if cards.goes_with_the_shot(state, side, card) else SHOT_ROLLED
    return MOVED_ON if card.effect == base_cards.MOVE.name and state.acted else None


@BASE_TIMING.forbids(Play)
def before_its_dice(state: State, side: Side, play: Play) -> Verdict | None:
    card = state.game.playable[play.card]
    if card.deck != BASE:
        return None
    late = follows_its_dice(state, side, card) and not state.game.effects[card.effect].answers_dice
    if (late and not cards.goes_with_the_shot(state, side, card)) or window_shut(state, side, card):
        return AFTER_ITS_DICE(card_moments.BASE_ROLL, card=card.name)
    return None


@WINDOW_RULE.forbids(Play)
def before_the_next_action(state: State, side: Side, play: Play) -> Verdict | None:
    card = state.game.playable[play.card]
    if card.deck == BASE or (refusal := window_shut(state, side, card)) is None:
        return None
    if refusal is SHOT_SETTLED and state.duel is not None:
        # The shot's turn is over: perhaps by our goal without dice, or since nobody had a card left.
        if state.duel.rolls == (None, None):
            return refusal(card_moments.MOMENT, shot.RESULT, card=card.name)
        if (spent := card_limit.fault(state.game, state.duel.played, side, card)) is not None:
            return spent
    return refusal(card_moments.MOMENT, card=card.name)


@WINDOW_RULE.forbids(Play, stage=Stage.MEANING)
def while_it_could_still_act(state: State, side: Side, play: Play) -> Verdict | None:
    """A late card may be let stand only while its two footballers are as they were."""
    card, duel = state.game.playable[play.card], state.duel
    if duel is None or cards.is_turn_card(state, card) or state.due in DUEL_STOPS:
        return None
    in_place = all(side_at(state.masks, duel.squares[each]) is each for each in SIDES)
    if in_place and not duel.is_shot and duel.number == state.number:
        return None
    late = before_its_dice if card.deck == BASE else before_the_next_action
    fault = late(state, side, play)
    return None if fault is None else fault._replace(firm=True)


def comes_between_actions(state: State, side: Side, card: Card) -> bool:
    """Whether it is an expansion's turn card after an action, on which the leaflet is unclear."""
    late = card.deck != BASE and cards.is_turn_card(state, card) and state.acted
    return late and not cards.goes_with_the_shot(state, side, card)


@WINDOW_RULE.cites(Play)
def rules_of_timing(state: State, side: Side, play: Play) -> Iterable[Rule]:
    card = state.game.playable[play.card]
    turn_card = cards.is_turn_card(state, card)
    if card.deck == BASE and state.game.effects[card.effect].answers_dice:
        return []  # a ruleset's own card, which could not come before the dice
    if card.deck == BASE:
        return [BASE_TIMING] if turn_card else [BASE_TIMING, card_moments.BASE_ROLL]
    if comes_between_actions(state, side, card):
        return []
    return [WINDOW_RULE] if follows_its_dice(state, side, card) else []
