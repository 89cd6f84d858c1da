"""Drawing. The coach picks the deck; chance then names the card."""

from fractions import Fraction
from functools import lru_cache

from calcio_zona.model.actions import END, Action, Contrast, Cross, Deal, Draw, Move, Pass, Shoot
from calcio_zona.model.basis import PRINTED, STAND_IN
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import BEFORE_ROLL, DEAL, PICK, SPEND, State
from calcio_zona.rules.base import hands, kick_off, turn

DRAW = Rule(
    "card.draw",
    "A coach with fewer than {hand_limit:card} may draw {per_turn:card} in each of his turns, {when}.",
    "Chi ha meno di {hand_limit:card} può pescare {per_turn:card} in ogni suo turno, {when}.",
    basis=STAND_IN,
    about=("how cards are drawn", "su come si pesca"),
)
HAND_LIMIT = DRAW.setting(
    "draw.hand_limit",
    5,
    "A coach draws only while he holds fewer cards than this",
    "Si pesca solo se le carte in mano sono meno di queste",
    ge=0,
    le=12,
    question=BoxQuestion(
        ("cards in hand", "carte in mano"),
        (
            "With how many cards in hand does a coach stop drawing?",
            "Con quante carte in mano non si può più pescare?",
        ),
    ),
)
PER_TURN = DRAW.setting(
    "draw.per_turn",
    1,
    "Cards that a coach may draw in a turn",
    "Carte che si possono pescare in un turno",
    ge=0,
    le=12,
    question=BoxQuestion(
        ("cards drawn", "carte pescate"),
        ("How many cards may he draw in one turn?", "Quante carte si possono pescare in un turno?"),
    ),
)
WHEN = DRAW.setting(
    "draw.when",
    "before-roll",
    "When in his turn he draws",
    "Quando si pesca nel proprio turno",
    choices={
        "before-roll": Choice(
            "prima-dei-dadi",
            "before his roll",
            "prima di lanciare i dadi",
            answer=("before he rolls", "prima di lanciare i dadi"),
        ),
        "any-time": Choice(
            "sempre",
            "before or after his roll",
            "prima o dopo il lancio dei dadi",
            answer=("at any time", "in qualunque momento"),
        ),
        "end-of-turn": Choice(
            "fine-turno",
            "once he has finished moving",
            "quando ha finito di muovere",
            answer=("when he has finished moving", "dopo aver finito di muovere"),
        ),
    },
    question=BoxQuestion(
        ("when to draw", "quando si pesca"),
        ("When in his turn does he draw?", "In quale momento del proprio turno si pesca?"),
    ),
)
BEING_DEALT = DRAW.refusal(
    "A card is being dealt to {side}.",
    "{Side} deve prima ricevere la sua carta.",
    stops_checking=True,
)
PICKS_FIRST = DRAW.refusal(
    "{Side} must first draw the opening cards.",
    "{Side} deve prima pescare le carte iniziali.",
    stops_checking=True,
)
NONE_DUE = DRAW.refusal("No card is being drawn.", "Nessuno sta pescando.", stops_checking=True)
EMPTY = DRAW.refusal("The {deck} deck is empty.", "Il mazzo {deck} è vuoto.", impossible=True)
TOO_LATE = DRAW.refusal(
    "{Side} may draw only before the turn's roll.",
    "{Side} può pescare solo prima di lanciare i dadi del suo turno.",
)
NOT_NOW = DRAW.refusal(
    "{Side} may draw before the turn's roll or between actions, but not now.",
    "{Side} può pescare prima di lanciare i dadi o tra due azioni, ma non ora.",
)
TOO_EARLY = DRAW.refusal(
    "{Side} draws at the end of the turn, after moving.",
    "{Side} pesca a fine turno, dopo aver mosso.",
)
HAS_DRAWN = DRAW.refusal(
    "{Side} has drawn, which ends the moving: enter `end`.",
    "{Side} ha pescato, quindi non muove più: scrivi `fine`.",
)
AGAIN = DRAW.refusal(
    "{Side} may draw only {most:card} a turn.", "{Side} può pescare solo {most:card} a turno."
)
FULL = DRAW.refusal(
    "{Side} holds {held:card}, and may draw only with fewer than {most}.",
    "{Side} ha {held:card}, e può pescare solo se ne ha meno di {most}.",
)
DRAWN = DRAW.news("{Side} draws from the {deck} deck.", "{Side} pesca dal mazzo {deck}.")
NAMED = DRAW.news("The card is {card}.", "La carta è {card}.")

CHOICE = Rule(
    "card.draw-choice",
    "A coach who draws a card chooses which deck to draw it from.",
    "Chi pesca una carta decide da quale mazzo prenderla.",
    basis=PRINTED,
    clause_of=WORKINGS,
)
NO_SUCH_DECK = CHOICE.refusal(
    'There is no deck "{word}". The decks are {known}.',
    'Il mazzo "{word}" non esiste. I mazzi sono {known}.',
    stops_checking=True,
)


def a_deck_with_cards(state: State, side: Side, draw: Draw) -> Verdict | None:
    if draw.deck not in state.game.decks:
        return NO_SUCH_DECK(word=draw.deck, known=tuple(state.game.decks))
    return None if state.deck(draw.deck) else EMPTY(deck=draw.deck)


@DRAW.forbids(Draw, shut_if=lambda game, _: WHEN.of(game) == "before-roll")
def in_time_and_within_limits(state: State, side: Side, draw: Draw) -> Verdict | None:
    if state.due is PICK:
        return None
    if side is state.turn and state.due is not BEFORE_ROLL and WHEN(state) == "before-roll":
        return TOO_LATE(side=side)
    if side is state.turn and state.due not in (BEFORE_ROLL, SPEND) and WHEN(state) == "any-time":
        return NOT_NOW(side=side)
    if state.due is not SPEND and WHEN(state) == "end-of-turn":
        return TOO_EARLY(side=side)
    if state.this_turn.drawn >= PER_TURN(state):
        return AGAIN(side=side, most=PER_TURN(state))
    held = len(state.hands[side])
    most = HAND_LIMIT(state)
    return FULL(side=side, held=held, most=most) if held >= most else None


_AT_THE_END = DRAW.when(ruleset=WHEN.equals("end-of-turn"))


@_AT_THE_END.forbids(Draw)
def only_if_he_could_end(state: State, side: Side, draw: Draw) -> Verdict | None:
    must_play_on = (
        state.due is SPEND and side is state.turn and not state.game.accepts(state, side, END)
    )
    return TOO_EARLY(side=side) if must_play_on else None


@_AT_THE_END.forbids(Move, Pass, Cross, Shoot, Contrast)
def nothing_after_drawing(state: State, side: Side, action: Action) -> Verdict | None:
    return HAS_DRAWN(side=side) if state.this_turn.drawn else None


def draw(draft: Draft, side: Side, action: Draw) -> None:
    if draft.due is not PICK:
        draft.this_turn = draft.this_turn._replace(drawn=draft.this_turn.drawn + 1)
    draft.deals = ((side, action.deck), *draft.deals[1:])
    draft.due = DEAL
    draft.asked = side
    draft.tell(DRAWN, CHOICE, side=side, deck=action.deck)


def deal_outcomes(state: State) -> tuple[tuple[Deal, Fraction], ...]:
    """Return each card that could be dealt now, with its chance."""
    deck = state.deals[0][1]
    top = state.deck(deck)[0].name
    return _chances(((top, 1),) if top else tuple(hands.unseen(state, deck).items()))


@lru_cache(maxsize=4096)
def _chances(counts: tuple[tuple[str, int], ...]) -> tuple[tuple[Deal, Fraction], ...]:
    total = sum(count for _, count in counts)
    return tuple((Deal(name), Fraction(count, total)) for name, count in counts if count)


def could_be_on_top(state: State, side: Side, deal: Deal) -> Verdict | None:
    if state.due is not DEAL:
        return NONE_DUE()
    return None if deal.card is None else hands.top_card_fault(state, state.deals[0][1], deal.card)


def deal(draft: Draft, side: Side, action: Deal) -> None:
    (side, deck) = draft.deals[0]
    draft.deals = draft.deals[1:]
    copy = hands.take_from_deck(draft, deck, action.card)
    hands.add(draft, side, copy)
    if copy.name:
        draft.tell(NAMED, side=side, card=copy.name, secret=side)
    if draft.number == 0:
        kick_off.go_on(draft)
    else:
        turn.resume(draft)
