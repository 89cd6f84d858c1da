"""Scatto: one footballer runs further."""

from collections.abc import Iterable, Iterator

from calcio_zona.model.actions import Move, Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import During
from calcio_zona.model.changes import Change, Changes
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.gaits import Gait
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Decisive
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State, find
from calcio_zona.rules.base import base_deck, movement, points
from calcio_zona.rules.expansion import decks

RULE = Rule(
    "card.scatto",
    "The Scatto card lets one of the coach's footballers run up to {scatto:square} more.",
    "Con la carta Scatto un proprio calciatore può percorrere fino a {scatto:square} in più.",
    basis=PRINTED,
)
SCATTO = RULE.effect(
    "scatto",
    During.TURN,
    deck=decks.DECK,
    copies=4,
    amount=4,
    amounts=range(1, 13),
    on_footballer=True,
)
SQUARES = RULE.memory("scatto", 0, per="footballer", lasts="turn")
PLAYED = RULE.news(
    "{Side} plays Scatto: {man} may run {amount:square} more.",
    "{Side} gioca Scatto: {amount:square} in più per {man}.",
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
            supposing=(
                "makes scatto's squares cost points",
                "le caselle dello scatto costano punti",
            ),
        ),
    },
    question=BoxQuestion(
        ("the cost of a scatto", "costo dello Scatto"),
        (
            "A coach has no points left, and plays scatto on a footballer.",
            "Una squadra ha finito i punti, e gioca Scatto su un calciatore.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "play scatto g9; move g9 g13",
                    "The footballer {may} run the four squares.",
                    "Il calciatore {may} fare le quattro caselle.",
                )
            ],
            position={"home": "4A2@g9 4C2@j9", "ball": "g9", "turn": "home", "points": 0},
        ),
    ),
)


@RULE.quotes
def how_far(game: Game) -> dict[str, object]:
    return {"scatto": base_deck.amount_of(game, SCATTO)}


@RULE.when(card=SCATTO).does
def give_squares(state: State, side: Side, play: Play) -> Iterator[Change]:
    man = find(state.teams[side], play.square or state.ball)
    amount = state.game.cards[play.card].amount
    yield PLAYED(COST, side=side, man=man, amount=amount)
    yield SQUARES.set(SQUARES(state, man) + amount, man)


@RULE.when(footballer=SQUARES).runs
def further(state: State, man: Footballer, gait: Gait) -> Gait:
    return gait._replace(extra=gait.extra + SQUARES(state, man))


@RULE.when(footballer=SQUARES).follows(Move)
def use_them_first(before: State, side: Side, move: Move, after: State) -> Changes:
    run = movement.measure(before, move)
    man = after.at(move.target)
    left = max(SQUARES(before, run.man) - run.length, 0)
    return SQUARES.set(left, man) if man and after.number == before.number else None


def _has_squares(state: State, move: Move) -> bool:
    man = state.at(move.source)
    return man is not None and bool(SQUARES(state, man))


@RULE.cites(Move)
def with_its_squares(state: State, side: Side, move: Move) -> Iterable[object]:
    return [Decisive(RULE.id)] if _has_squares(state, move) else []


@COST.when(footballer=SQUARES, ruleset=SQUARES_COST.equals("free")).runs
def for_no_points(state: State, man: Footballer, gait: Gait) -> Gait:
    return gait._replace(free=gait.free + SQUARES(state, man))


@COST.cites(Move, when_refused_by=(movement.LIMIT, points.POINTS))
def while_he_has_squares(state: State, side: Side, move: Move) -> Iterable[Rule]:
    return [COST] if _has_squares(state, move) else []
