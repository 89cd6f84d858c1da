"""Where each card belongs: to a coach's own turn, or to one contrast or shot."""

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import READING
from calcio_zona.model.cards import BASE, Card, During, PlayedBy
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import deck_rule
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import (
    DEAL,
    DUEL_STOPS,
    ROLL,
    SET_UP_STOPS,
    TURN_STOPS,
    Duel,
    Phase,
    State,
)
from calcio_zona.rules.base import cards, stops, turn

MOMENT = Rule(
    "card.moment",
    "Each 01L card has its moment. Palla-fuori, ricontrasta and adrenalina belong to one contrast or shot: they are played from its announcement (ricontrasta, from its result) until the next action or turn card. The turn cards, scatto, tiro-al-volo and tiro-ad-effetto, are played in one's own turn, outside any contrast, shot or set-up, and last for that turn; the last two may also be named with their shot, before its dice. An action is a run, a pass, a cross, a shot, a contrast or `end`.",
    "Ogni carta 01L ha il suo momento. Palla-fuori, ricontrasta e adrenalina riguardano un singolo contrasto o tiro: si giocano da quando è dichiarato (ricontrasta, da quando se ne conosce l'esito) fino alla successiva azione o carta di turno. Le carte di turno, cioè scatto, tiro-al-volo e tiro-ad-effetto, si giocano nel proprio turno, ma non durante un contrasto, un tiro o la preparazione di una ripresa, e valgono per quel turno; le ultime due si possono anche dichiarare insieme al tiro, prima dei dadi. Sono azioni il movimento, il passaggio, il cross, il tiro, il contrasto e `fine`.",
    basis=READING,
)
OWN_TURN = MOMENT.refusal(
    "It is {side}'s turn, and {card} is played only in one's own.",
    "È il turno {side:di}, e {card} si gioca solo nel proprio turno.",
)
AFTER_THE_SET_UP = MOMENT.refusal(
    "Too early for {card}: the restart must be set up first.",
    "Troppo presto per {card}: prima va preparata la ripresa del gioco.",
)
NOT_IN_A_CONTRAST = MOMENT.refusal(
    "Nobody may play {card} during a contrast.", "Durante un contrasto non si può giocare {card}."
)
AFTER_BOTH_ROLLS = MOMENT.refusal(
    "{card} answers the dice: both must roll first.",
    "{card} risponde ai dadi: prima devono lanciare entrambi.",
    final=True,
)
GONE_TO_THE_ROLL = turn.ORDER.refusal(
    "{Side} has chosen to roll, so the dice come first.",
    "{Side} ha scelto di passare ai dadi: ora deve lanciarli.",
)

BASE_ROLL = Rule(
    "card.base-roll",
    "A base card must come before the roll that it changes: the turn's, a contrast's or a shot's.",
    "Una carta base va giocata prima del lancio che modifica: quello del turno, di un contrasto o di un tiro.",
    basis=READING,
)
# A card with a rule of its own says these under it.
NO_CONTRAST = BASE_ROLL.refusal(
    "There is no contrast to play {card} on.",
    "Non c'è nessun contrasto su cui giocare {card}.",
    final=True,
)
NO_SHOT = BASE_ROLL.refusal(
    "There is no shot to play {card} on.", "Non c'è nessun tiro su cui giocare {card}.", final=True
)
WHOSE = BASE_ROLL.refusal(
    "Here only {side} may play {card}.", "Qui solo {side} può giocare {card}."
)


def turn_is_over(state: Position, side: Side) -> bool:
    """Whether that side's turn has just ended, so that a card for it is late, not misplaced."""
    return side is not state.turn and state.number > 1 and state.points is None


def is_past(duel: Duel) -> bool:
    return duel.phase is Phase.PAST or duel.phase is Phase.OUT


@MOMENT.forbids(Play, stage=Stage.MEANING)
def where_it_belongs(state: State, side: Side, play: Play) -> Verdict | None:
    card = state.game.playable[play.card]
    if state.number == 0 or state.due is DEAL:
        return stops.waiting(state)
    if cards.is_turn_card(state, card):
        return _in_his_own_turn(state, side, card)
    return _in_its_duel(state, side, card)


def _in_his_own_turn(state: State, side: Side, card: Card) -> Verdict | None:
    if side is not state.turn:
        if state.game.effects[card.effect].during is During.ANY and state.due in TURN_STOPS:
            return turn.OTHER_SIDE(side=state.turn)  # the real card may be one for such a moment
        refusal = OWN_TURN.under(BASE_ROLL) if card.deck == BASE else OWN_TURN
        return None if turn_is_over(state, side) else refusal(card=card.name, side=state.turn)
    if state.due is ROLL:
        return GONE_TO_THE_ROLL(side=side)
    if state.due in SET_UP_STOPS:
        return AFTER_THE_SET_UP(card=card.name)
    in_contrast = state.due in DUEL_STOPS and state.duel is not None and not state.duel.is_shot
    return NOT_IN_A_CONTRAST(card=card.name) if in_contrast else None


def _in_its_duel(state: State, side: Side, card: Card) -> Verdict | None:
    duel, effect = state.duel, state.game.effects[card.effect]
    rule = BASE_ROLL if effect.rule.id == deck_rule(BASE) else effect.rule
    if duel is None or effect.during is (During.CONTRAST if duel.is_shot else During.SHOT):
        return (NO_SHOT if effect.during is During.SHOT else NO_CONTRAST).under(rule)(
            card=card.name
        )
    if effect.answers_dice and None in duel.rolls and not is_past(duel):
        return AFTER_BOTH_ROLLS(effect.rule, card=card.name)
    player = effect.player(card)
    if (
        is_past(duel)
        or player is PlayedBy.EITHER
        or (player is PlayedBy.CARRIER) == (side is duel.carrier)
    ):
        return None
    return WHOSE.under(rule)(card=card.name, side=OTHER[side])
