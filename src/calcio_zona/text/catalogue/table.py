"""A match's length, a result that is only written down, and looking round the table."""

MESSAGES = {
    "length/goals": ("{n:goal}", "{n:goal}"),
    "length/minutes": ("{n:minute}", "{n:minute}"),
    "length/turns": ("{n:turn}", "{n:turn}"),
    "length/first-to": ("first to {n:goal}", "primo a {n:goal}"),
    "length/half": ("2 halves of {n:minute}", "2 tempi di {n:minute}"),
    "length/none": ("no limit", "senza limite"),
    "option/new.result": (
        "Only write down a finished match, such as 3-1, home's goals first.",
        "Registra soltanto una partita già finita, come 3-1: prima i gol di casa.",
    ),
    "result/unreadable": (
        '"{word}" is not a result. Write it as 3-1, home\'s goals first.',
        '"{word}" non è un risultato. Scrivilo come 3-1, prima i gol di casa.',
    ),
    "result/names": (
        "A result needs two different names, as --home-name and --away-name.",
        "Per un risultato servono due nomi diversi, con --home-name e --away-name.",
    ),
    "result/reason": ("played without the referee", "giocata senza l'arbitro"),
    "result/written": (
        "Written in {path}: {home} {score} {away}.",
        "Registrata in {path}: {home} {score} {away}.",
    ),
    "correct/half-time": ("Half time", "Intervallo"),
    "log/turn": ("Turn {n}, {name}", "Turno {n}, {name}"),
    "word/bench": ("bench", "panchina"),
    "word/cards": ("cards", "carte"),
    "look/bench": ("{name}, bench: {bench}", "{name}, panchina: {bench}"),
    "look/hand": ("{name}, in hand: {held}", "{name}, in mano: {held}"),
    "look/decks": ("Left to draw: {held}", "Da pescare: {held}"),
    "look/of-deck": ("{n} of the {deck} deck", "{n} del mazzo {deck}"),
}
