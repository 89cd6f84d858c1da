"""Playing a card: who is asked, and what every card does whatever its effect."""

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.cards import Card, During
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import DUEL_STOPS, WINDOW, Duel, Phase, State, side_at
from calcio_zona.rules.base import duels, hands, turn

PRIORITY = Rule(
    "card.priority",
    "Before the dice of a contrast or a shot, the coach whose turn it is has the first chance to play a card; after them, the coach who is losing has it. Each card played starts the asking again, and no card comes between the two rolls. A coach is asked whenever public facts allow a card: he holds some card, is within his limit, and the game has a card for that moment.",
    "Prima dei dadi di un contrasto o di un tiro, il primo a poter giocare una carta è chi è di turno; dopo i dadi, chi sta perdendo il confronto. Ogni carta giocata fa ricominciare il giro, e tra i due lanci non si giocano carte. Un giocatore viene interpellato ogni volta che, per quanto tutti sanno, potrebbe giocarne una: ha carte in mano, non ha raggiunto il limite, e nel gioco esiste una carta adatta al momento.",
    basis=STAND_IN,
)
MAY_STILL_PLAY = PRIORITY.refusal(
    "{Side} may still play a card; `done` declines.",
    "{Side} può ancora giocare una carta; con `fatto` rinuncia.",
    final=True,
)
ASKED_FIRST = PRIORITY.refusal(
    "{Side} has the first chance to play a card.",
    "Tocca prima {side:a} decidere se giocare una carta.",
)
BETWEEN_ROLLS = PRIORITY.refusal(
    "No card may be played between the two rolls: {side} must roll first.",
    "Tra i due lanci non si giocano carte: prima {side} deve lanciare i dadi.",
)
DECLINED = PRIORITY.refusal(
    "{Side} has already passed up the chance to play a card.",
    "{Side} ha già rinunciato a giocare una carta.",
)
NO_CARD = PRIORITY.news("{Side} plays no card.", "{Side} non gioca carte.", routine=True)

# A card's own rule says these.
NAMES_HIS_OWN = hands.HELD.refusal(
    "{card} names one of {side}'s own footballers.",
    "Per {card} va indicato un calciatore {side:di}.",
    firm=True,
)
NAMES_NOBODY = hands.HELD.refusal(
    "Play {card} without naming a footballer.",
    "Gioca {card} senza indicare un calciatore.",
    firm=True,
)
PLAYS = hands.HELD.news("{Side} plays {card}.", "{Side} gioca {card}.")
CHANGES_TOTAL = hands.HELD.news(
    "{Side} plays {card}: {amount:+}.", "{Side} gioca {card}: {amount:+}."
)
LOWERS_TOTAL = hands.HELD.news(
    "{Side} plays {card}: {amount:+} for {other}.", "{Side} gioca {card}: {amount:+} per {other}."
)


def is_turn_card(state: Position, card: Card) -> bool:
    """Whether a card belongs to the turn, and not to a contrast or a shot."""
    during = state.game.effects[card.effect].during
    return state.due not in DUEL_STOPS if during is During.ANY else during is During.TURN


def goes_with_the_shot(state: Position, side: Side, card: Card) -> bool:
    """Whether it is being named for his shot, which is announced and not yet rolled."""
    duel = state.duel
    unrolled = duel is not None and duel.is_shot and duel.rolls == (None, None)
    mine = unrolled and state.due in DUEL_STOPS and side is state.turn
    return mine and state.game.effects[card.effect].with_shot


@hands.HELD.forbids(Play, stage=Stage.MOMENT)
def a_card_of_the_game(state: State, side: Side, play: Play) -> Verdict | None:
    return None if play.card in state.game.playable else hands.NO_SUCH_CARD(word=play.card)


@hands.HELD.forbids(Play, stage=Stage.MEANING)
def on_what_it_needs(state: State, side: Side, play: Play) -> Verdict | None:
    effect = state.game.effect_of(play.card)
    if not effect.on_footballer:
        return None if play.square is None else NAMES_NOBODY.under(effect.rule)(card=play.card)
    if play.square is None or side_at(state.masks, play.square) is not side:
        return NAMES_HIS_OWN.under(effect.rule)(card=play.card, side=side)
    return None


@hands.HELD.forbids(Play, stage=Stage.COST)
def from_his_hand(state: State, side: Side, play: Play) -> Verdict | None:
    return hands.holding_fault(state, side, (play.card,))


@PRIORITY.forbids(Play, stage=Stage.COST)
def when_he_is_asked(state: State, side: Side, play: Play) -> Verdict | None:
    duel, card = state.duel, state.game.playable[play.card]
    if duel is None or (state.due is WINDOW and state.asked is side):
        return None
    if is_turn_card(state, card) and not goes_with_the_shot(state, side, card):
        return None
    if state.due is WINDOW and side in duel.waiting:
        return ASKED_FIRST(side=state.asked)
    if duel.phase is Phase.ANNOUNCED and duel.rolls != (None, None):
        return BETWEEN_ROLLS(side=state.asked)
    return DECLINED(side=side)


def count_as_played(draft: Draft, side: Side, card: Card, for_the_turn: bool) -> None:
    this_turn = draft.this_turn
    lasting = (card.name,) if for_the_turn and side is draft.turn else ()
    played = (*this_turn.played, (side, card.name))
    draft.this_turn = this_turn._replace(played=played, in_force=this_turn.in_force + lasting)


@hands.HELD.carries_out(Play)
def play(draft: Draft, side: Side, action: Play) -> None:
    card, duel = draft.game.playable[action.card], draft.duel
    effect, for_the_turn = draft.game.effects[card.effect], is_turn_card(draft, card)
    hands.play(draft, side, card.name)
    count_as_played(draft, side, card, for_the_turn)
    if for_the_turn and draft.due not in DUEL_STOPS:
        turn.move_on(draft)
    if effect.perform is not None:
        effect.perform(draft, side, card, action)
    elif duel is None or for_the_turn:
        draft.tell(PLAYS.under(effect.rule), side=side, card=card.name)
    else:
        _join_the_duel(draft, duel, side, card)


def _join_the_duel(draft: Draft, duel: Duel, side: Side, card: Card) -> None:
    whose = side if card.amount >= 0 else OTHER[side]
    news = CHANGES_TOTAL if card.amount > 0 else LOWERS_TOTAL if card.amount else PLAYS
    draft.tell(
        news.under(draft.game.card_rule(card)),
        side=side,
        card=card.name,
        amount=card.amount,
        other=whose,
    )
    ask_again(draft, duel._replace(cards=(*duel.cards, (whose, card.name))))


def ask_again(draft: Draft, duel: Duel) -> None:
    """After a card, the dice that are down count anew and both coaches are asked again."""
    if duel.phase is not Phase.ANNOUNCED:
        duel = duel._replace(phase=Phase.ROLLED)
        duels.tell_standing(draft, duel)
    duels.ask(draft, duel)
