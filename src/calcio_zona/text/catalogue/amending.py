"""Putting a past entry right."""

MESSAGES = {
    "word/amend": ("amend", "correggi"),
    "help/amend": (
        "Put a past entry right, and keep the later ones.\n\n  amend final.toml 12 g11 g14\n  amend final.toml 12 --drop\n  amend final.toml 12 --insert draw base",
        "Corregge una mossa passata, e tiene le successive.\n\n  amend finale.toml 12 g11 g14\n  amend finale.toml 12 --drop\n  amend finale.toml 12 --insert pesca base",
    ),
    "option/amend.n": (
        "The entry's number, as `log` shows it.",
        "Il numero della mossa, come lo mostra `log`.",
    ),
    "option/amend.entries": ("What it should say.", "La mossa giusta."),
    "option/amend.drop": ("Take that entry out.", "Toglie quella mossa."),
    "option/amend.insert": (
        "Put the new entry before that one.",
        "Inserisce la nuova mossa prima di quella.",
    ),
    "option/amend.cut": (
        "If a later entry no longer stands, keep the match up to there. `redo` can bring the rest back, until you play on.",
        "Se una mossa successiva non vale più, tiene la partita fin lì. `redo` può rimettere le altre, finché non giochi ancora.",
    ),
    "amend/how": (
        "Give the entry's number from `log`, then the right entry: `amend 12 g11 g14`. `amend 12 --drop` takes it out, and `amend 12 --insert draw base` puts one before it.",
        "Indica il numero della mossa in `cronaca`, poi quella giusta: `correggi 12 g11 g14`. `correggi 12 --drop` la toglie, e `correggi 12 --insert pesca base` ne inserisce una prima.",
    ),
    "amend/what": (
        "Either give the right entry, or drop the old one.",
        "Indica la mossa giusta, oppure togli quella vecchia: una cosa sola.",
    ),
    "amend/refused": ("Not legal as entry {n}: {cause}", "Non è ammessa come mossa {n}: {cause}"),
    "amend/allow-among": (
        "the same `amend`, with `{entry}` in place of that entry",
        "lo stesso `amend`, con `{entry}` al posto di quella mossa",
    ),
    "amend/same": ("Entry {n} already says that.", "La mossa {n} è già così."),
    "amend/dice": (
        "This match rolls its own dice, so a roll cannot be changed, added or taken out. Correct what it led to with `ref points` or `ref total`.",
        "In questa partita i dadi li lancia il programma, quindi un lancio non si cambia, non si aggiunge e non si toglie. Correggine l'effetto con `arbitro punti` o `arbitro totale`.",
    ),
    "amend/cards": (
        "This match deals its own cards, so a past draw cannot be changed, added or taken out. Put the hand right now, with `ref give` or `ref take`.",
        "In questa partita le carte le dà il programma, quindi una pescata passata non si cambia, non si aggiunge e non si toglie. Sistema la mano adesso, con `arbitro dai` o `arbitro togli`.",
    ),
    "amend/hand": (
        "That uses {side}'s hidden cards, so only that coach or the referee may enter it.",
        "Servono le carte coperte {side:di}, quindi può farlo solo il suo allenatore o l'arbitro.",
    ),
    "amend/hidden": (
        "It does not fit the hidden cards.",
        "Non è compatibile con le carte coperte.",
    ),
    "amend/conflict": (
        'Nothing is changed, because entry {n}, "{word}", would no longer stand: {cause}',
        'Non cambio nulla, perché la mossa {n}, "{word}", non varrebbe più: {cause}',
    ),
    "amend/offer": (
        "To keep the match up to there and set aside {lost:entry}, add `--cut`.",
        "Per tenere la partita fin lì e mettere da parte {lost:entry}, aggiungi `--cut`.",
    ),
    "amend/as": ("Say who you are with `--as`.", "Indica chi sei con `--as`."),
    "amend/replaced": (
        'Amended: "{old}" became "{new}".',
        'Correzione: "{old}" è diventata "{new}".',
    ),
    "amend/dropped": ('Amended: "{old}" was taken out.', 'Correzione: è stata tolta "{old}".'),
    "amend/inserted": ('Amended: "{new}" was put in.', 'Correzione: è stata inserita "{new}".'),
    "amend/cut": (
        "The match was cut here after an amendment, and {lost:entry} set aside.",
        "Dopo una correzione la partita è stata tagliata qui, mettendo da parte {lost:entry}.",
    ),
    "amend/now-ends": (
        "The match now has {n:entry}, with {lost:entry} set aside. To get those back, reverse the amendment and then use `redo`, before you play on.",
        "Ora la partita ha {n:entry}, e il resto ({lost:entry}) è messo da parte. Per riaverlo, prima di giocare ancora, rimetti la mossa com'era e poi usa `ripristina` (il comando `redo`).",
    ),
    "amend/score": (
        "The score is now {score}, not {was}.",
        "Ora il punteggio è {score}, non più {was}.",
    ),
}
