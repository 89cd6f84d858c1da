"""Errors about rulesets, and about rules from outside."""

from calcio_zona.model.events import Sentence

# Rulesets
ROOM = Sentence("{place}: this pitch has room for at most {limit}.",
                "{place}: su questo campo il massimo è {limit}.")
LIBEROS = Sentence("{place}: marks of role L go in squad.liberos, and only they do.",
                   "{place}: le sigle di ruolo L vanno in squad.liberos, e solo quelle.")
KEEPER = Sentence("{place} needs exactly one keeper (P).", "{place} richiede un solo portiere (P).")
NAME = Sentence('{place}: "{word}" cannot be a name; use letters and digits.',
                '{place}: "{word}" non può essere un nome; usa lettere e cifre.')
DECK = Sentence("{place} has {n:card}; it needs {least} to {most}.",
                "{place} ha {n:card}; ne servono da {least} a {most}.")
TWICE = Sentence('{place}: the name "{word}" is used twice.',
                 '{place}: il nome "{word}" è usato due volte.')
LATE_BASE = Sentence('{place}: "{word}" would be played after the dice, which a base card cannot be.',
                     '{place}: "{word}" si giocherebbe dopo i dadi, cosa che una carta base non può fare.')
OFF_CENTRE = Sentence("pitch.goal_width: a goal of {width:square} cannot be in the middle of {files}; make both odd or both even.",
                      "pitch.goal_width: una porta di {width:square} non può stare al centro di {files}; devono essere entrambi pari o entrambi dispari.")
MAP_SIZE = Sentence("pitch.map has {files} lines of {ranks} squares. It needs a line for each of 6 to 26 files, with 8 to 60 squares.",
                    "pitch.map ha {files} righe di testo da {ranks} caselle. Ne serve una per colonna, da 6 a 26, con 8-60 caselle.")
MAP_SIGN = Sentence('pitch.map, line {n}: "{word}" is not one of {known}.',
                    'pitch.map, riga {n}: "{word}" non è tra {known}.')
MAP_LINE = Sentence("pitch.map, line {n}: it has {length} squares, and the shortest line {ranks}. Only a goal at each end may stick out.",
                    "pitch.map, riga {n}: ha {length} caselle, e la più corta {ranks}. Può sporgere solo una porta per lato.")
MAP_GOALS = Sentence("pitch.map needs a goal (#) in the middle of the left and of the right end, both alike, and no other #.",
                     "In pitch.map serve una porta (#) al centro del lato sinistro e una del destro, uguali, e nessun altro #.")
MAP_CIRCLE = Sentence("pitch.map: the centre circle (o) needs two squares or more in each half.",
                      "pitch.map: il cerchio di centrocampo (o) deve avere almeno due caselle per metà campo.")
MAP_AND_SIZE = Sentence("{place} does not go with pitch.map, which already says it.",
                        "{place} non va insieme a pitch.map, che lo dice già.")
NO_RULE = Sentence('{place}: there is no rule "{word}".', '{place}: la regola "{word}" non esiste.')

OUTSIDE_LOAD = Sentence("The rules in {path} cannot be loaded. {place}: {why}",
                        "Impossibile caricare le regole di {path}. {place}: {why}")
OUTSIDE_NONE = Sentence("{path} makes no Rule.", "{path} non crea nessuna Rule.")
OUTSIDE_FAILED = Sentence("The rule {rule} failed. {place}: {why}",
                          "La regola {rule} ha dato errore. {place}: {why}")
OUTSIDE_RETURNED = Sentence("{place}: the rule {rule} cannot return {why} there; it must return {wanted}.",
                            "{place}: lì la regola {rule} non può restituire {why}; deve restituire {wanted}.")
OUTSIDE_IDLE = Sentence("{place}: the rule {rule} does nothing, and replaces none of ours.",
                        "{place}: la regola {rule} non fa nulla, e non ne sostituisce una nostra.")
OUTSIDE_FIXED = Sentence("{place}: {rule} is the author's account of the engine's own workings, and cannot be replaced. Give your rule another id: it can still forbid, allow and add.",
                         "{place}: {rule} è una regola dell'autore su cui si regge il motore, e non si può sostituire. Dai alla tua regola un altro id: potrà comunque vietare, permettere e aggiungere.")
OUTSIDE_UNDONE = Sentence("{place}: to replace {rule}, do its job too. Your rule lacks: {calls}.",
                          "{place}: per sostituire {rule} bisogna farne il lavoro. Alla tua regola manca: {calls}.")
OUTSIDE_ONLY_WORDS = Sentence("{place}: this {rule} has only words, so play would go on as ours says. Give it a hook, or a new default for one of its settings.",
                              "{place}: questa {rule} ha solo parole, quindi si giocherebbe come dice la nostra. Dalle una funzione, o un nuovo valore per una sua impostazione.")
OUTSIDE_TAKEN = Sentence("{place}: {why} in {rule} is already the job of {other}. To take it over, give your rule that id.",
                         "{place}: {why} in {rule} è già compito di {other}. Per prenderne il posto, dai alla tua regola quell'id.")
OUTSIDE_NO_CARD = Sentence('{place}: there is no card effect "{word}".',
                           '{place}: non esiste un effetto "{word}".')
OUTSIDE_UNLIFTABLE = Sentence("{place}: {rule} cannot allow that despite {other}, which has no such refusal to lift.",
                              "{place}: {rule} non può permetterlo nonostante {other}, che non ha un divieto simile da togliere.")
OUTSIDE_A_PART = Sentence("{place}: {other} says how a restart is set up, and `allows` cannot lift that. Give {rule} that id, and change the part itself, as in `restart(\"throw-in\", free_moves=3)`.",
                          "{place}: {other} dice come si prepara una ripresa, e `allows` non può cambiarlo. Dai a {rule} quell'id e cambia direttamente quella parte, come in `restart(\"throw-in\", free_moves=3)`.")
OUTSIDE_DROPPED = Sentence("{place}: in the rule {rule}, `{why}` does nothing by itself. Put `yield` or `return` before it.",
                           "{place}: nella regola {rule}, `{why}` da solo non fa nulla. Mettici davanti `yield` o `return`.")
OUTSIDE_LINE_UP = Sentence("The rule {rule} must give each footballer a free square where he may stand, and gave {why}.",
                           "La regola {rule} deve dare a ogni calciatore una casella libera in cui può stare, e ha dato {why}.")
OUTSIDE_UNUSED = Sentence("A match keeps the rules that it began with, so {rules} does not apply to {path}.",
                          "Una partita tiene le regole con cui è iniziata, quindi {rules} non vale per {path}.")
OUTSIDE_CHANGED = Sentence("{cause} If {rules} has changed since, give the file as it was.",
                           "{cause} Se nel frattempo {rules} è cambiato, usa il file com'era.")
OUTSIDE_FACT = Sentence("{place}: a sentence of the rule {rule} was not given its {why}.",
                        "{place}: a una frase della regola {rule} manca {why}.")
OUTSIDE_REFUSED = Sentence("The rule {rule} asked for {why}, which cannot be done: {cause}",
                           "La regola {rule} ha chiesto {why}, che non si può fare: {cause}")
OUTSIDE_NEEDED = Sentence("This match was played under rules from outside: {rules}. A record never loads code by itself.",
                          "Questa partita è stata giocata con regole esterne: {rules}. Un referto non carica mai codice da solo.")
OUTSIDE_GIVE = Sentence("To run that code, add {options}.",
                        "Per eseguire quel codice, aggiungi {options}.")
