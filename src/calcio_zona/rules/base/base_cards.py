"""The base deck, and the plain effects that any deck's cards may have."""

from typing import Final

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.cards import BASE, UNLISTED, Card, During, PlayedBy
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game, deck_rule
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.state import DUEL_STOPS, Phase
from calcio_zona.rules.base import cards, duels

RULE = Rule(
    "deck.base",
    "{whose} has {base}. A `manual` card, or any base card named from an unknown hand, counts as played and leaves its effect to the referee.",
    "{whose} contiene: {base}. Una carta `manual`, o qualsiasi carta base dichiarata da chi ha una mano non nota, conta come giocata, e il suo effetto lo applica l'arbitro.",
    basis=STAND_IN,
)
_YOURS: Final = Sentence("The base deck", "Il mazzo base")
_OURS: Final = Sentence(
    "We do not know the real base cards, and a ruleset can list them. Here the base deck",
    "Non conosciamo le vere carte base; si possono elencare in un file di regole. Qui il mazzo base",
)
DECK: Final = tuple(
    Card(f"base-{effect}", BASE, effect, amount=2, copies=10)
    for effect in ("move", "contrast", "shot", "save")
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

_ADDS_OR_TAKES = range(-12, 13)
MOVE = RULE.effect("move", During.TURN, amounts=range(1, 13))
RULE.effect("contrast", During.CONTRAST, amounts=_ADDS_OR_TAKES)
RULE.effect("shot", During.SHOT, PlayedBy.CARRIER, amounts=_ADDS_OR_TAKES)
RULE.effect("save", During.SHOT, PlayedBy.DEFENDER, amounts=_ADDS_OR_TAKES)
REROLL = RULE.effect("reroll", During.DUEL, answers_dice=True)
MANUAL = RULE.effect("manual", During.ANY)


@RULE.quotes
def its_cards(game: Game) -> dict[str, object]:
    return {"base": game.decks[BASE], "whose": _YOURS if RULE.id in game.custom else _OURS}


@MOVE.does
def more_points(draft: Draft, side: Side, card: Card, play: Play) -> None:
    if draft.points is not None and side is draft.turn:
        draft.points += card.amount
    draft.tell(
        MORE_POINTS.under(deck_rule(card.deck)), side=side, card=card.name, amount=card.amount
    )


@RULE.points
def played_before_the_roll(state: Position, points: int) -> int:
    for name in state.this_turn.in_force:
        card = state.game.playable[name]
        points += card.amount if card.effect == MOVE.name else 0
    return points


@REROLL.does
def roll_again(draft: Draft, side: Side, card: Card, play: Play) -> None:
    if (duel := draft.duel) is not None:
        draft.tell(ROLLS_AGAIN.under(deck_rule(card.deck)), side=side, card=card.name)
        rolls, signs = with_side(duel.rolls, side, None), with_side(duel.signs, side, None)
        duels.ask(draft, duel._replace(rolls=rolls, signs=signs, phase=Phase.ANNOUNCED))


@MANUAL.does
def leave_it_to_the_referee(draft: Draft, side: Side, card: Card, play: Play) -> None:
    label = play.label if card is UNLISTED else card.name
    draft.tell(FOR_THE_REFEREE.under(deck_rule(card.deck)), side=side, label=label)
    if draft.duel is not None and draft.due in DUEL_STOPS:
        cards.ask_again(draft, draft.duel)
