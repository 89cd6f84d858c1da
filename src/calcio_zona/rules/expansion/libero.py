"""The Libero: his zone, and what it costs to field him."""

from collections.abc import Iterable, Sequence
from typing import Final

from calcio_zona.model.actions import (
    Sub,
)
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import LIBERO, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import OWN_HALF
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    State,
    find,
    side_at,
)
from calcio_zona.rules.base import hands, substitution
from calcio_zona.rules.expansion import decks

MOST_CALLED_UP: Final = 2
PRICE: Final = 3
SHORT_HAND_SIZE: Final = 2

ZONE = Rule(
    "zone.libero",
    "The zone of the Libero (L) is the whole of his own half, flanks included.",
    "Il Libero (L) ha come zona tutta la metà campo della sua squadra, fasce comprese.",
    basis=PRINTED,
)
ZONE.role(LIBERO, OWN_HALF, depth=0.2)

CALL_UPS = Rule(
    "squad.call-ups",
    "A side may add up to two expansion footballers, such as Liberos, to its squad.",
    "Una squadra può aggiungere alla rosa fino a due calciatori delle espansioni, come i Liberi.",
    basis=PRINTED,
)
TOO_MANY = CALL_UPS.refusal(
    "A side calls up at most two expansion footballers, not {n}.",
    "Si convocano al massimo due calciatori delle espansioni, non {n}.",
    firm=True,
)

SHORT_HAND = Rule(
    "hand.expansion-start",
    "A coach who has an expansion footballer, such as a Libero, among his starters begins with only two cards.",
    "Chi schiera tra i titolari un calciatore delle espansioni, come il Libero, comincia con due sole carte.",
    basis=PRINTED,
)

SHORT_SPLIT = Rule("hand.short-split", "{short_hand}", basis=READING)
SHORT_DECKS = SHORT_SPLIT.setting(
    "readings.short_hand",
    "one-each",
    "The decks of the two opening cards, with a Libero starting",
    "I mazzi delle due carte iniziali, con un Libero titolare",
    choices={
        "one-each": Choice(
            "una-per-mazzo",
            "When a Libero starts the match, his coach's two opening cards are one 01L card and one base card, and there is nothing more to pay.",
            "Se un Libero parte titolare, le due carte iniziali sono una carta 01L e una carta base, e non c'è altro da pagare.",
        ),
        "any-deck": Choice(
            "a-scelta",
            "A coach who starts with a Libero draws his two opening cards from whichever decks he likes, and pays nothing more.",
            "Chi parte con un Libero pesca le due carte iniziali dai mazzi che preferisce, e non paga altro.",
        ),
    },
)

TWO_STARTERS = Rule(
    "squad.two-starters",
    "{two_starters} The 01L leaflet gives the price of starting with one expansion footballer, but not with two.",
    "{two_starters} Il regolamento 01L dice quanto costa schierare dall'inizio un calciatore delle espansioni, ma non due.",
    basis=READING,
)
BOTH_START = TWO_STARTERS.setting(
    "readings.two_starters",
    "forbidden",
    "Whether two Liberos may both start",
    "Se due Liberi possono essere entrambi titolari",
    choices={
        "forbidden": Choice(
            "vietato",
            "Two expansion footballers, such as Liberos, cannot both start: they would cost six cards, and a coach has five.",
            "Due calciatori delle espansioni, come i Liberi, non possono essere entrambi titolari: costerebbero sei carte, e se ne hanno cinque.",
        ),
        "allowed": Choice(
            "ammesso",
            "Two expansion footballers, such as Liberos, may both start, and their coach still begins with two cards.",
            "Due calciatori delle espansioni, come i Liberi, possono essere entrambi titolari, e si comincia comunque con due carte.",
        ),
    },
)
NOT_BOTH = TWO_STARTERS.refusal(
    "Two expansion footballers cannot both start: they would cost six cards, and a coach has five.",
    "Due calciatori delle espansioni non possono essere entrambi titolari: costerebbero sei carte, e se ne hanno cinque.",
    firm=True,
)

COST = Rule(
    "sub.cost",
    "Bringing on an expansion footballer, such as a Libero, costs three cards from the hand, of any deck.",
    "Far entrare un calciatore delle espansioni, come il Libero, costa tre carte della propria mano, di qualunque mazzo.",
    basis=PRINTED,
)
WRONG_PRICE = COST.refusal(
    "Bringing on {mark} costs {price:card}, not {paid}: name them, or their deck, as in `pay {price} base`.",
    "Far entrare {mark} costa {price:card}, non {paid}: indica le carte o il loro mazzo, come in `paga {price} base`.",
)
PAID = COST.news(
    "{Side} pays {price:card} and brings on {mark} for {man}.",
    "{Side} scarta {price:card} e fa entrare {mark} al posto di {man}.",
)

DISCARDS = Rule(
    "sub.discards",
    "The cards paid for a Libero go face down under their decks, in the order named, and do not count as played. {libero_off}",
    "Le carte pagate per un Libero vanno coperte in fondo ai loro mazzi, nell'ordine indicato, e non contano come giocate. {libero_off}",
    basis=READING,
)
TAKING_OFF = DISCARDS.setting(
    "readings.libero_off",
    "free",
    "Whether taking a Libero off costs cards too",
    "Se costa carte anche far uscire un Libero",
    choices={
        "free": Choice(
            "gratis", "Taking a Libero off costs nothing.", "Far uscire un Libero non costa nulla."
        ),
        "paid": Choice(
            "a-pagamento",
            "Taking a Libero off costs three cards too.",
            "Anche far uscire un Libero costa tre carte.",
        ),
    },
)
PAY_TO_LEAVE = DISCARDS.refusal(
    "Taking {mark} off costs {price:card}, not {paid}: name them, or their deck, as in `pay {price} base`.",
    "Far uscire {mark} costa {price:card}, non {paid}: indica le carte o il loro mazzo, come in `paga {price} base`.",
)


def count(marks: Iterable[Mark]) -> int:
    return sum(mark.role == LIBERO for mark in marks)


@CALL_UPS.forbids_starters
def two_at_most(game: Game, marks: Sequence[Mark]) -> Verdict | None:
    return TOO_MANY(n=count(marks)) if count(marks) > MOST_CALLED_UP else None


@TWO_STARTERS.forbids_starters
def not_both(game: Game, marks: Sequence[Mark]) -> Verdict | None:
    both = count(marks) == MOST_CALLED_UP and BOTH_START.of(game) == "forbidden"
    return NOT_BOTH(SHORT_HAND) if both else None


@SHORT_HAND.opening_hand
def two_cards(game: Game, marks: Sequence[Mark], hand: tuple[str, ...]) -> tuple[str, ...]:
    if not count(marks):
        return hand
    picked = SHORT_DECKS.of(game) == "any-deck"
    return ("",) * SHORT_HAND_SIZE if picked else decks.one_of_each(game, SHORT_HAND_SIZE)


def price(game: Game, newcomer: Mark, leaver: Mark | None) -> int:
    """The cards paid for a substitution."""
    leaves = leaver is not None and leaver.role == LIBERO and TAKING_OFF.of(game) == "paid"
    return PRICE if newcomer.role == LIBERO or leaves else 0


@COST.costs(Sub)
def three_cards(state: Position, action: Sub, cost: int) -> int:
    side = side_at(state.masks, action.square) or state.turn
    return price(state.game, action.mark, find(state.teams[side], action.square).mark) or cost


@COST.forbids(Sub, stage=Stage.MEANING)
def at_his_price(state: State, side: Side, action: Sub) -> Verdict | None:
    due, leaver = substitution.price(state, action), state.at(action.square)
    if not due or len(action.pay) == due:
        return None
    if action.mark.role != LIBERO and leaver and leaver.mark.role == LIBERO:
        return PAY_TO_LEAVE(mark=leaver.mark, price=due, paid=len(action.pay))
    return WRONG_PRICE(mark=action.mark, price=due, paid=len(action.pay))


@hands.HELD.forbids(Sub, stage=Stage.COST)
def from_his_hand(state: State, side: Side, action: Sub) -> Verdict | None:
    return hands.holding_fault(state, side_at(state.masks, action.square) or side, action.pay)


@COST.also_does(Sub)
def tell_the_payment(draft: Draft, before: State, side: Side, action: Sub) -> None:
    leaver = before.at(action.square)
    if action.pay:
        draft.cite(substitution.WHEN, DISCARDS, instead=PAID)
    elif leaver and leaver.mark.role == LIBERO:
        draft.cite(DISCARDS)
