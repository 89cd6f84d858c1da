"""Rules that a ruleset gives in its owner's words."""

MESSAGES = {
    "words/not-text": (
        "{place} must be a sentence, in quotation marks.",
        "{place} deve essere una frase, tra virgolette.",
    ),
    "words/id": (
        "{place} cannot name a rule. Use up to 60 letters, digits, dots and hyphens, as in pass.offside.",
        "{place} non può essere il nome di una regola. Usa fino a 60 tra lettere, cifre, punti e trattini, come in passaggio.fuorigioco.",
    ),
    "words/twice": (
        "{place} gives the rule {rule} a second time.",
        "{place} dà una seconda volta la regola {rule}.",
    ),
    "words/near": (
        "{place} is not the id of a rule, but is too like one to name a new rule.",
        "{place} non è il nome di una regola, ma è troppo simile a uno per indicarne una nuova.",
    ),
    "words/fixed": (
        "{place}: the referee cannot keep a match without {rule}, so it cannot be left to the table. Change its settings, if it has any, or give your sentence a new id to have it quoted.",
        "{place}: senza {rule} l'arbitro non può seguire una partita, quindi non si può lasciare al tavolo. Cambia le sue impostazioni, se ne ha, oppure dai alla frase un nome nuovo per farla citare.",
    ),
    "words/cannot-play": (
        'Your rule {rule} is given only in words, so the program cannot play it: "{text}"',
        "La tua regola {rule} è data solo a parole, quindi il programma non sa giocarla: «{text}»",
    ),
    "words/odds-by-guess": (
        "{text}\nThese odds are by our guess in its place, and not by your rule.",
        "{text}\nQueste probabilità seguono al suo posto la nostra ipotesi, non la tua regola.",
    ),
    "words/no-bots": (
        "Bots cannot play the rules that your ruleset gives in words: {rules}. To play with our guesses in their place, add --guesses; from Python, use `ruleset.with_guesses()`.",
        "I bot non sanno giocare le regole che il tuo regolamento dà a parole: {rules}. Per giocare con le nostre ipotesi al loro posto, aggiungi --guesses; da Python, usa `ruleset.with_guesses()`.",
    ),
    "words/guessed": (
        "Bots cannot play a rule in words, so they play by our guess at these, or without them: {rules}.",
        "I bot non sanno giocare una regola a parole, quindi seguono la nostra ipotesi su queste, o ne fanno a meno: {rules}.",
    ),
    "option/guesses": (
        "Play our guesses in place of any rules in words.",
        "Gioca con le nostre ipotesi al posto delle regole a parole.",
    ),
    "words/not-refused": ("Not refused.", "Nessuna obiezione."),
    "words/quoted": ('Your rule says: "{text}"', "La tua regola dice: «{text}»"),
    "words/unchecked": ("The referee has not checked it.", "L'arbitro non l'ha controllata."),
    "words/unchecked-several": (
        "The referee has not checked them.",
        "L'arbitro non le ha controllate.",
    ),
    "words/for-the-table": (
        "It is for the table to say whether your rule has been kept.",
        "Spetta al tavolo dire se la tua regola è stata rispettata.",
    ),
    "words/to-keep-track": (
        "The referee needs that to keep track of the match.",
        "Serve all'arbitro per seguire la partita.",
    ),
    "words/proposed": (
        "If your rule gives something else, enter {way}.",
        "Se la tua regola dà un altro risultato, correggi con {way}.",
    ),
    "words/spot-is-ours": (
        "That square is our guess: if your rule gives another, undo, and name it with the restart.",
        "La casella è una nostra ipotesi: se la tua regola ne dà un'altra, annulla e indicala con la ripresa.",
    ),
    "words/but-for-the-card": (
        "Only that card could allow it:",
        "Solo quella carta potrebbe permetterlo:",
    ),
    "words/others-unchecked": (
        "The referee has not checked the rules that you added in words.",
        "L'arbitro non ha controllato le regole che hai aggiunto a parole.",
    ),
    "asks/free-moves": (
        "{Side} may make any free moves that your rule gives",
        "{Side} può fare gli spostamenti liberi previsti dalla tua regola",
    ),
    "asks/or-shoot": (
        "If a penalty needs none, enter the shot.",
        "Se per il rigore non servono, inserisci il tiro.",
    ),
    "words/unpriced": ("the table gives its cost", "il costo lo dice il tavolo"),
    "words/no-shot": (
        "No shot is waiting for the table to say how it ended. Enter the shot first; or to change the score, `ref score`.",
        "Nessun tiro aspetta che il tavolo dica com'è finito. Prima inserisci il tiro; oppure, per cambiare il punteggio, `arbitro punteggio`.",
    ),
    "words/other-shooter": ("It is {side}'s shot.", "Il tiro è {side:di}."),
    "asks/toss": ("Who won the toss?", "Chi ha vinto il sorteggio?"),
    "asks/points": ("How many points does {side} get?", "Quanti punti ottiene {side}?"),
    "asks/contrast": ("Who won the contrast?", "Chi ha vinto il contrasto?"),
    "asks/shot": ("Did {side} score?", "{Side} ha segnato?"),
    "asks/cost": (
        "What did that cost? Enter it as {entry}, or it goes uncounted.",
        "Quanto è costata la mossa? Scrivilo come {entry}, altrimenti non viene contata.",
    ),
    "asks/or": ("Or go on. {text}", "Oppure si prosegue. {text}"),
    "asks/one-of": ("Enter {entries:or}.", "Scrivi {entries:or}."),
    "asks/goal-or-saved": ("Enter `goal` or `saved`.", "Scrivi `gol` o `parato`."),
    "asks/number": ("Enter the number, as in `points 7`.", "Scrivi il numero, come in `punti 7`."),
    "offer/won": ("{name} won", "Vince {name}"),
    "offer/goal": ("Goal", "Gol"),
    "offer/saved": ("Saved", "Parato"),
    "offer/points": ("Give the points", "Indica i punti"),
    "offer/cost": ("Give the cost", "Indica il costo"),
    "tap/cost": ("How many points did that cost?", "Quanti punti è costata la mossa?"),
    "form/bots-guess": (
        "A bot cannot play the rules that you gave in words. This match uses our guesses in their place.",
        "Un bot non sa giocare le regole che hai dato a parole. In questa partita valgono le nostre ipotesi.",
    ),
    "label/in-words": (
        "your rule, which the referee does not check",
        "regola tua, che l'arbitro non controlla",
    ),
    "setting/in-words": (
        "Rules in your own words. The referee quotes them, and leaves them to the table.",
        "Regole con parole tue. L'arbitro le cita, e le lascia al tavolo.",
    ),
}
