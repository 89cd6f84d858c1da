"""What the checks of a ruleset report."""

from calcio_zona.model.events import Sentence

VALID = Sentence("{path} is a valid ruleset. Rules that it changes: {rules}.",
                 "{path} è un regolamento valido. Regole che cambia: {rules}.")
PLAYED = Sentence("Bots played {matches:match} under it, {entries:entry} in all, and nothing went wrong.",
                  "I bot hanno giocato {matches:match}, {entries:entry} in tutto, senza errori.")
STALLED = Sentence("{stalled} of them stalled for lack of goals.",
                   "Partite interrotte per mancanza di gol: {stalled}.")
PLAYING = Sentence("Trying it out", "Prove in corso")
LOADED = Sentence("The rules load. Changed or added: {rules}.",
                  "Le regole si caricano. Cambiate o aggiunte: {rules}.")
FAILED = Sentence("The check failed. Rules changed or added: {rules}.",
                  "La verifica è fallita. Regole cambiate o aggiunte: {rules}.")
SCENES = Sentence("Nor did it in {scenes} short scenes of every kind. Contrasts: {contrasts}, shots: {shots}, restarts: {restarts}, cards played: {played}.",
                  "Nessun errore neppure in {scenes} brevi scene di ogni tipo. Contrasti: {contrasts}, tiri: {shots}, riprese: {restarts}, carte giocate: {played}.")
CUT_SHORT = Sentence("The check did not finish: play was too slow or too long. It found no fault in {scenes} scenes and {entries:entry}.",
                     "La verifica non è finita: il gioco era troppo lento o lungo. Nessun errore in {scenes} scene e {entries:entry}.")
UNREACHED = Sentence("No ruling cited {rules:or}, so that is untested.",
                     "Non è mai capitato di applicare {rules:or}: quella parte non è stata verificata.")
FAULT = Sentence("Fault: {text}", "Errore: {text}")
REACH = Sentence("This Python reaches it:", "Ci si arriva con questo codice Python:")

FAULT_INVARIANT = Sentence("{name} does not hold in {state}", "{name} non vale in {state}")
FAULT_OWN_STATE = Sentence("The rule {rule} keeps state of its own in `{name}`, so undo, odds and saved matches would go wrong. Use `rule.memory`.",
                           "La regola {rule} tiene un suo stato in `{name}`: annullamenti, probabilità e partite salvate sarebbero sbagliati. Usa `rule.memory`.")
FAULT_CRASH = Sentence("Play broke down. {why}", "Il gioco si è bloccato. {why}")
FAULT_LIST = Sentence("The list of legal actions repeats or loses an action.",
                      "L'elenco delle azioni lecite ripete o perde un'azione.")
FAULT_LISTED = Sentence("{entry} is listed as legal, but is refused. A rule must depend on the state alone.",
                        "{entry} è tra le azioni lecite, ma viene rifiutata. Una regola deve dipendere solo dallo stato.")
FAULT_UNLISTED = Sentence("{entry} is legal, but is not listed. A rule must depend on the state alone.",
                          "{entry} è lecita, ma non è nell'elenco. Una regola deve dipendere solo dallo stato.")
FAULT_REFUSED = Sentence("`{text}` is listed as legal, but the referee refuses it: {cause}",
                         "`{text}` è tra le azioni lecite, ma l'arbitro la rifiuta: {cause}")
FAULT_NOTATION = Sentence("`{text}` does not read back as the action that it was written for.",
                          "`{text}`, riletta, non dà l'azione per cui è stata scritta.")
FAULT_WORDING = Sentence("The rule {rule} cannot word {text}: {why}",
                         "La regola {rule} non riesce a comporre {text}: {why}")
FAULT_UNREADABLE = Sentence("A match's record does not replay: {cause}",
                            "Il referto di una partita non si può rigiocare: {cause}")
FAULT_REPLAY = Sentence("A match's record replays to another position. A rule must depend on the state alone.",
                        "Rigiocato, il referto di una partita porta a un'altra posizione. Una regola deve dipendere solo dallo stato.")
