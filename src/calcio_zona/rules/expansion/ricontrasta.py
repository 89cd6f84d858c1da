"""Ricontrasta: the same two go again."""

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import BASE, Card, During
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Duel, Phase, State
from calcio_zona.rules.base import duels

RULE = Rule(
    "card.ricontrasta",
    "The ricontrasta card repeats the last contrast straight away, with the same two footballers.",
    "Con la carta ricontrasta l'ultimo contrasto si ripete subito, con gli stessi due calciatori.",
    basis=PRINTED,
)
RICONTRASTA = RULE.effect("ricontrasta", During.CONTRAST, answers_dice=True)
AGAIN = RULE.news(
    "{Side} plays ricontrasta: the same two go again, with the ball on {ball}.",
    "{Side} gioca ricontrasta: il contrasto si ripete, con la palla in {ball}.",
)

HOW = Rule(
    "card.ricontrasta-how",
    "Either coach may play ricontrasta, and it costs no points. The winner of the first contrast is the carrier in the second, and cards played on the first no longer count. Ricontrasta cannot answer palla-fuori or a shot.",
    "Entrambe le squadre possono giocare ricontrasta, senza spendere punti. Chi ha vinto il primo contrasto è il portatore di palla nel secondo, e le carte giocate sul primo non contano più. Con ricontrasta non si può rispondere a palla-fuori né a un tiro.",
    basis=READING,
)
NOT_A_SHOT = HOW.refusal(
    "Ricontrasta cannot answer a shot.",
    "Non si può rispondere a un tiro con ricontrasta.",
    final=True,
)
NOT_ONCE_OUT = HOW.refusal(
    "Ricontrasta cannot answer palla-fuori: the ball is already out.",
    "Non si può rispondere a palla-fuori con ricontrasta: la palla è già uscita.",
    final=True,
)


@RULE.checks
def never_a_base_card(game: Game) -> None:
    for card in game.decks[BASE]:
        if card.effect == RICONTRASTA.name:
            raise RulesetError("ruleset/late-base", place="decks.base", word=card.name)


@HOW.forbids(Play, stage=Stage.MOMENT)
def only_a_contrast_in_play(state: State, side: Side, play: Play) -> Verdict | None:
    duel = state.duel
    if duel is None or state.game.playable[play.card].effect != RICONTRASTA.name:
        return None
    if duel.phase is Phase.OUT:
        return NOT_ONCE_OUT()
    return NOT_A_SHOT() if duel.is_shot and duel.phase is not Phase.PAST else None


@RICONTRASTA.does
def go_again(draft: Draft, side: Side, card: Card, play: Play) -> None:
    """The winner is now the carrier, and the first contrast's cards lapse."""
    if (duel := draft.duel) is not None:
        carrier = duels.winner(draft, duel)
        draft.tell(AGAIN, HOW, side=side, ball=duel.squares[carrier])
        duels.ask(draft, Duel(carrier, duel.squares, draft.number))
