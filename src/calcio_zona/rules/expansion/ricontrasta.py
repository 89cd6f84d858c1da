"""Ricontrasta: the same two footballers repeat their contrast."""

from collections.abc import Iterator

from calcio_zona.model import slots
from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import BASE, Card, During
from calcio_zona.model.changes import Change, NewContrast
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.moments import Moment
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Phase, State
from calcio_zona.rules.base import duels
from calcio_zona.rules.expansion import decks
from calcio_zona.sentences import ruleset_text

RULE = Rule(
    "card.ricontrasta",
    "The Ricontrasta card repeats the last contrast straight away, with the same two footballers.",
    "Con la carta Ricontrasta l'ultimo contrasto si ripete subito, con gli stessi due calciatori.",
    basis=PRINTED,
)
RICONTRASTA = RULE.effect(
    "ricontrasta", During.CONTRAST, deck=decks.DECK, copies=4, answers_dice=True, lies_on_duel=False
)
AGAIN = RULE.news(
    "{Side} plays Ricontrasta: the same two go again, with the ball on {ball}.",
    "{Side} gioca Ricontrasta: il contrasto si ripete, con la palla in {ball}.",
)

HOW = Rule(
    "card.ricontrasta-how",
    "Either coach may play Ricontrasta, and it costs no points. The winner of the first contrast is the carrier in the second, and cards played on the first no longer count. Ricontrasta cannot answer Palla fuori or a shot.",
    "Entrambe le squadre possono giocare Ricontrasta, senza spendere punti. Chi ha vinto il primo contrasto è il portatore di palla nel secondo, e le carte giocate sul primo non contano più. Con Ricontrasta non si può rispondere a Palla fuori né a un tiro.",
    basis=READING,
)
NOT_A_SHOT = HOW.refusal(
    "Ricontrasta cannot answer a shot.",
    "Non si può rispondere a un tiro con Ricontrasta.",
    stops_checking=True,
)
NOT_ONCE_OUT = HOW.refusal(
    "Ricontrasta cannot answer Palla fuori: the ball is already out.",
    "Non si può rispondere a Palla fuori con Ricontrasta: la palla è già uscita.",
    stops_checking=True,
)


@RULE.checks
def never_a_base_card(game: Game) -> None:
    for card in game.decks[BASE]:
        if card.effect == RICONTRASTA.name:
            raise RulesetError(ruleset_text.LATE_BASE, place="decks.base", word=card.name)


HOW.provides(slots.SECOND_CARRIER, duels.winner)


@HOW.when(card=RICONTRASTA, asked="first").times
def only_a_contrast_in_play(moment: Moment, card: Card) -> Verdict | None:
    if moment.phase is Phase.OUT:
        return NOT_ONCE_OUT()
    return NOT_A_SHOT() if moment.is_shot and moment.phase is not Phase.PAST else None


@RULE.when(card=RICONTRASTA).does
def go_again(state: State, side: Side, play: Play) -> Iterator[Change]:
    if (duel := state.duel) is not None:
        carrier = slots.SECOND_CARRIER.of(state)(state, duel)
        yield AGAIN(HOW, side=side, ball=duel.squares[carrier])
        yield NewContrast(carrier)
