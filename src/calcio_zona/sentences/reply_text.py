"""What `ask` says round the rules that it quotes, and the sums that it works out."""

from calcio_zona.model.events import Sentence

EMPTY = Sentence('Type a question, such as "what does scatto do".',
                 'Scrivi una domanda, ad esempio "cosa fa lo scatto".')
LONG = Sentence("A question may have {most} characters at most.",
                "Una domanda può avere al massimo {most} caratteri.")
SILENT = Sentence('Our sources do not speak of "{text}". The base rulebook in the box may.',
                  "Le nostre fonti non parlano di «{text}». Forse ne parla il regolamento base, nella scatola.")
NOTHING_FOUND = Sentence("I found no rule on that. Try other words, or the rulebooks in the box.",
                         "Non ho trovato una regola su questo. Prova con altre parole, o guarda i regolamenti nella scatola.")
NOT_THAT = Sentence("{text} This is the nearest rule.", "{text} La regola più vicina è questa.")
NEAREST = Sentence("I found no rule on exactly that. This is the nearest.",
                   "Non ho trovato una regola proprio su questo. Ecco la più vicina.")
NO_DISPUTE = Sentence("The common disputes are numbered 1 to {most}. `ask --list` shows them.",
                      "Le discussioni tipiche vanno da 1 a {most}. `ask --list` le elenca.")
WORDED = Sentence("{text}", "{text}")
YES = Sentence("Yes. {text}", "Sì. {text}")
NO = Sentence("No. {text}", "No. {text}")
IF_CHOSEN = Sentence("- {choices} -> {text}", "- {choices} -> {text}")
RULES = Sentence("Rules shown: {rules}.", "Regole mostrate: {rules}.")

WORKED_BONUS = Sentence("A roll of {dice} with a bonus of {bonus} totals {total} in his own zone, and {other} outside it.",
                        "{dice} ai dadi con bonus {bonus} fa {total} nella sua zona di competenza, e {other} fuori.")
WORKED_POINTS_LEFT = Sentence("Spending {spent} leaves {left}.",
                              "Spendendone {spent}, il resto è {left}.")
WORKED_SAVED_IF = Sentence("Saved if the keeper's coach plays {card}: a shot of {shot} against a save of {save} ({sum}). Without the card it is a goal.",
                           "Parato, se chi para gioca {card}: un tiro da {shot} contro una parata da {save} ({sum}). Senza la carta è gol.")
WORKED_AS_TOTALS = Sentence("I took those as the totals, with any bonus already added.",
                            "Li ho presi come totali, con i bonus già sommati.")
WORKED_NO_SUCH_CARD = Sentence("Your ruleset has no {card} card.",
                               "Nel tuo regolamento la carta {card} non c'è.")
WORKED_BY_HAND = Sentence("The referee applies the effect of {card}.",
                          "L'effetto di {card} lo applica l'arbitro.")
WORKED_BY_ITS_RULE = Sentence("{Card} does what this rule says.",
                              "{Card} fa ciò che dice questa regola.")
WORKED_SAVE = Sentence("With {card}, a save of {before} becomes {after}.",
                       "Con {card}, una parata da {before} diventa {after}.")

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
