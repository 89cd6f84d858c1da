"""Errors about values, positions, command lines and files."""

from calcio_zona.model.events import Sentence

GUESS = Sentence('Did you mean "{guess}"?', 'Intendevi "{guess}"?')
CAUSE = Sentence("{cause}", "{cause}")
AT = Sentence("{place:field}: {cause}", "{place:field}: {cause}")
ENTRY = Sentence('Entry {n}, "{word}": {cause}', 'Mossa {n}, "{word}": {cause}')
KEPT = Sentence("{cause} Dice or cards came out before it, so what led up to them is recorded: {n:entry}.",
                "{cause} Prima erano usciti dadi o carte, quindi fin lì è tutto registrato: {n:entry}.")
NONE_RECORDED = Sentence("{cause} No entry is recorded.", "{cause} Non registro nessuna mossa.")

# Values in files
VALUE_KEY = Sentence('Unknown key "{place}". Known here: {known}.',
                     'Chiave sconosciuta "{place}". Qui valgono: {known}.')
VALUE_SMALL = Sentence("{place} is {word}; the least is {limit}.",
                       "{place} vale {word}; il minimo è {limit}.")
VALUE_LARGE = Sentence("{place} is {word}; the most is {limit}.",
                       "{place} vale {word}; il massimo è {limit}.")
VALUE_FEW = Sentence("{place} needs at least {limit} items.",
                     "{place} richiede almeno {limit} elementi.")
VALUE_MANY = Sentence("{place} may have at most {limit} items.",
                      "{place} ammette al massimo {limit} elementi.")
VALUE_LONG = Sentence("{place} may have at most {limit} characters.",
                      "{place} ammette al massimo {limit} caratteri.")
VALUE_CHOICE = Sentence('{place} is "{word}", not one of: {limit}.',
                        '{place} vale "{word}", che non è tra: {limit}.')
VALUE_MISSING = Sentence("{place} is missing.", "Manca {place}.")
VALUE_NUMBER = Sentence('{place} is "{word}", not a whole number.',
                        '{place} vale "{word}", che non è un numero intero.')
VALUE_FLAG = Sentence('{place} is "{word}", not true or false.',
                      '{place} vale "{word}", anziché true o false.')
VALUE_TEXT = Sentence("{place} is {word}, not text in quotes.",
                      "{place} vale {word}, anziché un testo tra virgolette.")
VALUE_LIST = Sentence('{place} is "{word}", not a [list].',
                      '{place} vale "{word}", anziché una [lista].')
VALUE_TABLE = Sentence('{place} is "{word}", not a table.',
                       '{place} vale "{word}", anziché una tabella.')
VALUE_WRONG = Sentence('{place} cannot be "{word}".', '{place} non può valere "{word}".')
VALUE_DATE = Sentence('{place} is "{word}", not a date such as 2027-03-14.',
                      '{place} vale "{word}", anziché una data come 2027-03-14.')

# Positions
POSITION_NO_SQUARE = Sentence('"{word}" needs a square, as in 4A2@g9.',
                              'A "{word}" manca la casella, come in 4A2@g9.')
POSITION_NO_ROLE = Sentence("The ruleset has no footballer of role {word}.",
                            "Il regolamento non ha calciatori di ruolo {word}.")
POSITION_KEEPERS = Sentence("{Side} has more than one keeper.", "{Side} ha più di un portiere.")
POSITION_TOO_MANY = Sentence("{Side} has {n:footballer}, keeper included; a side fields {most}.",
                             "{Side} ha {n:footballer}, portiere compreso; in campo se ne schierano {most}.")
POSITION_TAKER = Sentence("For that {restart}, {side}'s taker must be on the ball, but nobody is on {square}.",
                          "Chi batte {restart:the} per {side} deve essere sulla palla, ma in {square} non c'è nessuno.")
POSITION_TAKER_SIDE = Sentence("That {restart} is {side}'s, since it is their turn, but {other} has the ball. Change the turn or the taker.",
                               "{Restart:the} spetta {side:a}, che è di turno, ma la palla ce l'ha {other}. Cambia il turno o chi batte.")
POSITION_TAKER_SQUARE = Sentence("For that {restart}, {side}'s taker must be on {options:or}; {square} will not do.",
                                 "Chi batte {restart:the} per {side} deve essere in {options:or}; {square} non va bene.")
POSITION_TAKER_NEAREST = Sentence("For that {restart}, {square} will not do. The nearest square where {side} can take it is {target}.",
                                  "{Restart:the} non si batte da {square}. La casella adatta più vicina per {side} è {target}.")
POSITION_SIGN = Sentence("A corner or a goal kick needs both its points and its sign; nothing else takes a sign.",
                         "Per un calcio d'angolo o un rinvio servono sia i punti sia il segno; negli altri casi il segno non va indicato.")
POSITION_RANGE = Sentence("{word} is not from {least} to {most}.",
                          "{word} non è tra {least} e {most}.")
POSITION_SCORE = Sentence('"{word}" is not the score of a match in play, such as 1-0.',
                          '"{word}" non è il punteggio di una partita in corso, come 1-0.')
POSITION_NOT_TURN = Sentence("No footballer of {side}, whose turn it is, stands on {square}.",
                             "In {square} non c'è un calciatore {side:di}, che è di turno.")
POSITION_UNROLLED = Sentence("Nobody can have acted before the turn's roll: give the points left.",
                             "Nessuno può aver agito prima dei dadi del turno: indica i punti rimasti.")
POSITION_HAND = Sentence("The opening hand has cards of these decks: {decks}.",
                         "La mano iniziale ha carte di questi mazzi: {decks}.")
POSITION_AND_LINE_UP = Sentence("A position already says who stands where and whose turn it is.",
                                "Una posizione dice già chi sta dove e a chi tocca.")
POSITION_BEFORE_THE_DEAL = Sentence("A dealt match cannot start from a position whose opening cards are still to come.",
                                    "Una partita con le carte distribuite non può partire da una posizione in cui le carte iniziali sono ancora da dare.")

# Command lines
USAGE_COMMAND = Sentence('"{word}" is not a command; `--help` lists them.',
                         '"{word}" non è un comando; `--help` li elenca.')
USAGE_COMMAND_FIRST = Sentence("The command comes first, then its options.",
                               "Prima va il comando, poi le sue opzioni.")
USAGE_OPTION = Sentence("There is no option {word}; see `{command}`.",
                        "L'opzione {word} non esiste; vedi `{command}`.")
USAGE_MISSING = Sentence("{option} is missing; see `{command}`.",
                         "Manca {option}; vedi `{command}`.")
USAGE_VALUE = Sentence("{option} lacks a value that fits; see `{command}`.",
                       "A {option} manca un valore adatto; vedi `{command}`.")
USAGE_OTHER = Sentence("Not understood: {why}; see `{command}`.",
                       "Comando non chiaro: {why}; vedi `{command}`.")
USAGE_NEEDS = Sentence("{option} goes with {other}.", "{option} si usa con {other}.")
USAGE_MATCH_OR_SKETCH = Sentence("Give a match or a position, not both.",
                                 "Indica una partita oppure una posizione, non entrambe.")
USAGE_MATCH_HAS_RULES = Sentence("A match keeps the ruleset in its record, so --ruleset and --reading do not apply.",
                                 "Una partita si gioca con il regolamento del suo referto, quindi --ruleset e --reading non valgono.")
USAGE_NO_JSON = Sentence("A session has no JSON form; use `do --json`.",
                         "Una sessione non può rispondere in JSON; usa `do --json`.")
USAGE_NOT_A_GAME = Sentence("{path} is not a match against a bot; `referee` opens it.",
                            "{path} non è una partita contro un bot; si apre con `referee`.")
USAGE_NAME_THE_BOT = Sentence('This match was against "{word}". To run that code, name it again with --bot.',
                              'Questa partita era contro "{word}". Per eseguire quel codice, indicalo di nuovo con --bot.')
USAGE_NOT_BOTH = Sentence("Give {option} or {other}, not both.",
                          "Indica {option} oppure {other}, non entrambi.")
USAGE_DAMAGED = Sentence("{path}: {cause} Mend that line in an editor, or cut the record back to before it with `undo --cut`.",
                         "{path}: {cause} Correggi quella riga con un editor, oppure taglia il referto prima di essa con `undo --cut`.")
USAGE_DAMAGED_SECRET = Sentence("{path}: {cause} `log --as referee` shows it. Mend it in an editor, or cut the record back to before it with `undo --cut`.",
                                "{path}: {cause} `log --as arbitro` la mostra. Correggila con un editor, oppure taglia il referto prima di essa con `undo --cut`.")
USAGE_NOTHING_TO_CUT = Sentence("Every entry of {path} replays, so there is nothing to cut.",
                                "Tutte le mosse di {path} sono valide: non c'è nulla da tagliare.")
USAGE_A_STORY = Sentence("{cause} That looks like a line of `log`; `log --entries` prints the entries alone.",
                         "{cause} Sembra una riga di `log`; `log --entries` stampa le sole mosse.")
USAGE_SAME_NAMES = Sentence('Both teams would be called "{word}".',
                            'Le due squadre si chiamerebbero entrambe "{word}".')
USAGE_OTHER_SIDES_NAME = Sentence('"{word}" already means the other team.',
                                  '"{word}" indica già l\'altra squadra.')

# Files
FILE_MISSING = Sentence("{path}: no such file.", "{path}: il file non esiste.")
FILE_READ = Sentence("{path} cannot be read: {why}.", "Impossibile leggere {path}: {why}.")
FILE_WRITE = Sentence("{path} cannot be written, and is as it was: {why}.",
                      "Impossibile scrivere {path}, che resta com'era: {why}.")
FILE_EXISTS = Sentence("{path} already exists, and is left alone.",
                       "{path} esiste già, e non lo tocco.")
FILE_BUSY = Sentence("{path} is in use by another command; try again.",
                     "{path} è usato da un altro comando; riprova.")
FILE_LARGE = Sentence("{path} is larger than the limit of {most} kB.",
                      "{path} supera il limite di {most} kB.")
FILE_LONG_LINE = Sentence("{path}: line {n} is longer than the limit of {most} characters.",
                          "{path}: la riga {n} supera il limite di {most} caratteri.")
FILE_ENCODING = Sentence("{path} is not UTF-8 (line {n}). Save it as UTF-8.",
                         "{path} non è in UTF-8 (riga {n}). Salvalo come UTF-8.")
FILE_TOML = Sentence("{path} is not valid TOML: {why}.", "{path} non è TOML valido: {why}.")
FILE_NUMBER = Sentence("{path} holds a number that is far too large.",
                       "{path} contiene un numero troppo grande.")
FILE_DEEP = Sentence("{path} has tables or lists more than {most} deep.",
                     "{path} ha tabelle o liste annidate per più di {most} livelli.")
FILE_UNSEEN = Sentence("{path} holds something that this match has not seen, and is left alone. Load it again, or overwrite it on purpose.",
                       "{path} è cambiato da quando è stata aperta la partita, e non lo tocco. Ricaricalo, oppure sovrascrivilo di proposito.")
FILE_STREAM = Sentence("Input or output failed: {why}. Whatever was recorded stays recorded.",
                       "Errore di lettura o di stampa: {why}. Quello che era già registrato non va perso.")
FILE_CREATE = Sentence("{path} cannot be written: {why}.", "Impossibile creare {path}: {why}.")
