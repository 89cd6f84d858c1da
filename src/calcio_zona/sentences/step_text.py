"""The steps of a restart, as `ask` and the companion list them."""

from calcio_zona.model.events import Sentence

TAKER_EXTRA = Sentence("The taker is not one of those.", "Chi batte non conta fra questi calciatori.")
TAKER_COUNTED = Sentence("The taker has used up one of your side's moves.",
                         "Chi batte ha consumato uno dei tuoi spostamenti.")
GOAL_KICK_KEEPER = Sentence("Your keeper goes to his nearest goal square, with the ball. There are no free moves.",
                            "Il tuo portiere va sulla casella di porta più vicina, con la palla. Niente spostamenti liberi.")
GOAL_KICK_ROLL = Sentence("Roll {count:die}{sign}{adding}.{flight}",
                          "Lancia {count:die}{sign}{adding}.{flight}")
AND_SIGN = Sentence(" and the +/- die", " e il dado +/-")
ADDING = Sentence(", and add {bonus}", ", e aggiungi {bonus}")
FLIES_ON_PLUS = Sentence(" On plus the ball may fly over opponents.",
                         " Con il più la palla può scavalcare gli avversari.")
GOAL_KICK_PASS = Sentence("Pass first; then spend the rest.", "Prima passa; poi spendi il resto.")

# By the id of the rule that the step follows.
BY_RULE = {
    "throw-in.square": Sentence("Put any one of your footballers by the touchline, level with the carrier, with the ball.",
                                "Metti un tuo calciatore a bordo campo, all'altezza del portatore, con la palla."),
    "corner.square": Sentence("Put any one of your footballers on the corner square nearer the carrier, with the ball.",
                              "Metti un tuo calciatore sulla casella d'angolo più vicina al portatore, con la palla."),
    "restart.free-moves": Sentence("Move up to {own} of your footballers freely; then the other coach moves up to {other}.",
                                   "Sposta liberamente fino a {own:footballer}; poi l'avversario ne sposta fino a {other}."),
    "throw-in.points": Sentence("Roll two dice and add {bonus}: those are your points.",
                                "Lancia i due dadi e aggiungi {bonus}: sono i tuoi punti spostamento."),
    "throw-in.first-pass": Sentence("Pass first, to a team-mate or an empty square; then spend the rest.",
                                    "Prima passa, a un compagno o su una casella vuota; poi spendi il resto."),
    "corner.points": Sentence("Roll two dice and the +/- die, and add {bonus}: points for passes, moves and a shot.",
                              "Lancia i due dadi e il dado +/-, e aggiungi {bonus}: punti per passare, muovere e tirare."),
    "corner.sign": Sentence("On plus the ball may fly over opponents, and you may cross; on minus, neither.",
                            "Con il più la palla può scavalcare gli avversari e puoi crossare; con il meno, no."),
}
