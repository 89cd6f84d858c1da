"""The sentence that goes with a yes or a no. It repeats the facts, phrase by phrase."""

from collections.abc import Iterable

from calcio_zona.model.events import Sentence

MESSAGES = {
    "may/card": ("{Card} may be played {how}.", "{Card} si può giocare {how}."),
    "may/not-card": ("{Card} cannot be played {how}.", "{Card} non si può giocare {how}."),
    "may/by-carrier": ("by the coach who has the ball", "quando si ha la palla"),
    "may/by-opponent": ("by the coach who is defending", "quando si difende"),
    "may/in-turn": ("outside a contrast", "fuori da un contrasto"),
    "may/in-other-turn": ("in the other coach's turn", "nel turno dell'avversario"),
    "may/in-contrast": ("in a contrast", "in un contrasto"),
    "may/in-shot": ("on a shot", "su un tiro"),
    "may/before-dice": ("before the dice", "prima dei dadi"),
    "may/after-dice": ("after the dice", "dopo i dadi"),
    "may/after-action": ("after an action of the turn", "dopo un'azione del turno"),
    "may/after-out": ("in answer to Palla fuori", "in risposta a Palla fuori"),
    "may/after-card": (
        "by a coach who has played another card ({first_card}) this turn",
        "se nel turno si è già giocata un'altra carta ({first_card})",
    ),
    "may/after-his-card": (
        "after the other coach has played a card ({first_card}) this turn",
        "dopo che nel turno l'avversario ha giocato una carta ({first_card})",
    ),
    "ask/second-card": (
        "A coach may play a second card in a turn.",
        "In un turno si può giocare una seconda carta.",
    ),
    "ask/no-second-card": (
        "A coach cannot play a second card in a turn.",
        "In un turno non si può giocare una seconda carta.",
    ),
    "ask/second-other-deck": (
        "A coach may play a second card in a turn, but only of another deck.",
        "In un turno si può giocare una seconda carta, ma solo di un altro mazzo.",
    ),
    "ask/second-same-deck": (
        "A coach may play a second card in a turn, but only of the same deck.",
        "In un turno si può giocare una seconda carta, ma solo dello stesso mazzo.",
    ),
    "may/act": ("You may {how}.", "È consentito {how}."),
    "may/not-act": ("You cannot {how}.", "Non è consentito {how}."),
    "may/free": ("It costs no points to {how}.", "Non costa punti {how}."),
    "may/not-free": ("It costs points to {how}.", "Costa punti {how}."),
    "may/bonus": ("A {mark} has his bonus {how}.", "Un {mark} ha il bonus {how}."),
    "may/no-bonus": ("A {mark} has no bonus {how}.", "Un {mark} non ha il bonus {how}."),
    "may/where-own-half": ("in his own half", "nella propria metà campo"),
    "may/where-other-half": ("in the opponents' half", "nella metà campo avversaria"),
    "may/where-flank": ("on a flank", "sulla fascia"),
    "may/where-midfield": ("in midfield", "a centrocampo"),
    "may/run": ("run", "correre"),
    "may/pass": ("pass the ball", "passare la palla"),
    "may/cross": ("cross", "crossare"),
    "may/shot": ("shoot", "tirare"),
    "may/contrast": ("challenge the carrier", "contrastare il portatore"),
    "may/diagonal": ("diagonally", "in diagonale"),
    "may/bent": ("along a bent line", "lungo una linea spezzata"),
    "may/past-opponent": ("through an opponent's square", "attraverso la casella di un avversario"),
    "may/past-team-mate": ("through a team-mate's square", "attraverso la casella di un compagno"),
    "may/to-team-mate": ("onto a team-mate's square", "sulla casella di un compagno"),
    "may/to-empty": ("to an empty square", "su una casella vuota"),
    "may/own-half": ("from your own half", "dalla propria metà campo"),
    "may/again": (
        "twice in a turn with one footballer",
        "due volte in un turno con lo stesso calciatore",
    ),
    "may/at-once": ("directly", "direttamente"),
    "may/later": ("after a first pass", "dopo un primo passaggio"),
    "may/at-play": ("in open play", "in un'azione normale"),
    "may/at-throw-in": ("at a throw-in", "su rimessa laterale"),
    "may/at-corner": ("at a corner", "su calcio d'angolo"),
    "may/at-goal-kick": ("at a goal kick", "su rinvio"),
    "may/plus": ("with a plus", "con il più"),
    "may/minus": ("with a minus", "con il meno"),
    "may/with-card": ("using {card}", "usando {card}"),
    "may/broke": ("with no points left", "senza più punti"),
    "may/to-opponent": ("onto an opponent's square", "sulla casella di un avversario"),
    "may/backwards": ("backwards", "all'indietro"),
    "may/with-ball": ("with the ball", "palla al piede"),
    "may/first": ("between the roll and the first pass", "tra i dadi e il primo passaggio"),
    # The situations that are something to be allowed.
    "may/share-points": (
        "spend a turn's points on several footballers",
        "spendere i punti del turno su più calciatori",
    ),
    "may/keep-points": ("keep points for a later turn", "tenere i punti per un turno successivo"),
    "may/run-after-pass": (
        "run with one footballer twice in a turn",
        "muovere lo stesso calciatore due volte in un turno",
    ),
    "may/stand-in-goal": (
        "put an outfield footballer on a goal square",
        "mettere su una casella di porta chi non è il portiere",
    ),
    "may/leave-zone": (
        "move a footballer outside his zone",
        "muovere un calciatore fuori dalla sua zona",
    ),
    "may/kick-off-half": (
        "line up in the opponents' half at a kick-off",
        "schierarsi nella metà campo avversaria al calcio d'inizio",
    ),
    "may/keep-cards": ("keep your cards after a goal", "tenere le proprie carte dopo un gol"),
    "may/any-taker": (
        "have any outfield footballer take {restart:the}",
        "far battere {restart:the} a un calciatore di qualunque ruolo",
    ),
    "may/choose-deck": ("choose the deck to draw from", "scegliere da quale mazzo pescare"),
    "may/draw-sixth": ("draw with five cards in hand", "pescare con cinque carte in mano"),
    "may/draw-before-dice": (
        "draw a card before the turn's dice",
        "pescare una carta prima dei dadi del turno",
    ),
    "may/draw-after-dice": (
        "draw a card after the turn's dice",
        "pescare una carta dopo i dadi del turno",
    ),
    "may/one-deck": ("shuffle the decks together", "mischiare i mazzi tra loro"),
    "may/card-not-held": (
        "play a card that is not in your hand",
        "giocare una carta che non si ha in mano",
    ),
    "may/card-in-his-turn": (
        "play a card, such as Adrenalina, in the other coach's turn",
        "giocare una carta, come Adrenalina, nel turno dell'avversario",
    ),
    "may/card-after-his": (
        "play a card in a turn in which the other coach has played one",
        "giocare una carta in un turno in cui l'avversario ne ha giocata una",
    ),
    "may/out-in-midfield": (
        "play Palla fuori three or more squares from every line",
        "giocare Palla fuori a tre o più caselle da ogni linea",
    ),
    "may/volley-unassisted": (
        "shoot with Tiro al volo with no pass before it",
        "tirare con Tiro al volo senza un passaggio prima",
    ),
    "may/curl-twice": (
        "shift a shot two squares with Tiro ad effetto",
        "spostare un tiro di due caselle con Tiro ad effetto",
    ),
    "may/sub-before-dice": (
        "substitute before the dice of an ordinary turn",
        "fare una sostituzione prima dei dadi di un turno normale",
    ),
    "may/sub-after-dice": (
        "substitute after the turn's dice",
        "fare una sostituzione dopo i dadi del turno",
    ),
    "may/sub-returns": (
        "bring back a footballer who has been substituted",
        "far rientrare un calciatore sostituito",
    ),
    "may/sub-for-keeper": (
        "replace the keeper with an outfield footballer",
        "sostituire il portiere con un calciatore di un altro ruolo",
    ),
    "may/pay-with-base": ("pay for a Libero with base cards", "pagare un Libero con carte base"),
    # The situations that are so, or are not.
    "is/carrying-costs": ("A run costs more with the ball.", "Correre con la palla costa di più."),
    "is-not/carrying-costs": (
        "A run costs no more with the ball.",
        "Correre con la palla non costa di più.",
    ),
    "is/shot-ends-turn": ("A shot ends the turn.", "Un tiro chiude il turno."),
    "is-not/shot-ends-turn": ("A shot does not end the turn.", "Un tiro non chiude il turno."),
    "is/loss-ends-turn": (
        "Losing a contrast ends the turn.",
        "Perdere un contrasto chiude il turno.",
    ),
    "is-not/loss-ends-turn": (
        "Losing a contrast does not end the turn.",
        "Perdere un contrasto non chiude il turno.",
    ),
    "is/tie-is-goal": (
        "A shot that ties with the save is a goal.",
        "Un tiro pari alla parata è gol.",
    ),
    "is-not/tie-is-goal": (
        "A shot that ties with the save is saved.",
        "Un tiro pari alla parata è parato.",
    ),
    "is/drawn-match": ("A match can end in a draw.", "Una partita può finire in pareggio."),
    "is-not/drawn-match": (
        "A match cannot end in a draw.",
        "Una partita non può finire in pareggio.",
    ),
    "is/bonus-outside": (
        "A footballer has his bonus outside his zone.",
        "Un calciatore ha il bonus anche fuori dalla sua zona.",
    ),
    "is-not/bonus-outside": (
        "A footballer has no bonus outside his zone.",
        "Fuori dalla sua zona un calciatore non ha il bonus.",
    ),
    "is/bonus-inside": (
        "A footballer has his bonus in his zone.",
        "Nella sua zona un calciatore ha il bonus.",
    ),
    "is-not/bonus-inside": (
        "A footballer has no bonus in his zone.",
        "Nella sua zona un calciatore non ha il bonus.",
    ),
    "is/taker-counts": (
        "The taker uses up a free move.",
        "Chi batte consuma uno spostamento libero.",
    ),
    "is-not/taker-counts": (
        "The taker does not use up a free move.",
        "Chi batte non consuma uno spostamento libero.",
    ),
    "is/sign-rolled": (
        "The +/- die is rolled for {restart:the}.",
        "Per {restart:the} si lancia anche il dado +/-.",
    ),
    "is-not/sign-rolled": (
        "The +/- die is not rolled for {restart:the}.",
        "Per {restart:the} non si lancia il dado +/-.",
    ),
    "is/ricontrasta-costs": ("Ricontrasta costs points.", "Ricontrasta costa punti."),
    "is-not/ricontrasta-costs": ("Ricontrasta costs no points.", "Ricontrasta non costa punti."),
    "is/volley-saved": (
        "The keeper can save a shot made with Tiro al volo.",
        "Il portiere può parare un tiro al volo.",
    ),
    "is-not/volley-saved": (
        "The keeper cannot save a shot made with Tiro al volo.",
        "Il portiere non può parare un tiro al volo.",
    ),
    "is/sub-costs": (
        "Bringing on a base footballer costs cards.",
        "Far entrare un calciatore del gioco base costa carte.",
    ),
    "is-not/sub-costs": (
        "Bringing on a base footballer costs no cards.",
        "Far entrare un calciatore del gioco base non costa carte.",
    ),
    "is/libero-off-costs": (
        "Taking a Libero off costs cards.",
        "Far uscire un Libero costa carte.",
    ),
    "is-not/libero-off-costs": (
        "Taking a Libero off costs no cards.",
        "Far uscire un Libero non costa carte.",
    ),
}


def phrase(keys: Iterable[str]) -> Sentence:
    """Those phrases, one after another."""
    return Sentence(*map(" ".join, zip(*(MESSAGES[key] for key in keys), strict=True)))
