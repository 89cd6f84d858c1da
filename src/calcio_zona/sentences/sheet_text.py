"""The headings of the one-page rules sheet."""

from calcio_zona.model.events import Sentence

WRITTEN = Sentence("{path} is written. Open it in a browser, and print it on A4.",
                   "Ho scritto {path}. Aprilo in un browser e stampalo in A4.")
WRITTEN_LONG = Sentence("{path} is written. Your rules are long, so it may take more than one A4 page.",
                        "Ho scritto {path}. Le tue regole sono lunghe: potrebbe servire più di una pagina A4.")
TITLE = Sentence("Calcio Zona Action and 01L: at the table",
                 "Calcio Zona Action e 01L: promemoria per il tavolo")
KEY = Sentence("{own_mark} Your table's rule. {reading_mark} Our reading of the 01L leaflet, not yet agreed. {guess_mark} Wholly or partly our guess, not the author's rule. The rest is from the leaflet.",
               "{own_mark} Regola del vostro tavolo. {reading_mark} Nostra interpretazione del regolamento 01L, da concordare. {guess_mark} In tutto o in parte ipotesi nostra, non dell'autore. Il resto viene dal regolamento 01L.")
CREDIT = Sentence("Calcio Zona Action is by Sergio Fersini, published by SerferGiochi. This sheet is unofficial, and was made by calcio-zona in its own words.",
                  "Calcio Zona Action è un gioco di Sergio Fersini, edito da SerferGiochi. Questo promemoria non ufficiale è prodotto da calcio-zona, con parole proprie.")
BASE_DECK = Sentence("Base cards.", "Carte base.")
DECK = Sentence("{deck} cards.", "Carte {deck}.")
NUMBERS = Sentence("As your box has it.", "Come nella vostra scatola.")
SEE_OWN = Sentence("see your own rules", "vedi le vostre regole")

HEADINGS = {
    "cards": Sentence("Cards", "Le carte"),
    "libero": Sentence("The Libero", "Il Libero"),
    "restarts": Sentence("Restarts", "Riprese del gioco"),
    "readings": Sentence("Readings", "Interpretazioni"),
    "own": Sentence("Your own rules {own_mark}", "Le vostre regole {own_mark}"),
}

CAPTIONS = {
    "out": Sentence("At the carrier's own end: T throw-in, C corner.",
                    "Sul fondo di chi ha la palla: L rimessa, A angolo."),
    "throw-in": Sentence("The throw is a pass.", "La rimessa è un passaggio."),
    "corner": Sentence("The cross, from a1 to e3.", "Il cross, da a1 a e3."),
}

RESTARTS = {
    "out": Sentence("Ball out.", "Palla fuori."),
    "throw-in": Sentence("Throw-in.", "Rimessa laterale."),
    "corner": Sentence("Corner.", "Calcio d'angolo."),
    "others": Sentence("Other restarts.", "Altre riprese."),
}
