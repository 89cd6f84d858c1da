"""What could not be read in an entry."""

MESSAGES = {
    # A word that is not what it should be
    "notation/verb": (
        '"{word}" was not understood. An entry looks like `3 4`, `g11 g13` or `end`.',
        'Non capisco "{word}". Una mossa si scrive così: `3 4`, `g11 g13`, `fine`.',
    ),
    "notation/typo": ('"{word}" was not understood.', 'Non capisco "{word}".'),
    "notation/first-word": (
        "The first word is missing. Did you mean {entry}?",
        "Manca la prima parola. Intendevi {entry}?",
    ),
    "notation/square": (
        '"{word}" is not a square, such as g11.',
        '"{word}" non è una casella: serve una lettera con un numero, come g11.',
    ),
    "notation/mark": (
        '"{word}" is not a mark, such as 4A2, or a role: P, D, T, C, A, L.',
        '"{word}" non è una sigla, come 4A2, né un ruolo: P, D, T, C, A, L.',
    ),
    "notation/number": ('"{word}" is not a number.', '"{word}" non è un numero.'),
    "notation/large": ('"{word}" is too large a number.', '"{word}" è un numero troppo grande.'),
    "notation/side": (
        '"{word}" is not a side: home or away.',
        '"{word}" non è una squadra: scrivi casa oppure ospiti.',
    ),
    "notation/sign": (
        '"{word}" is not a sign: plus or minus.',
        '"{word}" non è un segno: scrivi più oppure meno.',
    ),
    "notation/correction": (
        '"{word}" is not a correction, such as allow, put or points.',
        '"{word}" non è una correzione, come consenti, metti o punti.',
    ),
    "notation/restart": (
        '"{word}" is not a restart, such as throw-in, corner or goal-kick.',
        '"{word}" non è una ripresa del gioco, come rimessa, angolo o rinvio.',
    ),
    "notation/card": ('"{word}" is not a card or a deck.', '"{word}" non è una carta né un mazzo.'),
    "notation/deck-played": (
        "{deck} is a deck; the card's name is missing.",
        "{deck} è un mazzo: manca il nome della carta.",
    ),
    "notation/length": (
        '"{word}" is not a length: write it as 6 goals, 45 minutes, 2x30, 40 turns or first to 3.',
        '"{word}" non è una durata: scrivila come 6 gol, 45 minuti, 2x30, 40 turni oppure primo a 3.',
    ),
    "notation/choice": ('"{word}" is not one of: {known}.', '"{word}" non è tra: {known}.'),
    "notation/extra": ('"{word}" is left over.', '"{word}" è di troppo.'),
    # Dice
    "notation/signed-die": (
        '"{word}" is not a die. Give only what the dice show, as in `3 4`: bonuses are added for you.',
        '"{word}" non è un dado. Scrivi solo i dadi, come `3 4`: i bonus si sommano da soli.',
    ),
    "notation/after-dice": (
        '"{word}" is not a die, or the plus or minus of the +/- die.',
        '"{word}" non è un dado, né il più o il meno del dado +/-.',
    ),
    "notation/likely-meant": ("Did you mean {entry}?", "Intendevi {entry}?"),
    "notation/no-seed": (
        "Give the dice, as in `roll 3 4`. They are rolled for you only when you enter a roll in a match with a seed.",
        "Scrivi i dadi, come in `dadi 3 4`. Li lancia il programma solo quando segni un lancio in una partita con un seme.",
    ),
    # Something missing
    "notation/as-in": ("{cause} For example: {entry}.", "{cause} Per esempio: {entry}."),
    "notation/no-square": ("A square is missing.", "Manca una casella."),
    "notation/no-mark": (
        "The mark of the footballer who comes on is missing.",
        "Manca la sigla di chi entra.",
    ),
    "notation/no-number": ("A number is missing.", "Manca un numero."),
    "notation/no-side": ("A side is missing: home or away.", "Manca la squadra: casa o ospiti."),
    "notation/no-sign": ("A sign is missing: plus or minus.", "Manca il segno: più o meno."),
    "notation/no-verb": (
        "An entry is missing, such as `roll 3 4`.",
        "Manca la mossa, per esempio `dadi 3 4`.",
    ),
    "notation/no-correction": (
        "A correction is missing, such as `ref points 5`.",
        "Manca la correzione, per esempio `arbitro punti 5`.",
    ),
    "notation/no-restart": ("The kind of restart is missing.", "Manca il tipo di ripresa."),
    "notation/no-card": ("A card's name is missing.", "Manca il nome della carta."),
    "notation/no-deck": (
        "From which deck? Enter {entries:or}.",
        "Da quale mazzo? Scrivi {entries:or}.",
    ),
    "notation/pass-alone": (
        "To pass the ball, say where, as in {entry}. To play no card, enter {other}.",
        "Per passare la palla indica dove, come in {entry}. Per non giocare carte scrivi {other}.",
    ),
    "notation/goal": (
        "A goal follows from its shot: enter `shoot g23`, then each coach's dice. To correct the score, enter `ref score 1 0`.",
        "Il gol nasce dal tiro: scrivi `tira g23`, poi i dadi dei due allenatori. Per correggere il punteggio scrivi `arbitro punteggio 1 0`.",
    ),
    "notation/no-runner": (
        "{card} is played on a footballer: add his square, as in `{card} d5`.",
        "{card} si gioca su un calciatore: aggiungi la sua casella, come in `{card} d5`.",
    ),
    # Words that do not fit the position
    "notation/no-role": (
        "{Side} has no {word} on the bench: {bench}.",
        "{Side} non ha un {word} in panchina: {bench}.",
    ),
    "notation/nobody": ("Nobody stands on {square}.", "In {square} non c'è nessuno."),
    "notation/one-square": (
        "{square} alone does not say enough. Give two squares: from where, and to where.",
        "{square} da sola non basta. Scrivi due caselle: quella di partenza e quella di arrivo.",
    ),
    "notation/not-the-ball": (
        "The ball is on {ball}, not on {square}.",
        "La palla è in {ball}, non in {square}.",
    ),
    "notation/no-carrier": (
        "{Side} has nobody to challenge: no opponent has the ball.",
        "{Side} non ha nessuno da contrastare: la palla non è di un avversario.",
    ),
    "notation/no-challenger": (
        "Nobody may challenge now, so say who does, as in `ref allow contrast g12`.",
        "Ora nessuno può contrastare: indica chi lo fa, come in `arbitro consenti contrasta g12`.",
    ),
    "notation/resign": (
        "A coach resigns for himself: `home resign` or `away resign`.",
        "È l'allenatore ad abbandonare: `casa abbandona` oppure `ospiti abbandona`.",
    ),
    # Two meanings
    "notation/two-ways": (
        "That could mean more than one thing. Enter {entries:or}.",
        "Può voler dire più cose. Scrivi {entries:or}.",
    ),
    "notation/two-cards": (
        '"{word}" could be more than one card: {cards}.',
        '"{word}" può indicare più carte: {cards}.',
    ),
    "notation/entry-in-reason": (
        '"{word}" could be the next entry or a part of the reason. Give it a line of its own, or put the reason in quotes.',
        '"{word}" può essere la mossa successiva o parte del motivo. Scrivila su una riga a parte, oppure metti il motivo tra virgolette.',
    ),
    "notation/loose-words": (
        '"{word}" could be one entry or two. Put each entry in quotes.',
        '"{word}" può essere una mossa sola oppure due. Metti ogni mossa tra virgolette.',
    ),
    # What a record or a function cannot take
    "notation/long": (
        "An entry has at most {most} characters.",
        "Una mossa può avere al massimo {most} caratteri.",
    ),
    "notation/long-reason": (
        "A reason has at most {most} characters.",
        "Il motivo può avere al massimo {most} caratteri.",
    ),
    "notation/spell-out": (
        "Here an entry must be spelled out, as in `move g11 g13` or `shoot g23`, with each card on its own line.",
        "Qui la mossa va scritta per esteso, come `muovi g11 g13` o `tira g23`, con ogni carta su una riga a parte.",
    ),
    "notation/several": (
        "One entry is wanted here, and those are several: {entries}.",
        "Qui serve una mossa sola, e queste sono di più: {entries}.",
    ),
    "notation/wrong-type": (
        'An entry is a string, an action such as Move("g11", "g13"), or a correction; not {word}.',
        'Una mossa è una stringa, un\'azione come Move("g11", "g13") o una correzione; non {word}.',
    ),
    "notation/wrong-field": ("{place} cannot be {word}.", "{place} non può essere {word}."),
}
