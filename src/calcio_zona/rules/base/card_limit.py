"""One card a turn."""

from collections.abc import Iterable
from typing import Final

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import Card
from calcio_zona.model.events import Verdict
from calcio_zona.model.hooks import Point
from calcio_zona.model.moments import Moment
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State

ONE_PER_TURN = Rule(
    "card.one-per-turn",
    "The limit is one card a turn, so a coach never plays two cards of the same deck in one turn.",
    "Il limite è una carta a turno: nello stesso turno non si giocano mai due carte dello stesso mazzo.",
    basis=PRINTED,
)
SECOND_CARD = ONE_PER_TURN.refusal(
    "{Side} has already played {card} this turn, and the limit is one card.",
    "{Side} ha già giocato {card}: si può giocare una sola carta a turno.",
)

SCOPE = Rule(
    "card.limit-scope",
    "{card_limit} The limit on playing cards holds in every turn, a coach's own or his opponent's.",
    "{card_limit} Il limite alle carte giocate vale in ogni turno, sia nel proprio sia in quello dell'avversario.",
    basis=READING,
)
COUNTS = SCOPE.setting(
    "readings.card_limit",
    "per-coach",
    'How "one card a turn" is counted',
    'Come si conta "una carta a turno"',
    choices={
        "per-coach": Choice(
            "a-testa",
            "Each coach may play one card a turn, of whichever deck.",
            "Ognuno può giocare una carta a turno, di qualunque mazzo.",
        ),
        "per-deck": Choice(
            "per-mazzo",
            "Each coach may play one card of each deck in a turn.",
            "In un turno ognuno può giocare una carta per ciascun mazzo.",
            supposing=(
                "allows one card of each deck in a turn",
                "in un turno si può giocare una carta per mazzo",
            ),
        ),
        "shared": Choice(
            "in-comune",
            "The two coaches may play only one card a turn between them.",
            "In un turno si può giocare una sola carta in tutto, fra i due giocatori.",
            supposing=(
                "allows one card a turn between both coaches",
                "si gioca una sola carta a turno in tutto",
            ),
        ),
    },
    question=BoxQuestion(
        ("one card a turn", "una carta a turno"),
        (
            "A challenger plays a base card on a contrast, and then the dice are rolled.",
            "Chi contrasta gioca una carta base, e poi si lanciano i dadi.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "contrast g12; away play base-contrast; roll 2; roll 12; away play ricontrasta",
                    "If he loses, he {may} play ricontrasta.",
                    "Se perde, {may} giocare Ricontrasta.",
                ),
                BoxAttempt(
                    "contrast g12; away play base-contrast; roll 12; roll 2; home play ricontrasta",
                    "If he wins, his opponent {may} play it.",
                    "Se vince, l'avversario {may} giocarla.",
                ),
            ],
            position={
                "home": "4C2@g11",
                "away": "4C2@g12",
                "ball": "g11",
                "turn": "away",
                "points": 5,
            },
        ),
    ),
)
OF_ANOTHER_DECK = SCOPE.refusal(
    "{Side} has already played {card} this turn: one card a turn, of whichever deck.",
    "{Side} ha già giocato {card}: una sola carta a turno, di qualunque mazzo.",
)
SHARED = SCOPE.refusal(
    "{Side} has already played {card} this turn, and the two coaches have one card between them.",
    "{Side} ha già giocato {card}: in un turno si gioca una sola carta in tutto, fra i due.",
)


RULES: Final = (ONE_PER_TURN.id, SCOPE.id)


@ONE_PER_TURN.times
def one_card(moment: Moment, card: Card) -> Verdict | None:
    for by, name in moment.played:
        if by is moment.side and moment.game.deck_of(name) == card.deck:
            return SECOND_CARD(side=by, card=name)
    return None


@SCOPE.times
def of_whichever_deck_or_coach(moment: Moment, card: Card) -> Verdict | None:
    if one_card(moment, card) is not None:  # the leaflet's own refusal is the one to give
        return None
    scope = COUNTS.of(moment.game)
    for by, name in moment.played:
        if scope == "shared" or (scope == "per-coach" and by is moment.side):
            refusal = OF_ANOTHER_DECK if by is moment.side else SHARED
            return refusal(ONE_PER_TURN, side=by, card=name)
    return None


@SCOPE.cites(Play)
def not_the_first_card(state: State, side: Side, play: Play) -> Iterable[Rule]:
    return [SCOPE] if state.this_turn.played else []


def fault(moment: Moment, card: Card) -> Verdict | None:
    """Return the limit's refusal of a card at a moment, which may be a past or imagined one.

    Only the timing hooks can be asked without a state. `queries.within_card_limit` also asks
    waivers.
    """
    hooks = moment.game.plain.at(Point.FORBIDS, card.effect)
    faults = (h.function(moment, card) for h in hooks if h.point is Point.TIMES and h.rule in RULES)
    return next((each for each in faults if each is not None), None)
