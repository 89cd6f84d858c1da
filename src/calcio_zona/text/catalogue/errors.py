"""What could not be understood, and where."""

MESSAGES = {
    "error/guess": ('Did you mean "{guess}"?', 'Intendevi "{guess}"?'),
    "error/cause": ("{cause}", "{cause}"),
    "error/at": ("{place:field}: {cause}", "{place:field}: {cause}"),
    "error/entry": ('Entry {n}, "{word}": {cause}', 'Mossa {n}, "{word}": {cause}'),
    "error/kept": (
        "{cause} Dice or cards came out before it, so what led up to them is recorded: {n:entry}.",
        "{cause} Prima erano usciti dadi o carte, quindi fin lì è tutto registrato: {n:entry}.",
    ),
    "error/none-recorded": ("{cause} No entry is recorded.", "{cause} Non registro nessuna mossa."),
    # Values in files
    "value/key": (
        'Unknown key "{place}". Known here: {known}.',
        'Chiave sconosciuta "{place}". Qui valgono: {known}.',
    ),
    "value/small": (
        "{place} is {word}; the least is {limit}.",
        "{place} vale {word}; il minimo è {limit}.",
    ),
    "value/large": (
        "{place} is {word}; the most is {limit}.",
        "{place} vale {word}; il massimo è {limit}.",
    ),
    "value/odd": (
        "{place} is {word}, and must be even.",
        "{place} vale {word}, ma deve essere pari.",
    ),
    "value/few": (
        "{place} needs at least {limit} items.",
        "{place} richiede almeno {limit} elementi.",
    ),
    "value/many": (
        "{place} may have at most {limit} items.",
        "{place} ammette al massimo {limit} elementi.",
    ),
    "value/long": (
        "{place} may have at most {limit} characters.",
        "{place} ammette al massimo {limit} caratteri.",
    ),
    "value/choice": (
        '{place} is "{word}", not one of: {limit}.',
        '{place} vale "{word}", che non è tra: {limit}.',
    ),
    "value/missing": ("{place} is missing.", "Manca {place}."),
    "value/number": (
        '{place} is "{word}", not a whole number.',
        '{place} vale "{word}", che non è un numero intero.',
    ),
    "value/flag": (
        '{place} is "{word}", not true or false.',
        '{place} vale "{word}", anziché true o false.',
    ),
    "value/text": (
        "{place} is {word}, not text in quotes.",
        "{place} vale {word}, anziché un testo tra virgolette.",
    ),
    "value/list": (
        '{place} is "{word}", not a [list].',
        '{place} vale "{word}", anziché una [lista].',
    ),
    "value/table": (
        '{place} is "{word}", not a table.',
        '{place} vale "{word}", anziché una tabella.',
    ),
    "value/wrong": ('{place} cannot be "{word}".', '{place} non può valere "{word}".'),
    "value/date": (
        '{place} is "{word}", not a date such as 2027-03-14.',
        '{place} vale "{word}", anziché una data come 2027-03-14.',
    ),
    # Rulesets
    "ruleset/room": (
        "{place}: this pitch has room for at most {limit}.",
        "{place}: su questo campo il massimo è {limit}.",
    ),
    "ruleset/liberos": (
        "{place}: marks of role L go in squad.liberos, and only they do.",
        "{place}: le sigle di ruolo L vanno in squad.liberos, e solo quelle.",
    ),
    "ruleset/keeper": (
        "{place} needs exactly one keeper (P).",
        "{place} richiede un solo portiere (P).",
    ),
    "ruleset/name": (
        '{place}: "{word}" cannot be a name; use letters and digits.',
        '{place}: "{word}" non può essere un nome; usa lettere e cifre.',
    ),
    "ruleset/deck": (
        "{place} has {n:card}; it needs {least} to {most}.",
        "{place} ha {n:card}; ne servono da {least} a {most}.",
    ),
    "ruleset/twice": (
        '{place}: the name "{word}" is used twice.',
        '{place}: il nome "{word}" è usato due volte.',
    ),
    "ruleset/late-base": (
        '{place}: "{word}" would be played after the dice, which a base card cannot be.',
        '{place}: "{word}" si giocherebbe dopo i dadi, cosa che una carta base non può fare.',
    ),
    # Positions
    "position/no-square": (
        '"{word}" needs a square, as in 4A2@g9.',
        'A "{word}" manca la casella, come in 4A2@g9.',
    ),
    "position/no-role": (
        "The ruleset has no footballer of role {word}.",
        "Il regolamento non ha calciatori di ruolo {word}.",
    ),
    "position/keepers": ("{Side} has more than one keeper.", "{Side} ha più di un portiere."),
    "position/too-many": (
        "{Side} has {n:footballer}, keeper included; a side fields {most}.",
        "{Side} ha {n:footballer}, portiere compreso; in campo se ne schierano {most}.",
    ),
    "position/taker": (
        "For that {restart}, {side}'s taker must be on the ball, on a square where it can be taken; {square} will not do.",
        "Chi batte {restart:the} per {side} deve essere sulla palla, in una casella adatta; {square} non va bene.",
    ),
    "position/sign": (
        "A corner or a goal kick needs both its points and its sign; nothing else takes a sign.",
        "Per un calcio d'angolo o un rinvio servono sia i punti sia il segno; negli altri casi il segno non va indicato.",
    ),
    "position/range": (
        "{word} is not from {least} to {most}.",
        "{word} non è tra {least} e {most}.",
    ),
    "position/score": (
        '"{word}" is not the score of a match in play, such as 1-0.',
        '"{word}" non è il punteggio di una partita in corso, come 1-0.',
    ),
    "position/not-turn": (
        "No footballer of {side}, whose turn it is, stands on {square}.",
        "In {square} non c'è un calciatore {side:di}, che è di turno.",
    ),
    "position/unrolled": (
        "Nobody can have acted before the turn's roll: give the points left.",
        "Nessuno può aver agito prima dei dadi del turno: indica i punti rimasti.",
    ),
    "position/hand": (
        "The opening hand has cards of these decks: {decks}.",
        "La mano iniziale ha carte di questi mazzi: {decks}.",
    ),
    "position/and-line-up": (
        "A position already says who stands where and whose turn it is.",
        "Una posizione dice già chi sta dove e a chi tocca.",
    ),
    "position/before-the-deal": (
        "A dealt match cannot start from a position whose opening cards are still to come.",
        "Una partita con le carte distribuite non può partire da una posizione in cui le carte iniziali sono ancora da dare.",
    ),
    # Bots
    "bot/load": (
        'The bot "{word}" cannot be loaded: {why}.',
        'Impossibile caricare il bot "{word}": {why}.',
    ),
    "bot/no-choose": (
        'The bot "{word}" has no method choose(view, rng).',
        'Il bot "{word}" non ha un metodo choose(view, rng).',
    ),
    "bot/failed": ('The bot "{word}" failed: {why}.', 'Il bot "{word}" ha dato errore: {why}.'),
    "bot/illegal": (
        'The bot "{word}" chose {why}, which is not legal.',
        'Il bot "{word}" ha scelto {why}, che non è ammesso.',
    ),
    # Command lines
    "usage/command": (
        '"{word}" is not a command; `--help` lists them.',
        '"{word}" non è un comando; `--help` li elenca.',
    ),
    "usage/command-first": (
        "The command comes first, then its options.",
        "Prima va il comando, poi le sue opzioni.",
    ),
    "usage/option": (
        "There is no option {word}; see `{command}`.",
        "L'opzione {word} non esiste; vedi `{command}`.",
    ),
    "usage/missing": ("{option} is missing; see `{command}`.", "Manca {option}; vedi `{command}`."),
    "usage/value": (
        "{option} lacks a value that fits; see `{command}`.",
        "A {option} manca un valore adatto; vedi `{command}`.",
    ),
    "usage/other": (
        "Not understood: {why}; see `{command}`.",
        "Comando non chiaro: {why}; vedi `{command}`.",
    ),
    "usage/needs": ("{option} goes with {other}.", "{option} si usa con {other}."),
    "usage/match-or-sketch": (
        "Give a match or a position, not both.",
        "Indica una partita oppure una posizione, non entrambe.",
    ),
    "usage/match-has-rules": (
        "A match keeps the ruleset in its record, so --ruleset and --reading do not apply.",
        "Una partita tiene il regolamento del suo referto, quindi --ruleset e --reading non valgono.",
    ),
    "usage/no-json": (
        "A session has no JSON form; use `do --json`.",
        "Una sessione non ha una forma JSON; usa `do --json`.",
    ),
    "usage/not-a-game": (
        "{path} is not a match against a bot; `referee` opens it.",
        "{path} non è una partita contro un bot; si apre con `referee`.",
    ),
    "usage/name-the-bot": (
        'This match was against "{word}". To run that code, name it again with --bot.',
        'Questa partita era contro "{word}". Per eseguire quel codice, indicalo di nuovo con --bot.',
    ),
    "usage/not-both": (
        "Give {option} or {other}, not both.",
        "Indica {option} oppure {other}, non entrambi.",
    ),
    "usage/damaged": (
        "{path}: {cause} Mend that line in an editor, or cut the record back to before it with `undo --cut`.",
        "{path}: {cause} Correggi quella riga con un editor, oppure taglia il referto prima di essa con `undo --cut`.",
    ),
    "usage/damaged-secret": (
        "{path}: {cause} `log --as referee` shows it. Mend it in an editor, or cut the record back to before it with `undo --cut`.",
        "{path}: {cause} `log --as arbitro` la mostra. Correggila con un editor, oppure taglia il referto prima di essa con `undo --cut`.",
    ),
    "usage/nothing-to-cut": (
        "Every entry of {path} replays, so there is nothing to cut.",
        "Tutte le mosse di {path} sono valide: non c'è nulla da tagliare.",
    ),
    "usage/a-story": (
        "{cause} That looks like a line of `log`; `log --entries` prints the entries alone.",
        "{cause} Sembra una riga di `log`; `log --entries` stampa le sole mosse.",
    ),
    "usage/same-names": (
        'Both teams would be called "{word}".',
        'Le due squadre si chiamerebbero entrambe "{word}".',
    ),
    "usage/other-sides-name": (
        '"{word}" already means the other team.',
        '"{word}" indica già l\'altra squadra.',
    ),
    # Files
    "file/missing": ("{path}: no such file.", "{path}: il file non esiste."),
    "file/read": ("{path} cannot be read: {why}.", "Impossibile leggere {path}: {why}."),
    "file/write": (
        "{path} cannot be written, and is as it was: {why}.",
        "Impossibile scrivere {path}, che resta com'era: {why}.",
    ),
    "file/exists": (
        "{path} already exists, and is left alone.",
        "{path} esiste già, e non viene toccato.",
    ),
    "file/busy": (
        "{path} is in use by another command; try again.",
        "{path} è usato da un altro comando; riprova.",
    ),
    "file/large": (
        "{path} is larger than the limit of {most} kB.",
        "{path} supera il limite di {most} kB.",
    ),
    "file/long-line": (
        "{path}: line {n} is longer than the limit of {most} characters.",
        "{path}: la riga {n} supera il limite di {most} caratteri.",
    ),
    "file/encoding": (
        "{path} is not UTF-8 (line {n}). Save it as UTF-8.",
        "{path} non è in UTF-8 (riga {n}). Salvalo come UTF-8.",
    ),
    "file/toml": ("{path} is not valid TOML: {why}.", "{path} non è TOML valido: {why}."),
    "file/number": (
        "{path} holds a number that is far too large.",
        "{path} contiene un numero troppo grande.",
    ),
    "file/deep": (
        "{path} has tables or lists more than {most} deep.",
        "{path} ha tabelle o liste annidate per più di {most} livelli.",
    ),
    "file/unseen": (
        "{path} holds something that this match has not seen, and is left alone. Load it again, or overwrite it on purpose.",
        "{path} contiene qualcosa che questa partita non ha visto, e non viene toccato. Ricaricalo, oppure sovrascrivilo di proposito.",
    ),
    "file/stream": (
        "Input or output failed: {why}. Whatever was recorded stays recorded.",
        "Errore di lettura o di stampa: {why}. Ciò che è stato registrato resta registrato.",
    ),
    "file/create": ("{path} cannot be written: {why}.", "Impossibile creare {path}: {why}."),
    "record/format": (
        "It has no `format` number, so it is not a match record.",
        "Manca il numero `format`, quindi non è il referto di una partita.",
    ),
    "record/newer": (
        "It has format {n}, and this version reads up to {most}. Upgrade calcio-zona.",
        "Ha il formato {n}, e questa versione legge fino al {most}. Aggiorna calcio-zona.",
    ),
    "record/too-long": (
        "A match has at most {most} entries.",
        "Una partita ha al massimo {most} mosse.",
    ),
    "record/no-entry": (
        "The match has {n:entry}; {word} is out of range.",
        "La partita ha {n:entry}: il numero {word} non va bene.",
    ),
    "record/nothing-to-redo": ("There is nothing to redo.", "Non c'è nulla da ripristinare."),
    "record/few-to-redo": (
        "Only {n:entry} can be redone, not {word}.",
        "Si può ripristinare al massimo {n:entry}, non {word}.",
    ),
    "record/secret-entry": (
        "Entry {n} does not replay. It may name a hidden card, so only the referee is shown it.",
        "La mossa {n} non è valida. Può nominare una carta coperta, quindi la vede solo l'arbitro.",
    ),
    "record/long-comment": (
        "A comment may have at most {most} characters.",
        "Un commento ammette al massimo {most} caratteri.",
    ),
    "record/nothing-to-undo": ("There is nothing to undo.", "Non c'è nulla da annullare."),
}
