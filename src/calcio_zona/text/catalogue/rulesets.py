"""What can be wrong with a map, or with a rule from outside."""

MESSAGES = {
    "ruleset/off-centre": (
        "pitch.goal_width: a goal of {width:square} cannot be in the middle of {files}; make both odd or both even.",
        "pitch.goal_width: una porta di {width:square} non può stare al centro di {files}; devono essere entrambi pari o entrambi dispari.",
    ),
    "ruleset/map-size": (
        "pitch.map has {files} lines of {ranks} squares. It needs a line for each of 6 to 26 files, with 8 to 60 squares.",
        "pitch.map ha {files} righe di testo da {ranks} caselle. Ne serve una per colonna, da 6 a 26, con 8-60 caselle.",
    ),
    "ruleset/map-sign": (
        'pitch.map, line {n}: "{word}" is not one of {known}.',
        'pitch.map, riga {n}: "{word}" non è tra {known}.',
    ),
    "ruleset/map-line": (
        "pitch.map, line {n}: it has {length} squares, and the shortest line {ranks}. Only a goal at each end may stick out.",
        "pitch.map, riga {n}: ha {length} caselle, e la più corta {ranks}. Può sporgere solo una porta per lato.",
    ),
    "ruleset/map-goals": (
        "pitch.map needs a goal (#) in the middle of the left and of the right end, both alike, and no other #.",
        "In pitch.map serve una porta (#) al centro del lato sinistro e una del destro, uguali, e nessun altro #.",
    ),
    "ruleset/map-circle": (
        "pitch.map: the centre circle (o) needs two squares or more in each half.",
        "pitch.map: il cerchio di centrocampo (o) deve avere almeno due caselle per metà campo.",
    ),
    "ruleset/map-and-size": (
        "{place} does not go with pitch.map, which already says it.",
        "{place} non va insieme a pitch.map, che lo dice già.",
    ),
    "ruleset/no-rule": (
        '{place}: there is no rule "{word}".',
        '{place}: la regola "{word}" non esiste.',
    ),
    "outside/load": (
        "The rules in {path} cannot be loaded. {place}: {why}",
        "Impossibile caricare le regole di {path}. {place}: {why}",
    ),
    "outside/none": ("{path} makes no Rule.", "{path} non crea nessuna Rule."),
    "outside/failed": (
        "The rule {rule} failed. {place}: {why}",
        "La regola {rule} ha dato errore. {place}: {why}",
    ),
    "outside/returned": (
        "{place}: the rule {rule} cannot return {why} there; it must return {wanted}.",
        "{place}: lì la regola {rule} non può restituire {why}; deve restituire {wanted}.",
    ),
    "outside/idle": (
        "{place}: the rule {rule} does nothing, and replaces none of ours.",
        "{place}: la regola {rule} non fa nulla, e non ne sostituisce una nostra.",
    ),
    "outside/fixed": (
        "{place}: {rule} is the author's account of the engine's own workings, and cannot be replaced. Give your rule another id: it can still forbid, allow and add.",
        "{place}: {rule} è una regola dell'autore su cui si regge il motore, e non si può sostituire. Dai alla tua regola un altro id: potrà comunque vietare, permettere e aggiungere.",
    ),
    "outside/undone": (
        "{place}: to replace {rule}, do its job too. Your rule lacks: {calls}.",
        "{place}: per sostituire {rule} bisogna farne il lavoro. Alla tua regola manca: {calls}.",
    ),
    "outside/only-words": (
        "{place}: this {rule} has only words, so play would go on as ours says. Give it a hook, or a new default for one of its settings.",
        "{place}: questa {rule} ha solo parole, quindi si giocherebbe come dice la nostra. Dalle una funzione, o un nuovo valore per una sua impostazione.",
    ),
    "outside/taken": (
        "{place}: {why} in {rule} is already the job of {other}. To take it over, give your rule that id.",
        "{place}: {why} in {rule} è già compito di {other}. Per prenderne il posto, dai alla tua regola quell'id.",
    ),
    "outside/no-card": (
        '{place}: there is no card effect "{word}".',
        '{place}: non esiste un effetto "{word}".',
    ),
    "outside/unliftable": (
        "{place}: {rule} cannot allow that despite {other}, which has no such refusal to lift.",
        "{place}: {rule} non può permetterlo nonostante {other}, che non ha un divieto simile da togliere.",
    ),
    "outside/line-up": (
        "The rule {rule} must give each footballer a free square where he may stand, and gave {why}.",
        "La regola {rule} deve dare a ogni calciatore una casella libera in cui può stare, e ha dato {why}.",
    ),
    "odds/endless": (
        "Under these rules the dice can be rolled more than {most} times, so there are no exact odds.",
        "Con queste regole i dadi si possono lanciare più di {most} volte, quindi non ci sono probabilità esatte.",
    ),
    "outside/unused": (
        "A match keeps the rules that it began with, so {rules} does not apply to {path}.",
        "Una partita tiene le regole con cui è iniziata, quindi {rules} non vale per {path}.",
    ),
    "outside/changed": (
        "{cause} If {rules} has changed since, give the file as it was.",
        "{cause} Se nel frattempo {rules} è cambiato, usa il file com'era.",
    ),
    "outside/fact": (
        "{place}: a sentence of the rule {rule} was not given its {why}.",
        "{place}: a una frase della regola {rule} manca {why}.",
    ),
    "outside/refused": (
        "The rule {rule} asked for {why}, which cannot be done: {cause}",
        "La regola {rule} ha chiesto {why}, che non si può fare: {cause}",
    ),
    "outside/needed": (
        "This match was played under rules from outside: {rules}. A record never loads code by itself.",
        "Questa partita è stata giocata con regole esterne: {rules}. Un referto non carica mai codice da solo.",
    ),
    "outside/give": (
        "To run that code, add {options}.",
        "Per eseguire quel codice, aggiungi {options}.",
    ),
    "term/copies": ("{copies} {card}", "{copies} {card}"),
    "due/pick-deck": (
        "{Side} draws an opening card from any deck",
        "{Side} pesca una carta iniziale dal mazzo che vuole",
    ),
    "due/tie-roll": (
        "{Side} rolls the +/- die for the tie",
        "{Side} lancia il dado +/- per la parità",
    ),
    "stop/pick-deck": ("draw", "pesca"),
}
