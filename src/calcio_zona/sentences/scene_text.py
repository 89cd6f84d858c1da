"""The prompts, buttons and menus that the server words for a match's page."""

from calcio_zona.model.actions import Sign
from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Stop

PROMPT_ROLL = Sentence("{Side} rolls for the turn", "{Side} lancia i dadi per il turno")
PROMPT_NO_ROLL = Sentence("{Side} gets ready: no dice are rolled",
                          "{Side} si prepara: non si lanciano i dadi")
PROMPT_LINE_UP = Sentence("Line up, then {side} rolls", "Schieratevi, poi lancia {side}")
PROMPT_TOSS = Sentence("Line up, then {side} rolls for the toss",
                       "Schieratevi, poi {side} lancia per il sorteggio")
PROMPT_FIRST_LINE_UP = Sentence("{Side} lines up before the toss",
                                "{Side} si schiera prima del sorteggio")
PROMPT_KICK_OFF = Sentence("Kick-off: {side} may still shift the line-up",
                           "Calcio d'inizio: {side} può ritoccare lo schieramento")
PROMPT_FIRST_MOVER = Sentence("Whoever moves first has the turn",
                              "Il turno è di chi muove per primo")
PROMPT_CARD = Sentence("Will you play a card?", "Vuoi giocare una carta?")
PROMPT_WAITING_CARD = Sentence("{Side} may play a card", "{Side} può giocare una carta")
PROMPT_GOAL_CHANCE = Sentence("Goal {chance}", "Gol {chance}")
PROMPT_BALL_CHANCE = Sentence("Steal {chance}", "Recupero {chance}")

PIECE_LEFT = Sentence("{n:square} left", "ancora {n:square}")
PIECE_KICKS = Sentence("must kick before he runs", "deve battere prima di correre")
PIECE_BOOKED = Sentence("booked", "ammonito")

HOW_REFEREE = Sentence("Play on the real board, and tap each roll and move here.",
                       "Giocate sul tabellone vero, e segnate qui ogni lancio e ogni mossa.")
HOW_FREE_MOVES_TAKER = Sentence("Tap a footballer: move him, or name him the taker.",
                                "Tocca un calciatore: spostalo, o fallo battere.")
HOW_ONLY_TAKER = Sentence("Tap the footballer who takes it, or go on.",
                          "Tocca il calciatore che batte, oppure prosegui.")
HOW_DISPUTE = Sentence("Now try the move, the dice or the card that is in dispute.",
                       "Ora prova la mossa, i dadi o la carta in discussione.")
HOW_UNLISTED_CARD = Sentence("A base card that these rules do not list. It counts as played, and the referee enters its effect from the menu.",
                             "Una carta base che queste regole non elencano. Conta come giocata, e l'arbitro ne inserisce l'effetto dal menu.")
HOW_TOO_DEAR = Sentence("Bringing on {mark} costs {price:card}, and {side} has {n} in hand.",
                        "Far entrare {mark} costa {price:card}, e {side} ne ha {n} in mano.")

OFFER_WON = Sentence("{name} won", "Vince {name}")
OFFER_GOAL = Sentence("Goal", "Gol")
OFFER_SAVED = Sentence("Saved", "Parato")
OFFER_OTHER_RESULT = Sentence("Other result", "Altro esito")
OFFER_POINTS = Sentence("Give the points", "Indica i punti")
OFFER_COST = Sentence("Give the cost", "Indica il costo")
OFFER_ROLL = Sentence("Roll the dice", "Lancia i dadi")
OFFER_DIE = Sentence("Die {n}: {face}", "Dado {n}: {face}")
OFFER_END = Sentence("End turn", "Fine turno")
OFFER_READY = Sentence("Ready", "Fatto")
OFFER_NO_CARD = Sentence("No card", "Nessuna carta")
OFFER_FULL_TIME = Sentence("No card: full time", "Nessuna carta: fine partita")
OFFER_DRAW = Sentence("Draw {deck}", "Pesca {deck}")
OFFER_DRAW_IT = Sentence("Draw", "Pesca")
OFFER_WHY_NOT = Sentence("Why not now?", "Perché ora no?")
OFFER_SUB = Sentence("Substitution", "Sostituzione")
OFFER_UNLISTED = Sentence("Other base card", "Altra carta base")
OFFER_CONTRAST_FROM = Sentence("Contrast from {square}", "Contrasta da {square}")
OFFER_TAKER_FROM = Sentence("The footballer on {square} takes it",
                            "Batte il calciatore in {square}")
OFFER_SUB_OF = Sentence("Bring on {mark} at {square}", "Fai entrare {mark} in {square}")
OFFER_PAID_SUB_OF = Sentence("Bring on {mark} at {square}, for {n:card}",
                             "Fai entrare {mark} in {square}, scartando {n:card}")
OFFER_READY_TOSS = Sentence("Ready for the toss", "Al sorteggio")
OFFER_READY_KICK_OFF = Sentence("Ready to kick off", "Al calcio d'inizio")
OFFER_ALLOW = Sentence("Let it stand", "Lascia correre")
OFFER_CUT = Sentence("Keep the match up to there, and set aside {lost:entry}",
                     "Tieni la partita fin lì e metti da parte {lost:entry}")
OFFER_FOLLOW = Sentence("Play it", "Giocala")
OFFER_AGREE = Sentence("Agree", "Accetta")
OFFER_DISAGREE = Sentence("Decline", "Rifiuta")

TAP_OTHER_RESULT = Sentence("By your rule, how does it end?", "Con la vostra regola, come finisce?")
TAP_COST = Sentence("How many points did that cost?", "Quanti punti è costata la mossa?")
TAP_WHICH_SIDE = Sentence("Which side?", "Quale squadra?")
TAP_WHICH_DECK = Sentence("A card of which deck?", "Una carta di quale mazzo?")
TAP_WHICH_RESTART = Sentence("Which restart?", "Quale ripresa?")
TAP_WHOSE_CARD = Sentence("Who plays {card}?", "Chi gioca {card}?")
TAP_WHY_NOT_FOR = Sentence("{card} cannot be played now. To hear why, tap the side that has it.",
                           "Ora {card} non si può giocare. Per sapere perché, tocca la squadra che ce l'ha.")
TAP_WHOSE_DICE = Sentence("Whose roll is it?", "Di chi è il lancio?")
TAP_WHO_DRAWS = Sentence("Who draws from the {deck} deck?", "Chi pesca dal mazzo {deck}?")
TAP_WHO = Sentence("{text}: tap the footballer.", "{text}: tocca il calciatore.")
TAP_WHO_FOR = Sentence("{text}: tap the footballer who gets it.",
                       "{text}: tocca il calciatore che la usa.")
TAP_WHERE = Sentence("{text}: tap the new square.",
                     "{text}: tocca la nuova casella.")
TAP_WHERE_TAKEN = Sentence("Tap the square from which {restart:the} is taken.",
                           "Tocca la casella da cui si batte {restart:the}.")
TAP_WHO_OFF = Sentence("Tap the footballer who goes off.", "Tocca il calciatore che esce.")
TAP_WHO_ON = Sentence("Who comes on?", "Chi entra?")
TAP_PAY = Sentence("Tap the {n:card} to discard.", "Tocca {n:card} da scartare.")
TAP_POINTS = Sentence("How many points are left?", "Quanti punti restano?")
TAP_GOALS = Sentence("How many goals has {side}?", "Quanti gol ha {side}?")
TAP_AMOUNT = Sentence("By how much?", "Di quanto?")
TAP_SURE = Sentence("This ends the match.", "Così la partita finisce.")
TAP_SURE_HALF = Sentence("This ends the first half, and both sides line up again.",
                         "Così finisce il primo tempo, e le squadre si schierano di nuovo.")

CORRECT_HALF_TIME = Sentence("Half time", "Intervallo")
CORRECT_WHISTLE = Sentence("Referee's calls", "Decisioni dell'arbitro")
CORRECT_TITLE = Sentence("Corrections", "Correzioni")
CORRECT_PUT = Sentence("Move a footballer", "Sposta un calciatore")
CORRECT_BALL = Sentence("Move the ball", "Sposta la palla")
CORRECT_POINTS = Sentence("Set the points", "Cambia i punti")
CORRECT_TURN = Sentence("Give the turn", "Assegna il turno")
CORRECT_SCORE = Sentence("Set the score", "Cambia il risultato")
CORRECT_TOTAL = Sentence("Change a total", "Cambia un totale")
CORRECT_GIVE = Sentence("Give a card", "Dai una carta")
CORRECT_TAKE = Sentence("Take a card", "Togli una carta")
CORRECT_RESTART = Sentence("Award a restart", "Assegna una ripresa")
CORRECT_BOOK = Sentence("Booking", "Ammonizione")
CORRECT_SEND_OFF = Sentence("Sending-off", "Espulsione")
CORRECT_FULL_TIME = Sentence("Final whistle", "Fischio finale")
CORRECT_RESIGN = Sentence("Resign", "Abbandona")

VERDICT_REFUSED = Sentence("Not allowed.", "Non si può.")
VERDICT_NOT_YET = Sentence("Not yet.", "Non ancora.")
VERDICT_FIRST = Sentence("This comes first: {text}.", "Prima c'è questo: {text}.")
VERDICT_LOSES_LINE_UP = Sentence("{Side} lines up first, and can move nobody once {other} has begun.",
                                 "Prima si schiera {side}, che non può più spostare nessuno quando comincia {other}.")
VERDICT_LOSES_MOVES = Sentence("{Side} still has free moves, and gives them up if {other} moves now.",
                               "{Side} ha ancora spostamenti liberi, e li perde se ora muove {other}.")
VERDICT_WHICH = Sentence("The ball can get there in two ways. Which one?",
                         "La palla può arrivarci in due modi. Quale?")

OFFERS_TO = {
    "move": Sentence("Run to {square}", "Corri in {square}"),
    "place": Sentence("Place on {square}", "Piazza in {square}"),
    "pass": Sentence("Pass to {square}", "Passa in {square}"),
    "cross": Sentence("Cross to {square}", "Crossa in {square}"),
    "shoot": Sentence("Shoot at {square}", "Tira in {square}"),
}

OFFERS = {
    "taker": Sentence("He takes it", "Batte lui"),
    "contrast": Sentence("Contrast", "Contrasta"),
    "shoot": Sentence("Shoot", "Tira"),
}

SIGNS = {
    Sign.PLUS: Sentence("Sign die: plus", "Dado +/-: più"),
    Sign.MINUS: Sentence("Sign die: minus", "Dado +/-: meno"),
}

HOW = {
    Stop.LINE_UP: Sentence("To change your line-up, tap a footballer and then a square.",
                           "Per cambiare schieramento, tocca un calciatore e poi una casella."),
    Stop.TAKER: Sentence("Tap the footballer who takes it.", "Tocca il calciatore che batte."),
    Stop.FREE_MOVES: Sentence("Tap a footballer, then any free square.",
                              "Tocca un calciatore, poi una casella libera."),
    Stop.SPEND: Sentence("Tap a footballer, then a square.",
                         "Tocca un calciatore, poi una casella."),
    Stop.WINDOW: Sentence("Tap a lit card, or go on.", "Tocca una carta accesa, oppure prosegui."),
}

YOU_ARE = {
    Side.HOME: Sentence("You play {name}, in white.", "Giochi con {name}, in bianco."),
    Side.AWAY: Sentence("You play {name}, in blue.", "Giochi con {name}, in blu."),
}

STEPS = {
    "taker": Sentence("Taker", "Chi batte"),
    "free-moves": Sentence("Free moves", "Spostamenti"),
    "roll": Sentence("Dice", "Dadi"),
    "kick": Sentence("Play", "Battuta"),
}
