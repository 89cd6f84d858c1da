"""Scatto: one footballer runs further."""

from collections.abc import Iterable

from calcio_zona.model.actions import (
    Move,
    Play,
)
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import Card, During
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    State,
    find,
    side_at,
)
from calcio_zona.rules.base import movement, turn
from calcio_zona.rules.expansion import decks

RULE = Rule(
    "card.scatto",
    "The scatto card lets one of the coach's footballers run up to {scatto:square} more.",
    "Con la carta scatto un proprio calciatore può percorrere fino a {scatto:square} in più.",
    basis=PRINTED,
)
SCATTO = RULE.effect("scatto", During.TURN, on_footballer=True, amounts=range(1, 13))
PLAYED = RULE.news(
    "{Side} plays scatto: {man} may run {amount:square} more.",
    "{Side} gioca scatto: {amount:square} in più per {man}.",
)

COST = Rule(
    "card.scatto-cost",
    "{scatto} A footballer uses the extra squares of a scatto before his ordinary ones.",
    "{scatto} Un calciatore usa le caselle in più dello scatto prima di quelle normali.",
    basis=READING,
)
SQUARES_COST = COST.setting(
    "readings.scatto",
    "free",
    "Whether a scatto's squares cost points",
    "Se le caselle dello scatto costano punti",
    choices={
        "free": Choice(
            "gratis",
            "The extra squares of a scatto cost no points, and do not count against the footballer's limit.",
            "Le caselle in più dello scatto non costano punti e non contano nel limite del calciatore.",
        ),
        "paid": Choice(
            "a-pagamento",
            "A scatto raises the footballer's limit, but its extra squares cost points as usual.",
            "Lo scatto alza il limite del calciatore, ma le caselle in più costano punti come le altre.",
        ),
    },
)


@RULE.quotes
def how_far(game: Game) -> dict[str, object]:
    return {"scatto": decks.amount_of(game, SCATTO)}


@SCATTO.does
def give_squares(draft: Draft, side: Side, card: Card, play: Play) -> None:
    man = find(draft.teams[side], play.square or draft.ball)
    draft.change(side, man, man._replace(scatto=man.scatto + card.amount))
    draft.tell(PLAYED, COST, side=side, man=man, amount=card.amount)


def free_squares(state: Position, man: Footballer) -> int:
    """How many of the squares that he may still run cost no points."""
    return man.scatto if man.scatto and SQUARES_COST(state) == "free" else 0


@COST.costs(Move)
def those_squares_first(state: Position, move: Move, cost: int) -> int:
    man = find(state.teams[side_at(state.masks, move.source) or state.turn], move.source)
    return max(cost - free_squares(state, man), 0) if man.scatto else cost


@RULE.cites(Move, when_refused_by=(movement.LIMIT, turn.POINTS))
def while_he_has_squares(state: State, side: Side, move: Move) -> Iterable[Rule]:
    man = state.at(move.source)
    return [RULE, COST] if man and man.scatto else []
