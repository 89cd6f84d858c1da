"""A consultation: its topics, its questions with their choices, and its answers."""

from calcio_zona.model.events import Sentence

# Any topic
YES = Sentence("Yes", "Sì")
NO = Sentence("No", "No")
TABLE_DECIDES = Sentence("you decide", "decidete voi")
BY_YOUR_RULE = Sentence("That is for your own rule to decide.", "Qui decide la vostra regola.")
UNLESS_YOUR_RULE = Sentence("{text}, unless your rule says otherwise",
                            "{text}, se la vostra regola non dice altro")
PROVIDED = Sentence("{text}, if {provisos:and}", "{text}, se {provisos:and}")
GIVEN = Sentence("Taken as: {facts}.", "Ho capito così: {facts}.")
DEPENDS = Sentence("It depends", "Dipende")
MISSING = Sentence("A fact is missing.", "Manca un dato.")
BY_POSITION = Sentence("Under your rules that depends on where everyone stands: try it with `judge`.",
                       "Con le vostre regole dipende da dove sono i calciatori: provalo con `judge`.")
NO_SCENE = Sentence("Under these rules those facts cannot all be so. If they are, try the position with `judge`.",
                    "Con queste regole quei dati non stanno insieme. Se è andata così, prova la posizione con `judge`.")

OF_A_SUM = Sentence("What does it come to?", "Quanto fa?")
OF_OUT = Sentence("Which restart does Palla fuori give?", "Quale ripresa dà Palla fuori?")
OF_CARD = Sentence("May the card be played now?", "Si può giocare la carta adesso?")
OF_SECOND_CARD = Sentence("May a second card be played?", "Si può giocare una seconda carta?")
OF_KICK = Sentence("Is it allowed at a corner, throw-in or goal kick?",
                   "Si può fare, su angolo, rimessa o rinvio?")
OF_RESTART = Sentence("What do the restart's dice give?", "Che cosa danno i dadi della ripresa?")
OF_CONTRAST = Sentence("Who wins the contrast?", "Chi vince il contrasto?")
OF_SHOT = Sentence("Is the shot a goal?", "Il tiro è gol?")
OF_BONUS = Sentence("What bonus has he there?", "Che bonus ha lì?")
OF_HAND = Sentence("How many cards do you start with?", "Con quante carte cominci?")
OF_SUB = Sentence("What does the substitution cost?", "Quanto costa la sostituzione?")
OF_AFFORDING = Sentence("Can you bring the Libero on?", "Puoi far entrare il Libero?")
OF_LIBERO = Sentence("What holds for the Libero?", "Che cosa vale per il Libero?")

HALF = Sentence("In which half is the ball?", "In quale metà campo è la palla?")

HALVES = {
    "own-half": Sentence("In my own half", "Nella mia metà campo"),
    "other-half": Sentence("In their half", "Nella metà campo avversaria"),
}

# A card
CARD = Sentence("Which card?", "Quale carta?")
THE_CARD = Sentence("{Card}", "{Card}")
DURING = Sentence("What is going on?", "Che cosa succede?")
WHEN = Sentence("Have the dice been rolled?", "I dadi sono già stati lanciati?")
PLAYED = Sentence("Have you played another card this turn?",
                  "Hai già giocato un'altra carta in questo turno?")
I_NONE = Sentence("I have played no other card", "Non ho giocato altre carte")
I_PLAYED = Sentence("I have played {card:and}", "Ho giocato {card:and}")
OTHER_PLAYED = Sentence("Has the other coach played a card this turn?",
                        "L'avversario ha giocato una carta in questo turno?")
THEY_NONE = Sentence("They have played no card", "L'altro non ha giocato carte")
THEY_PLAYED = Sentence("They have played {card:and}", "L'altro ha giocato {card:and}")
WINNER = Sentence("Who is ahead on the dice?", "Chi è avanti ai dadi?")
PLACE = Sentence("Where does he stand?", "Dove si trova?")
DECKS = Sentence("Are the two cards of one deck?", "Le due carte sono dello stesso mazzo?")
IF_ITS_MOMENT = Sentence("the card is made for that part of play",
                         "la carta è fatta per quella fase del gioco")
IF_NOTHING_SINCE = Sentence("play has not moved on",
                            "il gioco non è andato avanti")
IF_JUST_ROLLED = Sentence("its dice have just been rolled", "i dadi sono appena stati lanciati")
IF_FIRST_CARD = Sentence("you have played no other card this turn",
                         "in questo turno non hai giocato altre carte")
IF_NOT_HIS_CARD = Sentence("the other coach has played no card this turn",
                           "l'avversario non ha giocato carte in questo turno")
IF_BY_A_LINE = Sentence("the carrier is within two squares of a line",
                        "chi ha la palla è entro due caselle da una linea")
IF_IN_GOAL = Sentence("your keeper is in his area", "il tuo portiere è nella sua area")
MAY_PLAY = Sentence("You may play {card} at that moment.", "In quel momento puoi giocare {card}.")
TWO_CARDS = Sentence("You may play a second card in a turn.",
                     "In un turno puoi giocare una seconda carta.")
ONE_CARD = Sentence("You may not play the second card in the same turn.",
                    "Non puoi giocare la seconda carta nello stesso turno.")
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

MOMENTS = {
    "turn": Sentence("My turn: no contrast or shot", "Il mio turno: né contrasto né tiro"),
    "other-turn": Sentence("Their turn: no contrast or shot",
                           "Il turno dell'altro: né contrasto né tiro"),
    "carrier": Sentence("Contrast: I had the ball", "Contrasto: avevo io la palla"),
    "challenger": Sentence("Contrast: I challenge", "Contrasto: lo faccio io"),
    "shooter": Sentence("Shot: I shoot", "Tiro: tiro io"),
    "keeper": Sentence("Shot: I am in goal", "Tiro: paro io"),
    "contrast": Sentence("In a contrast", "In un contrasto"),
    "shot": Sentence("On a shot", "Su un tiro"),
    "no-contrast": Sentence("Outside a contrast", "Fuori da un contrasto"),
    "with-ball": Sentence("I have the ball", "Ho io la palla"),
    "without-ball": Sentence("They have the ball", "La palla è dell'altro"),
    "my-turn": Sentence("In my turn", "Nel mio turno"),
    "his-turn": Sentence("In their turn", "Nel turno dell'altro"),
}

# By the moments to which a card belongs.
IF_DURING = {
    ("turn",): Sentence("it is your turn (not mid-contrast or mid-shot)",
                        "è il tuo turno (non a metà di un contrasto o di un tiro)"),
    ("carrier", "challenger"): Sentence("you are in a contrast", "sei in un contrasto"),
    ("carrier",): Sentence("you had the ball in the contrast", "nel contrasto avevi tu la palla"),
    ("challenger",): Sentence("you are challenging for the ball", "sei tu a contrastare"),
    ("shooter",): Sentence("the shot is yours", "il tiro è tuo"),
    ("keeper",): Sentence("the shot is at your goal", "il tiro è verso la tua porta"),
}

TIMES = {
    "before-dice": Sentence("Before the dice", "Prima dei dadi"),
    "just-after": Sentence("Just after the dice", "Subito dopo i dadi"),
    "action-since": Sentence("After the dice, and a move since",
                             "Dopo i dadi, e dopo un'altra mossa"),
    "after-out": Sentence("After the dice, and their Palla fuori",
                          "Dopo i dadi, e dopo la loro Palla fuori"),
    "after-dice": Sentence("After the dice", "Dopo i dadi"),
    "answering-out": Sentence("In answer to Palla fuori", "In risposta a Palla fuori"),
}

WINNERS = {
    "them": Sentence("They are ahead", "È avanti l'altro"),
    "me": Sentence("I am ahead", "Sono avanti io"),
}

PLACES = {
    "by-a-line": Sentence("The carrier is by a line", "Chi ha la palla è vicino a una linea"),
    "infield": Sentence("The carrier is far from the lines",
                        "Chi ha la palla è lontano dalle linee"),
    "in-goal": Sentence("The keeper is in his area", "Il portiere è nella sua area"),
    "upfield": Sentence("The keeper has left his area", "Il portiere è uscito dall'area"),
}

TWO_DECKS = {
    "two-decks": Sentence("One of each deck", "Una per mazzo"),
    "one-deck": Sentence("Both of one deck", "Tutte e due dello stesso mazzo"),
}

# Palla fuori
TOUCHLINE = Sentence("On which square from the touchline is the carrier? By the line is 1.",
                     "Su quale casella dalla linea laterale è chi ha la palla? A bordo campo è 1.")
GOAL_LINE = Sentence("On which square from the nearer goal line is the carrier? By the line is 1.",
                     "Su quale casella dalla linea di porta più vicina è chi ha la palla? A bordo campo è 1.")
FROM_TOUCHLINE = Sentence("{squares} from the touchline", "{squares} dalla linea laterale")
FROM_GOAL_LINE = Sentence("{squares} from the goal line", "{squares} dalla linea di porta")
OR_MORE = Sentence("{n} or more", "{n} o più")
END = Sentence("Whose goal line is it?", "Di chi è quella linea di porta?")
IN_FRONT = Sentence("Is he right in front of the goal?", "È proprio davanti alla porta?")
BY = Sentence("Who plays the card?", "Chi gioca la carta?")
TAP_HIS_SQUARE = Sentence("Tap the square of the footballer with the ball",
                          "Tocca la casella di chi ha la palla")
FURTHER_IN = Sentence("The third square from a line stands for any further one.",
                      "La terza casella da una linea vale anche per quelle più lontane.")
NOT_ALLOWED = Sentence("not allowed", "non si può")

ENDS = {
    "own": Sentence("The carrier's own end", "Il fondo che difende chi ha la palla"),
    "other": Sentence("The end that the carrier attacks", "Il fondo che attacca chi ha la palla"),
}

IN_FRONT_OR_NOT = {
    "no": Sentence("Not in front of the goal", "Non davanti alla porta"),
    "yes": Sentence("In front of the goal", "Davanti alla porta"),
}

PLAYERS = {
    "opponent": Sentence("Played by the challenger", "La gioca chi contrasta"),
    "carrier": Sentence("Played by the carrier's coach", "La gioca chi ha la palla"),
}

AWARDED_TO = {
    "opponent": Sentence("{Restart}, to the coach who played the card.",
                         "{Restart}, per chi ha giocato la carta."),
    "carrier": Sentence("{Restart}, to the side that had the ball.",
                        "{Restart}, per chi aveva la palla."),
}

# A restart
RESTART = Sentence("Which restart?", "Quale ripresa?")
DICE = Sentence("What do the dice add up to?", "Quanto fanno i dadi?")
ROLLED = Sentence("Dice: {value}", "Dadi: {value}")
SIGN = Sentence("What does the +/- die show?", "Che segno è uscito al dado +/-?")
SO_MANY_POINTS = Sentence("{points:point}", "{points:movement-point}")
POINTS = Sentence("{Restart}: {sum} gives {points:point}.",
                  "{Restart}: {sum} fa {points:movement-point}.")
CROSS = Sentence("A cross is allowed.", "Si può crossare.")
NO_CROSS = Sentence("A cross is not allowed.", "Non si può crossare.")
WAY_OF_THE_CROSS = Sentence("The cross's way, from either corner",
                            "La traiettoria del cross, da un angolo o dall'altro")
PASS_FIRST = Sentence("The first action is a pass.", "La prima azione è un passaggio.")
KICK = Sentence("What does the side that takes it want to do?", "Che cosa vuole fare chi batte?")
IF_A_CORNER = Sentence("it is a corner", "è un calcio d'angolo")
MAY_KICK = Sentence("The side that takes it may {text}.", "Chi batte può {text}.")
NO_STRAIGHT_LINE = Sentence("Not without a card that bends the shot: no straight line leads from there to the goal.",
                            "Non senza una carta che faccia curvare il tiro: da lì alla porta non c'è una linea retta.")
MAY_NOT_KICK = Sentence("The side that takes it may not {text}.", "Chi batte non può {text}.")

RESTARTS = {
    "corner": Sentence("Corner", "Calcio d'angolo"),
    "throw-in": Sentence("Throw-in", "Rimessa laterale"),
    "goal-kick": Sentence("Goal kick", "Rinvio"),
}

SIGNS = {
    "plus": Sentence("Plus (+)", "Più (+)"),
    "minus": Sentence("Minus (-)", "Meno (-)"),
}

KICKS = {
    "cross": Sentence("cross with the first kick", "crossare al primo tocco"),
    "later-cross": Sentence("cross after a first pass", "crossare dopo un primo passaggio"),
    "pass-over": Sentence("send the first kick over an opponent",
                          "scavalcare un avversario al primo tocco"),
    "pass": Sentence("pass to an empty square", "passare su una casella vuota"),
    "shot-at-once": Sentence("shoot with the first kick", "tirare in porta al primo tocco"),
    "later-shot": Sentence("shoot after a first pass", "tirare dopo un primo passaggio"),
    "run-first": Sentence("spend points on a team-mate's run before the kick",
                          "far correre un compagno, con i punti, prima di battere"),
    "carry": Sentence("run with the ball in place of the kick",
                      "partire palla al piede, invece di battere"),
}

KINDS_OF_KICK = {
    "any-cross": Sentence("a cross", "un cross"),
    "any-shot": Sentence("a shot", "un tiro"),
}

# A contrast or a shot
ADDS = Sentence("In his zone? Tap his circled number", "È in zona? Tocca il numero cerchiato")
KEEPER_ADDS = Sentence("In his area? Tap his circled number",
                       "È nella sua area? Tocca il numero cerchiato")
HE_ROLLS = Sentence("What do his dice add up to?", "Quanto fa con i dadi?")
ZONE_SIZES = Sentence("The zones, attacking upwards. Their sizes: {text}.",
                      "Le zone, attaccando verso l'alto. Le misure: {text}.")
NO_CARD = Sentence("None", "No")
CARD_ADDS = Sentence("A card adds", "Una carta aggiunge")
LENGTH = Sentence("Squares to the goal", "Caselle fino alla porta")
SO_LONG = Sentence("A shot of {value} squares", "Un tiro di {value} caselle")
IN_ZONE = Sentence("{who}: +{n} in his zone", "{who}: +{n} in zona")
OUT_OF_ZONE = Sentence("{who}: out of his zone", "{who}: fuori zona")
IN_AREA = Sentence("{who}: +{n} in his area", "{who}: +{n} in area")
OUT_OF_AREA = Sentence("{who}: out of his area", "{who}: fuori area")
WITH_CARD = Sentence("{who}: a card, {n:+}", "{who}: una carta, {n:+}")
WITH_NO_CARD = Sentence("{who}: no card", "{who}: nessuna carta")
HIS_DICE = Sentence("{who}: {n} on the dice", "{who}: {n} ai dadi")
TIE = Sentence("A tie", "Pari")
ROLL_AGAIN = Sentence("Both roll again.", "Rilanciano tutti e due.")
SIGN_DIE = Sentence("The defender rolls the +/- die, and wins on a plus.",
                    "Chi difende lancia il dado +/-, e vince con il più.")
NO_DICE = Sentence("No dice are rolled.", "Non si lanciano i dadi.")
OPEN_GOAL = Sentence("The keeper has left his area, so the goal is empty.",
                     "Il portiere è uscito dalla sua area: la porta è vuota.")
THEN_RESTART = Sentence("Next: {restart}.", "Si riprende con: {restart}.")
TURN_OVER = Sentence("The challenger's turn is over.", "Il turno di chi contrasta è finito.")

WHO = {
    "carrier": Sentence("Carrier", "Chi ha la palla"),
    "challenger": Sentence("Challenger", "Chi contrasta"),
    "shooter": Sentence("Shooter", "Chi tira"),
    "keeper": Sentence("Keeper", "Portiere"),
}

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

# A shot whose totals are known
SHOT = Sentence("What is the shot's total, with its bonus?", "Quanto vale il tiro, bonus compreso?")
SAVE = Sentence("What is the save's total, with its bonus?",
                "Quanto vale la parata, bonus compreso?")
SHOT_OF = Sentence("A shot of {value}", "Un tiro da {value}")
SAVE_OF = Sentence("A save of {value}", "Una parata da {value}")
GOAL = Sentence("Goal: a shot of {shot} against a save of {save}.",
                "Gol: un tiro da {shot} contro una parata da {save}.")
SAVED = Sentence("Saved: a shot of {shot} against a save of {save}.",
                 "Tiro parato: {shot} contro una parata da {save}.")
MORE_DICE = Sentence("A shot of {shot} against a save of {save} is settled by more dice.",
                     "Un tiro da {shot} contro una parata da {save} si decide con altri dadi.")
SAVE_WITH = Sentence("If the keeper's coach plays {card}, the save is {sum}.",
                     "Se chi para gioca {card}, la parata vale {sum}.")
SHOT_WITH = Sentence("With {card} the shot is {sum}.", "Con {card} il tiro vale {sum}.")
ASSUMED_KEEPER_HOME = Sentence("the totals include bonuses, and the keeper is in his zone",
                               "i totali comprendono i bonus, e il portiere è nella sua zona")

# By whether it is a goal: the heading, and the sentence.
SHOT_ENDS = {True: (WINS["shooter"], GOAL), False: (WINS["keeper"], SAVED), None: (TIE, MORE_DICE)}

# A bonus, and other sums
MARK = Sentence("Which footballer?", "Quale calciatore?")
THE_MARK = Sentence("{value}", "{value}")
WHERE = Sentence("Where does he stand?", "Dove si trova?")
PLUS = Sentence("{n:+}", "{n:+}")
NOTHING = Sentence("No bonus", "Nessun bonus")
BONUS = Sentence("A {mark} adds {amount} there.", "Lì un {mark} aggiunge {amount}.")
NO_BONUS = Sentence("A {mark} adds nothing there.", "Lì un {mark} non aggiunge nulla.")
WORKED_TURN = Sentence("In an ordinary turn, {sum} gives {points:point}.",
                       "In un turno normale, {sum} dà {points:movement-point}.")
WORKED_SCATTO = Sentence("A footballer whose limit is {speed} may run {most:square} with {card}: {sum}.",
                         "Un calciatore con limite {speed} può fare {most:square} con {card}: {sum}.")
WORKED_LONG_SHOT = Sentence("A shot of {squares:square} loses {lost} from its total.",
                            "Un tiro lungo {squares:square} perde {lost} dal totale.")

WHEREABOUTS = {
    "own-half": Sentence("In his own half", "Nella sua metà"),
    "other-half": Sentence("In the other half", "Nell'altra metà"),
    "own-goal": Sentence("Before his own goal", "Davanti alla sua porta"),
    "midfield": Sentence("In midfield", "A centrocampo"),
    "other-goal": Sentence("Before the other goal", "Davanti all'altra porta"),
    "flank": Sentence("On a flank", "Sulla fascia"),
}

ZONES = {
    "own-goal": Sentence("His zone is the one before his own goal.",
                         "La sua zona è quella davanti alla propria porta."),
    "other-goal": Sentence("His zone is the one before the other goal.",
                           "La sua zona è quella davanti alla porta avversaria."),
    "midfield": Sentence("His zone is the midfield.", "La sua zona è il centrocampo."),
    "flank": Sentence("His zone is both flanks.", "La sua zona sono le due fasce."),
    "own-half": Sentence("His zone is all of his own half.",
                         "La sua zona è tutta la propria metà campo."),
}

# The opening hand, a substitution, and the Libero
NO_LIBERO = Sentence("Your squad has no Libero.", "Nella vostra rosa non c'è un Libero.")
LIBERO = Sentence("What does the Libero do?", "Che cosa fa il Libero?")
HAS_BONUS = Sentence("He has his bonus", "Ha il bonus")
LIBERO_ADDS = Sentence("There a Libero adds his circled number.",
                       "Lì il Libero aggiunge il suo numero cerchiato.")
LIBERO_ADDS_NOTHING = Sentence("There a Libero adds nothing.", "Lì il Libero non aggiunge nulla.")
LIBEROS = Sentence("How many Liberos start?", "Quanti Liberi partono titolari?")
SO_MANY_LIBEROS = Sentence("Liberos who start: {value}", "Liberi titolari: {value}")
HAND = Sentence("The opening hand is {n:card}, from these decks: {decks}.",
                "La mano iniziale è di {n:card}, da questi mazzi: {decks}.")
ANY_DECK = Sentence("any that you like", "quelli che preferisci")
STARTS_WITH = Sentence("You start with {n:card}", "Cominci con {n:card}")
ON = Sentence("Who comes on?", "Chi entra?")
OFF = Sentence("Who goes off?", "Chi esce?")
COMES_ON = Sentence("{value} comes on", "Entra {value}")
GOES_OFF = Sentence("{value} goes off", "Esce {value}")
HELD = Sentence("How many cards do you hold?", "Quante carte hai in mano?")
SO_MANY_HELD = Sentence("Cards in hand: {value}", "Carte in mano: {value}")
IF_NO_LIBERO_LEAVES = Sentence("a footballer of the base game goes off",
                               "esce un calciatore del gioco base")
PRICE = Sentence("Discard {n:card}", "Scarta {n:card}")
FREE = Sentence("No cards to pay", "Non costa carte")
SUB_PAID = Sentence("Bringing him on costs {price:card} from the hand, of any deck. They do not count as played.",
                    "Farlo entrare costa {price:card} dalla mano, di qualunque mazzo. Non contano come giocate.")
SUB_FREE = Sentence("It costs no cards.", "Non costa carte.")
ASSUMED_MAY_SUBSTITUTE = Sentence("it is a moment for substitutions",
                                  "è un momento in cui si può fare una sostituzione")
TOO_FEW = Sentence("He cannot come on: he costs {price:card}, and you hold {held}.",
                   "Non può entrare: costa {price:card}, e in mano ne hai {held}.")

LIBERO_DEEDS = {
    "comes-on": Sentence("He comes on", "Entra in campo"),
    "goes-off": Sentence("He goes off", "Esce dal campo"),
    "starts": Sentence("He starts the match", "Gioca dall'inizio"),
    "both-start": Sentence("Two Liberos start", "Due Liberi dall'inizio"),
    "bonus": Sentence("He is in a contrast, or shoots", "È in un contrasto, o tira"),
}
