"""How sure a ruling is, in short and in full."""

from calcio_zona.model.basis import CUSTOM, PRINTED, PUBLISHED, READING, STAND_IN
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
    PRINTED: Sentence("printed", "stampata"),
    PUBLISHED: Sentence("published", "pubblicata"),
    READING: Sentence("reading", "interpretazione"),
    STAND_IN: Sentence("stand-in", "provvisoria"),
    CUSTOM: Sentence("custom", "personalizzata"),
}

MEANINGS = {
    PRINTED: Sentence("The 01L leaflet says so.", "Lo dice il regolamento 01L."),
    PUBLISHED: Sentence("It is a rule of the base game, from a published source.",
                              "È una regola del gioco base, tratta da una fonte pubblicata."),
    READING: Sentence("The 01L leaflet can be read in more than one way, and we find this one the likeliest.",
                            "Il regolamento 01L si può leggere in più modi, e questo ci sembra il più probabile."),
    STAND_IN: Sentence("Our sources do not say. It is our own rule, not the author's, and the original rulebook may differ.",
                             "Le nostre fonti non ne parlano. È una regola nostra, non dell'autore: il regolamento originale può essere diverso."),
    CUSTOM: Sentence("You changed, confirmed or added this rule.",
                           "Questa regola l'hai cambiata, confermata o aggiunta tu."),
}

LABELS = {
    PRINTED: Sentence("printed", "regola stampata"),
    PUBLISHED: Sentence("published", "regola pubblicata"),
    CUSTOM: Sentence("your rule", "regola tua"),
    READING: Sentence("our reading", "nostra interpretazione"),
    STAND_IN: Sentence("our guess", "nostra ipotesi"),
}

CLAIMS = {
    PRINTED: Sentence("That is printed in the 01L leaflet.",
                            "È scritto nel regolamento 01L."),
    PUBLISHED: Sentence("That is a published rule of the base game.",
                              "È una regola pubblicata del gioco base."),
    CUSTOM: Sentence("That comes from your own rules.", "Lo stabilisce il tuo regolamento."),
    READING: Sentence("That is our reading of the leaflet", "È una nostra interpretazione"),
    STAND_IN: Sentence("That rule is our guess", "È una nostra ipotesi"),
}

RESTS_ON = {
    READING: Sentence("That depends on our reading of the leaflet",
                            "Dipende da una nostra interpretazione"),
    STAND_IN: Sentence("That depends on a guess of ours", "Dipende da una nostra ipotesi"),
}

RESTS_ON_TOPIC = {
    READING: Sentence("That depends on our reading of {text}",
                            "Dipende da una nostra interpretazione {text}"),
    STAND_IN: Sentence("That depends on our guess at {text}",
                             "Dipende da una nostra ipotesi {text}"),
}

ALLOW = {
    READING: Sentence("{text}: if you read it otherwise, enter {way}.",
                            "{text}: se non sei d'accordo, scrivi {way}."),
    STAND_IN: Sentence("{text}: if your rulebook allows it, enter {way}.",
                             "{text}: se il tuo regolamento lo ammette, scrivi {way}."),
}

MAY_DIFFER = {
    READING: Sentence("{text}.", "{text}."),
    STAND_IN: Sentence("{text}: your rulebook may differ.",
                             "{text}: il regolamento originale può essere diverso."),
}

IN_FULL = {
    PRINTED: Sentence("How sure: printed in the 01L leaflet ({rule}).",
                            "Quanto è certo: regola stampata nel regolamento 01L ({rule})."),
    PUBLISHED: Sentence("How sure: a published rule of the base game ({rule}).",
                              "Quanto è certo: regola pubblicata del gioco base ({rule})."),
    READING: Sentence("How sure: our reading of the leaflet, which allows others ({rule}).",
                            "Quanto è certo: nostra interpretazione del regolamento 01L, che ne ammette altre ({rule})."),
    STAND_IN: Sentence("How sure: our stand-in, not the author's rule; your box may differ ({rule}).",
                             "Quanto è certo: nostra regola provvisoria, non dell'autore; il regolamento originale può essere diverso ({rule})."),
    CUSTOM: Sentence("How sure: custom, set by your ruleset ({rule}).",
                           "Quanto è certo: regola del tuo regolamento ({rule})."),
}

ALSO = {
    READING: Sentence("It also uses our reading of {rules}.",
                            "Usa anche la nostra interpretazione di {rules}."),
    CUSTOM: Sentence("It uses your custom {rules}.", "Usa i tuoi valori per {rules}."),
    STAND_IN: Sentence("It also uses stand-ins, which are our guesses: {rules}.",
                             "Usa anche regole provvisorie, ipotesi nostre: {rules}."),
}

# What follows a rule of ours in the page's help.
NOTES = {
    STAND_IN: Sentence("That is our guess, not the author's rule.",
                             "È una nostra ipotesi, non una regola dell'autore."),
    READING: Sentence("That is our reading of the leaflet.",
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
