"""The words round the rules, in the rulebook and in a ruleset file."""

from calcio_zona.model.events import Sentence

TITLE = Sentence("Rulebook", "Regolamento")
INTRO = Sentence("Calcio Zona Action is by Sergio Fersini, published by SerferGiochi. This unofficial rulebook gives the rules as calcio-zona plays them under its default ruleset, in our own words. We have the leaflet of expansion 01L and only fragments of the base game, so each rule is marked with its basis: where it comes from. `calcio-zona rules` prints the same text.",
                 "Calcio Zona Action è un gioco di Sergio Fersini, edito da SerferGiochi. Questo regolamento non ufficiale espone con parole nostre le regole che calcio-zona applica con i valori predefiniti. Abbiamo il regolamento dell'espansione 01L e solo frammenti di quello del gioco base, perciò di ogni regola indichiamo l'origine. `calcio-zona rules --lang it` stampa lo stesso testo.")
BASIS = Sentence("basis", "origine")
MEANING = Sentence("meaning", "significato")
RULE = Sentence("rule", "regola")
SOURCES = Sentence("Sources of the published rules", "Fonti delle regole pubblicate")
SOURCES_NOTE = Sentence("We could read only the beginning of each source.",
                        "Di ogni fonte abbiamo potuto leggere solo l'inizio.")
BANDS = Sentence("What Palla fuori gives against a home carrier: T is a throw-in, C a corner, G a goal kick.",
                 "Che cosa dà Palla fuori quando ha la palla la squadra di casa: L rimessa laterale, A calcio d'angolo, R rinvio.")
LETTERS = Sentence("TCG", "LAR")

RULES_OTHER = Sentence("With `{setting}`: {text}", "Con `{setting}`: {text}")
RULES_NONE = Sentence('No rule has the id or the words "{word}".',
                      'Nessuna regola ha l\'id o le parole "{word}".')
RULES_NO_SUCH_BASIS = Sentence("None of those rules has that basis.",
                               "Nessuna di quelle regole ha quell'origine.")

BASICS_ALSO = Sentence("ALSO", "INOLTRE")
BASICS_STAND_IN = Sentence("* Our guess, not the author's rule: we lack this part of the base rulebook.",
                           "* Ipotesi nostra, non dell'autore: questa parte del regolamento base ci manca.")

SETTING_HEADING = Sentence("A calcio-zona ruleset. Keep only the lines that you change.\nEach comment ends with the rule that the value sets, and that rule's basis.",
                           "Un file di regole per calcio-zona. Basta tenere le righe che modifichi.\nOgni commento termina con la regola a cui si riferisce il valore e con la sua origine.")
SETTING_CONFIRMED = Sentence("Rules where your box agrees with our guess",
                             "Le regole in cui la tua scatola conferma la nostra ipotesi")

BASICS = {
    "aim": Sentence("AIM: score more goals. A match lasts {length} in all, with {fielded} footballers a side.",
                    "SCOPO: segnare più gol. Si gioca in {fielded} contro {fielded} e la partita dura {length} in tutto."),
    "marks": Sentence("MARKS: a 4A2 is an attacker who runs up to 4 squares a turn and adds 2 to contrasts and shots in his zone. The zones are the flanks for T, midfield for C, near their goal for D and P, near the other for A, and his own half for L.",
                      "SIGLE: 4A2 è un attaccante che fa fino a 4 caselle a turno e nella sua zona ha +2 in contrasti e tiri. Zone: le fasce per T, il centrocampo per C, la propria area per D e P, quella avversaria per A, la propria metà per il Libero (L)."),
    "turn": Sentence("TURN*: draw a card, roll two dice, and spend the points, one a square. Run any way but diagonally; pass in any straight line that no opponent blocks.",
                     "TURNO*: pesca, lancia due dadi e spendi i punti, uno a casella. Non ci si muove in diagonale; si passa lungo qualsiasi linea retta libera da avversari."),
    "contrast": Sentence("CONTRAST*: next to the carrier, pay {cost:point}; both roll {dice:die} and add any bonus. The higher has the ball.",
                         "CONTRASTO*: accanto a chi ha la palla, spendi {cost:point}; entrambi lanciate {dice:die} e aggiungete il bonus. La palla va a chi ottiene di più."),
    "shot": Sentence("SHOT*: pay for a straight line to a goal square, then beat the keeper's roll.",
                     "TIRO*: paga la linea retta fino alla porta, poi supera il portiere ai dadi."),
    "cards": Sentence("CARDS: one a turn; base cards* before the dice, 01L cards after them too. Scatto: run {scatto} more. Ricontrasta: contrast again. Tiro al volo: a free shot. Tiro ad effetto: bend a shot. Adrenalina: +{adrenalina} on a save. Palla fuori: in a contrast within two squares of a line, put the ball out and take the restart.",
                      "CARTE: una a turno; quelle base* prima dei dadi, le 01L anche dopo. Scatto: {scatto} caselle in più. Ricontrasta: nuovo contrasto. Tiro al volo: tiro gratis. Tiro ad effetto: tiro a giro. Adrenalina: +{adrenalina} alla parata. Palla fuori: in un contrasto entro due caselle da una linea, la palla esce e batti tu."),
    "restarts": Sentence("RESTARTS: two dice plus six, after 2 free moves each (throw-in) or 4 (corner).",
                         "RIPRESE: due dadi più sei, dopo 2 spostamenti liberi (rimessa) o 4 (angolo)."),
}

CHAPTERS = {
    "pitch": Sentence("Pitch and footballers", "Campo e calciatori"),
    "squads": Sentence("Squads, opening cards and kick-off",
                       "Squadre, carte iniziali e calcio d'inizio"),
    "turn": Sentence("A turn", "Il turno"),
    "duels": Sentence("Contrasts and shots", "Contrasti e tiri"),
    "cards": Sentence("Cards", "Le carte"),
    "restarts": Sentence("Palla fuori and restarts", "Palla fuori e riprese del gioco"),
}

CAPTIONS = {
    "cross": Sentence("The cross from a1: two squares diagonally, then along the third rank.",
                      "Il cross da a1: due caselle in diagonale, poi lungo la terza riga."),
    "curl": Sentence("A curled shot steps once onto the next line, round a defender.",
                     "Nel tiro ad effetto la palla passa una volta sulla linea accanto e aggira il difensore."),
    "bands": BANDS,
}

# By the id of the deck's rule.
DECKS = {
    "deck.base": Sentence('A deck listed here replaces the whole of ours. For a card that the referee applies, write effect = "manual"',
                          'Un mazzo elencato qui sostituisce per intero il nostro. Per una carta applicata dall\'arbitro, scrivi effect = "manual"'),
    "deck.01l": Sentence("An expansion's deck", "Il mazzo di un'espansione"),
}
ANOTHER_DECK = Sentence("An expansion's deck", "Il mazzo di un'espansione")
