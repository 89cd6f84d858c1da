"""What could not be read in an entry."""

MESSAGES = {
    "notation/long": (
        "An entry has at most {most} characters.",
        "Una voce ha al massimo {most} caratteri.",
    ),
    "notation/square": (
        '"{word}" is not a square, such as g11.',
        '"{word}" non è una casella, come g11.',
    ),
    "notation/mark": (
        '"{word}" is not a mark, such as 4A2, or a role: P, D, T, C, A, L.',
        '"{word}" non è una sigla, come 4A2, né un ruolo: P, D, T, C, A, L.',
    ),
    "notation/number": (
        '"{word}" is not a number that fits here.',
        '"{word}" non è un numero adatto.',
    ),
    "notation/side": (
        '"{word}" is not a side: home or away.',
        '"{word}" non è una squadra: casa o ospiti.',
    ),
    "notation/sign": (
        '"{word}" is not a sign: plus or minus.',
        '"{word}" non è un segno: più o meno.',
    ),
    "notation/verb": (
        '"{word}" does not start an entry, as roll, move, pass or play do.',
        '"{word}" non è l\'inizio di una voce, come dadi, muovi, passa o gioca.',
    ),
    "notation/correction": (
        '"{word}" is not a correction, such as allow, put or points.',
        '"{word}" non è una correzione, come consenti, metti o punti.',
    ),
    "notation/restart": (
        '"{word}" is not a restart, such as throw-in, corner or goal-kick.',
        '"{word}" non è una ripresa, come rimessa, angolo o rinvio.',
    ),
    "notation/card": ('"{word}" is not a card or a deck.', '"{word}" non è una carta né un mazzo.'),
    "notation/length": (
        '"{word}" is not a length: 4, 6, 8 or 10 goals, or 45, 60 or 90 minutes.',
        '"{word}" non è una durata: 4, 6, 8 o 10 gol, oppure 45, 60 o 90 minuti.',
    ),
    "notation/choice": ('"{word}" is not one of: {known}.', '"{word}" non è tra: {known}.'),
    "notation/extra": ('"{word}" is left over.', '"{word}" è di troppo.'),
    "notation/no-square": ("A square is missing, such as g11.", "Manca una casella, come g11."),
    "notation/no-mark": (
        "The newcomer's mark is missing, such as 4L2.",
        "Manca la sigla di chi entra, come 4L2.",
    ),
    "notation/no-number": ("A number is missing.", "Manca un numero."),
    "notation/no-side": ("A side is missing: home or away.", "Manca la squadra: casa o ospiti."),
    "notation/no-sign": ("A sign is missing: plus or minus.", "Manca il segno: più o meno."),
    "notation/no-verb": (
        "An entry is missing, such as `roll 3 4`.",
        "Manca una voce, come `dadi 3 4`.",
    ),
    "notation/no-correction": (
        "A correction is missing, such as `ref points 5`.",
        "Manca la correzione, come `arbitro punti 5`.",
    ),
    "notation/no-restart": (
        "The kind of restart is missing, such as corner.",
        "Manca il tipo di ripresa, come angolo.",
    ),
    "notation/no-card": ("A card's name is missing.", "Manca il nome di una carta."),
    "notation/no-deck": ("A deck is missing: {known}.", "Manca il mazzo: {known}."),
    "notation/no-runner": (
        "{card} names a footballer, as in `play {card} d5`.",
        "Per {card} va indicato un calciatore, come in `gioca {card} d5`.",
    ),
    "notation/no-role": (
        "{Side} has no {word} on the bench: {bench}.",
        "{Side} non ha un {word} in panchina: {bench}.",
    ),
    "notation/no-seed": (
        "Give the dice, as in `roll 3 4`. They are rolled for you only on entering a roll in a match with a seed.",
        "Indica i dadi, come in `dadi 3 4`. Vengono tirati per te solo registrando il lancio in una partita con un seme.",
    ),
    "notation/two-ways": (
        "That could mean any of: {entries}.",
        "Può voler dire più cose: {entries}.",
    ),
}
