"""What an interactive session says, and the words that it takes."""

from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Stop

HELP_REFEREE = Sentence("3 4        the dice (3 4 + or 3 4 - with the +/- die)      end    ends the turn\ng11 g13    a run; to a team-mate, a pass; to the goal, a shot; to the carrier,\n           a contrast. Also: pass g15, cross h3. Several on a line: 3 4; g11 g13\nCards      ricontrasta, home ricontrasta, scatto g11, draw 01l, draw base.\n           If nobody plays one, just go on, or type done.\nRestarts   taker d5, then free moves as d5 k9\nOthers     sub d5 4L2 pay base base 01l, home resign, bench, cards\nWhistle    foul, penalty to home, book d5, send-off d5, half-time, full-time\nCorrect    ref put d5 d9, ref ball d9, ref points 5, ref turn away, ref score\n           2 1, ref give home base; also total, take, restart.\n           After a refusal, allow lets the entry stand.\nLook       why, legal [SQUARE], odds, ask QUESTION, rules, log, show [N], flip\nGo back    undo [N], redo [N]; amend N ENTRY puts entry N of the log right.\n           Every entry is saved at once: quit when you like.",
                        "3 4        i dadi (3 4 + o 3 4 - con il dado +/-)       fine    chiude il turno\ng11 g13    corsa; a un compagno, passaggio; in porta, tiro; sul portatore,\n           contrasto. Anche: passa g15, cross h3. Più mosse: 3 4; g11 g13\nCarte      adrenalina, casa ricontrasta, scatto g11, pesca 01l, pesca base.\n           Se nessuno ne gioca, prosegui pure, oppure scrivi fatto.\nRiprese    batte d5, poi gli spostamenti liberi come d5 k9\nAltro      cambia d5 4L2 paga base base 01l, casa abbandona, panchina, carte\nFischia    fallo, rigore per casa, ammonisci d5, espelli d5, intervallo\nCorreggi   arbitro metti d5 d9, arbitro palla d9, arbitro punti 5; e poi turno,\n           punteggio, totale, dai, togli, ripresa, fischio-finale.\n           Dopo un rifiuto, consenti convalida la mossa.\nGuarda     perché, mosse [CASELLA], probabilità, chiedi DOMANDA, regole,\n           cronaca, campo [N], gira\nIndietro   annulla [N], ripristina [N]; correggi N MOSSA cambia la mossa N\n           della cronaca. Ogni mossa è già salvata: esci chiude.")
HELP_PLAY = Sentence("Enter      rolls the dice, declines a card, or plays the hint\ng11 g13    a run; to a team-mate, a pass; to the goal, a shot; to the carrier,\n           a contrast. Also: pass g15, cross h3, end, resign\nCards      a card's name, scatto g11, draw 01l, draw base\nRestarts   taker d5, then free moves as d5 k9\nLearn      hint, rules (the game on one screen), legal [SQUARE], odds, why, ask\nOthers     undo, redo, log, show [N], flip, bench, cards, save FILE, quit.\n           Tab completes.",
                     "Invio      lancia i dadi, rinuncia a una carta, o gioca il consiglio\ng11 g13    corsa; a un compagno, passaggio; in porta, tiro; sul portatore,\n           contrasto. Anche: passa g15, cross h3, fine, abbandona\nCarte      il nome della carta, scatto g11, pesca 01l, pesca base\nRiprese    batte d5, poi gli spostamenti liberi come d5 k9\nImpara     consiglio, regole, mosse [CASELLA], probabilità, perché, chiedi\nAltro      annulla, ripristina, cronaca, campo [N], gira, panchina, carte,\n           salva FILE, esci")
SAVED = Sentence("The match is saved in {path}.", "La partita è salvata in {path}.")
SAVE_WHERE = Sentence("Name a file, as in `save game.toml`.",
                      "Indica un file, come in `salva partita.toml`.")
NOTHING_TO_ALLOW = Sentence("`allow` lets a refused entry stand, and there is none that could.",
                            "`consenti` convalida una mossa rifiutata, e non ce n'è una che si possa convalidare.")
NO_RULING = Sentence("There is no ruling to explain yet.",
                     "Non c'è ancora una decisione da spiegare.")
HAND = Sentence("Cards: {names}", "Carte: {names}")
ROLL = Sentence("Enter rolls the dice.", "Invio lancia i dadi.")
ROLL_OR = Sentence("Enter rolls; or first {entries:or}.",
                   "Invio lancia i dadi; oppure prima {entries:or}.")
CARD = Sentence("You may {entries:or}. Enter goes on.",
                "Puoi scrivere {entries:or}. Invio prosegue.")
ENTER_SKIPS = Sentence("Enter goes on.", "Invio prosegue.")
HINT = Sentence("Try {entry}. {why} Enter plays it.", "Prova {entry}. {why} Invio esegue.")
OVER = Sentence("{due}. Type `quit` to leave.", "{due}. Scrivi `esci` per uscire.")
WELCOME = Sentence("Type what happens on the table. `help` lists the words, and Tab completes.",
                   "Scrivi quello che succede sul tavolo. `aiuto` elenca le parole, Tab le completa.")
SAVED_SO_FAR = Sentence("What came before that line is saved in {path}.",
                        "Ciò che precede quella riga è salvato in {path}.")
UNSAVED = Sentence("The last change could not be saved in {path}.",
                   "Non è stato possibile salvare l'ultima modifica in {path}.")
STOPPED = Sentence("Stopped at line {n}. {text}", "Mi fermo alla riga {n}. {text}")
CHANGED = Sentence("The record was changed from elsewhere, and this is how it stands.",
                   "Il referto è stato modificato da fuori: questa è la situazione.")
CHANGED_BACK = Sentence("The record was changed from elsewhere: {n:entry} taken back.",
                        "Il referto è stato modificato da fuori, tornando indietro di {n:entry}.")
UNDONE = Sentence("Taken back: {text}. `redo` restores it.",
                  "Annullato: {text}. `ripristina` lo rimette.")
NO_HINT = Sentence("The match is over, so there is nothing to hint at.",
                   "La partita è finita: non servono più consigli.")
QUIT_UNSAVED = Sentence("This match is not saved. Type `save FILE` to keep it, or `quit` again.",
                        "La partita non è salvata. Scrivi `salva FILE` per tenerla, o di nuovo `esci`.")
UNDONE_BACK = Sentence("Taken back: {text}, and all that followed. `redo` restores it.",
                       "Annullato: {text}, e ciò che è seguito. `ripristina` lo rimette.")

WORD_ALLOW = Sentence("allow", "consenti")

WELCOME_AS = {
    Side.HOME: Sentence("You are home, in capitals, attacking {way}. Type `hint`, `rules` or `help`.",
                        "Giochi in casa, in maiuscolo, e attacchi a {way}. Scrivi `consiglio` o `aiuto`."),
    Side.AWAY: Sentence("You are away, in small letters, attacking {way}. Type `hint`, `rules` or `help`.",
                        "Sei ospite, in minuscolo, e attacchi a {way}. Scrivi `consiglio` o `aiuto`."),
}

# A session's own words, by the name of the method that answers each: `do_undo`.
WORDS = {
    "amend": Sentence("amend", "correggi"),
    "help": Sentence("help", "aiuto"),
    "undo": Sentence("undo", "annulla"),
    "why": Sentence("why", "perché"),
    "legal": Sentence("legal", "mosse"),
    "odds": Sentence("odds", "probabilità"),
    "ask": Sentence("ask", "chiedi"),
    "rules": Sentence("rules", "regole"),
    "show": Sentence("show", "campo"),
    "log": Sentence("log", "cronaca"),
    "quit": Sentence("quit", "esci"),
    "allow": WORD_ALLOW,
    "hint": Sentence("hint", "consiglio"),
    "save": Sentence("save", "salva"),
    "redo": Sentence("redo", "ripristina"),
    "flip": Sentence("flip", "gira"),
    "resign": Sentence("resign", "abbandona"),
    "bench": Sentence("bench", "panchina"),
    "cards": Sentence("cards", "carte"),
}

STOPS = {
    Stop.PICK: Sentence("draw", "pesca"),
    Stop.DEAL: Sentence("card", "carta"),
    Stop.TOSS: Sentence("toss", "sorteggio"),
    Stop.LINE_UP: Sentence("line-up", "schieramento"),
    Stop.TAKER: Sentence("taker", "chi batte"),
    Stop.FREE_MOVES: Sentence("free moves", "spostamenti liberi"),
    Stop.BEFORE_ROLL: Sentence("before the roll", "prima dei dadi"),
    Stop.ROLL: Sentence("roll", "dadi"),
    Stop.SPEND: Sentence("{left:point}", "{left:point}"),
    Stop.WINDOW: Sentence("a card?", "una carta?"),
    Stop.DUEL_ROLL: Sentence("roll", "dadi"),
}
