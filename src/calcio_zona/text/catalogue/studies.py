"""Bots, studies and the reinforcement-learning environment."""

from typing import Final

MESSAGES: Final[dict[str, tuple[str, str]]] = {
    # Bots
    "bot/no-such": (
        '"{word}" is not a bot: say {bots} or package.module:Name.',
        '"{word}" non è un bot: indica {bots} oppure pacchetto.modulo:Nome.',
    ),
    "bot/at": ("{path}, line {line}: {cause}", "{path}, riga {line}: {cause}"),
    "bot/file": (
        '"{word}" names a file. From the folder of that file, say {module}:Name.',
        '"{word}" indica un file. Dalla cartella di quel file, scrivi {module}:Nome.',
    ),
    "bot/no-action": (
        'The bot "{word}" returned {why}, which is not an action. `legal_actions` lists them, and `parse_entry` makes one from words.',
        'Il bot "{word}" ha restituito {why}, che non è un\'azione. `legal_actions` le elenca, e `parse_entry` ne ricava una dalle parole.',
    ),
    "bot/refused": (
        'The bot "{word}" chose {why}, which is not legal. {cause}',
        'Il bot "{word}" ha scelto {why}, che non è ammesso. {cause}',
    ),
    # Running a study
    "study/card": (
        'The ruleset has no card "{word}".',
        'Nel regolamento non c\'è la carta "{word}".',
    ),
    "study/in-match": (
        "Match {n}, turn {turn}: {cause}\nThe bot's view, which `parse_position` reads: {position}",
        "Partita {n}, turno {turn}: {cause}\nCiò che vedeva il bot, da leggere con `parse_position`: {position}",
    ),
    "study/stopped": (
        "Stopped before match 1 had finished, so there are no figures.",
        "Interrotto prima della fine della partita 1, quindi non ci sono risultati.",
    ),
    "study/stopped-after": (
        "Stopped after match {n} of {most}. The figures cover the matches up to there.",
        "Interrotto dopo la partita {n} di {most}. I risultati riguardano le partite fino a quella.",
    ),
    "study/not-saved": (
        "Match {n} had not finished, so {path} is not written.",
        "La partita {n} non era finita, quindi {path} non viene scritto.",
    ),
    "study/killed": (
        "Match {n}: the process that played it died ({why}). A bot may have crashed, or memory may have run out.",
        "Partita {n}: il processo che la giocava è morto ({why}). Forse un bot si è bloccato, oppure è finita la memoria.",
    ),
    "study/exited": (
        "Match {n}: the process that played it stopped with status {status}. A bot may have ended it.",
        "Partita {n}: il processo che la giocava si è fermato con codice di uscita {status}. Forse lo ha chiuso un bot.",
    ),
    "study/broken": (
        "A worker died, or could not be sent its matches. A bot may have crashed or may not pickle, or memory may have run out. {why}",
        "Un processo è morto, o non ha potuto ricevere le sue partite. Forse un bot si è bloccato o non è serializzabile con pickle, oppure è finita la memoria. {why}",
    ),
    "study/unsendable": (
        "A bot or a rule cannot be sent to a worker process. Define it at the top level of a module, with nothing in it that cannot be pickled, or play with `workers=0`. {why}",
        "Un bot o una regola non si può inviare a un altro processo. Va definito al livello principale di un modulo, senza nulla che pickle non sappia serializzare; oppure gioca con `workers=0`. {why}",
    ),
    "study/same-file": (
        "{path} is named twice; each output needs a file of its own.",
        "{path} è indicato due volte; ogni risultato vuole un file suo.",
    ),
    # Tables
    "study/readings": (
        "What changes under each other reading, on the same seeds:",
        "Che cosa cambia con ogni altra interpretazione, con gli stessi semi:",
    ),
    "study/left-out": (
        "Left out, since these starters could not play: {settings}.",
        "Escluse, perché questi titolari non potrebbero giocare: {settings}.",
    ),
    "study/changed": ("matches\nthat differ", "partite\ndiverse"),
    "study/cards": (
        "What each card is worth to A: the goal difference with it, less that without it.",
        "Quanto vale ogni carta per A: la differenza reti con la carta, meno quella senza.",
    ),
    "study/worth": ("goals a match", "gol a partita"),
    "study/played": ("A plays it", "A la gioca"),
    "study/both": (
        "Restarts and cards count both sides together.",
        "Riprese e carte contano le due squadre insieme.",
    ),
    "measure/shots": ("shots", "tiri"),
    "measure/a_shots": ("A's shots", "tiri di A"),
    "measure/b_shots": ("B's shots", "tiri di B"),
    "measure/a_contrasts": ("A's contrasts", "contrasti di A"),
    "measure/b_contrasts": ("B's contrasts", "contrasti di B"),
    "measure/a_possession": ("A's possession", "possesso di A"),
    "measure/b_possession": ("B's possession", "possesso di B"),
    # The plot
    "plot/key": (
        "Lines are 95% intervals. A filled dot is a difference whose interval leaves out zero.",
        "Le linee sono intervalli al 95%. Un punto pieno è una differenza il cui intervallo esclude lo zero.",
    ),
    "plot/stand-ins": (
        "These results rest on bots' play and on {n} stand-in rules, which are not the author's.",
        "Questi risultati dipendono dal gioco dei bot e da {n} regole provvisorie, che non sono dell'autore.",
    ),
    "plot/change": ("{what}: change", "{what}: differenza"),
    "plot/results": ("Share of matches", "Quota di partite"),
    "plot/goals": ("Goals a match", "Gol a partita"),
    "plot/shots": ("Shots a match", "Tiri a partita"),
    "plot/goal_difference": ("A's goals less B's", "Gol di A meno gol di B"),
    "plot/turns": ("Turns a match", "Turni a partita"),
    "plot/duels": ("Shots and contrasts a match", "Tiri e contrasti a partita"),
    "plot/restarts": ("Restarts a match, both sides", "Riprese a partita, in tutto"),
    "plot/cards": ("Cards played a match, both sides", "Carte giocate a partita, in tutto"),
    "plot/changed": ("Matches that go differently", "Partite che vanno diversamente"),
    "plot/worth": (
        "What each card is worth to A, in goals a match",
        "Quanto vale ogni carta per A, in gol a partita",
    ),
    # Options
    "option/simulate.each_reading": (
        "Play the same seeds under every other reading, one switch at a time.",
        "Rigioca gli stessi semi con ogni altra interpretazione, una alla volta.",
    ),
    "option/simulate.card_worth": (
        "Measure each card by denying it to A.",
        "Misura ogni carta togliendola ad A.",
    ),
    "option/simulate.csv": ("Write a row for each match.", "Scrive una riga per ogni partita."),
    "option/simulate.svg": (
        "Plot the differences, with their intervals.",
        "Disegna le differenze, con i loro intervalli.",
    ),
}
