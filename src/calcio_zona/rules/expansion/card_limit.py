"""One card a turn."""

from collections.abc import Iterable

from calcio_zona.model.actions import (
    Play,
)
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import Card
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    Played,
    State,
)

ONE_PER_TURN = Rule(
    "card.one-per-turn",
    "Only one card may be played in a turn.",
    "In un turno non si può giocare più di una carta.",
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
        ),
        "shared": Choice(
            "in-comune",
            "The two coaches may play only one card a turn between them.",
            "In un turno si può giocare una sola carta in tutto, fra i due giocatori.",
        ),
    },
)
OF_ANOTHER_DECK = SCOPE.refusal(
    "{Side} has already played {card} this turn: one card a turn, of whichever deck.",
    "{Side} ha già giocato {card}: una sola carta a turno, di qualunque mazzo.",
)
SHARED = SCOPE.refusal(
    "{Side} has already played {card} this turn, and the two coaches have one card between them.",
    "{Side} ha già giocato {card}: in un turno si gioca una sola carta in tutto, fra i due.",
)


def fault(game: Game, played: Played, side: Side, card: Card) -> Verdict | None:
    """Whether the cards already played leave no room for this one."""
    for by, name in played:
        if by is side and game.deck_of(name) == card.deck:
            return SECOND_CARD(side=side, card=name)
    scope = COUNTS.of(game)
    for by, name in played:
        if scope == "shared" or (scope == "per-coach" and by is side):
            return (OF_ANOTHER_DECK if by is side else SHARED)(ONE_PER_TURN, side=by, card=name)
    return None


@ONE_PER_TURN.forbids(Play)
def one_card(state: State, side: Side, play: Play) -> Verdict | None:
    found = fault(state.game, state.this_turn.played, side, state.game.playable[play.card])
    return found if found is not None and found.rule == ONE_PER_TURN.id else None


@SCOPE.forbids(Play)
def of_whichever_deck_or_coach(state: State, side: Side, play: Play) -> Verdict | None:
    found = fault(state.game, state.this_turn.played, side, state.game.playable[play.card])
    return found if found is not None and found.rule == SCOPE.id else None


@SCOPE.cites(Play)
def not_the_first_card(state: State, side: Side, play: Play) -> Iterable[Rule]:
    return [SCOPE] if state.this_turn.played else []
