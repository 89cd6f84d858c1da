"""Playing a card: who is asked, and what every card does whatever its effect."""

from collections.abc import Sequence

from calcio_zona.model import slots
from calcio_zona.model.actions import Play
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.cards import Card
from calcio_zona.model.changes import as_several
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.moments import Moment
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import (
    ANNOUNCED,
    DICE_STOPS,
    DUEL_STOPS,
    ROLLED,
    WINDOW,
    Duel,
    State,
)
from calcio_zona.rules.base import duels, hands, turn

PRIORITY = Rule(
    "card.priority",
    "Before the dice of a contrast or a shot, the coach whose turn it is has the first chance to play a card; after them, the coach who is losing has it. Each card played starts the asking again, and no card comes between the two rolls. A coach is asked whenever public facts allow a card: he holds some card, is within his limit, and the game has a card for that moment.",
    "Prima dei dadi di un contrasto o di un tiro, il primo a poter giocare una carta è chi è di turno; dopo i dadi, chi sta perdendo il confronto. Ogni carta giocata fa ricominciare il giro, e tra i due lanci non si giocano carte. Un giocatore viene interpellato ogni volta che, per quanto tutti sanno, potrebbe giocarne una: ha carte in mano, non ha raggiunto il limite, e nel gioco esiste una carta adatta al momento.",
    basis=STAND_IN,
    about=("who plays a card first", "su chi gioca per primo una carta"),
    question=BoxQuestion(("who plays a card first", "precedenza con le carte")),
)
MAY_STILL_PLAY = PRIORITY.refusal(
    "{Side} may still play a card; `done` declines.",
    "{Side} può ancora giocare una carta; con `fatto` rinuncia.",
    stops_checking=True,
)
ASKED_FIRST = PRIORITY.refusal(
    "{Side} has the first chance to play a card.",
    "Tocca prima {side:a} decidere se giocare una carta.",
)
BETWEEN_ROLLS = PRIORITY.refusal(
    "No card may be played between the two rolls: {side} must roll first.",
    "Tra i due lanci non si giocano carte: prima {side} deve lanciare i dadi.",
)
DICE_ARE_DUE = turn.ORDER.refusal("{Side} must roll first.", "{Side} deve prima lanciare i dadi.")
DECLINED = PRIORITY.refusal(
    "{Side} has already passed up the chance to play a card.",
    "{Side} ha già rinunciato a giocare una carta.",
)
NO_CARD = PRIORITY.news("{Side} plays no card.", "{Side} non gioca carte.", routine=True)

# These sentences are credited to the rule of the card that is played.
NAMES_HIS_OWN = hands.HELD.refusal(
    "{Side} must name one of its own footballers to play {card} on.",
    "{Side} deve indicare su quale dei suoi calciatori gioca {card}.",
    impossible=True,
)
NAMES_NOBODY = hands.HELD.refusal(
    "Play {card} without naming a footballer.",
    "Gioca {card} senza indicare un calciatore.",
    impossible=True,
)
PLAYS = hands.HELD.news("{Side} plays {card}.", "{Side} gioca {card}.")
CHANGES_TOTAL = hands.HELD.news(
    "{Side} plays {card}: {amount:+}.", "{Side} gioca {card}: {amount:+}."
)
LOWERS_TOTAL = hands.HELD.news(
    "{Side} plays {card}: {amount:+} for {other}.", "{Side} gioca {card}: {amount:+} per {other}."
)


def is_turn_card(state: Position, card: Card) -> bool:
    return state.game.effects[card.effect].is_for_the_turn(state.due in DUEL_STOPS)


@PRIORITY.provides(slots.FIRST_ASKED)
def the_mover_and_then_the_loser(state: State, duel: Duel) -> Side:
    return duels.winner(state, duel).other if duel.phase is ROLLED else state.turn


def a_card_of_the_game(state: State, side: Side, play: Play) -> Verdict | None:
    return None if play.card in state.game.playable else hands.NO_SUCH_CARD(word=play.card)


def on_what_it_needs(state: State, side: Side, play: Play) -> Verdict | None:
    effect = state.game.effect_of(play.card)
    if not effect.on_footballer:
        return None if play.square is None else NAMES_NOBODY.under(effect.rule)(card=play.card)
    if play.square is None or state.side_at(play.square) is not side:
        return NAMES_HIS_OWN.under(effect.rule)(card=play.card, side=side)
    return None


def from_his_hand(state: State, side: Side, play: Play) -> Verdict | None:
    return hands.holding_fault(state, side, (play.card,))


def when_he_is_asked(moment: Moment, card: Card) -> Verdict | None:
    if moment.phase is None or (moment.due is WINDOW and moment.asked is moment.side):
        return None
    if moment.is_for_the_turn(card) and not moment.goes_with_the_shot(card):
        return None
    if moment.due is WINDOW and moment.still_to_ask:
        return ASKED_FIRST(side=moment.asked)
    if moment.phase is ANNOUNCED and moment.rolls:
        return BETWEEN_ROLLS(side=moment.asked)
    return DECLINED(side=moment.side)


def not_while_dice_are_due(moment: Moment, card: Card) -> Verdict | None:
    return DICE_ARE_DUE(side=moment.asked) if moment.due in DICE_STOPS else None


def while_it_could_still_act(state: State, side: Side, play: Play) -> Verdict | None:
    """Even the referee can allow a late card only while the duel's footballers are in place."""
    card = state.game.playable[play.card]
    duel = state.duel
    if duel is None or is_turn_card(state, card) or state.due in DUEL_STOPS:
        return None
    in_place = tuple(map(state.side_at, duel.squares)) == SIDES
    could_act = in_place and not duel.is_shot and duel.number == state.number
    return None if could_act else DECLINED(side=side)._replace(firm=True)


def count_as_played(draft: Draft, side: Side, card: Card, for_the_turn: bool) -> None:
    this_turn = draft.this_turn
    lasting = (card.name,) if for_the_turn and side is draft.turn else ()
    played = (*this_turn.played, (side, card.name))
    draft.this_turn = this_turn._replace(played=played, in_force=this_turn.in_force + lasting)


def _told_by_its_sequel(game: Game, card: Card, events: Sequence[Event]) -> bool:
    """Whether the first news comes from one of the card's own `settles` hooks."""
    own = {hook.rule for hook in game.hooks_of(card) if hook.point is Point.SETTLES}
    return any(event.rule in own for event in events[:1])


def play(draft: Draft, side: Side, action: Play) -> None:
    game = draft.game
    card = draft.game.playable[action.card]
    effect = game.effects[card.effect]
    for_the_turn = is_turn_card(draft, card)
    whose = side if card.amount >= 0 else side.other
    hands.play(draft, side, card.name)
    count_as_played(draft, side, card, for_the_turn)
    if for_the_turn and draft.due not in DUEL_STOPS:
        turn.move_on(draft)
    counts = not for_the_turn and effect.lies_on_duel
    if counts and draft.duel is not None:
        draft.duel = draft.duel._replace(cards=(*draft.duel.cards, (whose, card.name)))
    events = draft.events
    told = len(draft.events or ())
    has_news = False
    for hook in game.in_force(draft.before).does[card.effect]:
        changes = as_several(hook.function(draft.freeze(), side, action))
        has_news |= Event in map(type, changes)
        draft.obey(hook.rule, changes)
    if events is not None and not (has_news or _told_by_its_sequel(game, card, events[told:])):
        amount = card.amount if counts else 0
        news = PLAYS
        if amount:
            news = CHANGES_TOTAL if amount > 0 else LOWERS_TOTAL
        news = news.under(game.card_rule(card))
        events.insert(told, news(side=side, card=card.name, amount=amount, other=whose))
    if not (for_the_turn or draft.steps or draft.turns or draft.duel is None):
        duels.ask_again(draft, draft.duel, uncounted=bool(game.words_on(card)))
