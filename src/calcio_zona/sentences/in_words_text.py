"""What is said about an owner's rules in words, which the table applies."""

from calcio_zona.model.events import Sentence

NOT_TEXT = Sentence("{place} must be a sentence, in quotation marks.",
                    "{place} deve essere una frase, tra virgolette.")
ID = Sentence("{place} cannot name a rule. Use up to 60 letters, digits, dots and hyphens, as in pass.offside.",
              "{place} non può essere il nome di una regola. Usa fino a 60 tra lettere, cifre, punti e trattini, come in passaggio.fuorigioco.")
TWICE = Sentence("{place} gives the rule {rule} a second time.",
                 "{place} dà una seconda volta la regola {rule}.")
NEAR = Sentence("{place} is not the id of a rule, but is too like one to name a new rule.",
                "{place} non è il nome di una regola, ma è troppo simile a uno per indicarne una nuova.")
NO_TOPIC = Sentence("{place} does not name a topic. The topics are {topics:and}.",
                    "{place} non è il nome di un argomento. Gli argomenti sono {topics:and}.")
FIXED = Sentence("{place}: the referee cannot keep a match without {rule}, so it cannot be left to the table. Change its settings, if it has any, or put your sentence under [as_well].",
                 "{place}: senza {rule} l'arbitro non può seguire una partita, quindi non si può lasciare al tavolo. Cambia le sue impostazioni, se ne ha, oppure metti la frase sotto [as_well].")
CANNOT_PLAY = Sentence('Your rule {rule} is given only in words, so the program cannot play it: "{text}"',
                       "La tua regola {rule} è data solo a parole, quindi il programma non sa giocarla: «{text}»")
ODDS_BY_GUESS = Sentence("{text}\nThese odds are by our guess in its place, and not by your rule.",
                         "{text}\nQueste probabilità seguono al suo posto la nostra ipotesi, non la tua regola.")
NO_BOTS = Sentence("Bots cannot play the rules that your ruleset gives in words: {rules}. To play with our guesses in their place, add --guesses; from Python, use `ruleset.with_guesses()`.",
                   "I bot non sanno giocare le regole che il tuo regolamento dà a parole: {rules}. Per giocare con le nostre ipotesi al loro posto, aggiungi --guesses; da Python, usa `ruleset.with_guesses()`.")
GUESSED = Sentence("Bots cannot play a rule in words, so they play by our guess at these, or without them: {rules}.",
                   "I bot non sanno giocare una regola a parole, quindi seguono la nostra ipotesi su queste, o ne fanno a meno: {rules}.")
NOT_REFUSED = Sentence("Not refused.", "Nessuna obiezione.")
QUOTED = Sentence('Your rule says: "{text}"', "La tua regola dice: «{text}»")
UNCHECKED = Sentence("The referee has not checked it.", "L'arbitro non l'ha controllata.")
UNCHECKED_SEVERAL = Sentence("The referee has not checked them.",
                             "L'arbitro non le ha controllate.")
FOR_THE_TABLE = Sentence("It is for the table to say whether your rule has been kept.",
                         "Spetta al tavolo dire se la tua regola è stata rispettata.")
TO_KEEP_TRACK = Sentence("The referee needs that to keep track of the match.",
                         "Serve all'arbitro per seguire la partita.")
PROPOSED = Sentence("If your rule gives something else, enter {way}.",
                    "Se la tua regola dà un altro risultato, correggi con {way}.")
SPOT_IS_OURS = Sentence("That square is our guess. If your rule gives another, move the taker with `ref put` once the points are in.",
                        "La casella è una nostra ipotesi. Se per la tua regola è un'altra, sposta chi batte con `arbitro metti` dopo aver dato i punti.")
ZONES_ARE_OURS = Sentence("(The bonuses go by our zones; `ref total home +2` changes one.)",
                          "(I bonus seguono le nostre zone; per cambiarne uno, `arbitro totale casa +2`.)")
MARKED = Sentence("(See your rule on {topics:and}.)", "(Vedi la tua regola su {topics:and}.)")
OPEN_CONTRAST = Sentence("(If your rule changes that, say who won, or give a restart.)",
                         "(Se per la tua regola va diversamente, dimmi chi ha vinto, o come si riprende.)")
OPEN_SHOT = Sentence("(If your rule changes that, enter `goal`, `saved` or a restart.)",
                     "(Se per la tua regola va diversamente, scrivi `gol`, `parato` o come si riprende.)")
MAY_ALLOW = Sentence("If your own rule allows it, enter {way}.",
                     "Se la tua regola lo permette, scrivi {way}.")
OTHERS_UNCHECKED = Sentence("The referee has not checked the rules that you added in words.",
                            "L'arbitro non ha controllato le regole che hai aggiunto a parole.")
UNPRICED = Sentence("the table gives its cost", "il costo lo dice il tavolo")
NO_SHOT = Sentence("No shot is waiting for the table to say how it ended. Enter the shot first; or to change the score, `ref score`.",
                   "Non c'è nessun tiro in sospeso. Prima inserisci il tiro; oppure, per cambiare il punteggio, `arbitro punteggio`.")
OTHER_SHOOTER = Sentence("It is {side}'s shot.", "Il tiro è {side:di}.")

ASKS_FREE_MOVES = Sentence("{Side} may make any free moves that your rule gives",
                           "{Side} può fare gli spostamenti liberi previsti dalla tua regola")
ASKS_OR_SHOOT = Sentence("If a penalty needs none, enter the shot.",
                         "Se per il rigore non servono, inserisci il tiro.")
ASKS_TOSS = Sentence("Who won the toss?", "Chi ha vinto il sorteggio?")
ASKS_POINTS = Sentence("How many points does {side} get?", "Quanti punti ottiene {side}?")
ASKS_CONTRAST = Sentence("Who won the contrast?", "Chi ha vinto il contrasto?")
ASKS_SHOT = Sentence("Did {side} score?", "{Side} ha segnato?")
ASKS_COST = Sentence("What did that cost? Enter it as {entry}, or it goes uncounted.",
                     "Quanto è costata la mossa? Scrivilo come {entry}, altrimenti non viene contata.")
ASKS_OR = Sentence("Or go on. {text}", "Oppure si prosegue. {text}")
ASKS_ONE_OF = Sentence("Enter {entries:or}.", "Scrivi {entries:or}.")
ASKS_GOAL_OR_SAVED = Sentence("Enter `goal` or `saved`.", "Scrivi `gol` o `parato`.")
ASKS_NUMBER = Sentence("Enter the number, as in `points 7`.",
                       "Scrivi il numero, come in `punti 7`.")

SECTIONS = {
    "as_well": Sentence("Rules in your own words, by topic. They hold as well as ours: the referee quotes them, and you apply them.",
                        "Regole con parole tue, per argomento. Valgono insieme alle nostre: l'arbitro le cita, e le applicate voi."),
    "in_words": Sentence("Rules in your own words that each replace one of ours, or say what a card does.",
                         "Regole con parole tue che sostituiscono ognuna una delle nostre, o dicono che cosa fa una carta."),
}

TOPICS = {
    "runs": Sentence("runs", "movimento"),
    "passes": Sentence("passes", "passaggi"),
    "keeper": Sentence("the keeper", "portiere"),
    "contrasts": Sentence("contrasts", "contrasti"),
    "shots": Sentence("shots and saves", "tiri e parate"),
    "zones": Sentence("zones", "zone"),
    "turns": Sentence("turns", "turni"),
    "kick-off": Sentence("the kick-off", "calcio d'inizio"),
    "throw-in": Sentence("throw-ins", "rimesse laterali"),
    "corner": Sentence("corners", "calci d'angolo"),
    "goal-kick": Sentence("goal kicks", "rinvii"),
    "free-kick": Sentence("free kicks", "punizioni"),
    "penalty": Sentence("penalties", "rigori"),
    "cards": Sentence("cards", "carte"),
    "drawing": Sentence("drawing cards", "pesca delle carte"),
    "libero": Sentence("the Libero", "Libero"),
    "substitutions": Sentence("substitutions", "sostituzioni"),
    "bookings": Sentence("bookings", "ammonizioni"),
    "length": Sentence("the length", "durata"),
    "tournaments": Sentence("tournaments", "tornei"),
    "box": Sentence("other notes", "altre note"),
}
