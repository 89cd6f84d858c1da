"""The rulebook's frame, the game on one screen, and the comments of a ruleset file."""

MESSAGES = {
    "rules/other": ("With `{setting}`: {text}", "Con `{setting}`: {text}"),
    "chapter/pitch": ("Pitch and footballers", "Campo e calciatori"),
    "chapter/squads": (
        "Squads, opening cards and kick-off",
        "Squadre, carte iniziali e calcio d'inizio",
    ),
    "chapter/turn": ("A turn", "Il turno"),
    "chapter/duels": ("Contrasts and shots", "Contrasti e tiri"),
    "chapter/cards": ("Cards", "Le carte"),
    "chapter/restarts": ("Palla fuori and restarts", "Palla fuori e riprese del gioco"),
    "meaning/printed": ("The 01L leaflet says so.", "Lo dice il regolamento 01L."),
    "meaning/published": (
        "It is a rule of the base game, from a published source.",
        "È una regola del gioco base, tratta da una fonte pubblicata.",
    ),
    "meaning/reading": (
        "The 01L leaflet can be read in more than one way, and we find this one the likeliest.",
        "Il regolamento 01L si può leggere in più modi, e questo ci sembra il più probabile.",
    ),
    "meaning/stand-in": (
        "Our sources do not say. It is our own rule, not the author's, and the original rulebook may differ.",
        "Le nostre fonti non ne parlano. È una regola nostra, non dell'autore: il regolamento originale può essere diverso.",
    ),
    "meaning/custom": (
        "You changed, confirmed or added this rule.",
        "Questa regola l'hai cambiata, confermata o aggiunta tu.",
    ),
    "basics/aim": (
        "AIM: score more goals. A match lasts {length}, with {fielded} footballers a side.",
        "SCOPO: segnare più gol. Si gioca in {fielded} contro {fielded} e la partita dura {length}.",
    ),
    "basics/marks": (
        "MARKS: a 4A2 is an attacker who runs up to 4 squares a turn and adds 2 to contrasts and shots in his zone. The zones are the flanks for T, midfield for C, near their goal for D and P, near the other for A, and his own half for L.",
        "SIGLE: 4A2 è un attaccante che fa fino a 4 caselle a turno e nella sua zona ha +2 in contrasti e tiri. Zone: le fasce per T, il centrocampo per C, la propria area per D e P, quella avversaria per A, la propria metà per il Libero (L).",
    ),
    "basics/turn": (
        "TURN*: draw a card, roll two dice, and spend the points, one a square. Run any way but diagonally; pass in any straight line that no opponent blocks.",
        "TURNO*: pesca, lancia due dadi e spendi i punti, uno a casella. Non ci si muove in diagonale; si passa lungo qualsiasi linea retta libera da avversari.",
    ),
    "basics/contrast": (
        "CONTRAST*: next to the carrier, pay {cost:point}; both roll {dice:die} and add any bonus. The higher has the ball.",
        "CONTRASTO*: accanto a chi ha la palla, spendi {cost:point}; entrambi lanciate {dice:die} e aggiungete il bonus. La palla va a chi ottiene di più.",
    ),
    "basics/shot": (
        "SHOT*: pay for a straight line to a goal square, then beat the keeper's roll.",
        "TIRO*: paga la linea retta fino alla porta, poi supera il portiere ai dadi.",
    ),
    "basics/cards": (
        "CARDS: one a turn; base cards* before the dice, 01L cards after them too. Scatto: run {scatto} more. Ricontrasta: contrast again. Tiro al volo: a free shot. Tiro ad effetto: bend a shot. Adrenalina: +{adrenalina} on a save. Palla fuori: in a contrast within two squares of a line, put the ball out and take the restart.",
        "CARTE: una a turno; quelle base* prima dei dadi, le 01L anche dopo. Scatto: {scatto} caselle in più. Ricontrasta: nuovo contrasto. Tiro al volo: tiro gratis. Tiro ad effetto: tiro a giro. Adrenalina: +{adrenalina} alla parata. Palla fuori: in un contrasto entro due caselle da una linea, la palla esce e batti tu.",
    ),
    "basics/restarts": (
        "RESTARTS: two dice plus six, after 2 free moves each (throw-in) or 4 (corner).",
        "RIPRESE: due dadi più sei, dopo 2 spostamenti liberi (rimessa) o 4 (angolo).",
    ),
    "basics/also": ("ALSO", "INOLTRE"),
    "basics/stand-in": (
        "* Our guess, not the author's rule: we lack this part of the base rulebook.",
        "* Ipotesi nostra, non dell'autore: questa parte del regolamento base ci manca.",
    ),
    "setting/heading": (
        "A calcio-zona ruleset. Keep only the lines that you change.\nEach comment ends with the rule that the value sets, and that rule's basis.",
        "Un file di regole per calcio-zona. Basta tenere le righe che modifichi.\nOgni commento termina con la regola a cui si riferisce il valore e con la sua origine.",
    ),
    "setting/deck.base": (
        'A deck listed here replaces the whole of ours. For a card that the referee applies, write effect = "manual"',
        'Un mazzo elencato qui sostituisce per intero il nostro. Per una carta applicata dall\'arbitro, scrivi effect = "manual"',
    ),
    "setting/deck.01l": ("An expansion's deck", "Il mazzo di un'espansione"),
    "book/title": ("Rulebook", "Regolamento"),
    "book/intro": (
        "Calcio Zona Action is by Sergio Fersini, published by SerferGiochi. This unofficial rulebook gives the rules as calcio-zona plays them under its default ruleset, in our own words. We have the leaflet of expansion 01L and only fragments of the base game, so each rule is marked with its basis: where it comes from. `calcio-zona rules` prints the same text.",
        "Calcio Zona Action è un gioco di Sergio Fersini, edito da SerferGiochi. Questo regolamento non ufficiale espone con parole nostre le regole che calcio-zona applica con i valori predefiniti. Abbiamo il regolamento dell'espansione 01L e solo frammenti di quello del gioco base, perciò di ogni regola indichiamo l'origine. `calcio-zona rules --lang it` stampa lo stesso testo.",
    ),
    "book/basis": ("basis", "origine"),
    "book/meaning": ("meaning", "significato"),
    "book/rule": ("rule", "regola"),
    "book/sources": ("Sources of the published rules", "Fonti delle regole pubblicate"),
    "book/sources-note": (
        "We could read only the beginning of each source.",
        "Di ogni fonte abbiamo potuto leggere solo l'inizio.",
    ),
    "book/cross": (
        "The cross from a1: two squares diagonally, then along the third rank.",
        "Il cross da a1: due caselle in diagonale, poi lungo la terza riga.",
    ),
    "book/curl": (
        "A curled shot steps once onto the next line, round a defender.",
        "Nel tiro ad effetto la palla passa una volta sulla linea accanto e aggira il difensore.",
    ),
    "book/bands": (
        "What Palla fuori gives against a home carrier: T is a throw-in, C a corner, G a goal kick.",
        "Che cosa dà Palla fuori quando ha la palla la squadra di casa: L rimessa laterale, A calcio d'angolo, R rinvio.",
    ),
    "book/letters": ("TCG", "LAR"),
    "setting/deck.other": ("An expansion's deck", "Il mazzo di un'espansione"),
    "setting/confirmed": (
        "Rules where your box agrees with our guess",
        "Le regole in cui la tua scatola conferma la nostra ipotesi",
    ),
}
