"""What is said about a record that does not replay, or is not as it was saved."""

from calcio_zona.model.events import Sentence

CUT_SHORT = Sentence("The record is not whole: it was cut short, or settings were deleted.",
                     "Il referto non è intero: è stato troncato, oppure ne sono state cancellate delle impostazioni.")
ENDS_EARLY = Sentence("{cause} The file may have been cut short.",
                      "{cause} Forse il file è stato troncato.")
SECRET_VALUE = Sentence("{path}: `{place}` is not valid. It may name hidden cards, so it is not shown. The referee can mend it in an editor.",
                        "{path}: `{place}` non è valido. Può nominare carte coperte, quindi non lo mostro. L'arbitro può correggerlo con un editor.")
MISSING = Sentence("Its `check` line is missing or spoiled, so nothing tells that the record is whole.",
                   "La riga `check` manca o è rovinata, quindi non posso sapere se il referto è intero.")
OTHER_SCORE = Sentence("It was saved at {was} after {n:entry}, but now replays to {now}.",
                       "È stato salvato sul {was} dopo {n:entry}, ma ora porta al {now}.")
OTHER_POSITION = Sentence("It no longer replays to the position that was saved after {n:entry}, though the score is still {now}.",
                          "Non porta più alla posizione salvata dopo {n:entry}, anche se il punteggio è ancora {now}.")
BECAUSE = Sentence("{cause} Likely cause: {why:and}.", "{cause} Causa probabile: {why:and}.")
REFUSED = Sentence("{path}: {cause} Put it back as it was, or keep it as it is now with `calcio-zona accept`.",
                   "{path}: {cause} Rimetti tutto com'era, oppure tienilo com'è ora con `calcio-zona accept`.")
PART_OF_RULESET = Sentence("{path} has only part of its ruleset, and may have been cut short. Our usual values stand in for {settings}, so the match may not be as it was played.",
                           "{path} contiene solo una parte del suo regolamento, e forse è stato troncato. Per {settings} uso i valori predefiniti, quindi la partita può non essere quella giocata.")
UNVERIFIED = Sentence("{path} is too old to be verified against its rules file. If that has changed, so may the score. If the score is right, run `calcio-zona accept`.",
                      "{path} è troppo vecchio per un confronto con il suo file di regole. Se quello è cambiato, può cambiare anche il punteggio. Se il punteggio è giusto, usa `calcio-zona accept`.")
RESCUE = Sentence("{cause} To rescue its entries, start the same match in another file with `calcio-zona new`, and give the whole lines under `entries` to `calcio-zona do FILE -`.",
                  "{cause} Per recuperare le mosse, comincia la stessa partita in un altro file con `calcio-zona new`, e passa le righe intere sotto `entries` a `calcio-zona do FILE -`.")
MEND_END = Sentence("{cause} Delete any unfinished setting at its end, and run `calcio-zona accept`.",
                    "{cause} Cancella l'eventuale impostazione incompleta in fondo, e usa `calcio-zona accept`.")
AND_MORE = Sentence("{settings} and {n} more", "{settings} e altre {n} impostazioni")

RECORD_FORMAT = Sentence("It has no `format` number, so it is not a match record.",
                         "Manca il numero `format`, quindi non è il referto di una partita.")
RECORD_NEWER = Sentence("It has format {n}, and this version reads up to {most}. Upgrade calcio-zona.",
                        "Ha il formato {n}, e questa versione legge fino al {most}. Aggiorna calcio-zona.")
RECORD_TOO_LONG = Sentence("A match has at most {most} entries.",
                           "Una partita ha al massimo {most} mosse.")
RECORD_NO_ENTRY = Sentence("The match has {n:entry}; {word} is out of range.",
                           "La partita ha {n:entry}: il numero {word} non va bene.")
RECORD_NOTHING_TO_REDO = Sentence("There is nothing to redo.", "Non c'è nulla da ripristinare.")
RECORD_FEW_TO_REDO = Sentence("Only {n:entry} can be redone, not {word}.",
                              "Si può ripristinare al massimo {n:entry}, non {word}.")
RECORD_SECRET_ENTRY = Sentence("Entry {n} does not replay. It may name a hidden card, so only the referee is shown it.",
                               "La mossa {n} non è valida. Può nominare una carta coperta, quindi la vede solo l'arbitro.")
RECORD_LONG_COMMENT = Sentence("A comment may have at most {most} characters.",
                               "Un commento ammette al massimo {most} caratteri.")
RECORD_NOTHING_TO_UNDO = Sentence("There is nothing to undo.", "Non c'è nulla da annullare.")

LIKELY_RULES = Sentence("the rules in {path} have changed", "le regole in {path} sono cambiate")
LIKELY_VERSION = Sentence("another version of calcio-zona saved it",
                          "lo ha salvato un'altra versione di calcio-zona")

ACCEPT_DONE = Sentence("{path} is accepted as it is now: {score} after {n:entry}.",
                       "{path} è accettato com'è ora: {score} dopo {n:entry}.")
ACCEPT_NEEDLESS = Sentence("{path} is whole and ends where it was saved, so there is nothing to accept.",
                           "{path} è intero e finisce dov'era stato salvato: non c'è nulla da accettare.")

# By the part of a record whose digest differs.
EDITED = {
    "play": Sentence("its entries were edited by hand", "le mosse sono state modificate a mano"),
    "setup": Sentence("its set-up was edited", "i dati iniziali sono stati modificati"),
    "ruleset": Sentence("its ruleset was edited", "il suo regolamento è stato modificato"),
}
