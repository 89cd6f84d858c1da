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


EXCEPT = Sentence("{text}, except for {details:and}.", "{text}, tranne {details:and}.")
# The details of that sentence.
THE_COST = Sentence("the cost", "il costo")
SCATTOS_COST = Sentence("what Scatto's squares cost", "quanto costano le caselle dello Scatto")
WHO_HAS_THE_BALL = Sentence("who has the ball", "chi ha la palla")
WHICH_CORNER = Sentence("which corner it is", "quale angolo sia")
STEPPING_ASIDE = Sentence("the stepping aside", "lo spostamento di chi era lì")

PRICE_IS_PRINTED = Sentence("The price is printed in the 01L leaflet, but when one may substitute is our guess",
                            "Il prezzo è scritto nel regolamento 01L, ma il momento della sostituzione è una nostra ipotesi")
