"""Records that are not whole, or no longer end where they were saved."""

MESSAGES = {
    "saved/cut-short": (
        "The record is not whole: it was cut short, or settings were deleted.",
        "Il referto non è intero: è stato troncato, oppure ne sono state cancellate delle impostazioni.",
    ),
    "saved/ends-early": (
        "{cause} The file may have been cut short.",
        "{cause} Forse il file è stato troncato.",
    ),
    "saved/secret-value": (
        "{path}: `{place}` is not valid. It may name hidden cards, so it is not shown. The referee can mend it in an editor.",
        "{path}: `{place}` non è valido. Può nominare carte coperte, quindi non lo mostro. L'arbitro può correggerlo con un editor.",
    ),
    "saved/missing": (
        "Its `check` line is missing or spoiled, so nothing tells that the record is whole.",
        "La riga `check` manca o è rovinata, quindi nulla garantisce che il referto sia intero.",
    ),
    "saved/other-score": (
        "It was saved at {was} after {n:entry}, but now replays to {now}.",
        "È stato salvato sul {was} dopo {n:entry}, ma ora porta al {now}.",
    ),
    "saved/other-position": (
        "It no longer replays to the position that was saved after {n:entry}, though the score is still {now}.",
        "Non porta più alla posizione salvata dopo {n:entry}, anche se il punteggio è ancora {now}.",
    ),
    "saved/because": ("{cause} Likely cause: {why:and}.", "{cause} Causa probabile: {why:and}."),
    "likely/play": ("its entries were edited by hand", "le mosse sono state modificate a mano"),
    "likely/setup": ("its set-up was edited", "i dati iniziali sono stati modificati"),
    "likely/ruleset": ("its ruleset was edited", "il suo regolamento è stato modificato"),
    "likely/rules": ("the rules in {path} have changed", "le regole in {path} sono cambiate"),
    "likely/version": (
        "another version of calcio-zona saved it",
        "lo ha salvato un'altra versione di calcio-zona",
    ),
    "saved/refused": (
        "{path}: {cause} Put it back as it was, or keep it as it is now with `calcio-zona accept`.",
        "{path}: {cause} Rimetti tutto com'era, oppure tienilo com'è ora con `calcio-zona accept`.",
    ),
    "saved/part-of-ruleset": (
        "{path} has only part of its ruleset, and may have been cut short. Our usual values stand in for {settings}, so the match may not be as it was played.",
        "{path} contiene solo una parte del suo regolamento, e forse è stato troncato. Per {settings} valgono i nostri valori abituali, quindi la partita può non essere quella giocata.",
    ),
    "saved/unverified": (
        "{path} is too old to be verified against its rules file. If that has changed, so may the score. If the score is right, run `calcio-zona accept`.",
        "{path} è troppo vecchio per un confronto con il suo file di regole. Se quello è cambiato, può cambiare anche il punteggio. Se il punteggio è giusto, usa `calcio-zona accept`.",
    ),
    "saved/rescue": (
        "{cause} To rescue its entries, start the same match in another file with `calcio-zona new`, and give the whole lines under `entries` to `calcio-zona do FILE -`.",
        "{cause} Per recuperare le mosse, comincia la stessa partita in un altro file con `calcio-zona new`, e passa le righe intere sotto `entries` a `calcio-zona do FILE -`.",
    ),
    "saved/mend-end": (
        "{cause} Delete any unfinished setting at its end, and run `calcio-zona accept`.",
        "{cause} Cancella l'eventuale impostazione incompleta in fondo, e usa `calcio-zona accept`.",
    ),
    "saved/and-more": ("{settings} and {n} more", "{settings} e altre {n} impostazioni"),
    "help/accept": (
        "Accept a record as it is now, after an edit by hand.",
        "Accetta un referto com'è ora, dopo una modifica a mano.",
    ),
    "accept/done": (
        "{path} is accepted as it is now: {score} after {n:entry}.",
        "{path} è accettato com'è ora: {score} dopo {n:entry}.",
    ),
    "accept/needless": (
        "{path} is whole and ends where it was saved, so there is nothing to accept.",
        "{path} è intero e finisce dov'era stato salvato: non c'è nulla da accettare.",
    ),
}
