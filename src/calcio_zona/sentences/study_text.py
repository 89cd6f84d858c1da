"""What is said about bots and simulations, with their tables and plots."""

from calcio_zona.model.events import Sentence

# Running a study
CARD = Sentence('The ruleset has no card "{word}".', 'Nel regolamento non c\'è la carta "{word}".')
IN_MATCH = Sentence("Match {n}, turn {turn}: {cause}\nThe bot's view, which `parse_position` reads: {position}",
                    "Partita {n}, turno {turn}: {cause}\nCiò che vedeva il bot, da leggere con `parse_position`: {position}")
STOPPED = Sentence("Stopped before match 1 had finished, so there are no figures.",
                   "Interrotto prima della fine della partita 1, quindi non ci sono risultati.")
STOPPED_AFTER = Sentence("Stopped after match {n} of {most}. The figures cover the matches up to there.",
                         "Interrotto dopo la partita {n} di {most}. I risultati riguardano le partite fino a quella.")
NOT_SAVED = Sentence("Match {n} had not finished, so {path} is not written.",
                     "La partita {n} non era finita, quindi {path} non viene scritto.")
KILLED = Sentence("Match {n}: the process that played it died ({why}). A bot may have crashed, or memory may have run out.",
                  "Partita {n}: il processo che la giocava è morto ({why}). Forse un bot si è bloccato, oppure è finita la memoria.")
EXITED = Sentence("Match {n}: the process that played it stopped with status {status}. A bot may have ended it.",
                  "Partita {n}: il processo che la giocava si è fermato con codice di uscita {status}. Forse lo ha chiuso un bot.")
BROKEN = Sentence("A worker died, or could not be sent its matches. A bot may have crashed or may not pickle, or memory may have run out. {why}",
                  "Un processo è morto, o non ha potuto ricevere le sue partite. Forse un bot si è bloccato o non è serializzabile con pickle, oppure è finita la memoria. {why}")
UNSENDABLE = Sentence("A bot or a rule cannot be sent to a worker process. Define it at the top level of a module, with nothing in it that cannot be pickled, or play with `workers=0`. {why}",
                      "Un bot o una regola non si può inviare a un altro processo. Va definito al livello principale di un modulo, senza nulla che pickle non sappia serializzare; oppure gioca con `workers=0`. {why}")
SAME_FILE = Sentence("{path} is named twice; each output needs a file of its own.",
                     "{path} è indicato due volte; ogni risultato vuole un file suo.")

# Tables
READINGS = Sentence("What changes under each other reading, on the same seeds:",
                    "Che cosa cambia con ogni altra interpretazione, con gli stessi semi:")
LEFT_OUT = Sentence("Left out, since these starters could not play: {settings}.",
                    "Escluse, perché questi titolari non potrebbero giocare: {settings}.")
CHANGED = Sentence("matches\nthat differ", "partite\ndiverse")
CARDS = Sentence("What each card is worth to A: the goal difference with it, less that without it.",
                 "Quanto vale ogni carta per A: la differenza reti con la carta, meno quella senza.")
WORTH = Sentence("goals a match", "gol a partita")
PLAYED = Sentence("A plays it", "A la gioca")
BOTH = Sentence("Restarts and cards count both sides together.",
                "Riprese e carte contano le due squadre insieme.")
UNPLAYED = Sentence("Neither side ever played {text:or}, so these matches do not show what that would do.",
                    "Nessuno ha mai giocato {text:or}, quindi queste partite non ne mostrano l'effetto.")
UNPLAYED_BY_A = Sentence("A never played {text:or}, so the worth shown is only that of holding the card.",
                         "A non ha mai giocato {text:or}, quindi il valore indicato è solo quello di avere la carta in mano.")
BROUGHT_ON = Sentence("{who} brought on an expansion footballer ({role}) in {n} of {most:match}.",
                      "{who} ha fatto entrare un calciatore delle espansioni ({role}) in {n:match} su {most}.")
WHEN_COMPARED = Sentence("Under the compared ruleset: {text}", "Con il regolamento a confronto: {text}")
NO_DIFFERENCE = Sentence("Every match had the same counts under both rulesets, so what differs between them may never have come up.",
                         "Ogni partita ha dato gli stessi numeri con i due regolamenti: forse ciò che li distingue non è mai capitato.")

# Bots
BOT_LOAD = Sentence('The bot "{word}" cannot be loaded: {why}.',
                    'Impossibile caricare il bot "{word}": {why}.')
BOT_NO_CHOOSE = Sentence('The bot "{word}" has no method choose(view, rng).',
                         'Il bot "{word}" non ha un metodo choose(view, rng).')
BOT_FAILED = Sentence('The bot "{word}" failed: {why}.', 'Il bot "{word}" ha dato errore: {why}.')
BOT_ILLEGAL = Sentence('The bot "{word}" chose {why}, which is not legal.',
                       'Il bot "{word}" ha scelto {why}, che non è ammesso.')

# Bots
BOT_NO_SUCH = Sentence('"{word}" is not a bot: say {bots} or package.module:Name.',
                       '"{word}" non è un bot: indica {bots} oppure pacchetto.modulo:Nome.')
BOT_AT = Sentence("{path}, line {line}: {cause}", "{path}, riga {line}: {cause}")
BOT_FILE = Sentence('"{word}" names a file. From the folder of that file, say {module}:Name.',
                    '"{word}" indica un file. Dalla cartella di quel file, scrivi {module}:Nome.')
BOT_NO_ACTION = Sentence('The bot "{word}" returned {why}, which is not an action. `legal_actions` lists them, and `parse_entry` makes one from words.',
                         'Il bot "{word}" ha restituito {why}, che non è un\'azione. `legal_actions` le elenca, e `parse_entry` ne ricava una dalle parole.')
BOT_REFUSED = Sentence('The bot "{word}" chose {why}, which is not legal. {cause}',
                       'Il bot "{word}" ha scelto {why}, che non è ammesso. {cause}')

SIMULATE_PLAYING = Sentence("Playing", "Partite")
SIMULATE_HEADING = Sentence("{n:match}, sides alternating, seed {seed}. A: {a}. B: {b}.",
                            "{n:match}, a campi alterni, seme {seed}. A: {a}. B: {b}.")
SIMULATE_ONLY = Sentence("per match (95% interval)", "a partita (intervallo al 95%)")
SIMULATE_FIRST = Sentence("first (95% interval)", "primo (intervallo 95%)")
SIMULATE_SECOND = Sentence("compared", "a confronto")
SIMULATE_CHANGE = Sentence("change", "differenza")
SIMULATE_STAND_INS = Sentence("These results rest on bots' play and on {n} stand-in rules, which are ours and not the author's (`rules --basis stand-in`).",
                              "Questi risultati dipendono dal gioco dei bot e da {n} regole provvisorie, nostre e non dell'autore (`rules --basis stand-in`).")

MEASURE_MEDIAN_TURNS = Sentence("median turns", "turni (mediana)")

# The plot
PLOT_KEY = Sentence("Lines are 95% intervals. A filled dot is a difference whose interval leaves out zero.",
                    "Le linee sono intervalli al 95%. Un punto pieno è una differenza il cui intervallo esclude lo zero.")
PLOT_STAND_INS = Sentence("These results rest on bots' play and on {n} stand-in rules, which are not the author's.",
                          "Questi risultati dipendono dal gioco dei bot e da {n} regole provvisorie, che non sono dell'autore.")
PLOT_CHANGE = Sentence("{what}: change", "{what}: differenza")
PLOT_CHANGED = Sentence("Matches that go differently", "Partite che vanno diversamente")
PLOT_WORTH = Sentence("What each card is worth to A, in goals a match",
                      "Quanto vale ogni carta per A, in gol a partita")

# By a measure, or a group of measures.
PLOT_TITLES = {
    "results": Sentence("Share of matches", "Quota di partite"),
    "goals": Sentence("Goals a match", "Gol a partita"),
    "shots": Sentence("Shots a match", "Tiri a partita"),
    "goal_difference": Sentence("A's goals less B's", "Gol di A meno gol di B"),
    "turns": Sentence("Turns a match", "Turni a partita"),
    "duels": Sentence("Shots and contrasts a match", "Tiri e contrasti a partita"),
    "restarts": Sentence("Restarts a match, both sides", "Riprese a partita, in tutto"),
    "cards": Sentence("Cards played a match, both sides", "Carte giocate a partita, in tutto"),
}

MEASURES = {
    "a_wins": Sentence("A wins", "vince A"),
    "b_wins": Sentence("B wins", "vince B"),
    "draws": Sentence("draws", "pareggi"),
    "stalled": Sentence("stalled", "in stallo"),
    "a_goals": Sentence("A's goals", "gol di A"),
    "b_goals": Sentence("B's goals", "gol di B"),
    "goal_difference": Sentence("A less B", "A meno B"),
    "turns": Sentence("turns", "turni"),
    "shots": Sentence("shots", "tiri"),
    "a_shots": Sentence("A's shots", "tiri di A"),
    "b_shots": Sentence("B's shots", "tiri di B"),
    "a_contrasts": Sentence("A's contrasts", "contrasti di A"),
    "b_contrasts": Sentence("B's contrasts", "contrasti di B"),
    "a_substitutions": Sentence("A's substitutions", "sostituzioni di A"),
    "b_substitutions": Sentence("B's substitutions", "sostituzioni di B"),
    "a_possession": Sentence("A's possession", "possesso di A"),
    "b_possession": Sentence("B's possession", "possesso di B"),
}
