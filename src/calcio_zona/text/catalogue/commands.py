"""The help of each command and option. A paragraph that starts with two spaces is not re-wrapped."""

MESSAGES = {
    "help/main": (
        'An unofficial referee for Calcio Zona Action (Sergio Fersini, SerferGiochi) and its expansion 01L.\n\nMuch of the base game is our guess, not the author\'s rule, and every refusal says which it rests on. Exit status: 0 legal or done, 1 against the rules, 2 not understood. Options go after the command; `--lang it` speaks Italian.\n\n  calcio-zona ask "may I cross on a minus"\n  calcio-zona ask out --touchline 2 --goal-line 1 --end own\n  calcio-zona referee match.toml',
        'Un arbitro non ufficiale per Calcio Zona Action (Sergio Fersini, SerferGiochi) e la sua espansione 01L.\n\nBuona parte del gioco base è fatta di nostre ipotesi, non di regole dell\'autore, e ogni rifiuto dice su che cosa poggia. Codice di uscita: 0 regolare o fatto, 1 contro le regole, 2 non capito. Le opzioni vanno dopo il comando; `--lang en` parla inglese.\n\n  calcio-zona ask "posso crossare con il meno"\n  calcio-zona ask out --touchline 2 --goal-line 1 --end propria\n  calcio-zona referee partita.toml',
    ),
    "help/ask": (
        'Settle a dispute with no board: ask in your own words.\n\nAsk in English or Italian: it gives the rules that answer, works out any numbers, and says when our sources are silent. --list numbers the common disputes, and `ask 7` answers one. With nothing, it leads you through the questions. For your own numbers, each of these has a --help:\n\n  ask "what does scatto do"\n  ask "throw-in 4 5"\n  ask out --touchline 2 --goal-line 1 --end own\n  ask card ricontrasta --after-dice --action-since\n  ask save --shot 11 --save 8 --adrenalina\n  ask restart corner 3 4 plus\n  ask bonus 4L2 other-half\n  ask hand --liberos 1\n  ask sub --on 4L2 --cards 2',
        'Risolvi una discussione senza campo: chiedi a parole tue.\n\nChiedi in italiano o in inglese: ti dà le regole che rispondono, fa i conti e ti dice quando le nostre fonti tacciono. --list numera le discussioni tipiche, e `ask 7` risponde a una. Senza argomenti ti guida con delle domande. Per i tuoi numeri, ognuno di questi ha il suo --help:\n\n  ask "cosa fa lo scatto"\n  ask "rimessa 4 5"\n  ask out --touchline 2 --goal-line 1 --end propria\n  ask card ricontrasta --after-dice --action-since\n  ask save --shot 11 --save 8 --adrenalina\n  ask restart angolo 3 4 più\n  ask bonus 4L2 metà-avversaria\n  ask hand --liberos 1\n  ask sub --on 4L2 --cards 2',
    ),
    "help/ask out": (
        "Palla fuori: which restart, for whom, and how is it taken?",
        "Palla fuori: quale ripresa, per chi, e come si batte?",
    ),
    "help/ask card": ("May this card be played now?", "Si può giocare questa carta adesso?"),
    "help/ask save": ("Is the shot saved?", "Il tiro è parato?"),
    "help/ask restart": ("What do a restart's dice give?", "Che cosa danno i dadi di una ripresa?"),
    "help/ask bonus": (
        "Does this footballer have his bonus there?",
        "Questo calciatore ha il bonus lì dov'è?",
    ),
    "help/ask hand": (
        "How many cards are in the opening hand?",
        "Quante carte ha la mano iniziale?",
    ),
    "help/ask sub": ("What does this substitution cost?", "Quanto costa questa sostituzione?"),
    "help/judge": (
        'Rule on entries, in a position or a match, changing nothing.\n\nA position need name only the footballers that matter.\n\n  judge --home 4L2@b5 --away 4A2@c5 --ball b5 --turn away --points 5 \\\n        "contrast c5" "play palla-fuori"\n  judge --match match.toml --at 12 "move g11 g15"',
        'Giudica delle mosse, in una posizione o in una partita.\n\nNon cambia nulla. Basta nominare i calciatori che contano.\n\n  judge --home 4L2@b5 --away 4A2@c5 --ball b5 --turn ospiti --points 5 \\\n        "contrasta c5" "gioca palla-fuori"\n  judge --match partita.toml --at 12 "muovi g11 g15"',
    ),
    "help/odds": (
        'Exact chances of a contrast or a shot, card by card.\n\n  odds --home 4A2@g19 --ball g19 "shoot g23"\n  odds --match match.toml',
        'Probabilità esatte di un contrasto o di un tiro.\n\n  odds --home 4A2@g19 --ball g19 "tira g23"\n  odds --match partita.toml',
    ),
    "help/rules": ("Look rules up, by id or by word.", "Cerca le regole, per id o per parola."),
    "help/referee": (
        "Referee a match interactively: a new one, or a saved one.",
        "Arbitra una partita, nuova o salvata, in una sessione.",
    ),
    "help/new": ("Start a match in a new file.", "Comincia una partita in un nuovo file."),
    "help/do": (
        'Rule on entries and record them: all, or none.\n\n  do match.toml "3 4; g11 g15; end"\n  do match.toml "roll 3 4" "move g11 g15" end\n\nTwo squares are a run, a pass, a shot or a contrast, and two numbers are dice. In full: roll 3 4, move d5 d8, pass g15, cross h3, shoot h23, contrast c5, play CARD, draw DECK, sub d5 4L2 pay CARDS, taker d5, place d5 k9, done, end, home resign. The referee\'s corrections start with ref: allow, put, ball, points, turn, score, total, give, take, book, send-off, restart, half-time, full-time.',
        'Giudica delle mosse e le registra: tutte, o nessuna.\n\n  do partita.toml "3 4; g11 g15; fine"\n  do partita.toml "dadi 3 4" "muovi g11 g15" fine\n\nDue caselle sono una corsa, un passaggio, un tiro o un contrasto; due numeri sono i dadi. Per esteso: dadi 3 4, muovi d5 d8, passa g15, cross h3, tira h23, contrasta c5, gioca CARTA, pesca MAZZO, cambia d5 4L2 paga CARTE, batte d5, piazza d5 k9, fatto, fine, casa abbandona. Le correzioni cominciano con arbitro: consenti, metti, palla, punti, turno, punteggio, totale, dai, togli, ammonisci, espelli, ripresa, intervallo, fischio-finale.',
    ),
    "help/undo": ("Take the last entries back.", "Annulla le ultime mosse."),
    "help/show": ("Show the board, and what is due.", "Mostra il campo, e a chi tocca."),
    "help/legal": (
        "List what may be done, footballer by footballer.",
        "Elenca che cosa si può fare, calciatore per calciatore.",
    ),
    "help/log": ("Tell the story of a match so far.", "Racconta la partita fin qui."),
    "help/play": (
        "Play against a bot, with dealt cards and rolled dice.",
        "Gioca contro un bot; carte e dadi sono automatici.",
    ),
    "help/demo": ("Watch a short passage of play.", "Guarda una breve azione di gioco."),
    "help/simulate": (
        'Play many bot matches, and report with 95% intervals.\n\n  simulate --line-up "2P2 4L2 3D2 5T1 5T1 4C2 4C2 4A2"\n  simulate --compare-reading card_limit=per-deck',
        'Simula molte partite tra bot, con intervalli al 95%.\n\n  simulate --line-up "2P2 4L2 3D2 5T1 5T1 4C2 4C2 4A2"\n  simulate --compare-reading card_limit=per-deck',
    ),
    "help/ruleset": (
        "Print the ruleset as TOML to edit, or check yours.",
        "Stampa il regolamento in TOML, o controlla il tuo.",
    ),
    "help/usage": ("Usage: {command} [OPTIONS]", "Uso: {command} [OPZIONI]"),
    "help/any-command": ("COMMAND", "COMANDO"),
    "help/options": ("Options", "Opzioni"),
    "help/arguments": ("Arguments", "Argomenti"),
    "help/commands": ("Commands", "Comandi"),
    "help/default": ("By default, {value}.", "Se manca, {value}."),
    "help/redo": ("Make undone entries again.", "Ripristina le mosse annullate."),
    "help/standings": (
        "Print a tournament's table, from its records.\n\n  standings league/*.toml",
        "Stampa la classifica di un torneo, dai suoi referti.\n\n  standings torneo/*.toml",
    ),
    "option/help": ("Show this help.", "Mostra questo aiuto."),
    "option/rules": (
        "Add or replace rules, by running that Python file or module.",
        "Aggiunge o sostituisce regole, eseguendo quel file o modulo Python.",
    ),
    "option/as_json": ("Print one JSON document.", "Stampa un solo documento JSON."),
    "option/lang": (
        "The language; by default the locale's.",
        "La lingua; se manca, quella del sistema.",
    ),
    "option/ruleset_file": (
        "Your ruleset, or none; also CALCIO_ZONA_RULESET, or the default from `box`.",
        "Il tuo file di regole, oppure none; anche CALCIO_ZONA_RULESET, o il predefinito di `box`.",
    ),
    "option/reading": (
        "Read the leaflet otherwise, as in card_limit=per-deck.",
        "Interpreta il regolamento 01L diversamente, come in card_limit=per-deck.",
    ),
    "option/file": ("The match's record.", "Il referto della partita."),
    "option/play.file": (
        "A record to resume, or to save a new match in.",
        "Un referto da riprendere, o in cui salvare una nuova partita.",
    ),
    "option/entries": (
        "Entries in quotes, one without, or - to read stdin.",
        "Mosse tra virgolette, una sola senza, o - per leggerle da stdin.",
    ),
    "option/seen_by": (
        "See with the cards of home, away or referee.",
        "Guarda con le carte di casa, ospiti o arbitro.",
    ),
    "option/svg": ("Write a picture too.", "Scrive anche un'immagine."),
    "option/home": (
        'Home\'s footballers, as in "4L2@b5 A@g9".',
        'I calciatori di casa, come in "4L2@b5 A@g9".',
    ),
    "option/away": ("Away's footballers.", "I calciatori ospiti."),
    "option/new.home": (
        "Home's starters: marks, with or without squares.",
        "I titolari di casa: sigle, con o senza casella.",
    ),
    "option/new.away": ("Away's starters.", "I titolari ospiti."),
    "option/ball": ("Where the ball is.", "Dov'è la palla."),
    "option/turn": ("Whose turn it is: home or away.", "Di chi è il turno: casa o ospiti."),
    "option/points": (
        "Points left; without it the dice are not yet rolled.",
        "Punti rimasti; se manca, i dadi sono ancora da lanciare.",
    ),
    "option/home_hand": (
        "Home's cards; by default, what the entries need.",
        "Le carte di casa; se manca, quelle che servono alle mosse.",
    ),
    "option/away_hand": ("Away's cards.", "Le carte degli ospiti."),
    "option/restart": (
        "Start in a throw-in, corner or goal-kick.",
        "Comincia da una rimessa, un angolo o un rinvio.",
    ),
    "option/sign": ("The sign die, with --points.", "Il dado più/meno, insieme a --points."),
    "option/position": (
        "A position: a TOML file, or a line from `show --line`.",
        "Una posizione: un file TOML, o una riga di `show --line`.",
    ),
    "option/match": (
        "A recorded match, in place of a position.",
        "Una partita registrata, al posto di una posizione.",
    ),
    "option/at": ("The moment after that many entries.", "Il momento dopo quel numero di mosse."),
    "option/home_name": ("Home's name.", "Il nome della squadra di casa."),
    "option/away_name": ("Away's name.", "Il nome della squadra ospite."),
    "option/length": (
        'Such as "6 goals", "45 minutes", "2x30" or "first to 3 or 45 turns".',
        'Come "6 gol", "45 minuti", "2x30" oppure "primo a 3 o 45 turni".',
    ),
    "option/seed": ("A seed for dice and cards.", "Un seme per dadi e carte."),
    "option/deal": (
        "Deal the cards; the record then holds both hands.",
        "Distribuisce le carte; il referto contiene allora le due mani.",
    ),
    "option/kick_off": (
        "Who kicks off, with no toss.",
        "Chi batte il calcio d'inizio, senza sorteggio.",
    ),
    "option/count": ("How many entries.", "Quante mosse."),
    "option/source": (
        "One footballer, with his squares marked on the board.",
        "Un solo calciatore, con le sue caselle segnate sul campo.",
    ),
    "option/last": ("Only the last N entries.", "Solo le ultime N mosse."),
    "option/ask.words": (
        "Your question, or its number in --list.",
        "La tua domanda, o il suo numero in --list.",
    ),
    "option/show_list": ("List the common disputes.", "Elenca le discussioni tipiche."),
    "option/touchline": (
        "The carrier's square from the touchline; by it is 1.",
        "La casella del portatore dalla linea laterale; a bordo campo è 1.",
    ),
    "option/goal_line": (
        "His square from the nearer goal line; by it is 1.",
        "La sua casella dalla linea di porta più vicina; a bordo campo è 1.",
    ),
    "option/end": (
        "Whose goal line that is, to the carrier.",
        "Di chi è quella linea, per il portatore: propria o avversaria.",
    ),
    "option/by": ("Whose coach plays the card.", "Chi gioca la carta: portatore o avversario."),
    "option/in_front": (
        "Whether he is right in front of the goal.",
        "Se è proprio davanti alla porta.",
    ),
    "option/name": ("The card.", "La carta."),
    "option/after_dice": (
        "Whether the dice have been rolled.",
        "Se i dadi sono già stati lanciati.",
    ),
    "option/action_since": (
        "An action has been made since the dice.",
        "Dopo i dadi è già stata fatta un'azione.",
    ),
    "option/played": (
        "A card or deck that he has played this turn.",
        "Una carta, o un mazzo, che ha già giocato in questo turno.",
    ),
    "option/other_played": (
        "One that the other coach has played.",
        "Una che ha già giocato l'avversario.",
    ),
    "option/after_out": ("It would answer palla fuori.", "Risponderebbe a palla fuori."),
    "option/during": (
        "turn, other-turn, contrast or shot.",
        "turno, turno-avversario, contrasto o tiro.",
    ),
    "option/guided": ("Ask for each fact.", "Chiede ogni dato."),
    "option/shot": ("The shot's total, with its bonus.", "Il totale del tiro, bonus compreso."),
    "option/saved": (
        "The save's total, with its bonus.",
        "Il totale della parata, bonus compreso.",
    ),
    "option/adrenalina": (
        "The keeper's coach plays adrenalina.",
        "Si gioca adrenalina per il portiere.",
    ),
    "option/roll": (
        "throw-in, corner or goal-kick, and its dice.",
        "rimessa, angolo o rinvio, e i suoi dadi.",
    ),
    "option/mark": ("His mark, or his role's letter.", "La sua sigla, o la lettera del ruolo."),
    "option/where": (
        "own-goal, midfield, other-goal or flank; for a Libero, own-half or other-half.",
        "difesa, centrocampo, attacco o fascia; per un Libero, metà-propria o metà-avversaria.",
    ),
    "option/liberos": ("How many Liberos start.", "Quanti Liberi partono titolari."),
    "option/on": ("Who comes on.", "Chi entra."),
    "option/off": ("Who goes off.", "Chi esce."),
    "option/cards": ("How many cards the coach holds.", "Quante carte si hanno in mano."),
    "option/rules.words": (
        "A rule's id, or words in either language.",
        "L'id di una regola, o parole in una delle due lingue.",
    ),
    "option/basis": (
        "Only printed, published, reading, stand-in or custom.",
        "Solo stampata, pubblicata, interpretazione, provvisoria o personalizzata.",
    ),
    "option/basics": ("The game on one screen.", "Il gioco in una schermata."),
    "option/out": ("Write it to a new file.", "Lo scrive in un nuovo file."),
    "option/bot": (
        "random, greedy, search or package.module:Name.",
        "random, greedy, search oppure pacchetto.modulo:Nome.",
    ),
    "option/simulate.bot": (
        "Contender A: random, greedy, search or package.module:Name.",
        "Il contendente A: random, greedy, search oppure pacchetto.modulo:Nome.",
    ),
    "option/side": ("Your side.", "La tua squadra."),
    "option/set_up": (
        "Place your footballers at each kick-off.",
        "Piazza i tuoi calciatori a ogni calcio d'inizio.",
    ),
    "option/matches": ("How many matches.", "Quante partite."),
    "option/against": ("Contender B.", "Il contendente B."),
    "option/line_up": ("A's starters.", "I titolari di A."),
    "option/against_line_up": ("B's starters.", "I titolari di B."),
    "option/compare": (
        "A second ruleset, played on the same seeds.",
        "Un secondo regolamento, giocato con gli stessi semi.",
    ),
    "option/compare_rules": (
        "Rules in Python that only the second ruleset has.",
        "Regole in Python che ha solo il secondo regolamento.",
    ),
    "option/compare_reading": (
        "A switch for the second ruleset.",
        "Un'interpretazione per il secondo regolamento.",
    ),
    "option/workers": ("Processes; by default, one a core.", "Processi; se manca, uno per core."),
    "option/save": ("Save one match as a record.", "Salva una partita come referto."),
    "option/number": (
        "Which match to save; by default the first.",
        "Quale partita salvare; se manca, la prima.",
    ),
    "option/standings.paths": (
        "The records, or a folder of them. Both sides need names.",
        "I referti, o la loro cartella. Le due squadre devono avere un nome.",
    ),
    "option/standings.as_csv": (
        "Print CSV, for a spreadsheet.",
        "Stampa un CSV, per un foglio di calcolo.",
    ),
    "option/why": (
        "Add the rules' ids, their settings, and what was assumed.",
        "Aggiunge gli id delle regole, i loro valori e ciò che si suppone.",
    ),
    "option/flip": (
        "See the pitch from the other seat.",
        "Mostra il campo dall'altro lato del tavolo.",
    ),
    "option/cut": (
        "Cut a damaged record back to before its first bad entry.",
        "Riporta un referto rovinato a prima della mossa non valida.",
    ),
    "option/as_entries": (
        "Only the entries, as `do -` reads them.",
        "Solo le mosse, come le legge `do -`.",
    ),
    "option/date": (
        "The day, as 2027-03-14, or today.",
        "Il giorno, come 2027-03-14, oppure oggi.",
    ),
    "option/event": ("The tournament or the occasion.", "Il torneo o l'occasione."),
    "option/as_line": (
        "Only the position, as one line that --position reads.",
        "Solo la posizione, in una riga che --position sa leggere.",
    ),
}
