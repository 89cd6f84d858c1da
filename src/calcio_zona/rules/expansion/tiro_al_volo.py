"""Tiro al volo: a shot for no points."""

from calcio_zona.model.actions import Play, Shoot
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import Card, During
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State, in_force
from calcio_zona.rules.base import flight

RULE = Rule(
    "card.tiro-al-volo",
    "With the tiro-al-volo card (a volley), a shot costs no points.",
    "Con la carta tiro-al-volo, tirare non costa punti spostamento.",
    basis=PRINTED,
)
VOLLEY = RULE.effect("tiro-al-volo", During.TURN, with_shot=True)
PLAYED = RULE.news(
    "{Side} plays tiro-al-volo: a shot this turn costs no points.",
    "{Side} gioca tiro-al-volo: in questo turno il tiro è gratis.",
)
VOLLEYS = RULE.news(
    "{Side}'s {mark} volleys from {source} at {target}, for no points.",
    "{Side} tira al volo con {mark} da {source} verso {target}, gratis.",
)

HOW = Rule(
    "card.volley-how",
    "A tiro-al-volo (a volley) needs no pass before it. It follows the same line as any shot, and the keeper saves it in the same way.",
    "Il tiro al volo non deve essere preceduto da un passaggio. Traiettoria e parata sono quelle di un tiro normale.",
    basis=READING,
)


@VOLLEY.does
def announce(draft: Draft, side: Side, card: Card, play: Play) -> None:
    draft.tell(PLAYED, HOW, side=side)


@RULE.costs(Shoot)
def for_no_points(state: Position, shot: Shoot, cost: int) -> int:
    return 0 if in_force(state, VOLLEY.name) else cost


@RULE.also_does(Shoot)
def tell_the_volley(draft: Draft, before: State, side: Side, shot: Shoot) -> None:
    if before.in_force(VOLLEY.name):
        draft.cite(RULE, HOW, flight.LINE, instead=VOLLEYS)
