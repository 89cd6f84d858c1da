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
    "may/act": ("You may {how}.", "Si può {how}."),
    "may/not-act": ("You cannot {how}.", "Non si può {how}."),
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
    "may/draw": ("draw a card", "pescare una carta"),
    "may/sub": ("make a substitution", "fare una sostituzione"),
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
}


def phrase(keys: Iterable[str]) -> Sentence:
    """Those phrases, one after another."""
    return Sentence(*map(" ".join, zip(*(MESSAGES[key] for key in keys), strict=True)))
