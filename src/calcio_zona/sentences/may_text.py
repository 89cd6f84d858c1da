"""The sentence that goes with a yes or a no. It repeats the facts, phrase by phrase."""

from collections.abc import Iterable

from calcio_zona.model.actions import Sign
from calcio_zona.model.events import Sentence
from calcio_zona.model.state import Restart

CARD = Sentence("{Card} may be played {how}.", "{Card} si può giocare {how}.")
NOT_CARD = Sentence("{Card} cannot be played {how}.", "{Card} non si può giocare {how}.")
AFTER_ACTION = Sentence("after an action of the turn", "dopo un'azione del turno")
AFTER_OUT = Sentence("in answer to Palla fuori", "in risposta a Palla fuori")
AFTER_CARD = Sentence("by a coach who has played another card ({first_card}) this turn",
                      "se nel turno si è già giocata un'altra carta ({first_card})")
AFTER_HIS_CARD = Sentence("after the other coach has played a card ({first_card}) this turn",
                          "dopo che nel turno l'avversario ha giocato una carta ({first_card})")
ACT = Sentence("You may {how}.", "È consentito {how}.")
NOT_ACT = Sentence("You cannot {how}.", "Non è consentito {how}.")
FREE = Sentence("It costs no points to {how}.", "Non costa punti {how}.")
NOT_FREE = Sentence("It costs points to {how}.", "Costa punti {how}.")
BONUS = Sentence("A {mark} has his bonus {how}.", "Un {mark} ha il bonus {how}.")
NO_BONUS = Sentence("A {mark} has no bonus {how}.", "Un {mark} non ha il bonus {how}.")
AT_ONCE = Sentence("directly", "direttamente")
LATER = Sentence("after a first pass", "dopo un primo passaggio")
AT_PLAY = Sentence("in open play", "in un'azione normale")
WITH_CARD = Sentence("using {card}", "usando {card}")
BROKE = Sentence("with no points left", "senza più punti")
FIRST = Sentence("between the roll and the first pass", "tra i dadi e il primo passaggio")

BY_WHOM = {
    "carrier": Sentence("by the coach who has the ball", "quando si ha la palla"),
    "opponent": Sentence("by the coach who is defending", "quando si difende"),
}

DURING = {
    "turn": Sentence("outside a contrast", "fuori da un contrasto"),
    "other-turn": Sentence("in the other coach's turn", "nel turno dell'avversario"),
    "contrast": Sentence("in a contrast", "in un contrasto"),
    "shot": Sentence("on a shot", "su un tiro"),
}

WHERE = {
    "own-half": Sentence("in his own half", "nella propria metà campo"),
    "other-half": Sentence("in the opponents' half", "nella metà campo avversaria"),
    "flank": Sentence("on a flank", "sulla fascia"),
    "midfield": Sentence("in midfield", "a centrocampo"),
}

AT_RESTART = {
    Restart.THROW_IN: Sentence("at a throw-in", "su rimessa laterale"),
    Restart.CORNER: Sentence("at a corner", "su calcio d'angolo"),
    Restart.GOAL_KICK: Sentence("at a goal kick", "su rinvio"),
}

SIGNS = {
    Sign.PLUS: Sentence("with a plus", "con il più"),
    Sign.MINUS: Sentence("with a minus", "con il meno"),
}

WHEN = {
    "before-dice": Sentence("before the dice", "prima dei dadi"),
    "after-dice": Sentence("after the dice", "dopo i dadi"),
}

ACTS = {
    "run": Sentence("run", "correre"),
    "pass": Sentence("pass the ball", "passare la palla"),
    "cross": Sentence("cross", "crossare"),
    "shot": Sentence("shoot", "tirare"),
    "contrast": Sentence("challenge the carrier", "contrastare il portatore"),
}

WAYS = {
    "diagonal": Sentence("diagonally", "in diagonale"),
    "bent": Sentence("along a bent line", "lungo una linea spezzata"),
    "past-opponent": Sentence("through an opponent's square",
                              "attraverso la casella di un avversario"),
    "past-team-mate": Sentence("through a team-mate's square",
                               "attraverso la casella di un compagno"),
    "to-team-mate": Sentence("onto a team-mate's square", "sulla casella di un compagno"),
    "to-empty": Sentence("to an empty square", "su una casella vuota"),
    "own-half": Sentence("from your own half", "dalla propria metà campo"),
    "again": Sentence("twice in a turn with one footballer",
                      "due volte in un turno con lo stesso calciatore"),
    "to-opponent": Sentence("onto an opponent's square", "sulla casella di un avversario"),
    "backwards": Sentence("backwards", "all'indietro"),
    "with-ball": Sentence("with the ball", "palla al piede"),
}

# The situations that are something to be allowed.
ALLOWED = {
    "share-points": Sentence("spend a turn's points on several footballers",
                             "spendere i punti del turno su più calciatori"),
    "keep-points": Sentence("keep points for a later turn",
                            "tenere i punti per un turno successivo"),
    "run-after-pass": Sentence("run with one footballer twice in a turn",
                               "muovere lo stesso calciatore due volte in un turno"),
    "stand-in-goal": Sentence("put an outfield footballer on a goal square",
                              "mettere su una casella di porta chi non è il portiere"),
    "leave-zone": Sentence("move a footballer outside his zone",
                           "muovere un calciatore fuori dalla sua zona"),
    "kick-off-half": Sentence("line up in the opponents' half at a kick-off",
                              "schierarsi nella metà campo avversaria al calcio d'inizio"),
    "keep-cards": Sentence("keep your cards after a goal", "tenere le proprie carte dopo un gol"),
    "any-taker": Sentence("have any outfield footballer take {restart:the}",
                          "far battere {restart:the} a un calciatore di qualunque ruolo"),
    "choose-deck": Sentence("choose the deck to draw from", "scegliere da quale mazzo pescare"),
    "draw-sixth": Sentence("draw with five cards in hand", "pescare con cinque carte in mano"),
    "draw-before-dice": Sentence("draw a card before the turn's dice",
                                 "pescare una carta prima dei dadi del turno"),
    "draw-after-dice": Sentence("draw a card after the turn's dice",
                                "pescare una carta dopo i dadi del turno"),
    "one-deck": Sentence("shuffle the decks together", "mischiare i mazzi tra loro"),
    "card-not-held": Sentence("play a card that is not in your hand",
                              "giocare una carta che non si ha in mano"),
    "card-in-his-turn": Sentence("play a card, such as Adrenalina, in the other coach's turn",
                                 "giocare una carta, come Adrenalina, nel turno dell'avversario"),
    "card-after-his": Sentence("play a card in a turn in which the other coach has played one",
                               "giocare una carta in un turno in cui l'avversario ne ha giocata una"),
    "out-in-midfield": Sentence("play Palla fuori three or more squares from every line",
                                "giocare Palla fuori a tre o più caselle da ogni linea"),
    "volley-unassisted": Sentence("shoot with Tiro al volo with no pass before it",
                                  "tirare con Tiro al volo senza un passaggio prima"),
    "curl-twice": Sentence("shift a shot two squares with Tiro ad effetto",
                           "spostare un tiro di due caselle con Tiro ad effetto"),
    "sub-before-dice": Sentence("substitute before the dice of an ordinary turn",
                                "fare una sostituzione prima dei dadi di un turno normale"),
    "sub-after-dice": Sentence("substitute after the turn's dice",
                               "fare una sostituzione dopo i dadi del turno"),
    "sub-returns": Sentence("bring back a footballer who has been substituted",
                            "far rientrare un calciatore sostituito"),
    "sub-for-keeper": Sentence("replace the keeper with an outfield footballer",
                               "sostituire il portiere con un calciatore di un altro ruolo"),
    "pay-with-base": Sentence("pay for a Libero with base cards",
                              "pagare un Libero con carte base"),
}

# The situations that are so, or are not.
IS_SO = {
    "carrying-costs": Sentence("A run costs more with the ball.",
                               "Correre con la palla costa di più."),
    "shot-ends-turn": Sentence("A shot ends the turn.", "Un tiro chiude il turno."),
    "loss-ends-turn": Sentence("Losing a contrast ends the turn.",
                               "Perdere un contrasto chiude il turno."),
    "tie-is-goal": Sentence("A shot that ties with the save is a goal.",
                            "Un tiro pari alla parata è gol."),
    "drawn-match": Sentence("A match can end in a draw.", "Una partita può finire in pareggio."),
    "bonus-outside": Sentence("A footballer has his bonus outside his zone.",
                              "Un calciatore ha il bonus anche fuori dalla sua zona."),
    "bonus-inside": Sentence("A footballer has his bonus in his zone.",
                             "Nella sua zona un calciatore ha il bonus."),
    "taker-counts": Sentence("The taker uses up a free move.",
                             "Chi batte consuma uno spostamento libero."),
    "sign-rolled": Sentence("The +/- die is rolled for {restart:the}.",
                            "Per {restart:the} si lancia anche il dado +/-."),
    "ricontrasta-costs": Sentence("Ricontrasta costs points.", "Ricontrasta costa punti."),
    "volley-saved": Sentence("The keeper can save a shot made with Tiro al volo.",
                             "Il portiere può parare un tiro al volo."),
    "sub-costs": Sentence("Bringing on a base footballer costs cards.",
                          "Far entrare un calciatore del gioco base costa carte."),
    "libero-off-costs": Sentence("Taking a Libero off costs cards.",
                                 "Far uscire un Libero costa carte."),
}

IS_NOT_SO = {
    "carrying-costs": Sentence("A run costs no more with the ball.",
                               "Correre con la palla non costa di più."),
    "shot-ends-turn": Sentence("A shot does not end the turn.", "Un tiro non chiude il turno."),
    "loss-ends-turn": Sentence("Losing a contrast does not end the turn.",
                               "Perdere un contrasto non chiude il turno."),
    "tie-is-goal": Sentence("A shot that ties with the save is saved.",
                            "Un tiro pari alla parata è parato."),
    "drawn-match": Sentence("A match cannot end in a draw.",
                            "Una partita non può finire in pareggio."),
    "bonus-outside": Sentence("A footballer has no bonus outside his zone.",
                              "Fuori dalla sua zona un calciatore non ha il bonus."),
    "bonus-inside": Sentence("A footballer has no bonus in his zone.",
                             "Nella sua zona un calciatore non ha il bonus."),
    "taker-counts": Sentence("The taker does not use up a free move.",
                             "Chi batte non consuma uno spostamento libero."),
    "sign-rolled": Sentence("The +/- die is not rolled for {restart:the}.",
                            "Per {restart:the} non si lancia il dado +/-."),
    "ricontrasta-costs": Sentence("Ricontrasta costs no points.", "Ricontrasta non costa punti."),
    "volley-saved": Sentence("The keeper cannot save a shot made with Tiro al volo.",
                             "Il portiere non può parare un tiro al volo."),
    "sub-costs": Sentence("Bringing on a base footballer costs no cards.",
                          "Far entrare un calciatore del gioco base non costa carte."),
    "libero-off-costs": Sentence("Taking a Libero off costs no cards.",
                                 "Far uscire un Libero non costa carte."),
}


def joined(phrases: Iterable[Sentence]) -> Sentence:
    """Those phrases, one after another."""
    return Sentence(*map(" ".join, zip(*(each.texts for each in phrases), strict=True)))
