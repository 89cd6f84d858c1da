"""What the game is waiting for."""

from calcio_zona.model.events import Sentence
from calcio_zona.model.state import Stop

TIE_ROLL = Sentence("{Side} rolls the +/- die for the tie",
                    "{Side} lancia il dado +/- per lo spareggio")
DEAL = Sentence("{Side} takes a card", "{Side} riceve una carta")
ONLY_THE_TAKER = Sentence("{Side} has made its free moves, and names who takes the {restart}",
                          "{Side} ha finito gli spostamenti, e sceglie chi batte {restart:the}")
FREE_MOVES_TAKER = Sentence("{Side} has {left:free-move} and names who takes the {restart}",
                            "{Side} ha {left:free-move} e sceglie chi batte {restart:the}")
SPENT = Sentence("{Side} has no points left", "{Side} ha finito i punti")
MUST_PASS = Sentence("{Side} has {left:point} and must pass first",
                     "{Side} ha {left:point} e deve prima passare")
CONTRAST_ROLL = Sentence("{Side} rolls for the contrast", "{Side} lancia i dadi per il contrasto")
SHOT_ROLL = Sentence("{Side} rolls for the shot", "{Side} lancia i dadi per il tiro")
SAVE_ROLL = Sentence("{Side} rolls for the save", "{Side} lancia i dadi per la parata")
EXAMPLE = Sentence("{due}, e.g. {entry}.", "{due}, ad es. {entry}.")
OR_ON = Sentence("Or {side} goes on: {entry}.", "Oppure {side} prosegue: {entry}.")
ROLL_SIGN = Sentence("{Side} rolls the dice and the +/- die", "{Side} lancia i dadi e il dado +/-")
END = Sentence("{Side} has no points left: enter {entry}, or the next roll.",
               "{Side} ha finito i punti: scrivi {entry}, o i prossimi dadi.")
MAY_PLAY = Sentence("{Side} may play {cards:or}", "{Side} può giocare {cards:or}")
EITHER_MAY_PLAY = Sentence("Either coach may play {cards:or}",
                           "Entrambi possono giocare {cards:or}")
SOME_CARD = Sentence("a card", "una carta")
WON = Sentence("The match is over, {score}: {side} wins",
               "La partita è finita {score}: vince {side}")
OR_ROLL = Sentence("Or {side} rolls: {entry}.", "Oppure {side} lancia i dadi: {entry}.")
TO_FINISH = Sentence("If nobody plays a card, {entry} ends the match.",
                     "Se nessuno gioca carte, {entry} chiude la partita.")
DRAW = Sentence("draw", "pescare")
SUB = Sentence("substitute", "fare una sostituzione")
PLAY = Sentence("play a card", "giocare una carta")
OR_ON_TOO = Sentence("Or go on: {entry}.", "Oppure si va avanti: {entry}.")
OR_ROLL_TOO = Sentence("Or roll: {entry}.", "O lancia i dadi: {entry}.")
OTHERWISE = Sentence("If not: {text}", "Altrimenti: {text}")
OR_TOSS = Sentence("Or {side} rolls for the toss: {entry}.",
                   "Oppure {side} lancia i dadi del sorteggio: {entry}.")
OR_TOSS_TOO = Sentence("Or roll for the toss: {entry}.", "O lancia i dadi del sorteggio: {entry}.")

AT_STOP = {
    Stop.PICK: Sentence("{Side} draws an opening card from any deck",
                        "{Side} pesca una carta iniziale dal mazzo che vuole"),
    Stop.TOSS: Sentence("{Side} rolls for the toss", "{Side} lancia i dadi per il sorteggio"),
    Stop.DEAL: DEAL,
    Stop.LINE_UP: Sentence("{Side} may line up", "{Side} può schierarsi"),
    Stop.TAKER: Sentence("{Side} names who takes the {restart}",
                         "{Side} sceglie chi batte {restart:the}"),
    Stop.FREE_MOVES: Sentence("{Side} has {left:free-move}", "{Side} ha {left:free-move}"),
    Stop.BEFORE_ROLL: Sentence("{Side} may {options:or}, then rolls",
                               "{Side} può {options:or}, poi lancia i dadi"),
    Stop.ROLL: Sentence("{Side} rolls for the turn's points",
                        "{Side} lancia i dadi per i punti spostamento"),
    Stop.SPEND: Sentence("{Side} has {left:point} left", "{Side} ha ancora {left:point}"),
    Stop.WINDOW: Sentence("{Side} has no card to play", "{Side} non ha carte da giocare"),
    Stop.DUEL_ROLL: CONTRAST_ROLL,
    Stop.OVER: Sentence("The match is over, {score}: a draw",
                        "La partita è finita {score}: pareggio"),
}
