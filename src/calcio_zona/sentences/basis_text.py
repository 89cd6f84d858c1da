"""How sure a ruling is, in short and in full."""

from calcio_zona.model.basis import Basis
from calcio_zona.model.events import Sentence

REFEREE = Sentence("That is the referee's decision.", "È una decisione dell'arbitro.")
IF_LEGAL = Sentence("If your table {text}, this is legal.", "Se al vostro tavolo {text}, si può fare.")
IF_REFUSED = Sentence("If your table {text}, this is not legal.",
                      "Se al vostro tavolo {text}, non si può fare.")
IF_OTHERWISE = Sentence("If your table {text}, this ends differently.",
                        "Se al vostro tavolo {text}, la risposta cambia.")
IF_LEFT_TO_US = Sentence("If your table {text}, the leaflet does not settle this.",
                         "Se al vostro tavolo {text}, il regolamento 01L non dice come va a finire.")
LET_STAND = Sentence("To let it stand, enter {way}.", "Per darlo buono, scrivi {way}.")
CORRECT = Sentence("{text}: if your rulebook differs, correct it with {way}.",
                   "{text}: se il tuo regolamento è diverso, correggi con {way}.")

LABEL_IN_WORDS = Sentence("your rule, which the referee does not check",
                          "regola tua, che l'arbitro non controlla")
LABEL_IN_PART = Sentence("partly your rule, partly our guess",
                         "in parte regola tua, in parte nostra ipotesi")

SURE_OVERRULE = Sentence("Overrule with: {ways}.", "Si corregge con: {ways}.")
SURE_DIFFERS = Sentence("It would differ under {switches}.", "Cambierebbe con {switches}.")
SURE_APPLIED = Sentence("The rule applied is {rule} ({text}).",
                        "La regola applicata è {rule} ({text}).")

RULING_CANNOT_ALLOW = Sentence("No position could follow from letting it stand: use `undo`, or another correction.",
                               "Non si può darla buona, perché ne uscirebbe una posizione impossibile: usa `annulla`, o un'altra correzione.")
RULING_OTHER_SIDE = Sentence("If it is {side} who plays it, for the turn that follows, enter {entry}.",
                             "Se invece la gioca {side}, per il turno che segue, scrivi {entry}.")
RULING_FREE_MOVES_OVER = Sentence("That ends the free moves: to make more first, undo it.",
                                  "Con questo gli spostamenti liberi sono finiti. Se ne vuoi fare altri, annulla.")
RULING_UNLESS = Sentence("Unless a card answers:", "Se nessuno gioca una carta:")

NAMES = {
    Basis.PRINTED: Sentence("printed", "stampata"),
    Basis.PUBLISHED: Sentence("published", "pubblicata"),
    Basis.READING: Sentence("reading", "interpretazione"),
    Basis.STAND_IN: Sentence("stand-in", "provvisoria"),
    Basis.CUSTOM: Sentence("custom", "personalizzata"),
}

MEANINGS = {
    Basis.PRINTED: Sentence("The 01L leaflet says so.", "Lo dice il regolamento 01L."),
    Basis.PUBLISHED: Sentence("It is a rule of the base game, from a published source.",
                              "È una regola del gioco base, tratta da una fonte pubblicata."),
    Basis.READING: Sentence("The 01L leaflet can be read in more than one way, and we find this one the likeliest.",
                            "Il regolamento 01L si può leggere in più modi, e questo ci sembra il più probabile."),
    Basis.STAND_IN: Sentence("Our sources do not say. It is our own rule, not the author's, and the original rulebook may differ.",
                             "Le nostre fonti non ne parlano. È una regola nostra, non dell'autore: il regolamento originale può essere diverso."),
    Basis.CUSTOM: Sentence("You changed, confirmed or added this rule.",
                           "Questa regola l'hai cambiata, confermata o aggiunta tu."),
}

LABELS = {
    Basis.PRINTED: Sentence("printed", "regola stampata"),
    Basis.PUBLISHED: Sentence("published", "regola pubblicata"),
    Basis.CUSTOM: Sentence("your rule", "regola tua"),
    Basis.READING: Sentence("our reading", "nostra interpretazione"),
    Basis.STAND_IN: Sentence("our guess", "nostra ipotesi"),
}

CLAIMS = {
    Basis.PRINTED: Sentence("That is printed in the 01L leaflet.",
                            "È scritto nel regolamento 01L."),
    Basis.PUBLISHED: Sentence("That is a published rule of the base game.",
                              "È una regola pubblicata del gioco base."),
    Basis.CUSTOM: Sentence("That comes from your own rules.", "Lo stabilisce il tuo regolamento."),
    Basis.READING: Sentence("That is our reading of the leaflet", "È una nostra interpretazione"),
    Basis.STAND_IN: Sentence("That rule is our guess", "È una nostra ipotesi"),
}

RESTS_ON = {
    Basis.READING: Sentence("That depends on our reading of the leaflet",
                            "Dipende da una nostra interpretazione"),
    Basis.STAND_IN: Sentence("That depends on a guess of ours", "Dipende da una nostra ipotesi"),
}

RESTS_ON_TOPIC = {
    Basis.READING: Sentence("That depends on our reading of {text}",
                            "Dipende da una nostra interpretazione {text}"),
    Basis.STAND_IN: Sentence("That depends on our guess at {text}",
                             "Dipende da una nostra ipotesi {text}"),
}

ALLOW = {
    Basis.READING: Sentence("{text}: if you read it otherwise, enter {way}.",
                            "{text}: se non sei d'accordo, scrivi {way}."),
    Basis.STAND_IN: Sentence("{text}: if your rulebook allows it, enter {way}.",
                             "{text}: se il tuo regolamento lo ammette, scrivi {way}."),
}

MAY_DIFFER = {
    Basis.READING: Sentence("{text}.", "{text}."),
    Basis.STAND_IN: Sentence("{text}: your rulebook may differ.",
                             "{text}: il regolamento originale può essere diverso."),
}

IN_FULL = {
    Basis.PRINTED: Sentence("How sure: printed in the 01L leaflet ({rule}).",
                            "Quanto è certo: regola stampata nel regolamento 01L ({rule})."),
    Basis.PUBLISHED: Sentence("How sure: a published rule of the base game ({rule}).",
                              "Quanto è certo: regola pubblicata del gioco base ({rule})."),
    Basis.READING: Sentence("How sure: our reading of the leaflet, which allows others ({rule}).",
                            "Quanto è certo: nostra interpretazione del regolamento 01L, che ne ammette altre ({rule})."),
    Basis.STAND_IN: Sentence("How sure: our stand-in, not the author's rule; your box may differ ({rule}).",
                             "Quanto è certo: nostra regola provvisoria, non dell'autore; il regolamento originale può essere diverso ({rule})."),
    Basis.CUSTOM: Sentence("How sure: custom, set by your ruleset ({rule}).",
                           "Quanto è certo: regola del tuo regolamento ({rule})."),
}

ALSO = {
    Basis.READING: Sentence("It also uses our reading of {rules}.",
                            "Usa anche la nostra interpretazione di {rules}."),
    Basis.CUSTOM: Sentence("It uses your custom {rules}.", "Usa i tuoi valori per {rules}."),
    Basis.STAND_IN: Sentence("It also uses stand-ins, which are our guesses: {rules}.",
                             "Usa anche regole provvisorie, ipotesi nostre: {rules}."),
}

# What follows a rule of ours in the page's help.
NOTES = {
    Basis.STAND_IN: Sentence("That is our guess, not the author's rule.",
                             "È una nostra ipotesi, non una regola dell'autore."),
    Basis.READING: Sentence("That is our reading of the leaflet.",
                            "È la nostra interpretazione del regolamento."),
}

# What a stand-in is a guess at, or a reading is of, by its id.
TOPICS = {
    "pitch.size": Sentence("the size of the pitch", "sulle misure del campo"),
    "pitch.goal": Sentence("the goals' squares", "sulle caselle della porta"),
    "zone.sizes": Sentence("the size of the zones", "sulle misure delle zone"),
    "squad.stats": Sentence("the footballers' marks", "sulle sigle dei calciatori"),
    "deck.base": Sentence("the base cards", "sulle carte base"),
    "kickoff.squares": Sentence("the kick-off's squares", "sulle caselle del calcio d'inizio"),
    "turn.order": Sentence("the order of a turn", "sull'ordine del turno"),
    "turn.points": Sentence("a turn's points", "sui punti del turno"),
    "card.draw": Sentence("how cards are drawn", "su come si pesca"),
    "move.way": Sentence("the way that a run takes", "sul percorso della corsa"),
    "ball.possession": Sentence("who has the ball", "sul possesso di palla"),
    "ball.blocked": Sentence("who blocks the ball", "su chi ferma la palla"),
    "pass.target": Sentence("where a pass may go", "su dove si può passare"),
    "sub.when": Sentence("when to substitute", "su quando si sostituisce"),
    "contrast.reach": Sentence("who may challenge", "su chi può contrastare"),
    "contrast.result": Sentence("how a contrast is won", "su come si vince un contrasto"),
    "shot.target": Sentence("where a shot may go", "su dove si può tirare"),
    "shot.result": Sentence("how a shot is decided", "su come si decide un tiro"),
    "goal-kick.procedure": Sentence("how a goal kick is taken", "su come si batte il rinvio"),
    "free-kick.procedure": Sentence("how a free kick is taken", "su come si batte una punizione"),
    "card.priority": Sentence("who plays a card first", "su chi gioca per primo una carta"),
    "zone.keeper": Sentence("a keeper's bonus", "sul bonus del portiere"),
    "match.default-length": Sentence("the length of a match", "sulla durata della partita"),
    "sub.free": Sentence("what other substitutions cost", "sul costo delle altre sostituzioni"),
    "turn.hoarding": Sentence("how long a side may keep the ball",
                              "su quanto si può tenere la palla"),
    "contrast.once": Sentence("how often one may challenge", "su quante volte si può contrastare"),
    "shot.wall": Sentence("what a wall stops", "su che cosa ferma una barriera"),
    "shot.distance": Sentence("long shots", "sui tiri da lontano"),
    "dice.sign": Sentence("the +/- die", "sul dado +/-"),
    "kickoff.after-goal": Sentence("who kicks off after a goal", "su chi batte dopo un gol"),
    "out.wins": Sentence("whether Palla fuori beats the dice", "su Palla fuori dopo i dadi"),
    "card.curl-shape": Sentence("how a shot curls", "su come curva il tiro"),
    "card.moment": Sentence("each card's moment", "sul momento di ogni carta"),
    "corner.cross-how": Sentence("what a cross costs", "su quanto costa un cross"),
    "throw-in.paid": Sentence("the throw as an ordinary pass", "sulla battuta della rimessa"),
}

EXCEPT = Sentence("{text}, except for {details:and}.", "{text}, tranne {details:and}.")
# What a rule of ours puts into a sentence on the author's rule: by its id, and the fact that it fills.
DETAILS = {
    ("turn.points", "cost"): Sentence("the cost", "il costo"),
    ("card.scatto-cost", "cost"): Sentence("what Scatto's squares cost",
                                           "quanto costano le caselle dello Scatto"),
    ("card.ricontrasta-how", "ball"): Sentence("who has the ball", "chi ha la palla"),
    ("corner.square", "spot"): Sentence("which corner it is", "quale angolo sia"),
    ("restart.square-taken", "target"): Sentence("the stepping aside", "lo spostamento di chi era lì"),
}

# For a printed rule whose case hangs on one guess: by the ids of the two.
PARTLY_PRINTED = {
    ("sub.cost", "sub.when"): Sentence("The price is printed in the 01L leaflet, but when one may substitute is our guess",
                                       "Il prezzo è scritto nel regolamento 01L, ma il momento della sostituzione è una nostra ipotesi"),
}
