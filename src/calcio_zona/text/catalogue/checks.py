"""What trying a ruleset out has found."""

MESSAGES = {
    "option/ruleset.file": (
        "A ruleset to print or check, as with --ruleset.",
        "Un regolamento da stampare o controllare, come con --ruleset.",
    ),
    "option/ruleset.check": (
        "Play under the ruleset, and any --rules, to find what goes wrong.",
        "Gioca con il regolamento, e le eventuali --rules, per trovare gli errori.",
    ),
    "check/valid": (
        "{path} is a valid ruleset. Rules that it changes: {rules}.",
        "{path} è un regolamento valido. Regole che cambia: {rules}.",
    ),
    "check/played": (
        "Bots played {matches:match} under it, {entries:entry} in all, and nothing went wrong.",
        "I bot hanno giocato {matches:match}, {entries:entry} in tutto, senza errori.",
    ),
    "check/stalled": (
        "{stalled} of them stalled for lack of goals.",
        "Partite interrotte per mancanza di gol: {stalled}.",
    ),
    "check/playing": ("Trying it out", "Prove in corso"),
    "check/loaded": (
        "The rules load. Changed or added: {rules}.",
        "Le regole si caricano. Cambiate o aggiunte: {rules}.",
    ),
    "check/failed": (
        "The check failed. Rules changed or added: {rules}.",
        "La verifica è fallita. Regole cambiate o aggiunte: {rules}.",
    ),
    "check/scenes": (
        "Nor did it in {scenes} short scenes of every kind. Contrasts: {contrasts}, shots: {shots}, restarts: {restarts}, cards played: {played}.",
        "Nessun errore neppure in {scenes} brevi scene di ogni tipo. Contrasti: {contrasts}, tiri: {shots}, riprese: {restarts}, carte giocate: {played}.",
    ),
    "check/cut-short": (
        "The check did not finish: play was too slow or too long. It found no fault in {scenes} scenes and {entries:entry}.",
        "La verifica non è finita: il gioco era troppo lento o lungo. Nessun errore in {scenes} scene e {entries:entry}.",
    ),
    "check/unreached": (
        "No ruling cited {rules:or}, so that is untested.",
        "Nessuna decisione ha citato {rules:or}: lì manca ogni verifica.",
    ),
    "check/fault": ("Fault: {text}", "Errore: {text}"),
    "check/reach": ("This Python reaches it:", "Ci si arriva con questo codice Python:"),
    "fault/invariant": ("{name} does not hold in {state}", "{name} non vale in {state}"),
    "fault/own-state": (
        "The rule {rule} keeps state of its own in `{name}`, so undo, odds and saved matches would go wrong. Use `rule.memory`.",
        "La regola {rule} tiene un suo stato in `{name}`: annullamenti, probabilità e partite salvate sarebbero sbagliati. Usa `rule.memory`.",
    ),
    "fault/crash": ("Play broke down. {why}", "Il gioco si è bloccato. {why}"),
    "fault/list": (
        "The list of legal actions repeats or loses an action.",
        "L'elenco delle azioni lecite ripete o perde un'azione.",
    ),
    "fault/listed": (
        "{entry} is listed as legal, but is refused. A rule must depend on the state alone.",
        "{entry} è tra le azioni lecite, ma viene rifiutata. Una regola deve dipendere solo dallo stato.",
    ),
    "fault/unlisted": (
        "{entry} is legal, but is not listed. A rule must depend on the state alone.",
        "{entry} è lecita, ma non è nell'elenco. Una regola deve dipendere solo dallo stato.",
    ),
    "fault/refused": (
        "`{text}` is listed as legal, but the referee refuses it: {cause}",
        "`{text}` è tra le azioni lecite, ma l'arbitro la rifiuta: {cause}",
    ),
    "fault/notation": (
        "`{text}` does not read back as the action that it was written for.",
        "`{text}`, riletta, non dà l'azione per cui è stata scritta.",
    ),
    "fault/wording": (
        "The rule {rule} cannot word {text}: {why}",
        "La regola {rule} non riesce a comporre {text}: {why}",
    ),
    "fault/unreadable": (
        "A match's record does not replay: {cause}",
        "Il referto di una partita non si può rigiocare: {cause}",
    ),
    "fault/replay": (
        "A match's record replays to another position. A rule must depend on the state alone.",
        "Rigiocato, il referto di una partita porta a un'altra posizione. Una regola deve dipendere solo dallo stato.",
    ),
}
