"""What `ask` says when it is given the facts, and what it assumes or asks for."""

from calcio_zona.model.events import Sentence
from calcio_zona.model.state import Restart

MISSING = Sentence("The answer turns on {option}, which is missing.",
                   "La risposta dipende da {option}, che manca.")
GOAL = Sentence("Goal: a shot of {shot} against a save of {save}.",
                "Gol: un tiro da {shot} contro una parata da {save}.")
SAVED = Sentence("Saved: a shot of {shot} against a save of {save}.",
                 "Tiro parato: {shot} contro una parata da {save}.")
MORE_DICE = Sentence("A shot of {shot} against a save of {save} is settled by more dice.",
                     "Un tiro da {shot} contro una parata da {save} si decide con altri dadi.")
SAVE_WITH = Sentence("With {card} the save is {sum}.", "Con {card} la parata vale {sum}.")
SHOT_WITH = Sentence("With {card} the shot is {sum}.", "Con {card} il tiro vale {sum}.")
TOO_FEW = Sentence("No: he costs {price:card}, and you hold {held}.",
                   "No: costa {price:card}, e in mano ne hai {held}.")
BY_POSITION = Sentence("That depends on the position, by the rule {rules}: try it with `judge`.",
                       "Dipende dalla posizione, per la regola {rules}: provalo con `judge`.")
NO_SCENE = Sentence("Under these rules that needs a position: try it with `judge`.",
                    "Con queste regole serve una posizione: provalo con `judge`.")
POINTS = Sentence("{Restart}: {sum} gives {points:point}.",
                  "{Restart}: {sum} fa {points:movement-point}.")
CROSS = Sentence("A cross is allowed.", "Si può crossare.")
NO_CROSS = Sentence("There is no cross.", "Non si può crossare.")
PASS_FIRST = Sentence("The first action is a pass.", "La prima azione è un passaggio.")
BONUS = Sentence("Yes: {mark} adds {amount} there.", "Sì: lì {mark} aggiunge {amount}.")
NO_BONUS = Sentence("No: {mark} adds nothing there.", "No: lì {mark} non aggiunge nulla.")
HAND = Sentence("The opening hand is {n:card}: {decks}.",
                "La mano iniziale è di {n:card}: {decks}.")
SUB_PAID = Sentence("Bringing him on costs {price:card} from the hand, of any deck. They do not count as played.",
                    "Farlo entrare costa {price:card} dalla mano, di qualunque mazzo. Non contano come giocate.")
SUB_FREE = Sentence("It costs no cards.", "Non costa carte.")
CARD_YES = Sentence("Yes: {card} may be played now.", "Sì: ora si può giocare {card}.")
SECOND_CARD = Sentence("A coach may play a second card in a turn.",
                       "In un turno si può giocare una seconda carta.")
NO_SECOND_CARD = Sentence("A coach cannot play a second card in a turn.",
                          "In un turno non si può giocare una seconda carta.")
SECOND_OTHER_DECK = Sentence("A coach may play a second card in a turn, but only of another deck.",
                             "In un turno si può giocare una seconda carta, ma solo di un altro mazzo.")
SECOND_SAME_DECK = Sentence("A coach may play a second card in a turn, but only of the same deck.",
                            "In un turno si può giocare una seconda carta, ma solo dello stesso mazzo.")
GIVE = Sentence("The answer turns on {option}, which is missing. {text}",
                "La risposta dipende da {option}, che manca. {text}")
WHAT = Sentence("Say what to ask: some words, or one of out, card, save, restart, bonus, hand, sub. See `ask --help`.",
                "Di' che cosa chiedere: qualche parola, oppure out, card, save, restart, bonus, hand o sub. Vedi `ask --help`.")
MENU = Sentence("A number, or your question in a few words:",
                "Un numero, oppure la tua domanda in poche parole:")

ASSUMED_OPPONENT_PLAYS = Sentence("the carrier's opponent played the card",
                                  "la carta l'ha giocata l'avversario del portatore")
ASSUMED_NOT_IN_FRONT = Sentence("the carrier is not in front of the goal",
                                "il portatore non è davanti alla porta")
ASSUMED_KEEPER_HOME = Sentence("the totals include bonuses, and the keeper is in his zone",
                               "i totali comprendono i bonus, e il portiere è nella sua zona")
ASSUMED_MAY_SUBSTITUTE = Sentence("it is a moment for substitutions",
                                  "è un momento in cui si può fare una sostituzione")
ASSUMED_FIRST_CARD = Sentence("the asker has played no card this turn",
                              "chi chiede non ha giocato carte in questo turno")
ASSUMED_IN_BAND = Sentence("the carrier is within two squares of a line",
                           "il portatore è entro due caselle da una linea")
ASSUMED_POINTS = Sentence("there are points enough", "i punti spostamento bastano")
ASSUMED_KEEPER = Sentence("{side}'s keeper is on {square}", "il portiere {side:di} è in {square}")
ASSUMED_MARK = Sentence("the {role} on {square} is a {mark}", "{role} in {square} è {mark}")
ASSUMED_HOLDS = Sentence("{side} holds {card}", "{side} ha in mano {card}")
ASSUMED_HAND = Sentence("{side} holds {n:card}", "{side} ha in mano {n:card}")
ASSUMED_TURN = Sentence("it is {side}'s turn", "è il turno {side:di}")
ASSUMED_BALL = Sentence("the ball is on {square}", "la palla è in {square}")

ODDS_NEED_POINTS = Sentence("Under these rules the chance depends on the points. Give them with --points.",
                            "Con queste regole la probabilità dipende dai punti spostamento: indicali con --points.")
ODDS_NONE = Sentence("No contrast or shot can be made now. Name one, after any entries that lead to it.",
                     "Ora non si può fare né un contrasto né un tiro. Indicane uno, dopo le mosse che ci portano.")
ODDS_CONTRAST = Sentence("the chance that {side} gets the ball",
                         "probabilità che {side} ottenga la palla")
ODDS_SHOT = Sentence("the chance that {side} scores", "probabilità che {side} segni")
ODDS_PLAIN = Sentence("with no card", "senza carte")
ODDS_NO_MORE = Sentence("with no further card", "senza altre carte")
ODDS_ON_LOSING = Sentence("if {side} plays {card} on losing", "se {side}, perdendo, gioca {card}")
ODDS_WITH = Sentence("if {side} plays {card}", "se {side} gioca {card}")
ODDS_ENDLESS = Sentence("Under these rules the dice can be rolled more than {most} times, so there are no exact odds.",
                        "Con queste regole i dadi si possono lanciare più di {most} volte, quindi non ci sono probabilità esatte.")

OUT = {
    Restart.THROW_IN: Sentence("Throw-in, to the coach who played the card: the carrier is {touchline} from the touchline and {goal_line} from the goal line.",
                               "Rimessa laterale, per chi ha giocato la carta: il portatore è sulla {touchline}ª casella dalla linea laterale e sulla {goal_line}ª dalla linea di porta."),
    Restart.CORNER: Sentence("Corner, to the coach who played the card: the carrier is {goal_line} from his own goal line and {touchline} from the touchline.",
                             "Calcio d'angolo, per chi ha giocato la carta: il portatore è sulla {goal_line}ª casella dalla propria linea di porta e sulla {touchline}ª dalla linea laterale."),
    Restart.GOAL_KICK: Sentence("Goal kick, to the coach who played the card: the carrier is {goal_line} from the goal line he attacks and {touchline} from the touchline.",
                                "Rinvio, per chi ha giocato la carta: il portatore è sulla {goal_line}ª casella dalla linea di porta che attacca e sulla {touchline}ª dalla linea laterale."),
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

# How to ask for a missing fact, by the name of its option.
WHICH = {
    "touchline": Sentence("On which square from the touchline is the carrier? By the line is 1.",
                          "Su quale casella dalla linea laterale è il portatore? A bordo campo è 1."),
    "goal-line": Sentence("On which square from the nearer goal line is the carrier? By the line is 1.",
                          "Su quale casella dalla linea di porta più vicina è il portatore? A bordo campo è 1."),
    "end": Sentence("Is that the carrier's own goal line, or the other?",
                    "Per il portatore è la propria linea di porta, o quella avversaria?"),
    "in-front": Sentence("Is he right in front of the goal?", "È proprio davanti alla porta?"),
    "card": Sentence("Which card?", "Quale carta?"),
    "when": Sentence("Before the dice, or after them?", "Prima dei dadi, o dopo?"),
    "action-since": Sentence("Has an action been made since the dice?",
                             "Dopo i dadi è già stata fatta un'azione?"),
    "played": Sentence("Which card has that coach already played this turn? Enter for none.",
                       "Quale carta ha già giocato in questo turno? Invio se nessuna."),
    "shot": Sentence("What is the shot's total, with its bonus?",
                     "Quanto vale il tiro, bonus compreso?"),
    "save": Sentence("What is the save's total, with its bonus?",
                     "Quanto vale la parata, bonus compreso?"),
    "restart": Sentence("Which restart?", "Quale ripresa?"),
    "dice": Sentence("What do the dice show?", "Che numeri sono usciti ai dadi?"),
    "sign": Sentence("What does the +/- die show?", "Che segno è uscito al dado +/-?"),
    "mark": Sentence("Which footballer? Give his mark, such as 4L2.",
                     "Quale calciatore? Indica la sigla, come 4L2."),
    "where": Sentence("Where does he stand?", "Dove si trova?"),
    "liberos": Sentence("How many Liberos start?", "Quanti Liberi partono titolari?"),
    "on": Sentence("Who comes on? Give his mark, such as 4L2.",
                   "Chi entra? Indica la sigla, come 4L2."),
}
