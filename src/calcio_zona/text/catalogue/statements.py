"""The rules in words, the game on one screen, and the comments of a ruleset file."""

MESSAGES = {
    "rule/pitch.size": (
        "The pitch is {files} squares wide and {ranks} long, in two equal halves. Its files have letters and its ranks have numbers, and home defends rank 1.",
        "Il campo è largo {files} caselle e lungo {ranks}, diviso in due metà uguali. Le colonne hanno una lettera e le righe un numero; la squadra di casa difende la riga 1.",
    ),
    "rule/pitch.goal": (
        "A goal is {goal_width} squares just behind the middle of its goal line. Only its own keeper may stand on them or cross them.",
        "La porta è formata da {goal_width} caselle subito dietro il centro della linea di porta. Solo il portiere che la difende può occuparle o attraversarle.",
    ),
    "rule/pitch.one-per-square": (
        "Only one footballer may stand on a square.",
        "Su ogni casella può stare un solo calciatore.",
    ),
    "rule/zone.roles": (
        "Each role has a zone. A wing back (T) has both flanks, a midfielder (C) the midfield, a defender (D) and the keeper (P) the zone before their own goal, and an attacker (A) the zone before the other goal. A footballer is free to leave his zone.",
        "Ogni ruolo ha una zona di competenza: il terzino (T) le due fasce, il centrocampista (C) il centrocampo, il difensore (D) e il portiere (P) la zona davanti alla propria porta, l'attaccante (A) quella davanti alla porta avversaria. Ogni calciatore può uscire dalla sua zona.",
    ),
    "rule/zone.sizes": (
        "Each flank is {flank:file} wide and runs the length of the pitch. Between the flanks, a goal's zone is its goal squares and the nearest {goal_zone:rank}; the rest is midfield.",
        "Ogni fascia è larga {flank:file} e lunga quanto il campo. Tra le fasce, la zona davanti a una porta comprende le caselle della porta e si estende per {goal_zone:rank}; il resto è centrocampo.",
    ),
    "rule/zone.bonus": (
        "A footballer adds his bonus to a contrast or a shot only while he himself stands in his zone.",
        "Un calciatore aggiunge il suo bonus a un contrasto o a un tiro solo quando si trova nella sua zona.",
    ),
    "rule/zone.libero": (
        "The zone of the Libero (L) is the whole of his own half, flanks included.",
        "Il Libero (L) ha come zona tutta la metà campo della sua squadra, fasce comprese.",
    ),
    "rule/squad.size": (
        "A side calls up {called} base footballers and fields {fielded}, one of them the keeper.",
        "Una squadra convoca {called} calciatori del gioco base e ne schiera {fielded}, portiere compreso.",
    ),
    "rule/squad.stats": (
        "Each side starts with {starters}. Its bench has {bench}, and the Liberos {liberos}. Of these marks, only 4A2 is known to be a real miniature.",
        "I titolari di ogni squadra sono {starters}. In panchina ci sono {bench} e i Liberi {liberos}. Di queste sigle, solo 4A2 corrisponde con certezza a una miniatura vera.",
    ),
    "rule/squad.call-ups": (
        "A side may add up to two expansion footballers, such as Liberos, to its squad.",
        "Una squadra può aggiungere alla rosa fino a due calciatori delle espansioni, come i Liberi.",
    ),
    "rule/deck.01l": (
        "The expansion's cards are {expansion}.",
        "Le carte dell'espansione sono: {expansion}.",
    ),
    "rule/deck.base": (
        "We do not know the real base cards, and a ruleset can list them. Here the base deck has {base}. A `manual` card, or any base card named from an unknown hand, counts as played and leaves its effect to the referee.",
        "Non conosciamo le vere carte base; si possono elencare in un file di regole. Qui il mazzo base contiene: {base}. Una carta `manual`, o qualsiasi carta base dichiarata da chi ha una mano non nota, conta come giocata, e il suo effetto lo applica l'arbitro.",
    ),
    "rule/deck.separate": (
        "The decks are never shuffled together. A played card goes to the bottom of its own deck, so played cards come back in the same order.",
        "I mazzi non si mescolano mai tra loro. Una carta giocata finisce in fondo al suo mazzo, quindi le carte giocate tornano in cima nello stesso ordine.",
    ),
    "rule/hand.opening": (
        "A coach starts with five cards: one from each expansion deck, and base cards for the rest.",
        "Si comincia con cinque carte: una per ogni mazzo di espansione, e per il resto carte base.",
    ),
    "rule/hand.expansion-start": (
        "A coach who has an expansion footballer, such as a Libero, among his starters begins with only two cards.",
        "Chi schiera tra i titolari un calciatore delle espansioni, come il Libero, comincia con due sole carte.",
    ),
    "rule/hand.short-split": (
        "When a Libero starts the match, his coach's two opening cards are one 01L card and one base card, and there is nothing more to pay.",
        "Se un Libero parte titolare, le due carte iniziali sono una carta 01L e una carta base, e non c'è altro da pagare.",
    ),
    "rule/squad.two-starters": (
        "The 01L leaflet gives the price of starting with one expansion footballer, but not with two.",
        "Il regolamento 01L dice quanto costa schierare dall'inizio un calciatore delle espansioni, ma non due.",
    ),
    "rule/match.length": (
        "The coaches agree on the length of the match: 4, 6, 8 or 10 goals in all, or 45, 60 or 90 minutes. The side with more goals wins, and a draw is possible. Unless they choose, a match lasts {length}.",
        "La durata della partita si concorda prima: 4, 6, 8 o 10 gol in tutto, oppure 45, 60 o 90 minuti. Vince chi segna di più, e si può pareggiare. Se non si sceglie, la partita dura {length}.",
    ),
    "rule/match.stall": (
        "A timed match ends when the referee calls full time. Where bots play, a minute is {turns_per_minute:turn}, and {stall_turns:turn} without a goal end any match as it stands.",
        "Una partita a tempo finisce al fischio dell'arbitro. Quando giocano i bot, un minuto vale {turns_per_minute:turn}, e dopo {stall_turns:turn} senza gol qualsiasi partita finisce con il punteggio del momento.",
    ),
    "rule/match.toss": (
        "For the toss each coach rolls two dice, and the higher total kicks off.",
        "Al sorteggio ognuno lancia due dadi, e chi ottiene di più batte il calcio d'inizio.",
    ),
    "rule/match.toss-tie": (
        "At the toss home rolls first. If the totals are equal, both coaches roll again.",
        "Al sorteggio lancia per prima la squadra di casa. In caso di parità si rilanciano i dadi.",
    ),
    "rule/kickoff.setup": (
        "At a kick-off every footballer is in his own half, and each keeper is on a goal square. The centre circle holds two footballers of the kicking side and nobody else.",
        "Al calcio d'inizio ogni calciatore è nella propria metà campo, e il portiere su una casella di porta. Nel cerchio di centrocampo stanno due calciatori della squadra che batte, e nessun altro.",
    ),
    "rule/kickoff.squares": (
        "At a kick-off a side lines up as it did last time, or by role the first time. Two forwards of the kicking side stand on {home_spot} (home) or {away_spot} (away), with the ball on the first square. Each coach, the kicking side first, may then place each footballer once; placing one on a kicker's square swaps the two. An ordinary turn follows. The centre circle is the central 4 by 4 block without its corners.",
        "Al calcio d'inizio ogni squadra si schiera come la volta precedente, oppure per ruolo la prima volta. Due attaccanti della squadra che batte stanno in {home_spot} (casa) o in {away_spot} (ospiti), con la palla sulla prima casella. Poi ognuno, a partire da chi batte, può piazzare una volta ciascun calciatore; se ne piazza uno sulla casella di un battitore, i due si scambiano di posto. Segue un turno normale. Il cerchio di centrocampo è il quadrato centrale di 4 caselle per 4, senza gli angoli.",
    ),
    "rule/kickoff.after-goal": (
        "After a goal, the side that conceded it kicks off as at the start of the match. Both coaches keep their cards.",
        "Dopo un gol, chi lo ha subito batte il calcio d'inizio come a inizio partita. Ognuno tiene le carte che ha in mano.",
    ),
    "rule/turn.order": (
        "The coaches take turns. In his turn a coach may first draw, substitute and play a card, in any order. Then he rolls, and spends the points on his own footballers until he says `end`, shoots, or the ball goes out.",
        "Si gioca a turno. Chi è di turno può prima pescare, fare sostituzioni e giocare una carta, in qualunque ordine. Poi lancia i dadi e spende i punti con i propri calciatori, finché dice `fine`, tira in porta o la palla esce.",
    ),
    "rule/turn.points": (
        "Two dice give the turn's points, which pay for both footballers and ball. Each square that a footballer runs or the ball flies costs one point, diagonals too; carrying the ball costs nothing extra. Points left at the end of the turn are lost.",
        "Due dadi danno i punti spostamento del turno, da dividere tra calciatori e palla. Ogni casella percorsa da un calciatore o dalla palla costa un punto, anche in diagonale; portare palla non costa nulla in più. I punti che avanzano a fine turno si perdono.",
    ),
    "rule/card.draw": (
        "Before his roll, a coach with fewer than {hand_limit:card} may draw {per_turn:card} a turn.",
        "Prima di lanciare i dadi, chi ha in mano meno di {hand_limit:card} può pescare {per_turn:card} a turno.",
    ),
    "rule/card.draw-choice": (
        "A coach who draws a card chooses which deck to draw it from.",
        "Chi pesca una carta decide da quale mazzo prenderla.",
    ),
    "rule/move.path": (
        "Footballers run along or across the pitch, never diagonally.",
        "I calciatori si muovono in orizzontale e in verticale, mai in diagonale.",
    ),
    "rule/move.way": (
        "A run takes the shortest way round other footballers, and pays for every square of it. A footballer may run several times in a turn.",
        "Un calciatore che si muove aggira gli altri per la via più breve, e paga ogni casella percorsa. Può muoversi più volte nello stesso turno.",
    ),
    "rule/move.limit": (
        "The first number of a footballer's mark is the most squares that he may run in a turn: four for a 4A2.",
        "Il primo numero della sigla dice quante caselle può percorrere al massimo un calciatore in un turno: quattro per un 4A2.",
    ),
    "rule/ball.possession": (
        "The footballer on the ball's square has the ball and carries it as he runs. Only he may pass or shoot. A loose ball blocks nobody, and is taken by ending a run on it.",
        "Il calciatore che sta sulla casella della palla ne ha il possesso e la porta con sé. Solo lui può passare o tirare. Una palla vagante non ostacola nessuno, e la prende chi si ferma sulla sua casella.",
    ),
    "rule/ball.line": (
        "A pass or a shot follows one straight line: along the pitch, across it or diagonally.",
        "Un passaggio o un tiro segue una sola linea retta: orizzontale, verticale o diagonale.",
    ),
    "rule/ball.blocked": (
        "An opponent in the ball's way blocks a pass or a shot. A team-mate lets the ball through.",
        "Un avversario sulla traiettoria impedisce il passaggio o il tiro. Un compagno invece lascia passare la palla.",
    ),
    "rule/pass.target": (
        "A pass ends on a team-mate or an empty square of the pitch, never on an opponent or an empty goal square.",
        "Un passaggio finisce su un compagno o su una casella vuota del campo, mai su un avversario o su una casella di porta vuota.",
    ),
    "rule/sub.when": (
        "A coach may make any number of substitutions before his roll. The newcomer takes the square of the footballer who leaves, and the ball if he had it. Nobody who leaves comes back. A keeper is swapped only with another keeper.",
        "Prima di lanciare i dadi, chi è di turno può fare tutte le sostituzioni che vuole. Chi entra prende la casella di chi esce, e la palla se l'aveva. Chi esce non può rientrare. Un portiere si cambia solo con un altro portiere.",
    ),
    "rule/sub.cost": (
        "Bringing on an expansion footballer, such as a Libero, costs three cards from the hand, of any deck.",
        "Far entrare un calciatore delle espansioni, come il Libero, costa tre carte della propria mano, di qualunque mazzo.",
    ),
    "rule/sub.discards": (
        "The cards paid for an expansion footballer go face down under their decks, in the order named, and do not count as played. Taking an expansion footballer off costs nothing.",
        "Le carte scartate per un calciatore delle espansioni vanno coperte in fondo ai loro mazzi, nell'ordine indicato, e non contano come giocate. Far uscire un calciatore delle espansioni non costa nulla.",
    ),
    "rule/contrast.reach": (
        "A footballer next to the opposing carrier, {reach}, may challenge him to a contrast for {cost:point}.",
        "Un calciatore accanto al portatore di palla avversario, {reach}, può contrastarlo spendendo {cost:point}.",
    ),
    "rule/contrast.once": (
        "Each footballer may start only one contrast in a turn.",
        "Ogni calciatore può tentare un solo contrasto per turno.",
    ),
    "rule/contrast.result": (
        "In a contrast each coach rolls {contrast_dice:die} and adds any bonus and card; the coach whose turn it is rolls first. The footballer with the higher total has the ball on his own square, and a tie goes to {contrast_tie}. Nobody moves, and the turn goes on.",
        "In un contrasto ognuno lancia {contrast_dice:die}, a partire da chi è di turno, e aggiunge l'eventuale bonus e l'eventuale carta. Il calciatore con il totale più alto ha la palla sulla propria casella; in caso di parità vince {contrast_tie}. Nessuno si sposta, e il turno continua.",
    ),
    "rule/shot.target": (
        "A shot is aimed at one of the opponents' goal squares, {shot_range}, and must stay on the pitch until it gets there. The keeper does not block it: he tries to save it.",
        "Si tira verso una casella della porta avversaria, {shot_range}, e la palla deve restare in campo finché non ci arriva. Il portiere sulla traiettoria non impedisce il tiro: prova a pararlo.",
    ),
    "rule/shot.result": (
        "On a shot the shooter and then the keeper each roll {shot_dice:die} and add any bonus and card. It is a goal if the shot is higher, and a tie goes to {shot_tie}. If the keeper is outside his zone it is a goal, with no dice and no cards. A save leads to a goal kick.",
        "Su un tiro, prima chi tira e poi il portiere lanciano {shot_dice:die} e aggiungono l'eventuale bonus e l'eventuale carta. Se il tiro supera la parata è gol; in caso di parità vince {shot_tie}. Se il portiere è fuori dalla sua zona è gol, senza dadi né carte. Dopo una parata c'è il rinvio.",
    ),
    "rule/goal-kick.procedure": (
        "At a goal kick the keeper takes the ball to his nearest goal square, and his side's turn begins, with no free moves. He rolls two dice and the sign die, which works as at a corner but gives no cross. His first action must be a pass. Points added to the dice: {goal_kick}.",
        "Al rinvio il portiere porta la palla sulla casella di porta più vicina, e comincia il turno della sua squadra, senza spostamenti liberi. Si lanciano i due dadi e il dado +/-, che vale come nel calcio d'angolo ma non permette il cross. La prima azione deve essere un passaggio. Punti aggiunti ai dadi: {goal_kick}.",
    ),
    "rule/dice.sign": (
        "The sign die is as likely to show plus as minus. Only corners and goal kicks use it.",
        "Sul dado +/- i due segni hanno la stessa probabilità. Lo si lancia solo nei calci d'angolo e nei rinvii.",
    ),
    "rule/referee.correction": (
        "Fouls, bookings and anything else that these rules lack are entered by the referee as corrections. A second booking sends a footballer off. A side always has a keeper.",
        "L'arbitro inserisce come correzioni i falli, le ammonizioni e tutto ciò che queste regole non prevedono. Alla seconda ammonizione un calciatore è espulso. Una squadra non resta mai senza portiere.",
    ),
    "rule/card.held": (
        "A coach can play, or pay with, only the cards in his hand.",
        "Si possono giocare o scartare solo le carte che si hanno in mano.",
    ),
    "rule/card.one-per-turn": (
        "Only one card may be played in a turn.",
        "In un turno non si può giocare più di una carta.",
    ),
    "rule/card.limit-scope": (
        "The limit on playing cards holds in every turn, a coach's own or his opponent's.",
        "Il limite alle carte giocate vale in ogni turno, sia nel proprio sia in quello dell'avversario.",
    ),
    "rule/card.base-timing": (
        "A base card must be played before the dice are rolled, never after.",
        "Una carta base si gioca prima di lanciare i dadi, mai dopo.",
    ),
    "rule/card.base-roll": (
        "A base card must come before the roll that it changes: the turn's, a contrast's or a shot's.",
        "Una carta base va giocata prima del lancio che modifica: quello del turno, di un contrasto o di un tiro.",
    ),
    "rule/card.window": (
        "A 01L card may be played before the dice or after them, until the next action is made.",
        "Una carta 01L si può giocare sia prima sia dopo i dadi, finché non si fa l'azione successiva.",
    ),
    "rule/card.moment": (
        "Each 01L card has its moment. Palla-fuori, ricontrasta and adrenalina belong to one contrast or shot: they are played from its announcement (ricontrasta, from its result) until the next action or turn card. The turn cards, scatto, tiro-al-volo and tiro-ad-effetto, are played in one's own turn, outside any contrast, shot or set-up, and last for that turn. An action is a run, a pass, a cross, a shot, a contrast or `end`.",
        "Ogni carta 01L ha il suo momento. Palla-fuori, ricontrasta e adrenalina riguardano un singolo contrasto o tiro: si giocano da quando è dichiarato (ricontrasta, da quando se ne conosce l'esito) fino alla successiva azione o carta di turno. Le carte di turno, cioè scatto, tiro-al-volo e tiro-ad-effetto, si giocano nel proprio turno, ma non durante un contrasto, un tiro o la preparazione di una ripresa, e valgono per quel turno. Sono azioni il movimento, il passaggio, il cross, il tiro, il contrasto e `fine`.",
    ),
    "rule/card.turn-cards": (
        "A coach may always play scatto, tiro-al-volo or tiro-ad-effetto before his turn's roll.",
        "Prima di lanciare i dadi del proprio turno si è sempre in tempo per scatto, tiro-al-volo o tiro-ad-effetto.",
    ),
    "rule/card.priority": (
        "Before the dice of a contrast or a shot, the coach whose turn it is has the first chance to play a card; after them, the coach who is losing has it. Each card played starts the asking again, and no card comes between the two rolls. A coach is asked whenever public facts allow a card: he holds some card, is within his limit, and the game has a card for that moment.",
        "Prima dei dadi di un contrasto o di un tiro, il primo a poter giocare una carta è chi è di turno; dopo i dadi, chi sta perdendo il confronto. Ogni carta giocata fa ricominciare il giro, e tra i due lanci non si giocano carte. Un giocatore viene interpellato ogni volta che, per quanto tutti sanno, potrebbe giocarne una: ha carte in mano, non ha raggiunto il limite, e nel gioco esiste una carta adatta al momento.",
    ),
    "rule/card.scatto": (
        "The scatto card lets one of the coach's footballers run up to {scatto:square} more.",
        "Con la carta scatto un proprio calciatore può percorrere fino a {scatto:square} in più.",
    ),
    "rule/card.scatto-cost": (
        "A footballer uses the extra squares of a scatto before his ordinary ones.",
        "Un calciatore usa le caselle in più dello scatto prima di quelle normali.",
    ),
    "rule/card.ricontrasta": (
        "The ricontrasta card repeats the last contrast straight away, with the same two footballers.",
        "Con la carta ricontrasta l'ultimo contrasto si ripete subito, con gli stessi due calciatori.",
    ),
    "rule/card.ricontrasta-how": (
        "Either coach may play ricontrasta, and it costs no points. The winner of the first contrast is the carrier in the second, and cards played on the first no longer count. Ricontrasta cannot answer palla-fuori or a shot.",
        "Entrambe le squadre possono giocare ricontrasta, senza spendere punti. Chi ha vinto il primo contrasto è il portatore di palla nel secondo, e le carte giocate sul primo non contano più. Con ricontrasta non si può rispondere a palla-fuori né a un tiro.",
    ),
    "rule/card.tiro-al-volo": (
        "With the tiro-al-volo card (a volley), a shot costs no points.",
        "Con la carta tiro-al-volo, tirare non costa punti spostamento.",
    ),
    "rule/card.volley-how": (
        "A tiro-al-volo (a volley) needs no pass before it. It follows the same line as any shot, and the keeper saves it in the same way.",
        "Il tiro al volo non deve essere preceduto da un passaggio. Traiettoria e parata sono quelle di un tiro normale.",
    ),
    "rule/card.tiro-ad-effetto": (
        "With the tiro-ad-effetto card (a curl), a shot's line may shift one square sideways.",
        "Con la carta tiro-ad-effetto la traiettoria del tiro può spostarsi di lato di una casella.",
    ),
    "rule/card.curl-shape": (
        "In a tiro-ad-effetto (a curl) the ball moves to the next parallel line once, anywhere on its way: a straight shot takes one diagonal step, and a diagonal shot one straight step. Each step heads for the target and costs a point. One clear way is enough, and the shot does not have to bend.",
        "Nel tiro ad effetto la palla passa una sola volta, in un punto qualsiasi, sulla linea parallela accanto: un tiro dritto fa un passo in diagonale, un tiro in diagonale fa un passo dritto. Ogni passo avvicina la palla al bersaglio e costa un punto. Basta che una traiettoria sia libera, e si può anche tirare senza effetto.",
    ),
    "rule/card.adrenalina": (
        "The adrenalina card adds {adrenalina} to the keeper's save. Only the keeper's coach may play it, and only on a shot.",
        "La carta adrenalina aggiunge {adrenalina} alla parata. Può giocarla solo la squadra del portiere, e solo su un tiro.",
    ),
    "rule/out.awarded": (
        "The coach who plays palla-fuori against the carrier in a contrast takes the restart: a throw-in, a corner or a goal kick.",
        "Chi gioca palla-fuori contro il portatore di palla in un contrasto batte la ripresa del gioco: rimessa laterale, calcio d'angolo o rinvio.",
    ),
    "rule/out.who": (
        "Palla-fuori may be played only in a contrast, and only by the opponent of the footballer who carried the ball into it.",
        "Palla-fuori si gioca solo in un contrasto, e può giocarla solo l'avversario di chi aveva la palla all'inizio del contrasto.",
    ),
    "rule/out.wins": (
        "Palla-fuori makes the carrier lose the contrast, whether it is played before or after the dice, and whatever they show.",
        "Palla-fuori fa perdere il contrasto al portatore di palla, che sia giocata prima o dopo i dadi e qualunque sia il loro risultato.",
    ),
    "rule/out.band": (
        "Palla-fuori needs the carrier to be on the first or second square from a touchline or a goal line. A goal square counts as the first, and the challenger's square does not matter. Anywhere else the card is refused and stays in the hand.",
        "Per palla-fuori il portatore di palla deve stare sulla prima o sulla seconda casella da una linea laterale o di porta. Una casella di porta conta come la prima, e non importa dove sta chi contrasta. Altrove la carta non si può giocare e resta in mano.",
    ),
    "rule/out.throw-in": (
        "Palla-fuori gives a throw-in when the carrier is at least as near to a touchline as to a goal line, even on the corner square.",
        "Palla-fuori dà una rimessa laterale se il portatore di palla è più vicino alla linea laterale che a quella di porta, o alla stessa distanza, anche sulla casella d'angolo.",
    ),
    "rule/out.corner": (
        "Palla-fuori gives a corner when the carrier is nearer to his own goal line than to a touchline.",
        "Palla-fuori dà un calcio d'angolo se il portatore di palla è più vicino alla propria linea di porta che alla linea laterale.",
    ),
    "rule/out.goal-kick": (
        "Palla-fuori gives a goal kick when the carrier is nearer to the opponents' goal line than to a touchline. The kick follows the base game's rules.",
        "Palla-fuori dà un rinvio se il portatore di palla è più vicino alla linea di porta avversaria che alla linea laterale. Il rinvio si batte come nel gioco base.",
    ),
    "rule/out.goal-mouth": (
        "The 01L leaflet does not mention palla-fuori played right in front of the goal.",
        "Il regolamento 01L non parla di palla-fuori giocata proprio davanti alla porta.",
    ),
    "rule/restart.new-turn": (
        "A throw-in, a corner or a goal kick ends the turn in progress and begins a new one for the side that takes it. The set-up comes first; then any draw, substitution and card; then the roll. All limits start afresh.",
        "Una rimessa laterale, un calcio d'angolo o un rinvio chiude il turno in corso e ne apre uno nuovo per la squadra che batte. Prima si sistemano i calciatori; poi si può pescare, fare sostituzioni e giocare una carta; infine si lanciano i dadi. Tutti i limiti ripartono da zero.",
    ),
    "rule/throw-in.square": (
        "A throw-in is taken from the square by the touchline that is level with the carrier who lost the ball.",
        "La rimessa laterale si batte dalla casella a bordo campo all'altezza del calciatore che ha perso palla.",
    ),
    "rule/corner.square": (
        "A corner is taken from the corner square nearer to the carrier who lost the ball.",
        "Il calcio d'angolo si batte dalla casella d'angolo più vicina al calciatore che ha perso palla.",
    ),
    "rule/restart.square-taken": (
        "A footballer who stands on the square of a throw-in or a corner steps infield along his rank to the first free square. If that rank is full, he uses the next one towards halfway. Only the taker may then go to the square of the restart.",
        "Chi occupa la casella della rimessa laterale o del calcio d'angolo si sposta verso l'interno, lungo la sua riga, fino alla prima casella libera. Se la riga è piena, usa la successiva verso metà campo. Sulla casella della battuta può poi andare solo chi batte.",
    ),
    "rule/restart.taker": (
        "Any footballer of the side may take its throw-in or corner. He is put on the square of the restart, with the ball.",
        "Qualsiasi calciatore della squadra può battere la rimessa laterale o il calcio d'angolo: lo si mette, con la palla, sulla casella della battuta.",
    ),
    "rule/restart.taker-when": (
        "The taker of a corner is named before the free moves. The taker of a throw-in is named before, between or right after his side's free moves, or after the other side's. A taker stays on his square until the roll.",
        "Chi batte il calcio d'angolo si sceglie prima degli spostamenti liberi. Chi batte la rimessa laterale si sceglie prima, durante o subito dopo gli spostamenti liberi della sua squadra, oppure dopo quelli avversari. Chi batte resta fermo fino al lancio dei dadi.",
    ),
    "rule/restart.free-moves": (
        "Each coach has up to two free moves at a throw-in, and four at a corner.",
        "Ogni squadra ha fino a due spostamenti liberi prima di una rimessa laterale, e fino a quattro prima di un calcio d'angolo.",
    ),
    "rule/restart.free-reach": (
        "A free move at a throw-in or a corner puts one of the coach's own footballers on any empty square where he may stand. Each footballer may have one, and it uses neither points nor his limit of squares. There is no distance to keep from the taker.",
        "Prima di una rimessa laterale o di un calcio d'angolo, uno spostamento libero porta un proprio calciatore su qualunque casella vuota in cui può stare. Ogni calciatore può farne uno solo, che non costa punti e non conta nel suo limite di caselle. Non c'è una distanza da rispettare da chi batte.",
    ),
    "rule/restart.order": (
        "At a throw-in or a corner, the side that takes it makes all its free moves first, and then the other side makes its own.",
        "In una rimessa laterale o in un calcio d'angolo, prima fa tutti i suoi spostamenti liberi la squadra che batte, poi l'altra.",
    ),
    "rule/restart.taker-extra": (
        "The side that defends a throw-in or a corner always has its full number of free moves.",
        "La squadra che difende su una rimessa laterale o un calcio d'angolo ha sempre tutti i suoi spostamenti liberi.",
    ),
    "rule/throw-in.points": (
        "A throw-in's points are two dice plus six. The sign die is not rolled.",
        "I punti della rimessa laterale sono la somma di due dadi più sei. Il dado +/- non si lancia.",
    ),
    "rule/throw-in.first-pass": (
        "A throw-in starts with a pass, to a team-mate or an empty square.",
        "La rimessa laterale comincia con un passaggio, a un compagno o su una casella vuota.",
    ),
    "rule/throw-in.paid": (
        "The throw at a throw-in is a pass like any other, and is paid for from the throw-in's points.",
        "La battuta della rimessa laterale è un passaggio come gli altri, e si paga con i punti della rimessa.",
    ),
    "rule/restart.no-pass": (
        "If the taker of a throw-in or a goal kick has no legal pass, his side does not have to pass first.",
        "Se chi batte una rimessa laterale o un rinvio non ha nessun passaggio valido, la squadra non è obbligata a cominciare con un passaggio.",
    ),
    "rule/throw-in.later-shot": (
        "A throw-in cannot be shot straight at goal, because its first action is a pass.",
        "Non si può tirare direttamente dalla rimessa laterale, perché la prima azione è un passaggio.",
    ),
    "rule/corner.points": (
        "A corner's points are two dice plus six, and pay for passes, runs and a shot. The sign die is rolled too.",
        "I punti del calcio d'angolo sono la somma di due dadi più sei, e servono per passare, muoversi e tirare. Si lancia anche il dado +/-.",
    ),
    "rule/corner.any-order": (
        "A corner's points may be spent in any order, so footballers may run before the ball is kicked.",
        "I punti del calcio d'angolo si spendono in qualunque ordine: si possono muovere i calciatori anche prima di battere.",
    ),
    "rule/corner.sign": (
        "At a corner, a plus on the sign die lets the ball fly over opponents. With a minus, opponents block it.",
        "Nel calcio d'angolo, se il dado +/- dà il più la palla può scavalcare gli avversari; se dà il meno, non può.",
    ),
    "rule/corner.sign-scope": (
        "The sign die's plus or minus lasts as long at a goal kick as at a corner.",
        "Il segno del dado +/- dura nel rinvio quanto nel calcio d'angolo.",
    ),
    "rule/corner.cross": (
        "A cross is allowed only at a corner, and only with a plus on the sign die. The ball goes two squares diagonally, then parallel to the goal line: from a1 it goes b2, c3, d3, e3 and on.",
        "Si può crossare solo su calcio d'angolo, e solo se il dado +/- dà il più. La palla fa due caselle in diagonale, poi corre parallela alla linea di porta: da a1 passa per b2, c3, d3, e3 e così via.",
    ),
    "rule/corner.cross-how": (
        "A cross must be the ball's first movement, from the corner square. It costs a point a square, and ends like a pass on any square of the third rank from the goal line, at the bend or beyond.",
        "Il cross deve essere il primo movimento della palla, dalla casella d'angolo. Costa un punto a casella e finisce, come un passaggio, su una casella della terza riga dal fondo, dal punto in cui curva in poi.",
    ),
    "reading/two_starters=forbidden": (
        "Two expansion footballers, such as Liberos, cannot both start: they would cost six cards, and a coach has five.",
        "Due calciatori delle espansioni, come i Liberi, non possono essere entrambi titolari: costerebbero sei carte, e se ne hanno cinque.",
    ),
    "reading/two_starters=allowed": (
        "Two expansion footballers, such as Liberos, may both start, and their coach still begins with two cards.",
        "Due calciatori delle espansioni, come i Liberi, possono essere entrambi titolari, e si comincia comunque con due carte.",
    ),
    "reading/card_limit=per-coach": (
        "Each coach may play one card a turn, of whichever deck.",
        "Ognuno può giocare una carta a turno, di qualunque mazzo.",
    ),
    "reading/card_limit=per-deck": (
        "Each coach may play one card of each deck in a turn.",
        "In un turno ognuno può giocare una carta per ciascun mazzo.",
    ),
    "reading/card_limit=shared": (
        "The two coaches may play only one card a turn between them.",
        "In un turno si può giocare una sola carta in tutto, fra i due giocatori.",
    ),
    "reading/turn_cards=any-time": (
        "Scatto, tiro-al-volo or tiro-ad-effetto may be played between any two actions of one's own turn.",
        "Scatto, tiro-al-volo e tiro-ad-effetto si possono giocare tra due azioni qualsiasi del proprio turno.",
    ),
    "reading/turn_cards=before-action": (
        "Scatto, tiro-al-volo or tiro-ad-effetto may be played only before the first action of one's own turn.",
        "Scatto, tiro-al-volo e tiro-ad-effetto si possono giocare solo finché non si fa la prima azione del proprio turno.",
    ),
    "reading/scatto=free": (
        "The extra squares of a scatto cost no points, and do not count against the footballer's limit.",
        "Le caselle in più dello scatto non costano punti e non contano nel limite del calciatore.",
    ),
    "reading/scatto=paid": (
        "A scatto raises the footballer's limit, but its extra squares cost points as usual.",
        "Lo scatto alza il limite del calciatore, ma le caselle in più costano punti come le altre.",
    ),
    "reading/goal_mouth=restart": (
        "Palla-fuori gives a corner or a goal kick even right in front of the goal.",
        "Palla-fuori dà un calcio d'angolo o un rinvio anche davanti alla porta.",
    ),
    "reading/goal_mouth=refused": (
        "Palla-fuori cannot be played where the ball would leave through the goal.",
        "Palla-fuori non si può giocare dove la palla uscirebbe attraverso la porta.",
    ),
    "reading/taker=extra": (
        "The taker of a throw-in or a corner does not use up one of his side's free moves.",
        "Chi batte una rimessa laterale o un calcio d'angolo non conta tra gli spostamenti liberi della sua squadra.",
    ),
    "reading/taker=counted": (
        "The taker of a throw-in or a corner uses up one of his side's free moves.",
        "Chi batte una rimessa laterale o un calcio d'angolo conta come uno degli spostamenti liberi della sua squadra.",
    ),
    "reading/shot_after_throw_in=allowed": (
        "After a throw-in, the side may shoot later in the same turn.",
        "Dopo aver battuto una rimessa laterale si può tirare nello stesso turno.",
    ),
    "reading/shot_after_throw_in=forbidden": (
        "No shot is allowed in the turn of a throw-in.",
        "Nel turno di una rimessa laterale non si può tirare.",
    ),
    "reading/corner_sign=whole-turn": (
        "At a corner, the sign die's plus or minus holds for every pass and shot of the turn.",
        "Nel calcio d'angolo il segno del dado +/- vale per tutti i passaggi e i tiri del turno.",
    ),
    "reading/corner_sign=first-kick": (
        "At a corner, the sign die's plus or minus holds for the first kick only.",
        "Nel calcio d'angolo il segno del dado +/- vale solo per il primo tocco.",
    ),
    "rules/other": ("With `{setting}`: {text}", "Con `{setting}`: {text}"),
    "value/diagonal": ("diagonally too", "anche in diagonale"),
    "value/orthogonal": ("but not diagonally", "ma non in diagonale"),
    "value/carrier": ("the carrier", "chi ha la palla"),
    "value/challenger": ("the challenger", "chi contrasta"),
    "value/keeper": ("the keeper", "il portiere"),
    "value/shooter": ("the shooter", "chi tira"),
    "value/any": ("from any distance", "da qualunque distanza"),
    "value/range": ("from at most {n:square}", "da non più di {n:square}"),
    "chapter/pitch": ("Pitch and footballers", "Campo e calciatori"),
    "chapter/squads": (
        "Squads, opening cards and kick-off",
        "Squadre, carte iniziali e calcio d'inizio",
    ),
    "chapter/turn": ("A turn", "Il turno"),
    "chapter/duels": ("Contrasts and shots", "Contrasti e tiri"),
    "chapter/cards": ("Cards", "Le carte"),
    "chapter/restarts": ("Palla fuori and restarts", "Palla fuori e riprese del gioco"),
    "meaning/printed": ("The 01L leaflet says so.", "Lo dice il regolamento 01L."),
    "meaning/published": (
        "It is a rule of the base game, from a published source.",
        "È una regola del gioco base, tratta da una fonte pubblicata.",
    ),
    "meaning/reading": (
        "The 01L leaflet can be read in more than one way, and we find this one the likeliest.",
        "Il regolamento 01L si può leggere in più modi, e questo ci sembra il più probabile.",
    ),
    "meaning/stand-in": (
        "Our sources do not say. It is our own rule, not the author's, and the original rulebook may differ.",
        "Le nostre fonti non ne parlano. È una regola nostra, non dell'autore: il regolamento originale può essere diverso.",
    ),
    "meaning/custom": (
        "Your ruleset changed this rule's value.",
        "Il valore di questa regola viene dal tuo file di regole.",
    ),
    "basics/aim": (
        "AIM: score more goals. A match lasts {length}, with {fielded} footballers a side.",
        "SCOPO: segnare più gol. Si gioca in {fielded} contro {fielded} e la partita dura {length}.",
    ),
    "basics/marks": (
        "MARKS: a 4A2 is an attacker who runs up to 4 squares a turn and adds 2 to contrasts and shots in his zone. The zones are the flanks for T, midfield for C, near their goal for D and P, near the other for A, and his own half for L.",
        "SIGLE: 4A2 è un attaccante che fa fino a 4 caselle a turno e nella sua zona ha +2 in contrasti e tiri. Zone: le fasce per T, il centrocampo per C, la propria area per D e P, quella avversaria per A, la propria metà per il Libero (L).",
    ),
    "basics/turn": (
        "TURN*: draw a card, roll two dice, and spend the points, one a square. Run any way but diagonally; pass in any straight line that no opponent blocks.",
        "TURNO*: pesca, lancia due dadi e spendi i punti, uno a casella. Non ci si muove in diagonale; si passa lungo qualsiasi linea retta libera da avversari.",
    ),
    "basics/contrast": (
        "CONTRAST*: next to the carrier, pay {cost:point}; both roll {contrast_dice:die} and add any bonus. The higher has the ball.",
        "CONTRASTO*: accanto a chi ha la palla, spendi {cost:point}; entrambi lanciate {contrast_dice:die} e aggiungete il bonus. La palla va a chi ottiene di più.",
    ),
    "basics/shot": (
        "SHOT*: pay for a straight line to a goal square, then beat the keeper's roll.",
        "TIRO*: paga la linea retta fino alla porta, poi supera il portiere ai dadi.",
    ),
    "basics/cards": (
        "CARDS: one a turn; base cards* before the dice, 01L cards after them too. scatto: run {scatto} more. ricontrasta: contrast again. tiro-al-volo: a free shot. tiro-ad-effetto: bend a shot. adrenalina: +{adrenalina} on a save. palla-fuori: in a contrast within two squares of a line, put the ball out and take the restart.",
        "CARTE: una a turno; quelle base* prima dei dadi, le 01L anche dopo. scatto: {scatto} caselle in più. ricontrasta: nuovo contrasto. tiro-al-volo: tiro gratis. tiro-ad-effetto: tiro a giro. adrenalina: +{adrenalina} alla parata. palla-fuori: in un contrasto entro due caselle da una linea, la palla esce e batti tu.",
    ),
    "basics/restarts": (
        "RESTARTS: two dice plus six, after 2 free moves each (throw-in) or 4 (corner).",
        "RIPRESE: due dadi più sei, dopo 2 spostamenti liberi (rimessa) o 4 (angolo).",
    ),
    "basics/stand-in": (
        "* Our guess, not the author's rule: we lack this part of the base rulebook.",
        "* Ipotesi nostra, non dell'autore: questa parte del regolamento base ci manca.",
    ),
    "setting/heading": (
        "A calcio-zona ruleset. Keep only the lines that you change.\nEach comment ends with the rule that the value sets, and that rule's basis.",
        "Un file di regole per calcio-zona. Basta tenere le righe che modifichi.\nOgni commento termina con la regola a cui si riferisce il valore e con la sua origine.",
    ),
    "setting/pitch.files": (
        "Squares across: even, 6 to 26",
        "Caselle in larghezza: pari, da 6 a 26",
    ),
    "setting/pitch.ranks": (
        "Squares along: even, 8 to 60",
        "Caselle in lunghezza: pari, da 8 a 60",
    ),
    "setting/pitch.goal_width": ("Goal squares in each goal: even", "Caselle di ogni porta: pari"),
    "setting/pitch.flank": (
        "The width of each flank, in squares",
        "La larghezza di ogni fascia, in caselle",
    ),
    "setting/pitch.goal_zone": (
        "The depth of the zone before each goal, in squares",
        "La profondità della zona davanti a ogni porta, in caselle",
    ),
    "setting/squad.starters": (
        "The starters, with one keeper (P); their number is the size of a side",
        "I titolari, tra cui un portiere (P); il loro numero dice in quanti si gioca",
    ),
    "setting/squad.bench": (
        "The base footballers on the bench",
        "I calciatori del gioco base in panchina",
    ),
    "setting/squad.liberos": (
        "The expansion footballers called up: at most two",
        "I calciatori delle espansioni convocati: al massimo due",
    ),
    "setting/match.length": (
        'Such as "6 goals" or "45 minutes"',
        'Per esempio "6 gol" o "45 minuti"',
    ),
    "setting/match.turns_per_minute": (
        "Where bots play, the turns in a minute",
        "Quando giocano i bot, i turni in un minuto",
    ),
    "setting/match.stall_turns": (
        "Where bots play, the goalless turns that end a match",
        "Quando giocano i bot, i turni senza gol che chiudono la partita",
    ),
    "setting/draw.hand_limit": (
        "A coach draws only while he holds fewer cards than this",
        "Si pesca solo se le carte in mano sono meno di queste",
    ),
    "setting/draw.per_turn": (
        "Cards that a coach may draw in a turn",
        "Carte che si possono pescare in un turno",
    ),
    "setting/contrast.diagonal": (
        "Whether a contrast may be diagonal",
        "Se si può contrastare in diagonale",
    ),
    "setting/contrast.cost": ("Points that a contrast costs", "Il costo di un contrasto, in punti"),
    "setting/contrast.dice": (
        "Dice that each side rolls in a contrast",
        "Quanti dadi lancia ognuno in un contrasto",
    ),
    "setting/contrast.tie": (
        'Who wins a tie: "carrier" or "challenger"',
        'Chi vince in caso di parità: "carrier" (chi ha la palla) o "challenger" (chi contrasta)',
    ),
    "setting/shot.range": (
        "The longest shot, in squares; 0 means no limit",
        "La distanza massima di un tiro, in caselle; 0 vuol dire nessun limite",
    ),
    "setting/shot.dice": (
        "Dice rolled for a shot, and for its save",
        "Quanti dadi si lanciano per il tiro, e quanti per la parata",
    ),
    "setting/shot.tie": (
        'Who wins a tie: "keeper" or "shooter"',
        'Chi vince in caso di parità: "keeper" (il portiere) o "shooter" (chi tira)',
    ),
    "setting/goal_kick.bonus": (
        "Points added to a goal kick's dice",
        "Punti aggiunti ai dadi del rinvio",
    ),
    "setting/readings.two_starters": (
        "Whether two Liberos may both start",
        "Se due Liberi possono essere entrambi titolari",
    ),
    "setting/readings.card_limit": (
        'How "one card a turn" is counted',
        'Come si conta "una carta a turno"',
    ),
    "setting/readings.turn_cards": (
        "When scatto, tiro-al-volo and tiro-ad-effetto may be played",
        "Quando si possono giocare scatto, tiro-al-volo e tiro-ad-effetto",
    ),
    "setting/readings.scatto": (
        "Whether a scatto's squares cost points",
        "Se le caselle dello scatto costano punti",
    ),
    "setting/readings.goal_mouth": (
        "What palla-fuori does in front of the goal",
        "Che cosa succede con palla-fuori davanti alla porta",
    ),
    "setting/readings.taker": (
        "Whether the taker uses a free move",
        "Se chi batte conta tra gli spostamenti liberi",
    ),
    "setting/readings.shot_after_throw_in": (
        "Whether a side may shoot in the turn of a throw-in",
        "Se si può tirare nel turno di una rimessa laterale",
    ),
    "setting/readings.corner_sign": (
        "How long the sign die's plus or minus holds",
        "Per quanto vale il segno del dado +/-",
    ),
    "setting/deck.base": (
        'A deck listed here replaces the whole of ours. For a card that the referee applies, write effect = "manual"',
        'Un mazzo elencato qui sostituisce per intero il nostro. Per una carta applicata dall\'arbitro, scrivi effect = "manual"',
    ),
    "setting/deck.01l": ("An expansion's deck", "Il mazzo di un'espansione"),
    "book/title": ("Rulebook", "Regolamento"),
    "book/intro": (
        "Calcio Zona Action is by Sergio Fersini, published by SerferGiochi. This unofficial rulebook gives the rules as calcio-zona plays them under its default ruleset, in our own words. We have the leaflet of expansion 01L and only fragments of the base game, so each rule is marked with its basis: where it comes from. `calcio-zona rules` prints the same text.",
        "Calcio Zona Action è un gioco di Sergio Fersini, edito da SerferGiochi. Questo regolamento non ufficiale espone con parole nostre le regole che calcio-zona applica con i valori predefiniti. Abbiamo il regolamento dell'espansione 01L e solo frammenti di quello del gioco base, perciò di ogni regola indichiamo l'origine. `calcio-zona rules --lang it` stampa lo stesso testo.",
    ),
    "book/basis": ("basis", "origine"),
    "book/meaning": ("meaning", "significato"),
    "book/rule": ("rule", "regola"),
    "book/sources": ("Sources of the published rules", "Fonti delle regole pubblicate"),
    "book/sources-note": (
        "We could read only the beginning of each source.",
        "Di ogni fonte abbiamo potuto leggere solo l'inizio.",
    ),
    "book/cross": (
        "The cross from a1: two squares diagonally, then along the third rank.",
        "Il cross da a1: due caselle in diagonale, poi lungo la terza riga.",
    ),
    "book/curl": (
        "A curled shot steps once onto the next line, round a defender.",
        "Nel tiro ad effetto la palla passa una volta sulla linea accanto e aggira il difensore.",
    ),
    "book/bands": (
        "What palla-fuori gives against a home carrier: T is a throw-in, C a corner, G a goal kick.",
        "Che cosa dà palla-fuori quando ha la palla la squadra di casa: L rimessa laterale, A calcio d'angolo, R rinvio.",
    ),
    "book/letters": ("TCG", "LAR"),
}
