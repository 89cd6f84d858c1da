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
UNDER_WAY = Sentence("under way", "in corso")
LAST_BOOKED = Sentence("Yellow for {mark}, {side}", "Giallo per {mark}, {side}")
LAST_SENT_OFF = Sentence("Red for {mark}, {side}", "Rosso per {mark}, {side}")
LAST_KEEPER_SENT_OFF = Sentence("Red for the keeper, {side}", "Rosso al portiere, {side}")
ONLY_FOR_A_KEEPER = Sentence("Only a keeper is replaced when he is sent off, and a team-mate makes room.",
                             "Solo un portiere espulso viene sostituito, e gli fa posto un compagno.")

# Any ruling
YES = Sentence("Yes", "Sì")
NO = Sentence("No", "No")
TABLE_DECIDES = Sentence("you decide", "decidete voi")
BY_YOUR_RULE = Sentence("Follow your rule, above.", "Seguite la vostra regola, qui sopra.")
BY_POSITION = Sentence("Under your rules it depends on where everyone stands.",
                       "Con le vostre regole dipende da dove sono i calciatori.")

# Palla fuori
SQUARE = Sentence("Tap the square of the footballer with the ball",
                  "Tocca la casella di chi ha la palla")
NO_PALLA_FUORI = Sentence("Your decks have no Palla fuori.",
                          "Nei vostri mazzi non c'è Palla fuori.")
OUT_NONE = Sentence("not allowed", "non si può")
STEP_BY_YOUR_RULE = Sentence("Do as your rule above says.",
                             "Fai come dice la vostra regola, qui sopra.")
RESTART_DICE = Sentence("What do the dice add up to?", "Quanto fanno i dadi?")
SIGN = Sentence("And the +/- die?", "E il dado +/-?")
CROSS = Sentence("The cross's way, from either corner",
                 "La traiettoria del cross, da un angolo o dall'altro")

# A card
CARD = Sentence("Which card?", "Quale carta?")
DURING = Sentence("What is going on?", "Che cosa succede?")
WHEN = Sentence("Have the dice been rolled?", "I dadi sono già stati lanciati?")
EARLIER = Sentence("Any other card in this turn?", "Altre carte in questo turno?")
NOT_PLAYED = Sentence("I have played none", "Non ne ho giocate")
NOBODY_PLAYED = Sentence("Nobody has played one", "Nessuno ne ha giocate")
MAY_PLAY = Sentence("You may play {card} now.", "Ora puoi giocare {card}.")
SECOND_CARD = Sentence("You have already played {card} this turn, and the limit is one card.",
                       "Hai già giocato {card}: si può giocare una sola carta a turno.")
OF_ANOTHER_DECK = Sentence("You have already played {card} this turn: one card a turn, of whichever deck.",
                           "Hai già giocato {card}: una sola carta a turno, di qualunque mazzo.")
SHARED_CARD = Sentence("Your opponent has already played {card} this turn, and you have one card between you.",
                       "Il tuo avversario ha già giocato {card}: in un turno si gioca una sola carta in tutto, fra voi due.")
NOT_YOUR_TURN = Sentence("You may play {card} only in your own turn.",
                         "Puoi giocare {card} solo nel tuo turno.")
NOT_YOUR_CARD = Sentence("Here only your opponent may play {card}.",
                         "Qui solo il tuo avversario può giocare {card}.")
YOU_HAD_THE_BALL = Sentence("You had the ball, so only your opponent may put it out.",
                            "La palla l'avevi tu: solo il tuo avversario può metterla fuori.")

# A contrast or a shot
KEEPER_ADDS = Sentence("In his area? Tap his circled number",
                       "È nella sua area? Tocca il numero cerchiato")
OPEN_GOAL = Sentence("The keeper has left his area, so the goal is empty.",
                     "Il portiere è uscito dalla sua area: la porta è vuota.")
ADDS = Sentence("In his zone? Tap his circled number", "È in zona? Tocca il numero cerchiato")
DICE = Sentence("What do his dice add up to?", "Quanto fa con i dadi?")
ZONES = Sentence("The zones, attacking upwards. Their sizes: {text}.",
                 "Le zone, attaccando verso l'alto. Le misure: {text}.")
IN_ZONE = Sentence("+{n} in his zone", "+{n} in zona")
OUT_OF_ZONE = Sentence("Out of zone", "Fuori zona")
OUT_OF_AREA = Sentence("The keeper has left his area", "Il portiere è uscito dall'area")
TIE = Sentence("A tie", "Pari")
NEAR_ENOUGH = Sentence("the shot is from {most:square} or fewer; it loses 1 for each square more",
                       "il tiro parte da non più di {most:square}; perde 1 per ogni casella in più")

# The Libero
NO_LIBERO = Sentence("Your squad has no Libero.", "Nella vostra rosa non c'è un Libero.")
LIBERO = Sentence("What does the Libero do?", "Che cosa fa il Libero?")
WHICH_LIBERO = Sentence("Which Libero?", "Quale Libero?")
HALF = Sentence("Where is he?", "Dove si trova?")
PRICE = Sentence("Discard {n:card}", "Scarta {n:card}")
FREE = Sentence("No cards to pay", "Non costa carte")
OPENING_HAND = Sentence("You start with {n:card}", "Cominci con {n:card}")
ONLY_THE_NUMBER_PRINTED = Sentence("The number of cards is printed in the 01L leaflet. Which decks they come from is our reading.",
                                   "Il numero di carte è scritto nel regolamento 01L. Da quali mazzi pescarle è una nostra interpretazione.")
NO_BONUS = Sentence("No bonus", "Nessun bonus")

DUEL_ROLL_AGAIN = Sentence("Both roll again.", "Rilanciano tutti e due.")
DUEL_SIGN_DIE = Sentence("The defender rolls the +/- die, and wins on a plus.",
                         "Chi difende lancia il dado +/-, e vince con il più.")
DUEL_NO_DICE = Sentence("No dice are rolled.", "Non si lanciano i dadi.")
DUEL_THEN_RESTART = Sentence("Next: {restart}.", "Si riprende con: {restart}.")
DUEL_TURN_OVER = Sentence("The challenger's turn is over.", "Il turno di chi contrasta è finito.")

WINS = {
    "carrier": Sentence("The carrier keeps the ball", "La palla resta a chi l'aveva"),
    "challenger": Sentence("The challenger wins the ball", "Chi contrasta prende la palla"),
    "shooter": Sentence("Goal!", "Gol!"),
    "keeper": Sentence("Saved!", "Parato!"),
}

WINS_A_TIE = {
    "carrier": Sentence("On equal totals, the carrier wins.", "A pari punti vince chi ha la palla."),
    "challenger": Sentence("On equal totals, the challenger wins.", "A pari punti vince chi contrasta."),
    "shooter": Sentence("On equal totals, the shooter wins.", "A pari punti vince chi tira."),
    "keeper": Sentence("On equal totals, the keeper wins.", "A pari punti vince il portiere."),
}

WHO = {
    "carrier": Sentence("Carrier", "Chi ha la palla"),
    "challenger": Sentence("Challenger", "Chi contrasta"),
    "shooter": Sentence("Shooter", "Chi tira"),
    "keeper": Sentence("Keeper", "Portiere"),
}

HALVES = {
    "own-half": Sentence("In his own half", "Nella sua metà"),
    "other-half": Sentence("In the other half", "Nell'altra metà"),
}

AWARDED_TO = {
    "opponent": Sentence("For whoever played the card.", "Per chi ha giocato la carta."),
    "carrier": Sentence("For the side that had the ball.", "Per chi aveva la palla."),
}

SQUARES = {
    "own": Sentence("{touchline} from the side, {goal_line} from his own goal line",
                    "{touchline}ª dal lato, {goal_line}ª dal suo fondo"),
    "other": Sentence("{touchline} from the side, {goal_line} from the goal line he attacks",
                      "{touchline}ª dal lato, {goal_line}ª dal fondo che attacca"),
    "middle": Sentence("{touchline} from the side, far from both ends",
                       "{touchline}ª dal lato, lontano dal fondo"),
}

SIGNS = {
    "plus": Sentence("+ plus", "+ più"),
    "minus": Sentence("- minus", "- meno"),
}

MOMENTS = {
    "turn": Sentence("It is my turn", "È il mio turno"),
    "other-turn": Sentence("It is their turn", "È il turno dell'altro"),
    "carrier": Sentence("Contrast: I have the ball", "Contrasto: ho io la palla"),
    "challenger": Sentence("Contrast: I want the ball", "Contrasto: voglio la palla"),
    "shooter": Sentence("Shot: I shoot", "Tiro: tiro io"),
    "keeper": Sentence("Shot: I am in goal", "Tiro: paro io"),
}

TIMES = {
    "before-dice": Sentence("Not yet", "Non ancora"),
    "after-dice": Sentence("Yes, just now", "Sì, proprio adesso"),
    "action-since": Sentence("Yes, and there was a move since", "Sì, e poi c'è stata una mossa"),
    "after-out": Sentence("Yes, and they played Palla fuori",
                          "Sì, e l'altro ha giocato Palla fuori"),
}

LIBERO_TOPICS = {
    "comes-on": Sentence("He comes on", "Entra in campo"),
    "goes-off": Sentence("He goes off", "Esce dal campo"),
    "starts": Sentence("He starts the match", "Gioca dall'inizio"),
    "both-start": Sentence("Two Liberos start", "Due Liberi dall'inizio"),
    "bonus": Sentence("He is in a contrast, or shoots", "È in un contrasto, o tira"),
}

# By the field of a `Moment` that holds the earlier card.
PLAYED_BY = {
    "played": Sentence("I have played a card: {decks:and}", "Ho giocato una carta: {decks:and}"),
    "other_played": Sentence("They have played a card: {decks:and}",
                             "L'altro ha giocato una carta: {decks:and}"),
}
