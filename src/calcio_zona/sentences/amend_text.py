"""What is said when an earlier entry of a record is changed."""

from calcio_zona.model.events import Sentence

HOW = Sentence("Give the entry's number from `log`, then the right entry: `amend 12 g11 g14`. `amend 12 --drop` takes it out, and `amend 12 --insert draw base` puts one before it.",
               "Indica il numero della mossa in `cronaca`, poi quella giusta: `correggi 12 g11 g14`. `correggi 12 --drop` la toglie, e `correggi 12 --insert pesca base` ne inserisce una prima.")
WHAT = Sentence("Either give the right entry, or drop the old one.",
                "Indica la mossa giusta, oppure togli quella vecchia: una cosa sola.")
REFUSED = Sentence("Not legal as entry {n}: {cause}", "Non è ammessa come mossa {n}: {cause}")
ALLOW_AMONG = Sentence("the same `amend`, with `{entry}` in place of that entry",
                       "lo stesso `amend`, con `{entry}` al posto di quella mossa")
SAME = Sentence("Entry {n} already says that.", "La mossa {n} è già così.")
DICE = Sentence("This match rolls its own dice, so a roll cannot be changed, added or taken out. Correct what it led to with `ref points` or `ref total`.",
                "In questa partita i dadi li lancia il programma, quindi un lancio non si cambia, non si aggiunge e non si toglie. Correggine l'effetto con `arbitro punti` o `arbitro totale`.")
CARDS = Sentence("This match deals its own cards, so a past draw cannot be changed, added or taken out. Put the hand right now, with `ref give` or `ref take`.",
                 "In questa partita le carte le dà il programma, quindi una pescata passata non si cambia, non si aggiunge e non si toglie. Sistema la mano adesso, con `arbitro dai` o `arbitro togli`.")
HAND = Sentence("That uses {side}'s hidden cards, so only that coach or the referee may enter it.",
                "Servono le carte coperte {side:di}, quindi può farlo solo il suo allenatore o l'arbitro.")
HIDDEN = Sentence("It does not fit the hidden cards.", "Non è compatibile con le carte coperte.")
CONFLICT = Sentence('Nothing is changed, because entry {n}, "{word}", would no longer stand: {cause}',
                    'Non cambio nulla, perché la mossa {n}, "{word}", non varrebbe più: {cause}')
OFFER = Sentence("To keep the match up to there and set aside {lost:entry}, add `--cut`.",
                 "Per tenere la partita fin lì e mettere da parte {lost:entry}, aggiungi `--cut`.")
AS = Sentence("Say who you are with `--as`.", "Indica chi sei con `--as`.")
REPLACED = Sentence('Amended: "{old}" became "{new}".', 'Correzione: "{old}" è diventata "{new}".')
DROPPED = Sentence('Amended: "{old}" was taken out.', 'Correzione: è stata tolta "{old}".')
INSERTED = Sentence('Amended: "{new}" was put in.', 'Correzione: è stata inserita "{new}".')
CUT = Sentence("The match was cut here after an amendment, and {lost:entry} set aside.",
               "Dopo una correzione la partita è stata tagliata qui, mettendo da parte {lost:entry}.")
NOW_ENDS = Sentence("The match now has {n:entry}, with {lost:entry} set aside. To get those back, reverse the amendment and then use `redo`, before you play on.",
                    "Ora la partita ha {n:entry}, e il resto ({lost:entry}) è messo da parte. Per riaverlo, prima di giocare ancora, rimetti la mossa com'era e poi usa `ripristina` (il comando `redo`).")
SCORE = Sentence("The score is now {score}, not {was}.",
                 "Ora il punteggio è {score}, non più {was}.")
