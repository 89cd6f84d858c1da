"""The base deck, the opening hand, and the plain effects that any deck's cards may have."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, STAND_IN
from calcio_zona.model.cards import BASE, UNLISTED, During, Effect, PlayedBy
from calcio_zona.model.changes import AddPoints, Change, Changes, RollAgain
from calcio_zona.model.events import News, Sentence
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State

RULE = Rule(
    "deck.base",
    "{whose} has {base}. A `manual` card, or any base card named from an unknown hand, counts as played and leaves its effect to the referee.",
    "{whose} contiene: {base}. Una carta `manual`, o qualsiasi carta base dichiarata da chi ha una mano non nota, conta come giocata, e il suo effetto lo applica l'arbitro.",
    basis=STAND_IN,
    about=("the base cards", "sulle carte base"),
    clause_of=WORKINGS,
    question=BoxQuestion(
        ("the base deck", "il mazzo base"),
        (
            "Sort the base game's cards into piles of one kind. Write a line for each pile, as below, and an empty line at the end.",
            "Dividi le carte del gioco base in mazzetti di carte uguali. Scrivi una riga per mazzetto, come qui sotto, e alla fine una riga vuota.",
        ),
    ),
)
_YOURS: Final = Sentence("The base deck", "Il mazzo base")
_OURS: Final = Sentence(
    "We do not know the real base cards, and a ruleset can list them. Here the base deck",
    "Non conosciamo le vere carte base; si possono elencare in un file di regole. Qui il mazzo base",
)
MORE_POINTS = RULE.news(
    "{Side} plays {card}: {amount:point} more this turn.",
    "{Side} gioca {card}: {amount:point} in più in questo turno.",
)
FOR_THE_REFEREE = RULE.news(
    '{Side} plays "{label}": the referee enters its effect.',
    "{Side} gioca \"{label}\": l'effetto lo inserisce l'arbitro.",
)
ROLLS_AGAIN = RULE.news(
    "{Side} plays {card}, and rolls again.", "{Side} gioca {card}, e rilancia i dadi."
)

OTHER_DECKS = Rule(
    "deck.other",
    "A ruleset may add decks of its own. Decks added here: {others}.",
    "Un file di regole può aggiungere altri mazzi. Mazzi aggiunti qui: {others}.",
    clause_of=WORKINGS,
)

OPENING_HAND = Rule(
    "hand.opening",
    "A coach starts with five cards: one from each expansion deck, and base cards for the rest.",
    "Si comincia con cinque carte: una per ogni mazzo di espansione, e per il resto carte base.",
    basis=PRINTED,
)
HAND_SIZE: Final = 5

_ADDS_OR_TAKES = range(-12, 13)
_plain = partial(RULE.effect, deck=BASE, copies=10, amount=2)
MOVE = _plain("move", During.TURN, card="base-move", amounts=range(1, 13), before_acting=True)
_plain("contrast", During.CONTRAST, card="base-contrast", amounts=_ADDS_OR_TAKES)
_plain("shot", During.SHOT, PlayedBy.CARRIER, card="base-shot", amounts=_ADDS_OR_TAKES)
_plain("save", During.SHOT, PlayedBy.DEFENDER, card="base-save", amounts=_ADDS_OR_TAKES)
REROLL = RULE.effect("reroll", During.DUEL, answers_dice=True, lies_on_duel=False)
MANUAL = RULE.effect("manual", During.ANY, lies_on_duel=False)


@RULE.quotes
def its_cards(game: Game) -> dict[str, object]:
    return {"base": game.decks[BASE], "whose": _YOURS if RULE.id in game.custom else _OURS}


@OTHER_DECKS.quotes
def their_cards(game: Game) -> dict[str, object]:
    others = [card for card in game.cards.values() if game.deck_rule(card.deck) == OTHER_DECKS.id]
    return {"others": others or Sentence("none", "nessuno")}


def amount_of(game: Game, effect: Effect) -> int:
    """Return the amount on the cards with an effect. If no deck has one, return the usual."""
    return next(c.amount for c in (*game.cards.values(), *effect.cards) if c.effect == effect.name)


def one_of_each(game: Game, size: int) -> tuple[str, ...]:
    """Return the decks of an opening hand: one card of each expansion, and the rest base."""
    expansions = [deck for deck in game.decks if deck != BASE][: size - 1]
    return (*expansions, *[BASE] * (size - len(expansions)))


@OPENING_HAND.when(asked="first").opening_hand
def five_cards(game: Game, starters: Sequence[Mark], decks: tuple[str, ...]) -> tuple[str, ...]:
    return one_of_each(game, HAND_SIZE)


def _of_its_deck(news: News, state: State, play: Play) -> News:
    return news.under(state.game.deck_rule(state.game.deck_of(play.card)))


@RULE.when(card=MOVE).does
def more_points(state: State, side: Side, play: Play) -> Iterator[Change]:
    amount = state.game.playable[play.card].amount
    yield _of_its_deck(MORE_POINTS, state, play)(side=side, card=play.card, amount=amount)
    if side is state.turn:
        yield AddPoints(amount)


@RULE.when(card=MOVE).points
def played_before_the_roll(state: State, points: int) -> int:
    cards = (state.game.playable[name] for name in state.this_turn.in_force)
    return points + sum([card.amount for card in cards if card.effect == MOVE.name])


@RULE.when(card=REROLL).does
def roll_again(state: State, side: Side, play: Play) -> Changes:
    return _of_its_deck(ROLLS_AGAIN, state, play)(side=side, card=play.card), RollAgain(side)


@RULE.when(card=MANUAL).does
def leave_it_to_the_referee(state: State, side: Side, play: Play) -> Changes:
    label = play.label if play.card == UNLISTED.name else play.card
    return _of_its_deck(FOR_THE_REFEREE, state, play)(side=side, label=label)
