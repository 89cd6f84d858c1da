"""Tiro al volo: a shot for no points."""

from collections.abc import Iterable

from calcio_zona.model.actions import Play, Shoot
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import During
from calcio_zona.model.changes import Changes
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.rules.base import flight
from calcio_zona.rules.expansion import decks

RULE = Rule(
    "card.tiro-al-volo",
    "With the Tiro al volo card (a volley), a shot costs no points.",
    "Con la carta Tiro al volo, tirare non costa punti spostamento.",
    basis=PRINTED,
)
VOLLEY = RULE.effect("tiro-al-volo", During.TURN, deck=decks.DECK, copies=2, with_shot=True)
PLAYED = RULE.news(
    "{Side} plays Tiro al volo: a shot this turn costs no points.",
    "{Side} gioca Tiro al volo: in questo turno il tiro è gratis.",
)
VOLLEYS = RULE.news(
    "{Side}'s {mark} volleys from {source} at {target}, for no points.",
    "{Side} tira al volo con {mark} da {source} verso {target}, gratis.",
)

HOW = Rule(
    "card.volley-how",
    "A tiro al volo (a volley) needs no pass before it. It follows the same line as any shot, and the keeper saves it in the same way.",
    "Il tiro al volo non deve essere preceduto da un passaggio. Traiettoria e parata sono quelle di un tiro normale.",
    basis=READING,
    clause_of=RULE,
)


@RULE.when(card=VOLLEY).does
def announce(state: State, side: Side, play: Play) -> Changes:
    return PLAYED(HOW, side=side)


@RULE.when(card=VOLLEY).costs(Shoot)
def for_no_points(state: State, shot: Shoot, cost: int) -> int:
    return 0


@RULE.when(card=VOLLEY).cites(Shoot)
def tell_the_volley(state: State, side: Side, shot: Shoot) -> Iterable[object]:
    return VOLLEYS, HOW, flight.LINE
