"""What `box` says round its questions, which stand beside their rules."""

from calcio_zona.model.events import Sentence

WELCOME = Sentence("We have not seen the base game's rulebook, so many of our rules are guesses. Open your board and rulebook, and answer {n} questions. Where your book differs, up to {most} short ones follow, on its numbers. Each answer is saved at once in {path}.",
                   "Non abbiamo visto il regolamento del gioco base, perciò molte nostre regole sono ipotesi. Apri il tabellone e il regolamento, e rispondi a {n} domande. Dove il tuo regolamento è diverso ne seguono altre, brevi, sui suoi numeri: {most} al massimo. Ogni risposta è salvata subito in {path}.")
WELCOME_BACK = Sentence("Going on with {path}.", "Riprendiamo da {path}.")
WELCOME_READINGS = Sentence("The 01L leaflet can be read in more than one way in {n} places. For each, choose how your table plays it. Each answer is saved at once in {path}.",
                            "In {n} punti il regolamento 01L si può leggere in più modi. Per ognuno, scegliete come si gioca al vostro tavolo. Ogni risposta è salvata subito in {path}.")
CARRIED_OVER = Sentence("The notes in {path} are now part of its rules: see [in_words] and [box] there.",
                        "Gli appunti di {path} ora fanno parte delle sue regole: vedi [in_words] e [box] nel file.")
KEYS = Sentence("Write `=` if our guess is right, `?` or just Enter if you don't know, `<` to go back, and `stop` to go on another time. If no answer fits, write `other:` and the rule in your own words.",
                "Scrivi `=` se la nostra ipotesi è giusta, `?` (o solo Invio) se non lo sai, `<` per tornare indietro, e `basta` per riprendere un'altra volta. Se nessuna risposta va bene, scrivi `altro:` e la regola con parole tue.")
KEYS_READINGS = Sentence("Write the number that you agree on, just Enter to leave it as it is, `<` to go back, or `stop`.",
                         "Scrivete il numero concordato, solo Invio per lasciare com'è, `<` per tornare indietro, oppure `basta`.")
PROMPT_VALUE = Sentence("(= that's right, ? don't know, < back) >",
                        "(= è così, ? non so, < indietro) >")
PROMPT_TOPIC = Sentence("(yes, no, or the rule in your words; ? don't know) >",
                        "(sì, no, o la regola con parole tue; ? non so) >")
PROMPT_LIST = Sentence("(Enter done, ? don't know, < back) >",
                       "(Invio fine, ? non so, < indietro) >")
PROMPT_YES_NO = Sentence("(yes/no) >", "(sì/no) >")
OUR_GUESS = Sentence("Our guess: {text}.", "Nostra ipotesi: {text}.")
OUR_READING = Sentence("Our reading: {text}.", "Nostra interpretazione: {text}.")
REST_OF_READING = Sentence("Note. {text}", "Nota. {text}")
WE_PLAY = Sentence("For now we play it so. {text}", "Per ora giochiamo così. {text}")
YOUR_WORDS = Sentence("Enter keeps your words: {text}", "Invio mantiene le tue parole: {text}")
ANOTHER_RULE = Sentence("Noted. Write another rule here, or Enter to go on.",
                        "Annotato. Scrivi un'altra regola, o premi Invio per proseguire.")
ANOTHER_OR_ENTER = Sentence('Is "{word}" a rule? Then write `other:` before it. An empty line goes on.',
                            '"{word}" è una regola? Allora falla precedere da `altro:`. Con una riga vuota si prosegue.')
TAKEN_OUT = Sentence('Taken out: "{text}"', "Ho tolto: «{text}»")
WHERE = Sentence('What is this rule about? "{text}"', "Di che cosa parla questa regola? «{text}»")
PROMPT_WHERE = Sentence("(a number or a name; < it is no rule) >",
                        "(un numero o un nome; < non è una regola) >")
HOW = Sentence('Does this hold as well as our rules, or instead of one? "{text}"',
               "Questa regola si aggiunge alle nostre, o ne sostituisce una? «{text}»")
HOW_OF_A_CARD = Sentence('Does this card set one of our rules aside, in the turn in which it is played? "{text}"',
                         "Questa carta sospende una nostra regola, nel turno in cui si gioca? «{text}»")
PROMPT_HOW = Sentence("(a number; Enter for 1; < back) >", "(un numero; Invio per 1; < indietro) >")
AS_WELL = Sentence("As well. The referee checks and counts as before, and quotes you.",
                   "Si aggiunge. L'arbitro controlla e conta come prima, e ti cita.")
INSTEAD = Sentence("Instead. He stops {text}.", "Sostituisce. L'arbitro smette di {text}.")
INSTEAD_AT_THE_KICK = Sentence("Instead, for that one kick. He stops {text}.",
                               "Sostituisce, solo per la battuta. L'arbitro smette di {text}.")
INSTEAD_OF = Sentence("Instead. He stops applying this: {text}",
                      "Sostituisce. L'arbitro non applica più questo: {text}")
STOPS_PAYING_SHOTS = Sentence("checking that the points left pay for a shot",
                              "controllare che i punti rimasti bastino per il tiro")
NO_SENDING_OFF = Sentence("With a rule of yours on bookings, the referee sends nobody off by himself. At a second booking he reminds you of it.",
                          "Con una tua regola sulle ammonizioni l'arbitro non espelle nessuno da solo: alla seconda te la ricorda.")
NOT_LISTED = Sentence('"{word}" is not on the list. Write a number from 1 to {most}.',
                      '"{word}" non è in elenco. Scrivi un numero da 1 a {most}.')
PIPE_RESUMES = Sentence("{path} has answers already, so piped lines would land on other questions. To answer from the first, run `{command} --again`; or name the questions with --ask.",
                        "In {path} ci sono già delle risposte: le righe in ingresso finirebbero su altre domande. Per rispondere dalla prima usa `{command} --again`, oppure indica le domande con --ask.")
PIPE_EMPTY = Sentence("The input is empty, or holds only comments. Give a line for each prompt, or run `box` in a terminal.",
                      "In ingresso non c'è nulla, o ci sono solo commenti. Scrivi una riga per ogni domanda, o usa `box` in un terminale.")
NOTHING_ASKED = Sentence('The questions are over, and "{word}" answers none.',
                         'Le domande sono finite, e "{word}" non risponde a nessuna.')
YOUR_ANSWER = Sentence("Enter keeps your answer: {text}.", "Invio mantiene la risposta: {text}.")
GRANTED = Sentence("We assume that {text}. If not, write `other:` and your rule.",
                   "Supponiamo che {text}. Se no, scrivi `altro:` e la tua regola.")
AGREE = Sentence("Does your rulebook agree with this?", "Il tuo regolamento lo conferma?")
MAY = Sentence("may", "può")
MAY_NOT = Sentence("may not", "non può")
YES = Sentence("yes", "sì")
NO = Sentence("no", "no")
NO_LIMIT = Sentence("no limit", "nessun limite")
LENGTH = Sentence("{length}", "{length}")
HALF = Sentence("One half of the pitch:", "Una metà del campo:")
FIRST = Sentence("This is the first question.", "Questa è la prima domanda.")
NOTED_WORDS = Sentence("Noted. The referee will quote your words, and you apply them.",
                       "Annotato. L'arbitro citerà le tue parole, e le applicherete voi.")
NOTED_QUOTED = Sentence("Noted. Your words join the rulebook, but the referee cannot play without this: our guess stays, and is called a guess.",
                        "Annotato. Le tue parole entrano nel regolamento, ma qui l'arbitro ha bisogno di un valore: resta la nostra ipotesi, indicata come tale.")
NOTED_OTHER = Sentence("Noted. Our guess stays in play, and is called a guess. To give your own rule, go back and write `other: your words`.",
                       "Annotato. Resta in gioco la nostra ipotesi, indicata come tale. Per dare la tua regola, torna indietro e scrivi `altro: il tuo testo`.")
NOTED_ZONES = Sentence("Zones of any shape can also be drawn in the file: see `{command} --map`.",
                       "Nel file si possono anche disegnare zone di qualsiasi forma, con `{command} --map`.")
NO_ROOM = Sentence("Your answer of {n} for {text} does not fit this pitch, and will be asked again.",
                   "La risposta {n} ({text}) non va bene per questo campo: la domanda sarà ripetuta.")
MAPPED = Sentence("The pitch is drawn as a map in {path}: change it there.",
                  "Il campo è disegnato come mappa in {path}: modificalo lì.")
MAP_WRITTEN = Sentence("The pitch is now a drawing in {path}. Edit it there: # goal, : penalty area, - flank, . midfield, o centre circle, and , for no zone.",
                       "Ora il campo è un disegno in {path}. Modificalo lì: # porta, : area di rigore, - fascia, . centrocampo, o cerchio di centrocampo, e , per nessuna zona.")

# The base deck
CARD_EXAMPLES = Sentence("8 sprint: move +3        8 copies, each adding 3 to the turn's points\n6 tackle: contrast +2    likewise shot and save\n4 pressing: shot -2      you play it against a shot, which loses 2\n2 second chance: reroll  he rolls a contrast, shot or save again\n4 lob: goes over all     anything else, or with a condition: in your words\n0 lob                    takes a pile off the list",
                         "8 volata: movimento +3   8 copie, che aggiungono 3 ai punti del turno\n6 tackle: contrasto +2   così anche tiro e parata\n4 pressing: tiro -2      la gioca chi difende: il tiro avversario perde 2\n2 ritenta: rilancio      si rilanciano i dadi di contrasto, tiro o parata\n4 lob: passa sopra tutti altri effetti o condizioni, con parole tue\n0 lob                    toglie un mazzetto dall'elenco")
CARD_TOTAL = Sentence("{n:card} so far.", "Finora {n:card}.")
DOES_AS = Sentence("as {card}", "come {card}")
DECK_COMMENT = Sentence("The base game's cards [deck.base]", "Le carte del gioco base [deck.base]")
TWO_PILES = Sentence('"{word}" looks like two piles. Give each its own line, or put `;` between them. For a number in a name, use hyphens: `4 one-2-pass`.',
                     '"{word}" sembrano due mazzetti. Scrivine uno per riga, o separali con `;`. Per un numero nel nome usa i trattini: `4 uno-2-veloce`.')
NEEDS_COLON = Sentence('In "{word}", put a colon between the name and what the card does.',
                       'In "{word}" metti i due punti tra il nome e quello che fa la carta.')
LINE_LEFT_OUT = Sentence('The line "{word}" is left out. {cause}',
                         'La riga "{word}" resta fuori. {cause}')
NOT_CARD = Sentence('"{word}" needs the number of copies and then a name, as in `6 tackle: contrast +2`.',
                    'In "{word}" servono il numero di copie e poi un nome, come in `6 tackle: contrasto +2`.')
ADDS_TO_WHAT = Sentence("Say what the {amount:+} goes to: move, contrast, shot or save.",
                        "Scrivi a che cosa si applica il {amount:+}: movimento, contrasto, tiro o parata.")
CARD_AMOUNT = Sentence("A contrast, shot or save card needs an amount from -12 to +12, and a move card one from +1 to +12. Other cards take none.",
                       "Per contrasto, tiro e parata serve un valore tra -12 e +12; per movimento, tra +1 e +12. Le altre carte non ne hanno.")
NAME_TAKEN = Sentence('"{word}" is already the name of a deck, or of an expansion\'s card. Give this one another.',
                      '"{word}" è già il nome di un mazzo o di una carta di espansione. Scegline un altro.')
NAME_TWICE = Sentence('"{word}" is listed already. Give this one another name, or first write `0 {word}`.',
                      '"{word}" è già in elenco. Scegli un altro nome, o scrivi prima `0 {word}`.')
NO_CARD = Sentence('"{word}" is not on the list.', '"{word}" non è in elenco.')
CARD_KINDS = Sentence("A deck may have at most {most} kinds of card.",
                      "Un mazzo può avere al massimo {most} tipi di carta.")

# Answers that cannot be taken
NOT_YES_NO = Sentence('"{word}" is not yes or no.', '"{word}" non è né sì né no.')
NOT_TOPIC = Sentence('Is "{word}" your rule? Then write `other:` before it. Otherwise write just yes or no.',
                     '"{word}" è la tua regola? Allora falla precedere da `altro:`. Altrimenti scrivi solo sì o no.')
NO_OFFSIDE = Sentence("There is no offside.", "Il fuorigioco non esiste.")
SAY_HOW = Sentence("Write the rule in your own words, as a sentence.",
                   "Scrivi la regola con parole tue, in una frase.")
TOO_LONG = Sentence("A rule may have {most} characters at most. Give the rest at the last question.",
                    "Una regola può avere al massimo {most} caratteri. Il resto puoi darlo all'ultima domanda.")
NO_ROLE = Sentence("{word} has a role that we do not know. Use the letter of ours with the same zone (P D T C A), or first give the zones in words: `{command} --ask 4`.",
                   "{word} ha un ruolo che non conosciamo. Usa la nostra lettera con la stessa zona (P D T C A), oppure descrivi prima le zone a parole: `{command} --ask 4`.")
NOT_NUMBER = Sentence('"{word}" is not a whole number. If one number cannot say it, write `other`.',
                      '"{word}" non è un numero intero. Se un numero solo non basta, scrivi `altro`.')
NOT_SIZE = Sentence('"{word}" is not two numbers, such as 12 x 20.',
                    '"{word}" non è una coppia di numeri, come 12 x 20.')
NOT_OPTION = Sentence('"{word}" is not on the list. Write a number from 1 to {most}, or `other`.',
                      '"{word}" non è in elenco. Scrivi un numero da 1 a {most}, oppure `altro`.')
RANGE = Sentence("{n} cannot be played: it must be from {least} to {most}. If your box does say {n}, write `other`.",
                 "Con {n} non si può giocare: serve un numero da {least} a {most}. Se da te è proprio {n}, scrivi `altro`.")
AREA_OFF_CENTRE = Sentence("pitch.area_width: an area {width:square} wide cannot be in the middle of {files}; make both odd or both even.",
                           "pitch.area_width: un'area larga {width:square} non può stare al centro di {files}; devono essere entrambi pari o entrambi dispari.")
NOT_MARK = Sentence('"{word}" is not a mark such as 4A2: a digit, a role\'s letter, and a digit. Two alike are 2x4A2, and a keeper who never moves is 0P2.',
                    '"{word}" non è una sigla come 4A2: una cifra, la lettera del ruolo, una cifra. Due uguali: 2x4A2. Un portiere che non si muove: 0P2.')
LIBERO_LATER = Sentence("{mark} is a Libero: those have a question of their own.",
                        "{mark} è un Libero: per i Liberi c'è una domanda a parte.")
NOT_LIBERO = Sentence("{mark} is not a Libero (L).", "{mark} non è un Libero (L).")
KEEPERS = Sentence("The starters need exactly one keeper (P), and these have {n}.",
                   "Tra i titolari serve un solo portiere (P), e qui ne conto {n}.")
MARK_COUNT = Sentence("That is {n:footballer}, where the game has {usual}.",
                      "Conto {n:footballer}, ma il gioco ne prevede {usual}.")
UNUSUAL_COUNT = Sentence("That is {n:footballer}, where the published game has {usual}. If you mean it, write them again with ! at the end.",
                         "Conto {n:footballer}, ma il gioco pubblicato ne prevede {usual}. Se è giusto così, riscrivi la riga con ! in fondo.")
NO_QUESTION = Sentence('There is no question "{word}". Give a number from 1 to {most}, or the name of a setting.',
                       'La domanda "{word}" non esiste. Indica un numero da 1 a {most}, o il nome di un\'impostazione.')
ONE_JOB = Sentence("{options:and} do not go together.",
                   "{options:and} non si possono usare insieme.")
NOT_OURS = Sentence("{path} was not written by `box`, and is left alone. Name a new file, as in `calcio-zona box my-box.toml`.",
                    "{path} non è stato scritto da `box`, e non viene toccato. Indica un file nuovo, per esempio `calcio-zona box scatola.toml`.")

# Where it stands
HEADING = Sentence("The rules of your own box. Edit the values and add comments as you like: `calcio-zona box` keeps them. It rewrites only these lines, which start with #|.",
                   "Le regole della tua scatola. Puoi modificare i valori e aggiungere commenti: `calcio-zona box` li conserva. Riscrive solo queste righe, che cominciano con #|.")
LEFT_GUESSES = Sentence("Still our guess: {questions}.", "Restano nostre ipotesi: {questions}.")
LEFT_WORDS = Sentence("In your own words, which the referee quotes and does not check: {questions}.",
                      "Con parole tue, che l'arbitro cita senza verificarle: {questions}.")
LEFT_OTHER = Sentence("Different in your box, but played by our guess: {questions}.",
                      "Diverso nella tua scatola, ma giocato secondo la nostra ipotesi: {questions}.")
GUESSED = Sentence("Still our guess, not your rule. A value becomes yours when you edit it",
                   "Ancora ipotesi nostre, non regole tue. Un valore diventa tuo quando lo modifichi")
CONFIRMED = Sentence("What you have checked against your box",
                     "Quello che hai verificato sulla tua scatola")
STANDING_ANSWERED = Sentence("checked against your box", "verificato sulla tua scatola")
STANDING_UNKNOWN = Sentence("not known: our guess", "non si sa: nostra ipotesi")
STANDING_UNASKED = Sentence("not asked yet: our guess", "da chiedere: nostra ipotesi")
STANDING_OTHER = Sentence("differs: our guess is played", "diverso: vale la nostra ipotesi")
AS_MAPPED = Sentence("as on the map", "come nella mappa")
STOPPED = Sentence("Your answers are saved in {path}. To go on, run `{command}`.",
                   "Le risposte sono salvate in {path}. Per riprendere: `{command}`.")
SAVED = Sentence("{path} has your answers to {n} of the {most} questions.",
                 "In {path} ci sono le tue risposte a {n} domande su {most}.")
SAVED_READINGS = Sentence("{path} has your table's choice for {n} of the {most} readings.",
                          "In {path} c'è la scelta del vostro tavolo per {n} interpretazioni su {most}.")
SHEET = Sentence("For a page to print: `calcio-zona rules --sheet table.html --ruleset {path}`.",
                 "Per una pagina da stampare: `calcio-zona rules --sheet tavolo.html --ruleset {path}`.")
CHANGE = Sentence("To answer one again, give its number: `{command} --ask 6`.",
                  "Per rispondere di nuovo a una domanda, indica il numero: `{command} --ask 6`.")
USE = Sentence("To play by it, add `--ruleset {path}` to a command, or run `{command} --default`.",
               "Per usarlo, aggiungi `--ruleset {path}` a un comando, oppure esegui `{command} --default`.")

# The user's default
OFFER = Sentence("Use these rules from now on, whenever you name no others?",
                 "Vuoi usare queste regole d'ora in poi, quando non ne indichi altre?")
DEFAULT_ON = Sentence("{path} is your default, for new matches and for questions. `--ruleset none` skips it once, and `calcio-zona box --no-default` turns it off.",
                      "{path} è il tuo predefinito, per le nuove partite e per le domande. `--ruleset none` lo ignora una volta, e `calcio-zona box --no-default` lo disattiva.")
DEFAULT_OFF = Sentence("You now have no default ruleset. Its file is left as it is.",
                       "Ora non hai un file di regole predefinito. Il file resta dov'è.")
DEFAULT_IS = Sentence("Your default is {path}.", "Il tuo predefinito è {path}.")
IN_USE = Sentence("Using {path} (--ruleset none skips it).",
                  "Regole da {path} (--ruleset none per ignorarlo).")
NOT_IN_USE = Sentence("The {path} in this folder is not in use: add --ruleset {path}.",
                      "Il file {path} di questa cartella non è in uso: aggiungi --ruleset {path}.")
DEFAULT_BROKEN = Sentence("Your default ruleset cannot be used. {cause} Mend it, add `--ruleset none`, or run `calcio-zona box --no-default`.",
                          "Impossibile usare il tuo file di regole predefinito. {cause} Correggilo, aggiungi `--ruleset none`, oppure esegui `calcio-zona box --no-default`.")

# By the field of a card that cannot be taken.
CARD_FAULTS = {
    "effect": Sentence('"{word}" is not move, contrast, shot, save or reroll. For any other card, write a sentence after the colon.',
                       '"{word}" non è movimento, contrasto, tiro, parata né rilancio. Per ogni altra carta, scrivi una frase dopo i due punti.'),
    "amount": CARD_AMOUNT,
    "copies": Sentence("{word} copies are too many: the most is 200.",
                       "{word} copie sono troppe: il massimo è 200."),
    "name": Sentence('"{word}" cannot be a name: use letters and digits, 40 at most.',
                     '"{word}" non può essere un nome: usa lettere e cifre, al massimo 40.'),
}

# By a card's effect.
DOES = {
    "move": Sentence("{amount:+} to the turn's points", "{amount:+} ai punti del turno"),
    "contrast": Sentence("{amount:+} in a contrast", "{amount:+} nel contrasto"),
    "shot": Sentence("{amount:+} to your shot", "{amount:+} al tuo tiro"),
    "save": Sentence("{amount:+} to your save", "{amount:+} alla tua parata"),
    "reroll": Sentence("roll again", "rilancia i dadi"),
    "manual": Sentence("you apply it at the table", "la applicate voi"),
}

LOWERS = {
    "contrast": Sentence("{amount:+} to the opponent in a contrast",
                         "{amount:+} all'avversario nel contrasto"),
    "shot": Sentence("when you save, {amount:+} to the opponent's shot",
                     "quando pari, {amount:+} al tiro avversario"),
    "save": Sentence("when you shoot, {amount:+} to the opponent's save",
                     "quando tiri, {amount:+} alla parata avversaria"),
}

TOPIC_LABELS = {
    "kickoff": Sentence("kick-off", "calcio d'inizio"),
    "turn": Sentence("a turn's points", "punti del turno"),
    "move": Sentence("running", "movimento"),
    "pass": Sentence("passes", "passaggi"),
    "contrast": Sentence("contrasts", "contrasti"),
    "shot": Sentence("shots and saves", "tiro e parata"),
    "goal_kick": Sentence("goal kicks", "rinvio dal portiere"),
    "draw": Sentence("drawing cards", "pesca delle carte"),
    "substitution": Sentence("substitutions", "sostituzioni"),
    "fouls": Sentence("fouls and free kicks", "falli e punizioni"),
    "penalty": Sentence("penalties", "rigori"),
    "offside": Sentence("offside", "fuorigioco"),
    "extra": Sentence("other rules", "altre regole"),
}

TOPIC_QUESTIONS = {
    "kickoff": Sentence("Does a match start like this in your book?",
                        "Nel tuo regolamento si comincia così?"),
    "turn": Sentence("Are a turn's points rolled and spent like this?",
                     "I punti del turno si ottengono e si spendono così?"),
    "move": Sentence("Do footballers run like this?", "I calciatori si muovono così?"),
    "pass": Sentence("Is the ball passed like this?", "La palla si passa così?"),
    "contrast": Sentence("Is the ball won like this, in a contrast?",
                         "Il contrasto si svolge così?"),
    "shot": Sentence("Are shots and saves played like this?", "Tiro e parata si svolgono così?"),
    "goal_kick": Sentence("Is a goal kick taken like this?",
                          "Il rinvio dal portiere si batte così?"),
    "draw": Sentence("Are cards drawn like this?", "Le carte si pescano così?"),
    "substitution": Sentence("Are substitutions made like this?", "Le sostituzioni si fanno così?"),
    "fouls": Sentence("What is a foul, what earns a booking, and how is a free kick taken? We know no rule for fouls, so write yours in your own words, one at a time.",
                      "Quando c'è fallo, quando si è ammoniti, e come si batte la punizione? Sui falli non conosciamo alcuna regola: scrivi le tue, una alla volta."),
    "penalty": Sentence("When is a penalty given, and how is it taken? Write it in your own words.",
                        "Quando c'è rigore, e come si batte? Scrivilo con parole tue."),
    "offside": Sentence("Does your book have offside? Write the rule in your own words, or `no`.",
                        "Nel tuo regolamento c'è il fuorigioco? Scrivi la regola con parole tue, oppure `no`."),
    "extra": Sentence("What else does your book have? Write one rule to a line, as in `Three passes in a turn at most`, and an empty line at the end.",
                      "Che altro c'è nel tuo regolamento? Scrivi una regola per riga, come `Al massimo tre passaggi a turno`, e alla fine una riga vuota."),
}

# What follows the question about a setting.
MORE = {
    "pitch.flank": Sentence("If your zones are of another kind, write `other:` and describe them.",
                            "Se le tue zone sono diverse, scrivi `altro:` e descrivile."),
    "match.length": Sentence("If it ends in another way, write that in your own words.",
                             "Se finisce in un altro modo, scrivilo con parole tue."),
}

# What a rule says besides its settings, by the last of them to be asked. An owner who answers all
# of a rule's questions confirms this too.
ALSO_GRANTED = {
    "pitch.goal_width": Sentence("only its keeper may stand in a goal",
                                 "in porta possa stare solo il portiere"),
    "pitch.goal_zone": Sentence("the zones have the shapes drawn",
                                "le zone abbiano la forma disegnata"),
    "squad.liberos": Sentence("both teams have the same marks",
                              "le due squadre abbiano le stesse sigle"),
    "turn.ball_cost": Sentence("runs and ball share the points, a square run costs 1, a diagonal costs the ball no extra, and points left over are lost",
                               "corse e palla usino gli stessi punti, una casella di corsa ne costi 1, la diagonale non costi di più alla palla, e i punti avanzati si perdano"),
    "move.repeat": Sentence("nobody runs through another footballer",
                            "non si possa passare sopra un altro calciatore"),
    "contrast.cost": Sentence("the challenger stands next to whoever has the ball",
                              "chi contrasta debba stare accanto a chi ha la palla"),
    "contrast.lost": Sentence("the higher total of dice, bonus and card takes the ball, and nobody moves",
                              "prenda la palla chi fa di più tra dadi, bonus e carta, e che nessuno si sposti"),
    "shot.range": Sentence("a shot is aimed at a goal square, and the keeper does not block its way",
                           "si tiri verso una casella della porta, e che il portiere non chiuda la traiettoria"),
    "shot.after_save": Sentence("shot and save each add up dice, bonus and card, and the higher wins",
                                "tiro e parata sommino dadi, bonus e carta, e che vinca il totale più alto"),
    "ball.into_space": Sentence("a pass never goes to an opponent",
                                "non si possa passare la palla a un avversario"),
    "substitution.when": Sentence("the newcomer takes the square of one who leaves for good, and only a keeper replaces a keeper",
                                  "chi entra prenda la casella di chi esce, chi esce non rientri, e un portiere sia sostituito solo da un portiere"),
    "goal_kick.sign": Sentence("the keeper kicks from his goal, with no free moves, and passes first",
                               "il portiere rinvii dalla porta, senza spostamenti liberi, e cominci con un passaggio"),
}

OUT_OF_RANGE = {
    "pitch.files": Sentence("A pitch can be {least} to {most} squares wide, not {n}.",
                            "Il campo può essere largo da {least} a {most} caselle, non {n}."),
    "pitch.ranks": Sentence("A pitch can be {least} to {most} squares long, not {n}.",
                            "Il campo può essere lungo da {least} a {most} caselle, non {n}."),
}

# The rules that a sentence may replace, by what the referee then stops doing.
STOPS = {
    "match.toss": Sentence("adding up the toss, and asks who won",
                           "contare i dadi del sorteggio, e chiede chi ha vinto"),
    "kickoff.setup": Sentence("checking where footballers line up",
                              "controllare dove si schierano i calciatori"),
    "kickoff.squares": Sentence("checking who lines up first, and that each footballer is placed once",
                                "controllare chi si schiera per primo, e che ognuno sia piazzato una volta"),
    "turn.points": Sentence("counting a turn's points, and asks what you have and what each move costs",
                            "contare i punti del turno, e chiede quanti sono e quanto costa ogni mossa"),
    "turn.order": Sentence("checking whose turn it is",
                           "controllare a chi tocca"),
    "move.path": Sentence("measuring a run that could be diagonal, and asks its cost",
                          "misurare le corse che possono andare in diagonale, e ne chiede il costo"),
    "move.way": Sentence("checking who is in the way of a run, and how often a footballer runs",
                         "controllare chi ostacola una corsa, e quante volte corre un calciatore"),
    "move.limit": Sentence("checking how far a footballer runs in a turn",
                           "controllare quante caselle fa un calciatore in un turno"),
    "pass.target": Sentence("checking where a pass may end",
                            "controllare dove può finire un passaggio"),
    "ball.line": Sentence("checking that the ball goes straight, and asks what a bent way costs",
                          "controllare che la palla vada dritta, e se curva chiede il costo"),
    "ball.blocked": Sentence("checking who is in the way of the ball",
                             "controllare chi sta sulla traiettoria della palla"),
    "contrast.reach": Sentence("checking who is near enough to challenge, and asks the cost",
                               "controllare chi è abbastanza vicino per contrastare, e chiede il costo"),
    "contrast.once": Sentence("checking how often a footballer challenges",
                              "controllare quante volte contrasta un calciatore"),
    "contrast.result": Sentence("adding up contrasts, and asks who won",
                                "fare i conti dei contrasti, e chiede chi ha vinto"),
    "shot.target": Sentence("checking how far a shot may be",
                            "controllare da quanto lontano si tira"),
    "shot.result": Sentence("adding up shots and saves, and asks if it was a goal",
                            "fare i conti di tiro e parata, e chiede se è gol"),
    "goal-kick.procedure": Sentence("checking a goal kick's taker, free moves and first pass, and asks for its points",
                                    "controllare chi rinvia, gli spostamenti liberi e il primo passaggio, e chiede i punti"),
    "free-kick.procedure": Sentence("adding up a free kick's dice, and asks for its points",
                                    "contare i dadi della punizione, e chiede quanti punti sono"),
    "penalty.procedure": Sentence("adding up a penalty's dice, and asks if it was a goal",
                                  "contare i dadi del rigore, e chiede se è gol"),
    "card.one-per-turn": Sentence("checking how many cards are played in a turn",
                                  "controllare quante carte si giocano in un turno"),
    "card.base-timing": Sentence("checking that a base card comes before the dice",
                                 "controllare che una carta base preceda i dadi"),
    "card.draw": Sentence("checking when a coach draws, and how many cards he holds",
                          "controllare quando si pesca, e quante carte si hanno in mano"),
    "sub.when": Sentence("checking when substitutions are made, and how many",
                         "controllare quando si fanno i cambi, e quanti"),
    "sub.free": Sentence("checking that a substitution costs no cards",
                         "controllare che un cambio non costi carte"),
    "match.length": Sentence("ending the match at a score, and waits for `full-time`",
                             "chiudere la partita a un certo punteggio, e aspetta `fischio-finale`"),
}
