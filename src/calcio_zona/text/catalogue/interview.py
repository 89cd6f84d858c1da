"""What `box` says round its questions, which stand beside their rules."""

# What a rule says besides its settings, by the last of them to be asked. An owner who answers all
# of a rule's questions confirms this too.
_GRANTED = {
    "pitch.goal_width": (
        "only its keeper may stand in a goal",
        "in porta possa stare solo il portiere",
    ),
    "pitch.goal_zone": (
        "the zones have the shapes drawn",
        "le zone abbiano la forma disegnata",
    ),
    "squad.liberos": ("both teams have the same marks", "le due squadre abbiano le stesse sigle"),
    "turn.ball_cost": (
        "runs and ball share the points, a square run costs 1, a diagonal costs the ball no extra, and points left over are lost",
        "corse e palla usino gli stessi punti, una casella di corsa ne costi 1, la diagonale non costi di più alla palla, e i punti avanzati si perdano",
    ),
    "move.repeat": (
        "nobody runs through another footballer",
        "non si possa passare sopra un altro calciatore",
    ),
    "contrast.cost": (
        "the challenger stands next to whoever has the ball",
        "chi contrasta debba stare accanto a chi ha la palla",
    ),
    "contrast.lost": (
        "the higher total of dice, bonus and card takes the ball, and nobody moves",
        "prenda la palla chi fa di più tra dadi, bonus e carta, e che nessuno si sposti",
    ),
    "shot.range": (
        "a shot is aimed at a goal square, and the keeper does not block its way",
        "si tiri verso una casella della porta, e che il portiere non chiuda la traiettoria",
    ),
    "shot.after_save": (
        "shot and save each add up dice, bonus and card, and the higher wins",
        "tiro e parata sommino dadi, bonus e carta, e che vinca il totale più alto",
    ),
    "ball.into_space": (
        "a pass never goes to an opponent",
        "non si possa passare la palla a un avversario",
    ),
    "substitution.when": (
        "the newcomer takes the square of one who leaves for good, and only a keeper replaces a keeper",
        "chi entra prenda la casella di chi esce, chi esce non rientri, e un portiere sia sostituito solo da un portiere",
    ),
    "goal_kick.sign": (
        "the keeper kicks from his goal, with no free moves, and passes first",
        "il portiere rinvii dalla porta, senza spostamenti liberi, e cominci con un passaggio",
    ),
}

# Each topic's label, and its question.
_TOPICS = {
    "kickoff": (
        ("kick-off", "calcio d'inizio"),
        ("Does a match start like this in your book?", "Nel tuo regolamento si comincia così?"),
    ),
    "turn": (
        ("a turn's points", "punti del turno"),
        (
            "Are a turn's points rolled and spent like this?",
            "I punti del turno si ottengono e si spendono così?",
        ),
    ),
    "move": (
        ("running", "movimento"),
        ("Do footballers run like this?", "I calciatori si muovono così?"),
    ),
    "pass": (("passes", "passaggi"), ("Is the ball passed like this?", "La palla si passa così?")),
    "contrast": (
        ("contrasts", "contrasti"),
        ("Is the ball won like this, in a contrast?", "Il contrasto si svolge così?"),
    ),
    "shot": (
        ("shots and saves", "tiro e parata"),
        ("Are shots and saves played like this?", "Tiro e parata si svolgono così?"),
    ),
    "goal_kick": (
        ("goal kicks", "rinvio dal portiere"),
        ("Is a goal kick taken like this?", "Il rinvio dal portiere si batte così?"),
    ),
    "draw": (
        ("drawing cards", "pesca delle carte"),
        ("Are cards drawn like this?", "Le carte si pescano così?"),
    ),
    "substitution": (
        ("substitutions", "sostituzioni"),
        ("Are substitutions made like this?", "Le sostituzioni si fanno così?"),
    ),
    "fouls": (
        ("fouls and free kicks", "falli e punizioni"),
        (
            "What is a foul, what earns a booking, and how is a free kick taken? We know no rule for fouls, so write yours in your own words.",
            "Quando c'è fallo, quando si è ammoniti, e come si batte la punizione? Sui falli non conosciamo alcuna regola: scrivi la tua, con parole tue.",
        ),
    ),
    "penalty": (
        ("penalties", "rigori"),
        (
            "When is a penalty given, and how is it taken? Write it in your own words.",
            "Quando c'è rigore, e come si batte? Scrivilo con parole tue.",
        ),
    ),
    "offside": (
        ("offside", "fuorigioco"),
        (
            "Does your book have offside? Write the rule in your own words, or `no`.",
            "Nel tuo regolamento c'è il fuorigioco? Scrivi la regola con parole tue, oppure `no`.",
        ),
    ),
    "extra": (
        ("other rules", "altre regole"),
        (
            "What else does your book have? Write one rule to a line, as in `Passes: three in a turn at most`, and an empty line at the end.",
            "Che altro c'è nel tuo regolamento? Scrivi una regola per riga, come `Passaggi: al massimo tre a turno`, e alla fine una riga vuota.",
        ),
    ),
}

MESSAGES = {
    **{f"box/topic/{name}": label for name, (label, _) in _TOPICS.items()},
    **{f"box/question/{name}": words for name, (_, words) in _TOPICS.items()},
    "box/more/pitch.flank": (
        "If your zones are of another kind, write `other:` and describe them.",
        "Se le tue zone sono diverse, scrivi `altro:` e descrivile.",
    ),
    "box/more/match.length": (
        "If it ends in another way, write that in your own words.",
        "Se finisce in un altro modo, scrivilo con parole tue.",
    ),
    **{f"box/granted/{path}": pair for path, pair in _GRANTED.items()},
    "help/box": (
        "Answer questions about your own box, and get its ruleset.\n\nHave the board and the rulebook open. Each answer is saved at once, so you can stop, and go on later with the same command.\n\n  calcio-zona box\n  calcio-zona box --list\n  calcio-zona box --ask 6\n  calcio-zona box --readings",
        "Rispondi a qualche domanda sulla tua scatola, e ottieni le sue regole.\n\nTieni davanti il tabellone e il regolamento. Ogni risposta è salvata subito: puoi smettere, e riprendere poi con lo stesso comando.\n\n  calcio-zona box\n  calcio-zona box --list\n  calcio-zona box --ask 6\n  calcio-zona box --readings",
    ),
    "option/box.file": (
        "The ruleset to write: box.toml, or your default if there is none here.",
        "Il file di regole da scrivere: box.toml o, se qui non c'è, il tuo predefinito.",
    ),
    "option/box.ask": (
        "Ask only this: a number, a topic, a setting or a rule.",
        "Fai solo questa domanda: un numero, un argomento, un'impostazione o una regola.",
    ),
    "option/box.readings": (
        "Agree on the places where the 01L leaflet can be read in several ways.",
        "Concordate i punti in cui il regolamento 01L si può leggere in più modi.",
    ),
    "option/box.again": (
        "Go through every question again; Enter keeps an answer.",
        "Ripeti tutte le domande; Invio mantiene la risposta.",
    ),
    "option/box.listed": (
        "List the questions and your answers.",
        "Elenca le domande e le tue risposte.",
    ),
    "option/box.as_map": (
        "Put the pitch in the file as a drawing, to edit.",
        "Scrivi il campo nel file come un disegno, da modificare.",
    ),
    "option/box.default": (
        "Make the file your default for every command, or stop that.",
        "Usa il file come predefinito per tutti i comandi, oppure smetti.",
    ),
    "box/welcome": (
        "We have not seen the base game's rulebook, so many of our rules are guesses. Open your board and rulebook, and answer {n} short questions. Each answer is saved at once in {path}.",
        "Non abbiamo visto il regolamento del gioco base, perciò molte nostre regole sono ipotesi. Apri il tabellone e il regolamento, e rispondi a {n} brevi domande. Ogni risposta è salvata subito in {path}.",
    ),
    "box/welcome-back": ("Going on with {path}.", "Riprendiamo da {path}."),
    "box/welcome-readings": (
        "The 01L leaflet can be read in more than one way in {n} places. For each, choose how your table plays it. Each answer is saved at once in {path}.",
        "In {n} punti il regolamento 01L si può leggere in più modi. Per ognuno, scegliete come si gioca al tuo tavolo. Ogni risposta è salvata subito in {path}.",
    ),
    "box/carried-over": (
        "The notes in {path} are now part of its rules: see [in_words] and [box] there.",
        "Gli appunti di {path} ora fanno parte delle sue regole: vedi [in_words] e [box] nel file.",
    ),
    "box/keys": (
        "Write `=` if our guess is right, `?` or just Enter if you don't know, `<` to go back, and `stop` to go on another time. If no answer fits, write `other:` and the rule in your own words.",
        "Scrivi `=` se la nostra ipotesi è giusta, `?` (o solo Invio) se non lo sai, `<` per tornare indietro, e `basta` per riprendere un'altra volta. Se nessuna risposta va bene, scrivi `altro:` e la regola con parole tue.",
    ),
    "box/keys-readings": (
        "Write the number that you agree on, just Enter to leave it as it is, `<` to go back, or `stop`.",
        "Scrivete il numero concordato, solo Invio per lasciare com'è, `<` per tornare indietro, oppure `basta`.",
    ),
    "box/prompt-value": (
        "(= that's right, ? don't know, < back) >",
        "(= è così, ? non so, < indietro) >",
    ),
    "box/prompt-topic": (
        "(yes, no, or the rule in your words; ? don't know) >",
        "(sì, no, o la regola con parole tue; ? non so) >",
    ),
    "box/prompt-list": (
        "(Enter done, ? don't know, < back) >",
        "(Invio fine, ? non so, < indietro) >",
    ),
    "box/prompt-yes-no": ("(yes/no) >", "(sì/no) >"),
    "box/our-guess": ("Our guess: {text}.", "Nostra ipotesi: {text}."),
    "box/our-reading": ("Our reading: {text}.", "Nostra interpretazione: {text}."),
    "box/rest-of-reading": ("The rule goes on. {text}", "La regola prosegue così. {text}"),
    "box/we-play": ("For now we play it so. {text}", "Per ora giochiamo così. {text}"),
    "box/your-words": ("Enter keeps your words: {text}", "Invio mantiene le tue parole: {text}"),
    "box/rule-total": ("Further rules so far: {n}.", "Altre regole finora: {n}."),
    "box/your-answer": ("Enter keeps your answer: {text}.", "Invio mantiene la risposta: {text}."),
    "box/granted": (
        "We assume that {text}. If not, write `other:` and your rule.",
        "Supponiamo che {text}. Se no, scrivi `altro:` e la tua regola.",
    ),
    "box/agree": ("Does your rulebook agree with this?", "Il tuo regolamento lo conferma?"),
    "box/may": ("may", "può"),
    "box/may-not": ("may not", "non può"),
    "box/yes": ("yes", "sì"),
    "box/no": ("no", "no"),
    "box/length": ("{length}", "{length}"),
    "box/half": ("One half of the pitch:", "Una metà del campo:"),
    "box/first": ("This is the first question.", "Questa è la prima domanda."),
    "box/noted/words": (
        "Noted. The referee will quote your words, and leave this rule to the table.",
        "Annotato. L'arbitro citerà le tue parole, e lascerà questa regola al tavolo.",
    ),
    "box/noted/quoted": (
        "Noted. Your words join the rulebook, but the referee cannot play without this: our guess stays, and is called a guess.",
        "Annotato. Le tue parole entrano nel regolamento, ma qui l'arbitro ha bisogno di un valore: resta la nostra ipotesi, indicata come tale.",
    ),
    "box/noted/other": (
        "Noted. Our guess stays in play, and is called a guess. To give your own rule, go back and write `other: your words`.",
        "Annotato. Resta in gioco la nostra ipotesi, indicata come tale. Per dare la tua regola, torna indietro e scrivi `altro: il tuo testo`.",
    ),
    "box/noted/zones": (
        "Zones of any shape can also be drawn in the file: see `{command} --map`.",
        "Nel file si possono anche disegnare zone di qualsiasi forma, con `{command} --map`.",
    ),
    "box/no-room": (
        "Your answer of {n} for {text} does not fit this pitch, and will be asked again.",
        "La risposta {n} ({text}) non va bene per questo campo: la domanda sarà ripetuta.",
    ),
    "box/mapped": (
        "The pitch is drawn as a map in {path}: change it there.",
        "Il campo è disegnato come mappa in {path}: modificalo lì.",
    ),
    "box/map-written": (
        "The pitch is now a drawing in {path}. Edit it there: # goal, : penalty area, - flank, . midfield, o centre circle, and , for no zone.",
        "Ora il campo è un disegno in {path}. Modificalo lì: # porta, : area di rigore, - fascia, . centrocampo, o cerchio di centrocampo, e , per nessuna zona.",
    ),
    # The base deck
    "box/card-examples": (
        "8 sprint: move +3        8 copies, each adding 3 to the turn's points\n6 tackle: contrast +2    likewise shot and save\n4 pressing: save -2      when you save, the opponent's total loses 2\n2 second chance: reroll  he rolls a contrast, shot or save again\n4 lob: goes over all     anything else, in your own words\n0 lob                    takes a pile off the list",
        "8 volata: movimento +3   8 copie, che aggiungono 3 ai punti del turno\n6 tackle: contrasto +2   così anche tiro e parata\n4 pressing: parata -2    quando pari, toglie 2 al totale dell'avversario\n2 ritenta: rilancio      si rilanciano i dadi di contrasto, tiro o parata\n4 lob: passa sopra tutti ogni altro effetto, con parole tue\n0 lob                    toglie un mazzetto dall'elenco",
    ),
    "box/card-total": ("{n:card} so far.", "Finora {n:card}."),
    "box/does/move": ("{amount:+} to the turn's points", "{amount:+} ai punti del turno"),
    "box/does/contrast": ("{amount:+} in a contrast", "{amount:+} nel contrasto"),
    "box/does/shot": ("{amount:+} to your shot", "{amount:+} al tuo tiro"),
    "box/does/save": ("{amount:+} to your save", "{amount:+} alla tua parata"),
    "box/lowers/contrast": (
        "{amount:+} to the opponent in a contrast",
        "{amount:+} all'avversario nel contrasto",
    ),
    "box/lowers/shot": (
        "when you shoot, {amount:+} to the opponent's save",
        "quando tiri, {amount:+} alla parata avversaria",
    ),
    "box/lowers/save": (
        "when you save, {amount:+} to the opponent's shot",
        "quando pari, {amount:+} al tiro avversario",
    ),
    "box/does/reroll": ("roll again", "rilancia i dadi"),
    "box/does/manual": ("the referee applies it", "la applica l'arbitro"),
    "box/does/as": ("as {card}", "come {card}"),
    "box/deck-comment": (
        "The base game's cards [deck.base]",
        "Le carte del gioco base [deck.base]",
    ),
    "box/two-piles": (
        '"{word}" looks like two piles. Give each its own line, or put `;` between them. For a number in a name, use hyphens: `4 one-2-pass`.',
        '"{word}" sembrano due mazzetti. Scrivine uno per riga, o separali con `;`. Per un numero nel nome usa i trattini: `4 uno-2-veloce`.',
    ),
    "box/line-left-out": (
        'The line "{word}" is left out. {cause}',
        'La riga "{word}" resta fuori. {cause}',
    ),
    "box/not-card": (
        '"{word}" needs the number of copies and then a name, as in `6 tackle: contrast +2`.',
        'In "{word}" servono il numero di copie e poi un nome, come in `6 tackle: contrasto +2`.',
    ),
    "box/adds-to-what": (
        "Say what the {amount:+} goes to: move, contrast, shot or save.",
        "Scrivi a che cosa si applica il {amount:+}: movimento, contrasto, tiro o parata.",
    ),
    "box/card/effect": (
        '"{word}" is not move, contrast, shot, save or reroll. For any other card, write a sentence after the colon.',
        '"{word}" non è movimento, contrasto, tiro, parata né rilancio. Per ogni altra carta, scrivi una frase dopo i due punti.',
    ),
    "box/card/amount": (
        "A contrast, shot or save card needs an amount from -12 to +12, and a move card one from +1 to +12. Other cards take none.",
        "Per contrasto, tiro e parata serve un valore tra -12 e +12; per movimento, tra +1 e +12. Le altre carte non ne hanno.",
    ),
    "box/card/copies": (
        "{word} copies are too many: the most is 200.",
        "{word} copie sono troppe: il massimo è 200.",
    ),
    "box/card/name": (
        '"{word}" cannot be a name: use letters and digits, 40 at most.',
        '"{word}" non può essere un nome: usa lettere e cifre, al massimo 40.',
    ),
    "box/name-taken": (
        '"{word}" is already the name of a deck, or of an expansion\'s card. Give this one another.',
        '"{word}" è già il nome di un mazzo o di una carta di espansione. Scegline un altro.',
    ),
    "box/name-twice": (
        '"{word}" is listed already. Give this one another name, or first write `0 {word}`.',
        '"{word}" è già in elenco. Scegli un altro nome, o scrivi prima `0 {word}`.',
    ),
    "box/no-card": ('"{word}" is not on the list.', '"{word}" non è in elenco.'),
    "box/card-kinds": (
        "A deck may have at most {most} kinds of card.",
        "Un mazzo può avere al massimo {most} tipi di carta.",
    ),
    # Answers that cannot be taken
    "box/not-yes-no": ('"{word}" is not yes or no.', '"{word}" non è né sì né no.'),
    "box/not-topic": (
        'Is "{word}" your rule? Then write `other:` before it. Otherwise write just yes or no.',
        '"{word}" è la tua regola? Allora falla precedere da `altro:`. Altrimenti scrivi solo sì o no.',
    ),
    "box/no-offside": ("There is no offside.", "Il fuorigioco non esiste."),
    "box/say-how": (
        "Write the rule in your own words, as a sentence.",
        "Scrivi la regola con parole tue, in una frase.",
    ),
    "box/too-long": (
        "A rule may have {most} characters at most. Give the rest at the last question.",
        "Una regola può avere al massimo {most} caratteri. Il resto puoi darlo all'ultima domanda.",
    ),
    "box/no-role": (
        "{word} has a role that we do not know. Use the letter of ours with the same zone (P D T C A), or first give the zones in words: `{command} --ask 4`.",
        "{word} ha un ruolo che non conosciamo. Usa la nostra lettera con la stessa zona (P D T C A), oppure descrivi prima le zone a parole: `{command} --ask 4`.",
    ),
    "box/not-number": (
        '"{word}" is not a whole number. If one number cannot say it, write `other`.',
        '"{word}" non è un numero intero. Se un numero solo non basta, scrivi `altro`.',
    ),
    "box/not-size": (
        '"{word}" is not two numbers, such as 12 x 20.',
        '"{word}" non è una coppia di numeri, come 12 x 20.',
    ),
    "box/not-option": (
        '"{word}" is not on the list. Write a number from 1 to {most}, or `other`.',
        '"{word}" non è in elenco. Scrivi un numero da 1 a {most}, oppure `altro`.',
    ),
    "box/range": (
        "{n} cannot be played: it must be from {least} to {most}. If your box does say {n}, write `other`.",
        "Con {n} non si può giocare: serve un numero da {least} a {most}. Se da te è proprio {n}, scrivi `altro`.",
    ),
    "box/range/pitch.files": (
        "A pitch can be {least} to {most} squares wide, not {n}.",
        "Il campo può essere largo da {least} a {most} caselle, non {n}.",
    ),
    "box/range/pitch.ranks": (
        "A pitch can be {least} to {most} squares long, not {n}.",
        "Il campo può essere lungo da {least} a {most} caselle, non {n}.",
    ),
    "box/area-off-centre": (
        "pitch.area_width: an area {width:square} wide cannot be in the middle of {files}; make both odd or both even.",
        "pitch.area_width: un'area larga {width:square} non può stare al centro di {files}; devono essere entrambi pari o entrambi dispari.",
    ),
    "box/not-mark": (
        '"{word}" is not a mark such as 4A2: a digit, a role\'s letter, and a digit. Two alike are 2x4A2, and a keeper who never moves is 0P2.',
        '"{word}" non è una sigla come 4A2: una cifra, la lettera del ruolo, una cifra. Due uguali: 2x4A2. Un portiere che non si muove: 0P2.',
    ),
    "box/libero-later": (
        "{mark} is a Libero: those have a question of their own.",
        "{mark} è un Libero: per i Liberi c'è una domanda a parte.",
    ),
    "box/not-libero": ("{mark} is not a Libero (L).", "{mark} non è un Libero (L)."),
    "box/keepers": (
        "The starters need exactly one keeper (P), and these have {n}.",
        "Tra i titolari serve un solo portiere (P), e qui ne conto {n}.",
    ),
    "box/mark-count": (
        "That is {n:footballer}, where the game has {usual}.",
        "Conto {n:footballer}, ma il gioco ne prevede {usual}.",
    ),
    "box/unusual-count": (
        "That is {n:footballer}, where the published game has {usual}. If you mean it, write them again with ! at the end.",
        "Conto {n:footballer}, ma il gioco pubblicato ne prevede {usual}. Se è giusto così, riscrivi la riga con ! in fondo.",
    ),
    "box/no-question": (
        'There is no question "{word}". Give a number from 1 to {most}, or the name of a setting.',
        'La domanda "{word}" non esiste. Indica un numero da 1 a {most}, o il nome di un\'impostazione.',
    ),
    "box/one-job": (
        "{options:and} do not go together.",
        "{options:and} non si possono usare insieme.",
    ),
    "box/not-ours": (
        "{path} was not written by `box`, and is left alone. Name a new file, as in `calcio-zona box my-box.toml`.",
        "{path} non è stato scritto da `box`, e non viene toccato. Indica un file nuovo, per esempio `calcio-zona box scatola.toml`.",
    ),
    # Where it stands
    "box/heading": (
        "The rules of your own box. Edit the values and add comments as you like: `calcio-zona box` keeps them. It rewrites only these lines, which start with #|.",
        "Le regole della tua scatola. Puoi modificare i valori e aggiungere commenti: `calcio-zona box` li conserva. Riscrive solo queste righe, che cominciano con #|.",
    ),
    "box/left-guesses": ("Still our guess: {questions}.", "Restano nostre ipotesi: {questions}."),
    "box/left-words": (
        "In your own words, which the referee quotes and does not check: {questions}.",
        "Con parole tue, che l'arbitro cita senza verificarle: {questions}.",
    ),
    "box/left-other": (
        "Different in your box, but played by our guess: {questions}.",
        "Diverso nella tua scatola, ma giocato secondo la nostra ipotesi: {questions}.",
    ),
    "box/guessed": (
        "Still our guess, not your rule. A value becomes yours when you edit it",
        "Ancora ipotesi nostre, non regole tue. Un valore diventa tuo quando lo modifichi",
    ),
    "box/confirmed": (
        "What you have checked against your box",
        "Quello che hai verificato sulla tua scatola",
    ),
    "box/standing/answered": ("checked against your box", "verificato sulla tua scatola"),
    "box/standing/unknown": ("not known: our guess", "non si sa: nostra ipotesi"),
    "box/standing/unasked": ("not asked yet: our guess", "da chiedere: nostra ipotesi"),
    "box/standing/other": ("differs: our guess is played", "diverso: vale la nostra ipotesi"),
    "box/as-mapped": ("as on the map", "come nella mappa"),
    "box/stopped": (
        "Your answers are saved in {path}. To go on, run `{command}`.",
        "Le risposte sono salvate in {path}. Per riprendere: `{command}`.",
    ),
    "box/saved": (
        "{path} has your answers to {n} of the {most} questions.",
        "In {path} ci sono le tue risposte a {n} domande su {most}.",
    ),
    "box/saved-readings": (
        "{path} has your table's choice for {n} of the {most} readings.",
        "In {path} c'è la scelta del vostro tavolo per {n} interpretazioni su {most}.",
    ),
    "box/sheet": (
        "For a page to print: `calcio-zona rules --sheet table.html --ruleset {path}`.",
        "Per una pagina da stampare: `calcio-zona rules --sheet tavolo.html --ruleset {path}`.",
    ),
    "box/change": (
        "To answer one again, give its number: `{command} --ask 6`.",
        "Per rispondere di nuovo a una domanda, indica il numero: `{command} --ask 6`.",
    ),
    "box/use": (
        "To play by it, add `--ruleset {path}` to a command, or run `{command} --default`.",
        "Per usarlo, aggiungi `--ruleset {path}` a un comando, oppure esegui `{command} --default`.",
    ),
    # The user's default
    "box/offer": (
        "Use these rules from now on, whenever you name no others?",
        "Vuoi usare queste regole d'ora in poi, quando non ne indichi altre?",
    ),
    "box/default-on": (
        "{path} is your default, for new matches and for questions. `--ruleset none` skips it once, and `calcio-zona box --no-default` turns it off.",
        "{path} è il tuo predefinito, per le nuove partite e per le domande. `--ruleset none` lo ignora una volta, e `calcio-zona box --no-default` lo disattiva.",
    ),
    "box/default-off": (
        "You now have no default ruleset. Its file is left as it is.",
        "Ora non hai un file di regole predefinito. Il file resta dov'è.",
    ),
    "box/default-is": ("Your default is {path}.", "Il tuo predefinito è {path}."),
    "box/in-use": (
        "Using {path} (--ruleset none skips it).",
        "Regole da {path} (--ruleset none per ignorarlo).",
    ),
    "box/not-in-use": (
        "The {path} in this folder is not in use: add --ruleset {path}.",
        "Il file {path} di questa cartella non è in uso: aggiungi --ruleset {path}.",
    ),
    "box/default-broken": (
        "Your default ruleset cannot be used. {cause} Mend it, add `--ruleset none`, or run `calcio-zona box --no-default`.",
        "Impossibile usare il tuo file di regole predefinito. {cause} Correggilo, aggiungi `--ruleset none`, oppure esegui `calcio-zona box --no-default`.",
    ),
}
