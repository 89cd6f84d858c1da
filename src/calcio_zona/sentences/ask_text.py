"""How `ask` prompts in a terminal, what a ruling assumes, and what `odds` says."""

from calcio_zona.model.events import Sentence

GIVE = Sentence("Add {option} to the command.", "Aggiungi {option} al comando.")
CHANGE = Sentence("Change: {text}", "Cambia: {text}")
PICK = Sentence("Your choice (Enter to stop):", "La tua scelta (Invio per finire):")
NO_SUCH_CHOICE = Sentence("Type one of these: {choices}.", "Scrivi uno di questi: {choices}.")
WHAT = Sentence("Say what to ask: some words, or one of out, card, save, restart, bonus, hand, sub. See `ask --help`.",
                "Di' che cosa chiedere: qualche parola, oppure out, card, save, restart, bonus, hand o sub. Vedi `ask --help`.")
MENU = Sentence("A number, or your question in a few words:",
                "Un numero, oppure la tua domanda in poche parole:")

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
