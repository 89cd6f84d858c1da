"""What the commands print round their results."""

from calcio_zona.model.basis import Basis
from calcio_zona.model.events import Sentence

ASSUMED = Sentence("Assumed: {facts}.", "Ho supposto: {facts}.")
HAND = Sentence("{Side} holds: {cards}.", "{Side} ha in mano: {cards}.")
NEXT = Sentence("Next:", "Ora:")
NEW = Sentence("New match in {path}: {length}.", "Nuova partita in {path}: {length}.")
NEW_OWN_LENGTH = Sentence("New match in {path}. Your rule says when it ends.",
                          "Nuova partita in {path}. Finisce quando lo dice la tua regola.")
GIVE_POINTS = Sentence("Enter the roll before it, or give a position's points with --points.",
                       "Scrivi prima il lancio, o indica i punti della posizione con --points.")
WRITTEN = Sentence("Written to {path}.", "Scritto in {path}.")
REFUSED = Sentence("Refused.", "No.")
REFUSED_ENTRY = Sentence('Entry {n}, "{word}", is refused, so none is recorded.',
                         'La mossa {n}, "{word}", non è ammessa: non ne registro nessuna.')
LEGAL = Sentence("Legal.", "Regolare.")
ILLEGAL = Sentence("Not legal.", "Irregolare.")
ILLEGAL_ENTRY = Sentence("Entry {n} is not legal.", "La mossa {n} è irregolare.")
NOTHING_LEGAL = Sentence("That footballer can do nothing now.",
                         "Quel calciatore ora non può fare nulla.")
REFUSED_KEPT = Sentence('Entry {n}, "{word}", is refused. Dice or cards had come out, so the match keeps {kept:entry}.',
                        'La mossa {n}, "{word}", non è ammessa. Erano già usciti dadi o carte, quindi registro {kept:entry}.')
CUT = Sentence("The record is cut back to {n:entry}. The lines after that stay in it, as comments.",
               "Il referto ora ha {n:entry}. Le righe successive restano nel file, come commenti.")
PAST = Sentence("As it stood after entry {n} of {most}.", "Ecco la partita dopo la mossa {n} di {most}.")

MAIN_START = Sentence("calcio-zona, an unofficial referee for Calcio Zona Action. Try:\n\n  calcio-zona ask                  settle a dispute\n  calcio-zona referee match.toml   referee a match\n  calcio-zona play                 learn the game against a bot\n  calcio-zona box                  fit the rules to your own box\n\n`calcio-zona --help` lists every command.",
                      "calcio-zona, arbitro non ufficiale per Calcio Zona Action. Prova:\n\n  calcio-zona ask                    risolvi una discussione\n  calcio-zona referee partita.toml   arbitra una partita\n  calcio-zona play                   impara il gioco contro un bot\n  calcio-zona box                    adatta le regole alla tua scatola\n\n`calcio-zona --help` elenca tutti i comandi.")

DEMO_INTRO = Sentence("Away attacks the goal on the left, where home's Libero has the ball.",
                      "Gli ospiti attaccano la porta di sinistra, dove ha palla il Libero di casa.")
DEMO_OUTRO = Sentence("A guess is our own rule, not the author's. Now try `calcio-zona play`.",
                      "Le ipotesi sono regole nostre, non dell'autore. Ora prova `calcio-zona play`.")

START_MARKS = Sentence("A mark such as 4A2 is a footballer's speed, role and bonus. The roles are P keeper, D defender, T wing back, C midfielder, A attacker and L Libero; a letter alone will do.",
                       "Una sigla come 4A2 dà velocità, ruolo e bonus del calciatore. I ruoli sono P portiere, D difensore, T terzino, C centrocampista, A attaccante e L Libero; basta anche la sola lettera.")

LOG_SEEN = Sentence("Taken back after it was seen: {text}.",
                    "Annullato, ma si era già visto: {text}.")
LOG_EMPTY = Sentence("Nothing has happened yet.", "Non è ancora successo nulla.")
LOG_TURN = Sentence("Turn {n}, {name}", "Turno {n}, {name}")

RESULT_UNREADABLE = Sentence('"{word}" is not a result. Write it as 3-1, home\'s goals first.',
                             '"{word}" non è un risultato. Scrivilo come 3-1, prima i gol di casa.')
RESULT_NAMES = Sentence("A result needs two different names, as --home-name and --away-name.",
                        "Per un risultato servono due nomi diversi, con --home-name e --away-name.")
RESULT_REASON = Sentence("played without the referee", "giocata senza l'arbitro")
RESULT_WRITTEN = Sentence("Written in {path}: {home} {score} {away}.",
                          "Registrata in {path}: {home} {score} {away}.")

LOOK_BENCH = Sentence("{name}, bench: {bench}", "{name}, panchina: {bench}")
LOOK_HAND = Sentence("{name}, in hand: {held}", "{name}, in mano: {held}")
LOOK_DECKS = Sentence("Left to draw: {held}", "Da pescare: {held}")
LOOK_OF_DECK = Sentence("{n} of the {deck} deck", "{n} del mazzo {deck}")

DEMO_BASES = {
    Basis.PRINTED: Sentence("01L leaflet", "regolamento 01L"),
    Basis.PUBLISHED: Sentence("base game", "gioco base"),
    Basis.READING: Sentence("our reading", "nostra interpretazione"),
    Basis.STAND_IN: Sentence("our guess", "nostra ipotesi"),
    Basis.CUSTOM: Sentence("your rule", "regola tua"),
}

