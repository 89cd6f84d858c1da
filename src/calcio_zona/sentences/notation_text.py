"""Errors about entries and positions that cannot be read."""

from calcio_zona.model.events import Sentence

# A word that is not what it should be
VERB = Sentence('"{word}" was not understood. An entry looks like `3 4`, `g11 g13` or `end`.',
                'Non capisco "{word}". Una mossa si scrive così: `3 4`, `g11 g13`, `fine`.')
TYPO = Sentence('"{word}" was not understood.', 'Non capisco "{word}".')
FIRST_WORD = Sentence("The first word is missing. Did you mean {entry}?",
                      "Manca la prima parola. Intendevi {entry}?")
SQUARE = Sentence('"{word}" is not a square, such as g11.',
                  '"{word}" non è una casella: serve una lettera con un numero, come g11.')
MARK = Sentence('"{word}" is not a mark, such as 4A2, or a role: P, D, T, C, A, L.',
                '"{word}" non è una sigla, come 4A2, né un ruolo: P, D, T, C, A, L.')
NUMBER = Sentence('"{word}" is not a number.', '"{word}" non è un numero.')
LARGE = Sentence('"{word}" is too large a number.', '"{word}" è un numero troppo grande.')
SIDE = Sentence('"{word}" is not a side: home or away.',
                '"{word}" non è una squadra: scrivi casa oppure ospiti.')
SIGN = Sentence('"{word}" is not a sign: plus or minus.',
                '"{word}" non è un segno: scrivi più oppure meno.')
CORRECTION = Sentence('"{word}" is not a correction, such as allow, put or points.',
                      '"{word}" non è una correzione, come consenti, metti o punti.')
RESTART = Sentence('"{word}" is not a restart, such as throw-in, corner or goal-kick.',
                   '"{word}" non è una ripresa del gioco, come rimessa, angolo o rinvio.')
CARD = Sentence('"{word}" is not a card or a deck.', '"{word}" non è una carta né un mazzo.')
DECK_PLAYED = Sentence("{deck} is a deck; the card's name is missing.",
                       "{deck} è un mazzo: manca il nome della carta.")
LENGTH = Sentence('"{word}" is not a length: write it as 6 goals, 45 minutes, 2x30, 40 turns or first to 3.',
                  '"{word}" non è una durata: scrivila come 6 gol, 45 minuti, 2x30, 40 turni oppure primo a 3.')
CHOICE = Sentence('"{word}" is not one of: {known}.', '"{word}" non è tra: {known}.')
EXTRA = Sentence('"{word}" is left over.', '"{word}" è di troppo.')

# Dice
SIGNED_DIE = Sentence('"{word}" is not a die. Give only what the dice show, as in `3 4`: bonuses are added for you.',
                      '"{word}" non è un dado. Scrivi solo i dadi, come `3 4`: i bonus si sommano da soli.')
AFTER_DICE = Sentence('"{word}" is not a die, or the plus or minus of the +/- die.',
                      '"{word}" non è un dado, né il più o il meno del dado +/-.')
LIKELY_MEANT = Sentence("Did you mean {entry}?", "Intendevi {entry}?")
NO_SEED = Sentence("Give the dice, as in `roll 3 4`. They are rolled for you only when you enter a roll in a match with a seed.",
                   "Scrivi i dadi, come in `dadi 3 4`. Il programma li lancia da sé solo nelle partite con un seme.")

# Something missing
AS_IN = Sentence("{cause} For example: {entry}.", "{cause} Per esempio: {entry}.")
NO_SQUARE = Sentence("A square is missing.", "Manca una casella.")
NO_MARK = Sentence("The mark of the footballer who comes on is missing.",
                   "Manca la sigla di chi entra.")
NO_NUMBER = Sentence("A number is missing.", "Manca un numero.")
NO_SIDE = Sentence("A side is missing: home or away.", "Manca la squadra: casa o ospiti.")
NO_SIGN = Sentence("A sign is missing: plus or minus.", "Manca il segno: più o meno.")
NO_VERB = Sentence("An entry is missing, such as `roll 3 4`.",
                   "Manca la mossa, per esempio `dadi 3 4`.")
NO_CORRECTION = Sentence("A correction is missing, such as `ref points 5`.",
                         "Manca la correzione, per esempio `arbitro punti 5`.")
NO_RESTART = Sentence("The kind of restart is missing.", "Manca il tipo di ripresa.")
NO_CARD = Sentence("A card's name is missing.", "Manca il nome della carta.")
NO_DECK = Sentence("From which deck? Enter {entries:or}.", "Da quale mazzo? Scrivi {entries:or}.")
PASS_ALONE = Sentence("To pass the ball, say where, as in {entry}. To play no card, enter {other}.",
                      "Per passare la palla indica dove, come in {entry}. Per non giocare carte scrivi {other}.")
GOAL = Sentence("A goal follows from its shot: enter `shoot g23`, then each coach's dice. To correct the score, enter `ref score 1 0`.",
                "Per segnare bisogna tirare: scrivi `tira g23`, poi i dadi di tutti e due. Per correggere il punteggio scrivi `arbitro punteggio 1 0`.")
NO_RUNNER = Sentence("{card} is played on a footballer: add his square, as in `{card} d5`.",
                     "{card} si gioca su un calciatore: aggiungi la sua casella, come in `{card} d5`.")

# Words that do not fit the position
NO_ROLE = Sentence("{Side} has no {word} on the bench: {bench}.",
                   "{Side} non ha un {word} in panchina: {bench}.")
NOBODY = Sentence("Nobody stands on {square}.", "In {square} non c'è nessuno.")
NOBODY_FITS = Sentence('"{word}" fits nobody who could be meant here. Give his square, or the side.',
                       'Qui non capisco chi sia "{word}". Indica la sua casella, o la squadra.')
TWO_SOURCES = Sentence("That starts from two squares, {square} and {other}. Give only one.",
                       "Così si parte da due caselle, {square} e {other}. Indicane una sola.")
ONE_SQUARE = Sentence("{square} alone does not say enough. Give two squares: from where, and to where.",
                      "{square} da sola non basta. Scrivi due caselle: quella di partenza e quella di arrivo.")
NOT_THE_BALL = Sentence("The ball is on {ball}, not on {square}.",
                        "La palla è in {ball}, non in {square}.")
NO_CARRIER = Sentence("{Side} has nobody to challenge: no opponent has the ball.",
                      "{Side} non ha nessuno da contrastare: la palla non è di un avversario.")
NO_CHALLENGER = Sentence("Nobody may challenge now, so say who does, as in `ref allow contrast g12`.",
                         "Ora nessuno può contrastare: indica chi lo fa, come in `arbitro consenti contrasta g12`.")
RESIGN = Sentence("A coach resigns for himself: `home resign` or `away resign`.",
                  "Ad abbandonare è una squadra, non l'arbitro: `casa abbandona` oppure `ospiti abbandona`.")

# Two meanings
TWO_WAYS = Sentence("That could mean more than one thing. Enter {entries:or}.",
                    "Può voler dire più cose. Scrivi {entries:or}.")
WHICH = Sentence('Which "{word}": the one on {squares:or}? Enter it again with his square.',
                 'Quale "{word}": quello in {squares:or}? Riscrivi la mossa con la sua casella.')
WHICH_GOAL = Sentence("At which square of the goal: {squares:or}? Enter it again with the square.",
                      "In quale casella della porta: {squares:or}? Riscrivi il tiro con la casella.")
TWO_CARDS = Sentence('"{word}" could be more than one card: {names}.',
                     '"{word}" può indicare più carte: {names}.')
ENTRY_IN_REASON = Sentence('"{word}" could be the next entry or a part of the reason. Give it a line of its own, or put the reason in quotes.',
                           '"{word}" può essere la mossa successiva o parte del motivo. Scrivila su una riga a parte, oppure metti il motivo tra virgolette.')
LOOSE_WORDS = Sentence('"{word}" could be one entry or two. Put each entry in quotes.',
                       '"{word}" può essere una mossa sola oppure due. Metti ogni mossa tra virgolette.')

# What a record or a function cannot take
LONG = Sentence("An entry has at most {most} characters.",
                "Una mossa può avere al massimo {most} caratteri.")
LONG_REASON = Sentence("A reason has at most {most} characters.",
                       "Il motivo può avere al massimo {most} caratteri.")
SPELL_OUT = Sentence("Here an entry must be spelled out, as in `move g11 g13` or `shoot g23`, with each card on its own line.",
                     "Qui la mossa va scritta per esteso, come `muovi g11 g13` o `tira g23`, con ogni carta su una riga a parte.")
SEVERAL = Sentence("One entry is wanted here, and those are several: {entries}.",
                   "Qui serve una mossa sola, e queste sono di più: {entries}.")
WRONG_TYPE = Sentence('An entry is a string, an action such as Move("g11", "g13"), or a correction; not {word}.',
                      'Una mossa è una stringa, un\'azione come Move("g11", "g13") o una correzione; non {word}.')
WRONG_FIELD = Sentence("{place} cannot be {word}.", "{place} non può essere {word}.")

LINE_KEY = Sentence('"{word}" is not a field of a position\'s line.',
                    '"{word}" non è un campo della riga di una posizione.')
LINE_TWICE = Sentence("The field `{key}` is there twice.", "Il campo `{key}` compare due volte.")
LINE_MISSING = Sentence("The field `{key}` is missing.", "Manca il campo `{key}`.")
LINE_FIELD = Sentence('The field `{key}` cannot be "{word}". If the position has its own ruleset, give that too.',
                      'Il campo `{key}` non può valere "{word}". Se la posizione ha un suo regolamento, indicalo.')
LINE_IMPOSSIBLE = Sentence('No match under this ruleset has that position: it fails the check "{claim}".',
                           'Con questo regolamento la posizione è impossibile: non supera il controllo "{claim}".')
LINE_STOP = Sentence("`due {word}` does not fit the field `{key}`. Change one of the two.",
                     "`due {word}` non si accorda con il campo `{key}`. Modifica uno dei due.")
LINE_LONG = Sentence("Here a position's line has at most {most} characters.",
                     "Qui la riga di una posizione può avere al massimo {most} caratteri.")
LINE_AND_KEYS = Sentence("A line gives the whole position. Change the line, or leave out: {keys}.",
                         "La riga descrive già tutta la posizione. Modifica la riga, oppure togli: {keys}.")
LINE_DEALING = Sentence("A card is half drawn in that position. Take the one before or after the draw.",
                        "In quella posizione una carta è pescata a metà. Usa quella prima o dopo la pescata.")
