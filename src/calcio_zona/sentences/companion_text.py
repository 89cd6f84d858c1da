"""What the companion screen says."""

from calcio_zona.model.events import Sentence

# The scoreboard
TWO_NAMES = Sentence("The teams need two different names.",
                     "Servono due nomi diversi per le squadre.")
OTHER_RECORD = Sentence("This match is kept move by move. Open it from the list of matches.",
                        "Questa partita è segnata mossa per mossa. Aprila dall'elenco delle partite.")
GOALS_IN_ALL = Sentence("Ends at {length}, both sides together",
                        "Finisce a {length}, fra le due squadre")
OWN_END = Sentence("Your own rule says when it ends", "Finisce come dice la vostra regola")
SECOND_HALF = Sentence("Second half: kick-off to {side}", "Secondo tempo: batte {side}")
WON = Sentence("Full time: a win for {side}!", "Partita finita: vittoria per {side}!")
DRAWN = Sentence("Full time: a draw", "Partita finita: pareggio")
UNDER_WAY = Sentence("Under way", "In corso")
LAST_BOOKED = Sentence("Yellow for {mark}, {side}", "Giallo per {mark}, {side}")
LAST_SENT_OFF = Sentence("Red for {mark}, {side}", "Rosso per {mark}, {side}")
LAST_KEEPER_SENT_OFF = Sentence("Red for the keeper, {side}", "Rosso al portiere, {side}")
ONLY_FOR_A_KEEPER = Sentence("Only a keeper is replaced when he is sent off, and a team-mate makes room.",
                             "Solo un portiere espulso viene sostituito, e gli fa posto un compagno.")
