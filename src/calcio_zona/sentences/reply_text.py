"""What `ask` says round the rules that it quotes, and the sums that it works out."""

from calcio_zona.model.events import Sentence

EMPTY = Sentence('Type a question, such as "what does scatto do".',
                 'Scrivi una domanda, ad esempio "cosa fa lo scatto".')
LONG = Sentence("A question may have {most} characters at most.",
                "Una domanda può avere al massimo {most} caratteri.")
SILENT = Sentence("Our sources do not say. The base rulebook in the box may.",
                  "Le nostre fonti non ne parlano. Forse ne parla il regolamento base, nella scatola.")
NOTHING_FOUND = Sentence("Our sources do not seem to say; the base rulebook in the box may. Other words might find a rule.",
                         "Le nostre fonti non sembrano parlarne; forse ne parla il regolamento base, nella scatola. Con altre parole potresti trovare una regola.")
NOT_THAT = Sentence("Our sources do not seem to speak of just that; the base rulebook in the box may. The nearest rule is this.",
                    "Le nostre fonti non sembrano parlare proprio di questo; forse ne parla il regolamento base, nella scatola. La regola più vicina è questa.")
NEAREST = Sentence("The rules do not seem to answer exactly that. This is the nearest that they come.",
                   "Le regole non sembrano rispondere proprio a questo. Ecco quanto c'è di più vicino.")
NO_DISPUTE = Sentence("The common disputes are numbered 1 to {most}. `ask --list` shows them.",
                      "Le discussioni tipiche vanno da 1 a {most}. `ask --list` le elenca.")
WORDED = Sentence("{text}", "{text}")
GUESS = Sentence("The leaflet does not say; here it is played so: {text}",
                 "Il regolamento 01L non lo dice; qui si gioca così: {text}")
YES = Sentence("Yes. {text}", "Sì. {text}")
NO = Sentence("No. {text}", "No. {text}")
MISSING = Sentence("To work it out, one thing is missing. {text}",
                   "Per fare il conto manca un dato. {text}")
RULES = Sentence("Rules shown: {rules}.", "Regole mostrate: {rules}.")

WORKED_TURN = Sentence("In an ordinary turn, {sum} gives {points:point}.",
                       "In un turno normale, {sum} dà {points:movement-point}.")
WORKED_SCATTO = Sentence("A footballer whose limit is {speed} may run {most:square} with {card}: {sum}.",
                         "Un calciatore con limite {speed} può fare {most:square} con {card}: {sum}.")
WORKED_BONUS = Sentence("A roll of {dice} with a bonus of {bonus} totals {total} in his own zone, and {other} outside it.",
                        "{dice} ai dadi con bonus {bonus} fa {total} nella sua zona di competenza, e {other} fuori.")
WORKED_LONG_SHOT = Sentence("A shot of {squares:square} loses {lost} from its total.",
                            "Un tiro lungo {squares:square} perde {lost} dal totale.")
WORKED_POINTS_LEFT = Sentence("Spending {spent} leaves {left}.",
                              "Spendendone {spent}, il resto è {left}.")
WORKED_GOAL_WITHOUT = Sentence("Without the card it is a goal.", "Senza la carta è gol.")
WORKED_NO_SUCH_CARD = Sentence("Your ruleset has no {card} card.",
                               "Nel tuo regolamento la carta {card} non c'è.")
WORKED_BY_HAND = Sentence("The referee applies the effect of {card}.",
                          "L'effetto di {card} lo applica l'arbitro.")
WORKED_BY_ITS_RULE = Sentence("{Card} does what this rule says.",
                              "{Card} fa ciò che dice questa regola.")
WORKED_START = Sentence("A side may start with {liberos:libero}, and then holds {cards:card}.",
                        "Si può cominciare con {liberos:libero} in campo, e allora si parte con {cards:card}.")
WORKED_NO_START = Sentence("A side cannot start with {liberos:libero}.",
                           "Non si può cominciare con {liberos:libero} in campo.")
WORKED_SUB = Sentence("With {held:card} in hand, bringing on a Libero costs {price} and leaves {left}.",
                      "Con {held:card} in mano, far entrare un Libero ne costa {price} e ne lascia {left}.")
WORKED_NO_SUB = Sentence("With {held:card} in hand a Libero cannot come on: he costs {price}.",
                         "Con {held:card} in mano un Libero non può entrare: ne costa {price}.")
WORKED_SAVE = Sentence("With {card}, a save of {before} becomes {after}.",
                       "Con {card}, una parata da {before} diventa {after}.")
WORKED_BY_TOUCHLINE = Sentence("Throw-in, to the coach who played the card: the carrier is on the first square from the touchline, so no goal line is nearer.",
                               "Rimessa laterale, per chi ha giocato la carta: il portatore è sulla prima casella dalla linea laterale, quindi nessuna linea di porta è più vicina.")
WORKED_EITHER_END = Sentence("The carrier is {goal_line} from a goal line and {touchline} from the touchline: a corner if that goal is his own, a goal kick if it is the one that he attacks.",
                             "Il portatore è sulla {goal_line}ª casella da una linea di porta e sulla {touchline}ª dalla linea laterale: calcio d'angolo se la porta è la sua, rinvio se è quella che attacca.")

# By a card's effect.
ADDS_TO = {
    "move": Sentence("The {card} card gives {amount:+} to the turn's points.",
                     "La carta {card} dà {amount:+} ai punti spostamento del turno."),
    "contrast": Sentence("The {card} card gives {amount:+} to the total of a contrast.",
                         "La carta {card} dà {amount:+} al totale di un contrasto."),
    "shot": Sentence("The {card} card gives {amount:+} to the total of a shot.",
                     "La carta {card} dà {amount:+} al totale di un tiro."),
    "save": Sentence("The {card} card gives {amount:+} to the total of a save.",
                     "La carta {card} dà {amount:+} al totale di una parata."),
}
