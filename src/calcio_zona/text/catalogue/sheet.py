"""The printable page of `rules --sheet`."""

MESSAGES = {
    "option/rules.page": (
        "Write one A4 page to print: cards, restarts, readings and your own rules.",
        "Scrive una pagina A4 da stampare: carte, riprese, interpretazioni e regole vostre.",
    ),
    "sheet/written": (
        "{path} is written. Open it in a browser, and print it on A4.",
        "Ho scritto {path}. Aprilo in un browser e stampalo in A4.",
    ),
    "sheet/written-long": (
        "{path} is written. Your rules are long, so it may take more than one A4 page.",
        "Ho scritto {path}. Le tue regole sono lunghe: potrebbe servire più di una pagina A4.",
    ),
    "sheet/title": (
        "Calcio Zona Action and 01L: at the table",
        "Calcio Zona Action e 01L: promemoria per il tavolo",
    ),
    "sheet/key": (
        "{own_mark} Your table's rule. {reading_mark} Our reading of the 01L leaflet, not yet agreed. {guess_mark} Wholly or partly our guess, not the author's rule. The rest is from the leaflet.",
        "{own_mark} Regola del vostro tavolo. {reading_mark} Nostra interpretazione del regolamento 01L, da concordare. {guess_mark} In tutto o in parte ipotesi nostra, non dell'autore. Il resto viene dal regolamento 01L.",
    ),
    "sheet/credit": (
        "Calcio Zona Action is by Sergio Fersini, published by SerferGiochi. This sheet is unofficial, and was made by calcio-zona in its own words.",
        "Calcio Zona Action è un gioco di Sergio Fersini, edito da SerferGiochi. Questo promemoria non ufficiale è prodotto da calcio-zona, con parole proprie.",
    ),
    "sheet/cards": ("Cards", "Le carte"),
    "sheet/base-deck": ("Base cards.", "Carte base."),
    "sheet/deck": ("{deck} cards.", "Carte {deck}."),
    "sheet/restarts": ("Restarts", "Riprese del gioco"),
    "sheet/restart/out": ("Ball out.", "Palla fuori."),
    "sheet/restart/throw-in": ("Throw-in.", "Rimessa laterale."),
    "sheet/restart/corner": ("Corner.", "Calcio d'angolo."),
    "sheet/restart/others": ("Other restarts.", "Altre riprese."),
    "sheet/picture/out": (
        "At the carrier's own end: T throw-in, C corner.",
        "Sul fondo di chi ha la palla: L rimessa, A angolo.",
    ),
    "sheet/picture/throw-in": ("The throw is a pass.", "La rimessa è un passaggio."),
    "sheet/picture/corner": ("The cross, from a1 to e3.", "Il cross, da a1 a e3."),
    "sheet/readings": ("Readings", "Interpretazioni"),
    "sheet/see-own": ("see your own rules", "vedi le vostre regole"),
    "sheet/own": ("Your own rules {own_mark}", "Le vostre regole {own_mark}"),
}
