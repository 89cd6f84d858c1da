"""What `serve` prints, and what its server says of a match or a request."""

from calcio_zona.model.events import Sentence

NO_NETWORK = Sentence("This computer's network address could not be found. Join a network, or give --address.",
                      "Non trovo l'indirizzo di rete di questo computer. Collegati a una rete, oppure usa --address.")
ADDRESS = Sentence('"{word}" is not one IPv4 address, such as 192.168.1.20.',
                   '"{word}" non è un singolo indirizzo IPv4, come 192.168.1.20.')
LISTEN = Sentence("Cannot listen on {place}: {why}. Choose another with --port or --address.",
                  "Impossibile ascoltare su {place}: {why}. Scegline un altro con --port o --address.")
HOST = Sentence('This server does not answer to the name "{word}". Use the address that it printed.',
                'Questo server non risponde al nome "{word}". Usa l\'indirizzo che ha stampato.')
ORIGIN = Sentence("This server answers only its own page.",
                  "Questo server risponde solo alla propria pagina.")
KEY = Sentence("This link is incomplete or no longer valid. Use the whole address that `serve` printed, or ask the referee for a new link.",
               "Questo link è incompleto o non vale più. Usa per intero l'indirizzo stampato da `serve`, o chiedi un link nuovo all'arbitro.")
OTHER_MATCH = Sentence("Your link is for another match. Ask the referee for a new one.",
                       "Il tuo link vale per un'altra partita. Chiedine uno nuovo all'arbitro.")
ROUTE = Sentence('There is nothing at "{word}".', 'Non c\'è nulla in "{word}".')
FAULT = Sentence("Something went wrong in the server. Its terminal says what.",
                 "Qualcosa è andato storto nel server. Il suo terminale dice che cosa.")
JSON = Sentence("The request must be sent as application/json.",
                "La richiesta va inviata come application/json.")
LARGE = Sentence("A request may hold {most} kB at most.",
                 "Una richiesta può contenere al massimo {most} kB.")
SLOW = Sentence("The request did not arrive whole within {most} seconds.",
                "La richiesta non è arrivata intera entro {most} secondi.")
MALFORMED = Sentence('The request is malformed at "{word}": {why}.',
                     'La richiesta è malformata in "{word}": {why}.')
CROWDED = Sentence("{most} pages are already following matches here, which is the limit.",
                   "Ci sono già {most} pagine che seguono le partite, ed è il limite.")
NO_MATCH = Sentence('There is no record called "{word}" here.',
                    'Qui non c\'è un referto chiamato "{word}".')
UNREADABLE = Sentence("This record cannot be read or written, or is not as it was saved. The referee's page says why.",
                      "Questo referto non si può leggere o scrivere, oppure non è com'era stato salvato. La pagina dell'arbitro dice perché.")
NEEDS_RULES = Sentence("If you trust that code, start `serve` again with --rules for: {sources}.",
                       "Se ti fidi di quel codice, riavvia `serve` con --rules per: {sources}.")
NEEDS_PYTHON = Sentence("Rules written in Python do not run on this site. Open the record with calcio-zona on a computer that has them.",
                        "Su questo sito le regole scritte in Python non funzionano. Apri il referto con calcio-zona su un computer che le ha.")
THIS_RECORD = Sentence("This record", "Questo referto")
NO_MATCHES = Sentence("There are no matches here yet.", "Qui non ci sono ancora partite.")
LATEST = Sentence("Only the {n} latest files are listed.",
                  "Sono elencati solo gli ultimi {n} file.")
STALE = Sentence("The match had moved on, so that was not entered. This is how it stands now.",
                 "La partita era andata avanti, quindi non ho registrato nulla. Ecco com'è adesso.")
SEAT = Sentence("Your link does not open that seat in this match.",
                "Il tuo link non apre quel posto in questa partita.")
ONLOOKER = Sentence("An onlooker can only watch.", "Uno spettatore può solo guardare.")
REFEREE_ONLY = Sentence("Only the referee can do that.", "Può farlo solo l'arbitro.")
COACH_ONLY = Sentence("Only a coach can do that.", "Può farlo solo un allenatore.")
ONE_ENTRY = Sentence("Type one entry at a time.", "Scrivi una mossa alla volta.")
NO_HINT = Sentence("Hints are given against a bot, when the choice is yours.",
                   "I consigli si danno contro un bot, quando tocca a te scegliere.")
OUTSIDE_BOT = Sentence('The page plays only the built-in bots, and this match is against "{word}". Go on with `play`.',
                       'La pagina usa solo i bot inclusi, e questa partita è contro "{word}". Continuala con `play`.')
AMEND_HAND = Sentence("That needs {side}'s hidden cards, which this page does not look at. Use `calcio-zona amend` with `--as referee`.",
                      "Servono le carte coperte {side:di}, che questa pagina non guarda. Usa `calcio-zona amend` con `--as arbitro`.")
AMEND_CONFLICT = Sentence('Nothing is changed, because a later entry would no longer stand: "{text}" {cause}',
                          'Non cambio nulla, perché una mossa successiva non reggerebbe più: "{text}" {cause}')
AMEND_CUT = Sentence("The match now ends there, with {lost:entry} set aside.",
                     "Ora la partita si ferma lì, con {lost:entry} da parte.")
BOT_NAME = Sentence("Bot", "Bot")
LINKS = Sentence("Give each person their own link, and nobody else's. A coach's link shows his cards, and is for this match alone.",
                 "A ciascuno va dato solo il proprio link. Quello di un allenatore mostra le sue carte, e vale solo per questa partita.")
LINKS_LOCAL = Sentence("These links open only on this computer. For phones, start again with `calcio-zona serve --lan`.",
                       "Questi link si aprono solo su questo computer. Per i telefoni riparti con `calcio-zona serve --lan`.")
SAID = Sentence("{text}", "{text}")

SERVE_EXTRA = Sentence('`serve` needs the extra `web`. In the project\'s folder, install again with the tool that you used:\n  pip install ".[web]"\n  uv tool install ".[web]"\n  pipx install --force ".[web]"',
                       '`serve` richiede l\'extra `web`. Dalla cartella del progetto, installa di nuovo con lo strumento che hai usato:\n  pip install ".[web]"\n  uv tool install ".[web]"\n  pipx install --force ".[web]"')
SERVE_ADDRESS = Sentence("The referee is at {url}", "L'arbitro è su {url}")
SERVE_LOCAL = Sentence("Only this computer can open it; for a phone, add --lan. Ctrl-C stops it.",
                       "Si apre solo da questo computer; per un telefono aggiungi --lan. Ctrl-C lo ferma.")
SERVE_SECRET = Sentence("Each link is a secret: give people only their own. A coach's link is for one match, and Invite on its page gives it. Ctrl-C stops the server.",
                        "Ogni link è segreto: a ciascuno va dato solo il suo. Quello di un allenatore vale per una sola partita, e si trova nella sua pagina, in Invita. Ctrl-C ferma il server.")
SERVE_NOT_KEPT = Sentence("{cause} So the links will work only until the server stops.",
                          "{cause} Perciò i link valgono solo finché il server resta acceso.")

FORM_BOTS_GUESS = Sentence("A bot cannot play the rules that you gave in words. This match uses our guesses in their place.",
                           "Un bot non sa giocare le regole che hai dato a parole. In questa partita valgono le nostre ipotesi.")
FORM_TOSS = Sentence("By a toss", "A sorteggio")
FORM_FIRST_MOVER = Sentence("Either", "Chi muove")
FORM_UNROLLED = Sentence("Not rolled", "Da lanciare")
FORM_OPEN_PLAY = Sentence("Open play", "In gioco")

LESSON_LENGTH = Sentence("The length of this match: {length}.", "La durata di questa partita: {length}.")

FACTS_OVER = Sentence("Full time", "Finita")
FACTS_NOT_BEGUN = Sentence("Not begun", "Da iniziare")
FACTS_TURN = Sentence("Turn {n}", "Turno {n}")
FACTS_MINUTE = Sentence("Minute {n} of {most}", "Minuto {n} di {most}")
FACTS_TURN_OF = Sentence("Turn {n}: {name}", "Turno {n}: {name}")
FACTS_MOMENT = Sentence("Looking back: entry {n} of {most}",
                        "Stai rivedendo la mossa {n} di {most}")
FACTS_LENGTH = Sentence("{length}", "{length}")
FACTS_CARDS = Sentence("in hand {home} and {away}", "in mano {home} e {away}")
FACTS_ENDS_AT = Sentence("ends at {length}", "fino a {length}")
FACTS_GOAL = Sentence("Goal! {score}", "Gol! {score}")
FACTS_UNSPENT = Sentence("{Side} ends the turn with {n:point} unspent.",
                         "{Side} chiude il turno rinunciando a {n:point}.")

DEVICE_FAULT = Sentence("Something went wrong in the referee. Reload the page to see how things stand.",
                        "Qualcosa è andato storto nell'arbitro. Ricarica la pagina per vedere come stanno le cose.")
DEVICE_RULES_BUILT_IN = Sentence("New matches and questions follow the built-in rules.",
                                 "Le nuove partite e le domande seguono le regole incluse.")
DEVICE_RULES_BAKED = Sentence("New matches and questions follow the ruleset that came with this site.",
                              "Le nuove partite e le domande seguono il file di regole di questo sito.")
DEVICE_RULES_LOADED = Sentence('New matches and questions follow your ruleset, "{word}".',
                               'Le nuove partite e le domande seguono il tuo file di regole, "{word}".')
DEVICE_RULESET_BROKEN = Sentence("Your ruleset cannot be used. {cause} Load another on the first page, or stop using it.",
                                 "Impossibile usare il tuo file di regole. {cause} Caricane un altro dalla prima pagina, oppure smetti di usarlo.")

SEATS = {
    "referee": Sentence("Referee", "Arbitro"),
    "home": Sentence("Home's coach", "Allenatore di casa"),
    "away": Sentence("Away's coach", "Allenatore ospite"),
    "onlooker": Sentence("Onlooker", "Spettatore"),
}

# By the name of the bot.
OPPONENTS = {
    "random": Sentence("Easy", "Facile"),
    "greedy": Sentence("Medium", "Medio"),
    "search": Sentence("Hard", "Difficile"),
}

NOT_STORED = {
    "full": Sentence("That was not recorded, because this browser's storage is full. Free some space, or save old matches to files and remove them.",
                     "Non ho registrato nulla, perché la memoria del browser è piena. Libera spazio, oppure salva su file le vecchie partite ed eliminale."),
    "blocked": Sentence("That was not recorded, because this browser does not let the page store anything. Allow this site to store data, then try again.",
                        "Non ho registrato nulla, perché il browser non lascia salvare dati a questa pagina. Consenti a questo sito di salvare dati, poi riprova."),
    "failed": Sentence("That was not recorded, because the browser failed to store it. Try again, and see that the device has space left.",
                       "Non ho registrato nulla, perché il browser non è riuscito a salvare. Riprova, e controlla che sul dispositivo ci sia spazio."),
}
