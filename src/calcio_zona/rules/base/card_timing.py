"""When a card may be played: in a coach's own turn, or on one contrast or shot."""

from collections.abc import Iterable
from enum import Enum, auto

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import BASE, Card, During, PlayedBy
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.moments import Moment
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DEAL, DUEL_STOPS, ROLL, SET_UP_STOPS, Phase, State
from calcio_zona.rules.base import card_play, stops, turn

MOMENT = Rule(
    "card.moment",
    "Each card has its moment. Some belong to one contrast or shot ({duel_cards}): they are played from its announcement, or from its result if they answer the dice, until the next action or turn card. Turn cards ({turn_cards}) are played in one's own turn, outside any contrast, shot or set-up, and last for that turn; those that change a shot may also be named with it, before its dice. An action is a run, a pass, a cross, a shot, a contrast or `end`.",
    "Ogni carta ha il suo momento. Alcune riguardano un singolo contrasto o tiro ({duel_cards}): si giocano da quando è dichiarato, o da quando se ne conosce l'esito se rispondono ai dadi, fino alla successiva azione o carta di turno. Le carte di turno ({turn_cards}) si giocano nel proprio turno, ma non durante un contrasto, un tiro o la preparazione di una ripresa, e valgono per quel turno; quelle che cambiano un tiro si possono anche dichiarare insieme a esso, prima dei dadi. Sono azioni il movimento, il passaggio, il cross, il tiro, il contrasto e `fine`.",
    basis=READING,
    about=("each card's moment", "sul momento di ogni carta"),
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
    "{card} si gioca dopo i dadi: prima devono lanciare tutti e due.",
    stops_checking=True,
)

BASE_TIMING = Rule(
    "card.base-timing",
    "A base card must be played before the dice are rolled, never after.",
    "Una carta base si gioca prima di lanciare i dadi, mai dopo.",
    basis=PRINTED,
)
AFTER_ITS_DICE = BASE_TIMING.refusal(
    "Too late for {card}: it must come before its dice, like every base card.",
    "Troppo tardi per {card}: va giocata prima dei dadi, come ogni carta base.",
    under_any_reading=True,
)

BASE_ROLL = Rule(
    "card.base-roll",
    "A base card must come before the roll that it changes: the turn's, a contrast's or a shot's.",
    "Una carta base va giocata prima del lancio che modifica: quello del turno, di un contrasto o di un tiro.",
    basis=READING,
    clause_of=BASE_TIMING,
)
# For a card with a rule of its own, these refusals are credited to that rule.
NO_CONTRAST = BASE_ROLL.refusal(
    "There is no contrast to play {card} on.",
    "Non c'è nessun contrasto su cui giocare {card}.",
    stops_checking=True,
)
NO_SHOT = BASE_ROLL.refusal(
    "There is no shot to play {card} on.",
    "Non c'è nessun tiro su cui giocare {card}.",
    stops_checking=True,
)
WHOSE = BASE_ROLL.refusal(
    "Here only {side} may play {card}.", "Qui solo {side} può giocare {card}."
)


class Late(Enum):
    """The way in which a card's moment has passed."""

    ACTION_SINCE = auto()
    MOVED_ON = auto()
    SHOT_SETTLED = auto()
    SHOT_MADE = auto()
    TURN_OVER = auto()


def lateness(moment: Moment, card: Card) -> Late | None:
    if not moment.is_for_the_turn(card):
        if moment.duel_is_past:
            return Late.ACTION_SINCE if moment.overtaken else Late.MOVED_ON
        return Late.SHOT_SETTLED if moment.is_shot and moment.phase is Phase.SETTLED else None
    if moment.side is not moment.turn:
        over = moment.his_turn_is_over and not moment.is_for_any_moment(card)
        return Late.TURN_OVER if over else None
    if moment.is_shot and moment.due in DUEL_STOPS:
        return None if moment.goes_with_the_shot(card) else Late.SHOT_MADE
    has_acted = moment.acted and moment.has_rolled
    return Late.MOVED_ON if moment.effect(card).before_acting and has_acted else None


@MOMENT.quotes
def the_expansions_cards(game: Game) -> dict[str, object]:
    cards = [card for card in game.cards.values() if card.deck != BASE] or game.cards.values()
    turn_cards = [c.name for c in cards if game.effects[c.effect].during is During.TURN]
    return {
        "turn_cards": turn_cards,
        "duel_cards": [c.name for c in cards if c.name not in turn_cards],
    }


def something_to_play_it_on(moment: Moment, card: Card) -> Verdict | None:
    side = moment.side
    effect = moment.effect(card)
    if not moment.turns or moment.due is DEAL:
        return stops.WAITING_FOR[moment.due](side=moment.asked)
    if moment.is_for_the_turn(card):
        if side is not moment.turn:  # a real base card might belong to the opponent's turn
            return turn.OTHER_SIDE(side=moment.turn) if moment.is_for_any_moment(card) else None
        return stops.GONE_TO_THE_ROLL(side=side) if moment.due is ROLL else None
    rule = BASE_ROLL if effect.rule.id == moment.game.deck_rule(BASE) else effect.rule
    other_duel = During.CONTRAST if moment.is_shot else During.SHOT
    if moment.phase is None or effect.during is other_duel:
        refusal = NO_SHOT if effect.during is During.SHOT else NO_CONTRAST
        return refusal.under(rule)(card=card.name)
    if moment.duel_is_past:
        return None
    if effect.answers_dice and moment.rolls < 2:
        return AFTER_BOTH_ROLLS(effect.rule, card=card.name)
    player = effect.player(card)
    his = player is PlayedBy.EITHER or (player is PlayedBy.CARRIER) == (side is moment.carrier)
    return None if his else WHOSE.under(rule)(card=card.name, side=side.other)


@MOMENT.times
def in_his_own_turn(moment: Moment, card: Card) -> Verdict | None:
    if not moment.is_for_the_turn(card):
        return None
    if moment.side is not moment.turn:
        if moment.his_turn_is_over or moment.is_for_any_moment(card):
            return None  # other refusals say it better
        refusal = OWN_TURN.under(BASE_ROLL) if card.deck == BASE else OWN_TURN
        return refusal(card=card.name, side=moment.turn)
    if moment.due in SET_UP_STOPS:
        return AFTER_THE_SET_UP(card=card.name)
    in_contrast = moment.due in DUEL_STOPS and not moment.is_shot
    return NOT_IN_A_CONTRAST(card=card.name) if in_contrast else None


@BASE_TIMING.times
def before_its_dice(moment: Moment, card: Card) -> Verdict | None:
    if card.deck != BASE:
        return None
    after = moment.follows_its_dice(card) and not moment.effect(card).answers_dice
    late = (after and not moment.goes_with_the_shot(card)) or lateness(moment, card)
    return AFTER_ITS_DICE(BASE_ROLL, card=card.name) if late else None


@BASE_TIMING.cites(Play)
def as_a_base_card(state: State, side: Side, play: Play) -> Iterable[Rule]:
    card = state.game.playable[play.card]
    if card.deck != BASE or state.game.effects[card.effect].answers_dice:
        return []  # a base card that answers the dice cannot be bound to come before them
    return [BASE_TIMING] if card_play.is_turn_card(state, card) else [BASE_TIMING, BASE_ROLL]
