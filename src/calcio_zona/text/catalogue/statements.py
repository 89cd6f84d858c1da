"""The rules in words, the game on one screen, and the comments of a ruleset file."""

MESSAGES = {
    "rule/pitch.size": (
        "The pitch is {files} files wide and {ranks} ranks long, in two equal halves. Home defends rank 1.",
        "Il campo è largo {files} colonne e lungo {ranks} righe, in due metà uguali. La squadra di casa difende la riga 1.",
    ),
    "rule/pitch.goal": (
        "A goal is {goal_width} squares just behind the middle of its goal line. Only its own keeper may stand on them or cross them.",
        "La porta è fatta di {goal_width} caselle subito dietro il centro della linea di porta. Può starci o attraversarle solo il suo portiere.",
    ),
    "rule/pitch.one-per-square": (
        "A square holds one footballer.",
        "Su una casella sta un solo calciatore.",
    ),
    "rule/zone.roles": (
        "Each role has a zone: both flanks for T (wing back), the midfield for C, the zone before their own goal for D and P (keeper), the one before the other goal for A. Anyone may go anywhere.",
        "Ogni ruolo ha una zona di competenza: le due fasce per T (terzino), il centrocampo per C, la zona davanti alla propria porta per D e P (portiere), quella davanti alla porta avversaria per A. Tutti possono andare ovunque.",
    ),
    "rule/zone.sizes": (
        "Each flank is {flank:file} wide, from end to end. Between the flanks, a goal's zone is its goal squares and the nearest {goal_zone:rank}; the rest is midfield.",
        "Ogni fascia è larga {flank:file}, da un fondo all'altro. Tra le fasce, la zona di una porta comprende le sue caselle e si estende per {goal_zone:rank}; il resto è centrocampo.",
    ),
    "rule/zone.bonus": (
        "A footballer adds his bonus to a contrast or a shot only while he himself stands in his zone.",
        "Un calciatore somma il bonus a un contrasto o a un tiro solo mentre sta lui stesso nella sua zona.",
    ),
    "rule/zone.libero": (
        "The Libero (L) has all of his own half as his zone, flanks included.",
        "Il Libero (L) ha come zona tutta la sua metà del campo, fasce comprese.",
    ),
    "rule/squad.size": (
        "A side calls up {called} base footballers and fields {fielded}, one of them the keeper.",
        "Una squadra convoca {called} calciatori del gioco base e ne schiera {fielded}, portiere compreso.",
    ),
    "rule/squad.stats": (
        "Starters: {starters}. Bench: {bench}. Liberos, on the bench too: {liberos}. Of our marks only 4A2 is a known miniature.",
        "Titolari: {starters}. Panchina: {bench}. Liberi, anch'essi in panchina: {liberos}. Delle nostre sigle solo 4A2 è una miniatura nota.",
    ),
    "rule/squad.call-ups": (
        "A side may add up to two expansion footballers to its squad.",
        "Una squadra può aggiungere alla rosa fino a due calciatori delle espansioni.",
    ),
    "rule/deck.01l": (
        "The expansion's cards: {expansion}.",
        "Le carte dell'espansione: {expansion}.",
    ),
    "rule/deck.base": (
        "The base cards: {base}. The real ones are unknown to us; a ruleset can list them. A `manual` card, or any base card named from an unknown hand, counts as played and leaves its effect to the referee.",
        "Le carte base: {base}. Quelle vere non le conosciamo; un regolamento può elencarle. Una carta `manual`, o una carta base qualsiasi nominata da una mano ignota, conta come giocata e lascia l'effetto all'arbitro.",
    ),
    "rule/deck.separate": (
        "Decks stay apart. A played card goes under its own deck, and comes round again in order.",
        "I mazzi restano divisi. Una carta giocata finisce in fondo al suo mazzo, e ritorna nello stesso ordine.",
    ),
    "rule/hand.opening": (
        "A coach starts with five cards: one of each expansion deck, and base cards for the rest.",
        "Si comincia con cinque carte: una per ogni mazzo di espansione, e per il resto carte base.",
    ),
    "rule/hand.expansion-start": (
        "With an expansion footballer among his starters, he starts with two cards only.",
        "Con un calciatore delle espansioni tra i titolari, si comincia con due sole carte.",
    ),
    "rule/hand.short-split": (
        "Those two are a 01L card and a base card, and there is nothing more to pay.",
        "Quelle due sono una carta 01L e una carta base, e non c'è altro da pagare.",
    ),
    "rule/squad.two-starters": (
        "The leaflet prices one starter only.",
        "Il foglio dà il prezzo di un solo titolare.",
    ),
    "rule/match.length": (
        "The coaches agree on 4, 6, 8 or 10 goals in all, so that a draw is possible, or on 45, 60 or 90 minutes. More goals wins. Unless they say: {length}.",
        "Ci si accorda su 4, 6, 8 o 10 gol in tutto, quindi si può pareggiare, oppure su 45, 60 o 90 minuti. Vince chi segna di più. Se non si dice nulla: {length}.",
    ),
    "rule/match.stall": (
        "A timed match ends when the referee calls full time. Where bots play, a minute is {turns_per_minute:turn}, and {stall_turns:turn} without a goal end any match as it stands.",
        "Una partita a tempo finisce al fischio dell'arbitro. Quando giocano i bot, un minuto vale {turns_per_minute:turn}, e dopo {stall_turns:turn} senza gol ogni partita finisce così com'è.",
    ),
    "rule/match.toss": (
        "Each coach rolls two dice, and the higher kicks off.",
        "Ognuno tira due dadi, e chi fa di più batte il calcio d'inizio.",
    ),
    "rule/match.toss-tie": (
        "Home rolls first. On equal totals both roll again.",
        "Tira per prima la squadra di casa. In caso di parità si ripete.",
    ),
    "rule/kickoff.setup": (
        "At a kick-off everyone is in his own half, and the keeper on a goal square. The centre circle holds two of the kicking side and nobody else.",
        "Al calcio d'inizio ognuno è nella propria metà campo, e il portiere su una casella di porta. Nel cerchio di centrocampo stanno due di chi batte e nessun altro.",
    ),
    "rule/kickoff.squares": (
        "The circle is the central 4 by 4 block without its corners. A side stands as at its last kick-off, or at first by role, with two forwards of the kicking side on {home_spot} or {away_spot}, the ball on the first. Each coach, the kicker first, may then place each footballer once; placing one on a kicker's square swaps the two. An ordinary turn follows.",
        "Il cerchio è il blocco centrale di 4 per 4 senza gli angoli. Una squadra si schiera come al suo ultimo calcio d'inizio, o la prima volta per ruolo, con due attaccanti di chi batte in {home_spot} oppure {away_spot}, e la palla sulla prima. Poi ognuno, a partire da chi batte, può piazzare ogni calciatore una volta; piazzarne uno sulla casella di un battitore li scambia. Segue un turno normale.",
    ),
    "rule/kickoff.after-goal": (
        "The side that concedes a goal kicks off in the same way. Hands are kept.",
        "Chi subisce un gol batte il calcio d'inizio allo stesso modo. Le carte restano in mano.",
    ),
    "rule/turn.order": (
        "Coaches take turns. A coach may draw, substitute and play a card, in any order; he rolls; then he spends points on his own footballers until he says `end`, shoots, or the ball goes out.",
        "Si gioca a turno. Si può pescare, cambiare e giocare una carta, in qualunque ordine; si tirano i dadi; poi si spendono i punti con i propri calciatori finché si dice `fine`, si tira in porta o la palla esce.",
    ),
    "rule/turn.points": (
        "Two dice give one pool of points for footballers and ball. A square run or flown costs one, diagonals too; carrying the ball is free. Points left over are lost.",
        "Due dadi danno i punti spostamento, comuni a calciatori e palla. Ogni casella corsa o percorsa dalla palla ne costa uno, anche in diagonale; portare palla non costa altro. I punti avanzati si perdono.",
    ),
    "rule/card.draw": (
        "Before his roll, a coach with fewer than {hand_limit:card} may draw {per_turn:card} a turn.",
        "Prima dei dadi, chi ha meno di {hand_limit:card} può pescare {per_turn:card} a turno.",
    ),
    "rule/card.draw-choice": (
        "He picks the deck that he draws from.",
        "Il mazzo da cui pescare è a sua scelta.",
    ),
    "rule/move.path": (
        "Footballers run along files and ranks, never diagonally.",
        "I calciatori corrono lungo colonne e righe, mai in diagonale.",
    ),
    "rule/move.way": (
        "A run takes the shortest way round other footballers, and pays for its length. A footballer may run several times in a turn.",
        "Una corsa segue la via più breve attorno agli altri calciatori, e ne paga la lunghezza. Un calciatore può correre più volte in un turno.",
    ),
    "rule/move.limit": (
        "The first number of a footballer's mark is the most squares that he runs in a turn.",
        "Il primo numero della sigla è il massimo di caselle che un calciatore corre in un turno.",
    ),
    "rule/ball.possession": (
        "Whoever stands on the ball has it and carries it. A loose ball blocks nobody, and is taken by ending a run on it. Only the carrier passes or shoots.",
        "Chi sta sulla palla ce l'ha e la porta con sé. Una palla libera non ostacola nessuno, e si prende finendoci sopra una corsa. Solo il portatore passa o tira.",
    ),
    "rule/ball.line": (
        "A pass or a shot follows one straight line: a file, a rank or a diagonal.",
        "Un passaggio o un tiro segue una sola linea retta: colonna, riga o diagonale.",
    ),
    "rule/ball.blocked": (
        "Team-mates let the ball through. Opponents do not.",
        "I compagni lasciano passare la palla. Gli avversari no.",
    ),
    "rule/pass.target": (
        "A pass ends on a team-mate or an empty square of the pitch, never on an opponent or an empty goal square.",
        "Un passaggio finisce su un compagno o su una casella vuota del campo, mai su un avversario o su una casella di porta vuota.",
    ),
    "rule/sub.when": (
        "A coach substitutes freely before his roll. The newcomer takes the square, and the ball, of the one who leaves for good. Keepers replace only keepers, and only keepers replace them.",
        "Le sostituzioni si fanno liberamente prima dei propri dadi. Chi entra prende la casella, e la palla, di chi esce per sempre. Un portiere si cambia solo con un portiere.",
    ),
    "rule/sub.cost": (
        "An expansion footballer comes on for three cards from the hand, of any deck.",
        "Un calciatore delle espansioni entra al prezzo di tre carte dalla mano, di qualunque mazzo.",
    ),
    "rule/sub.discards": (
        "Those cards go face down under their decks, in the order named, and do not count as played. Taking him off is free.",
        "Quelle carte vanno coperte in fondo ai loro mazzi, nell'ordine indicato, e non contano come giocate. Farlo uscire è gratis.",
    ),
    "rule/contrast.reach": (
        "A footballer next to the opposing carrier, {reach}, may challenge him for {cost:point}.",
        "Un calciatore accanto al portatore avversario, {reach}, può contrastarlo spendendo {cost:point}.",
    ),
    "rule/contrast.once": (
        "A footballer challenges once a turn at most.",
        "Un calciatore contrasta al massimo una volta a turno.",
    ),
    "rule/contrast.result": (
        "Each side adds up {contrast_dice:die}, bonus and card, the coach whose turn it is first. The higher has the ball on his own square; a tie goes to {contrast_tie}. Nobody moves, and the turn goes on.",
        "Ognuno somma {contrast_dice:die}, bonus e carta, a partire da chi è di turno. Chi fa di più ha la palla sulla propria casella; in parità vince {contrast_tie}. Nessuno si sposta, e il turno continua.",
    ),
    "rule/shot.target": (
        "A shot is aimed at one of the opponents' goal squares, {shot_range}, and stays on the pitch until it gets there. The keeper does not block it: he tries to save it.",
        "Un tiro mira a una casella della porta avversaria, {shot_range}, e resta in campo finché non ci arriva. Il portiere non lo ostacola: prova a pararlo.",
    ),
    "rule/shot.result": (
        "Shot and save each add up {shot_dice:die}, bonus and card, the shooter first. A higher shot is a goal; a tie goes to {shot_tie}. Against a keeper outside his zone it is a goal, with no dice and no cards. A save leads to a goal kick.",
        "Tiro e parata sommano ciascuno {shot_dice:die}, bonus e carta, prima il tiro. Se il tiro è più alto è gol; in parità vince {shot_tie}. Se il portiere è fuori dalla sua zona è gol, senza dadi né carte. Dopo una parata c'è il rinvio.",
    ),
    "rule/goal-kick.procedure": (
        "At a goal kick the keeper takes the ball to his nearest goal square, and his side's turn begins. He rolls two dice, plus {goal_kick}, and the sign die, which works as at a corner but gives no cross. He passes first. There are no free moves.",
        "Al rinvio il portiere porta la palla sulla casella di porta più vicina, e comincia il turno della sua squadra. Tira due dadi, più {goal_kick}, e il dado più/meno, che vale come al calcio d'angolo ma non dà il cross. Per prima cosa passa. Non ci sono spostamenti liberi.",
    ),
    "rule/dice.sign": (
        "The sign die is as likely to show plus as minus. Only corners and goal kicks use it.",
        "Il dado più/meno dà i due segni con la stessa probabilità. Si usa solo per calci d'angolo e rinvii.",
    ),
    "rule/referee.correction": (
        "The referee enters fouls, bookings and anything else that these rules lack as corrections. A second booking sends a footballer off. A side always has a keeper.",
        "Falli, ammonizioni e tutto ciò che manca a queste regole li inserisce l'arbitro come correzioni. Alla seconda ammonizione si è espulsi. Una squadra ha sempre un portiere.",
    ),
    "rule/card.held": (
        "A coach can play, or pay with, only the cards in his hand.",
        "Si può giocare, o usare per pagare, solo una carta che si ha in mano.",
    ),
    "rule/card.one-per-turn": ("The limit is one card a turn.", "Il limite è una carta a turno."),
    "rule/card.limit-scope": (
        "The limit holds in every turn, a coach's own or the other's.",
        "Il limite vale in ogni turno, proprio o dell'avversario.",
    ),
    "rule/card.base-timing": (
        "A base card comes before the dice, not after.",
        "Una carta base viene prima dei dadi, non dopo.",
    ),
    "rule/card.base-roll": (
        "Those are the dice that the card changes: the turn's, a contrast's or a shot's.",
        "I dadi sono quelli che la carta modifica: del turno, di un contrasto o di un tiro.",
    ),
    "rule/card.window": (
        "A 01L card may also follow the dice, up to the next action.",
        "Una carta 01L può anche seguire i dadi, fino all'azione successiva.",
    ),
    "rule/card.moment": (
        "The actions are a run, a pass, a cross, a shot, a contrast and `end`. palla-fuori, ricontrasta and adrenalina belong to one contrast or shot, from its announcement (ricontrasta: its result) to the next action or turn card. The turn cards are scatto, tiro-al-volo and tiro-ad-effetto: they are played in one's own turn, outside any contrast, shot or set-up, and last for that turn.",
        "Sono azioni la corsa, il passaggio, il cross, il tiro, il contrasto e `fine`. palla-fuori, ricontrasta e adrenalina appartengono a un contrasto o a un tiro, dall'annuncio (ricontrasta: dall'esito) fino alla successiva azione o carta di turno. Le carte di turno sono scatto, tiro-al-volo e tiro-ad-effetto: si giocano nel proprio turno, fuori da contrasti, tiri e preparativi, e durano per quel turno.",
    ),
    "rule/card.turn-cards": (
        "Before the roll it is always in time.",
        "Prima dei dadi è sempre in tempo.",
    ),
    "rule/card.priority": (
        "Before the dice of a contrast or a shot, the coach whose turn it is is asked for a card first; after them, the one who is behind. Each card starts the asking again. No card comes between the two rolls. Who is asked depends on public facts: he holds some card, is within his limit, and the game has a card for that moment.",
        "Prima dei dadi di un contrasto o di un tiro decide per primo se giocare una carta chi è di turno; dopo, chi sta perdendo. Ogni carta fa ricominciare il giro. Tra i due lanci non si giocano carte. Chi viene interpellato dipende da fatti pubblici: ha qualche carta, è entro il limite, e nel gioco esiste una carta per quel momento.",
    ),
    "rule/card.scatto": (
        "Scatto lets one of the coach's footballers run up to {scatto:square} more.",
        "Con scatto un proprio calciatore corre fino a {scatto:square} in più.",
    ),
    "rule/card.scatto-cost": ("They are used before his others.", "Si usano prima delle altre."),
    "rule/card.ricontrasta": (
        "Ricontrasta makes the two footballers of the last contrast have another, straight away.",
        "Con ricontrasta i due calciatori dell'ultimo contrasto ne fanno subito un altro.",
    ),
    "rule/card.ricontrasta-how": (
        "Either coach may play it, for no points. The winner of the first contrast is now the carrier, and cards played on the first lapse. It does not answer palla-fuori or a shot.",
        "Possono giocarla entrambi, senza spendere punti. Chi ha vinto il primo contrasto è ora il portatore, e le carte giocate sul primo decadono. Non risponde a palla-fuori né a un tiro.",
    ),
    "rule/card.tiro-al-volo": (
        "With tiro-al-volo (a volley) the shot costs no points.",
        "Con tiro-al-volo il tiro non costa punti spostamento.",
    ),
    "rule/card.volley-how": (
        "A volley needs no pass before it. Its line and its save are the usual ones.",
        "Il tiro al volo non richiede un passaggio prima. Linea e parata sono le solite.",
    ),
    "rule/card.tiro-ad-effetto": (
        "With tiro-ad-effetto (a curl) the shot's line may shift one square sideways.",
        "Con tiro-ad-effetto la linea del tiro può scartare di lato di una casella.",
    ),
    "rule/card.curl-shape": (
        "Once, anywhere on its way, the ball moves to the next parallel line: a straight shot takes one diagonal step, a diagonal shot one straight step. Each step heads for the target and costs a point. One clear way is enough, and a plain line is still allowed.",
        "Una volta, in un punto qualsiasi, la palla passa sulla linea parallela accanto: un tiro dritto fa un passo in diagonale, uno diagonale fa un passo dritto. Ogni passo va verso il bersaglio e costa un punto. Basta una via libera, e la linea semplice resta ammessa.",
    ),
    "rule/card.adrenalina": (
        "Adrenalina adds {adrenalina} to the keeper's save. Only his coach plays it, and only on a shot.",
        "Adrenalina somma {adrenalina} alla parata del portiere. La gioca solo la sua squadra, e solo su un tiro.",
    ),
    "rule/out.awarded": (
        "The restart goes to the coach who plays palla-fuori against the carrier in a contrast.",
        "La ripresa spetta a chi gioca palla-fuori contro il portatore in un contrasto.",
    ),
    "rule/out.who": (
        "The card has no other use: it is played in a contrast, by the opponent of whoever carried the ball into it.",
        "La carta non ha altri usi: la gioca, in un contrasto, l'avversario di chi ci è entrato con la palla.",
    ),
    "rule/out.wins": (
        "The carrier then loses the contrast, before or after the dice and whatever they show.",
        "Il portatore perde allora il contrasto, prima o dopo i dadi e qualunque sia il loro esito.",
    ),
    "rule/out.band": (
        "The carrier must be on the first or second square from a touchline or a goal line; a goal square counts as the first, and the challenger's square does not matter. Otherwise the card is refused and stays in the hand.",
        "Il portatore deve essere entro due caselle da una linea laterale o di porta; una casella di porta conta come la prima, e quella di chi contrasta non importa. Altrimenti la carta non vale e resta in mano.",
    ),
    "rule/out.throw-in": (
        "If no goal line is nearer to him than the touchline, it is a throw-in, even on the corner square.",
        "Se nessuna linea di porta gli è più vicina della linea laterale, è rimessa laterale, anche sulla casella d'angolo.",
    ),
    "rule/out.corner": (
        "If his own goal line is nearer, it is a corner.",
        "Se è più vicina la propria linea di porta, è calcio d'angolo.",
    ),
    "rule/out.goal-kick": (
        "If the goal line that he attacks is nearer, it is a goal kick, by the base game's rules.",
        "Se è più vicina la linea di porta che attacca, è rinvio, secondo le regole del gioco base.",
    ),
    "rule/out.goal-mouth": (
        "The leaflet does not mention that place.",
        "Il foglio non parla di quel punto.",
    ),
    "rule/restart.new-turn": (
        "The interrupted turn is over, and the restart is a new turn of the side that takes it: set-up; then draw, substitution and card; then the roll. All limits start afresh.",
        "Il turno interrotto è finito, e la ripresa è un nuovo turno di chi la batte: preparativi; poi pescata, cambi e carta; poi i dadi. Tutti i limiti ripartono da zero.",
    ),
    "rule/throw-in.square": (
        "A throw-in is taken from the square by the touchline, on the carrier's rank.",
        "La rimessa laterale si batte dalla casella a bordo campo, sulla riga del portatore.",
    ),
    "rule/corner.square": (
        "A corner is taken from the corner square nearer to the carrier.",
        "Il calcio d'angolo si batte dalla casella d'angolo più vicina al portatore.",
    ),
    "rule/restart.square-taken": (
        "Anyone on that square steps infield along the rank to the first free square, or if the rank is full, along the next one towards halfway. Then only the taker may go there.",
        "Chi occupa quella casella si sposta verso l'interno lungo la riga fino alla prima libera, o se la riga è piena lungo la successiva verso metà campo. Poi lì può andare solo chi batte.",
    ),
    "rule/restart.taker": (
        "Any one footballer of that side goes to the square, with the ball.",
        "Un calciatore qualsiasi di quella squadra va sulla casella, con la palla.",
    ),
    "rule/restart.taker-when": (
        "At a corner he is named before the free moves. At a throw-in: before, between or right after his side's free moves, or after the other side's. He stays put until the roll.",
        "Al calcio d'angolo lo si sceglie prima degli spostamenti liberi. Alla rimessa: prima, durante o subito dopo quelli della sua squadra, oppure dopo quelli avversari. Resta fermo fino ai dadi.",
    ),
    "rule/restart.free-moves": (
        "Each coach has up to two free moves at a throw-in, and four at a corner.",
        "Ognuno ha fino a due spostamenti liberi alla rimessa laterale, e quattro al calcio d'angolo.",
    ),
    "rule/restart.free-reach": (
        "A free move takes one of his own footballers, once, to any free square where he may stand, and costs neither points nor limit. There is no distance to keep from the taker.",
        "Uno spostamento libero porta un proprio calciatore, una volta, su qualunque casella libera dove può stare, senza consumare punti né limite. Non c'è una distanza da tenere da chi batte.",
    ),
    "rule/restart.order": (
        "The side that takes the restart makes all its free moves before the other.",
        "La squadra che batte fa tutti i suoi spostamenti liberi prima dell'altra.",
    ),
    "rule/restart.taker-extra": (
        "The other side always has its full number.",
        "L'altra squadra li ha sempre tutti.",
    ),
    "rule/throw-in.points": (
        "A throw-in has two dice plus six points, and no sign die.",
        "La rimessa laterale vale due dadi più sei punti, senza dado più/meno.",
    ),
    "rule/throw-in.first-pass": (
        "A throw-in starts with a pass, to a team-mate or an empty square.",
        "La rimessa laterale comincia con un passaggio, a un compagno o su una casella vuota.",
    ),
    "rule/throw-in.paid": (
        "The throw is a pass like any other, and is paid from those points.",
        "La rimessa è un passaggio come gli altri, e si paga con quei punti.",
    ),
    "rule/restart.no-pass": (
        "A thrower or keeper who must pass first, but has no legal pass, is let off.",
        "Chi deve passare per prima cosa, alla rimessa o al rinvio, ma non ha passaggi validi, ne è dispensato.",
    ),
    "rule/throw-in.later-shot": (
        "The first action is a pass in any case.",
        "La prima azione è comunque un passaggio.",
    ),
    "rule/corner.points": (
        "A corner has two dice plus six points, for passes, runs and a shot, and the sign die.",
        "Il calcio d'angolo vale due dadi più sei punti, per passaggi, corse e tiro, con il dado più/meno.",
    ),
    "rule/corner.any-order": (
        "A corner's points may be spent in any order: the kick need not be first.",
        "I punti del calcio d'angolo si spendono in qualunque ordine: non serve battere subito.",
    ),
    "rule/corner.sign": (
        "A plus lets the ball fly over opponents. A minus does not.",
        "Con il più la palla scavalca gli avversari. Con il meno no.",
    ),
    "rule/corner.sign-scope": ("The same goes for a goal kick.", "Lo stesso vale per il rinvio."),
    "rule/corner.cross": (
        "At a corner with a plus, and only then, the ball may be crossed: two squares diagonally, then parallel to the goal line. From a1 it goes b2, c3, d3, e3 and on.",
        "Su calcio d'angolo con il più, e solo allora, si può crossare: due caselle in diagonale, poi in parallelo alla linea di porta. Da a1 la palla fa b2, c3, d3, e3 e così via.",
    ),
    "rule/corner.cross-how": (
        "The cross is the ball's first movement, from the corner square. It costs a point a square, and ends like a pass on any square of the third rank from the bend on.",
        "Il cross è il primo movimento della palla, dalla casella d'angolo. Costa un punto a casella, e finisce come un passaggio su una casella della terza riga, dalla piega in poi.",
    ),
    "reading/two_starters=forbidden": (
        "Two expansion footballers cannot both start: that would be six cards out of five.",
        "Due calciatori delle espansioni non possono partire entrambi: sarebbero sei carte su cinque.",
    ),
    "reading/two_starters=allowed": (
        "Two expansion footballers may both start, still with two cards.",
        "Due calciatori delle espansioni possono partire entrambi, sempre con due carte.",
    ),
    "reading/card_limit=per-coach": (
        "Each coach has one card a turn, of whichever deck.",
        "Ognuno ha una carta a turno, di qualunque mazzo.",
    ),
    "reading/card_limit=per-deck": (
        "Each coach has one card of each deck a turn.",
        "Ognuno ha una carta per mazzo a turno.",
    ),
    "reading/card_limit=shared": (
        "The two coaches have one card a turn between them.",
        "C'è una sola carta a turno fra tutti e due.",
    ),
    "reading/turn_cards=any-time": (
        "A turn card may be played between any two actions.",
        "Una carta di turno si può giocare tra due azioni qualsiasi.",
    ),
    "reading/turn_cards=before-action": (
        "A turn card may be played only up to the turn's first action.",
        "Una carta di turno si può giocare solo fino alla prima azione del turno.",
    ),
    "reading/scatto=free": (
        "The squares of a scatto count against neither the points nor his limit.",
        "Le caselle dello scatto non consumano né i punti né il suo limite.",
    ),
    "reading/scatto=paid": (
        "The squares of a scatto raise his limit, but cost points.",
        "Le caselle dello scatto alzano il suo limite, ma costano punti.",
    ),
    "reading/goal_mouth=restart": (
        "In front of the goal it is a corner or a goal kick all the same.",
        "Davanti alla porta è comunque calcio d'angolo o rinvio.",
    ),
    "reading/goal_mouth=refused": (
        "Where the ball would leave through the goal, the card is refused.",
        "Dove la palla uscirebbe attraverso la porta, la carta non vale.",
    ),
    "reading/taker=extra": (
        "The taker does not use up a free move.",
        "Chi batte non consuma uno spostamento libero.",
    ),
    "reading/taker=counted": (
        "The taker uses up one of his side's free moves.",
        "Chi batte consuma uno degli spostamenti liberi della sua squadra.",
    ),
    "reading/shot_after_throw_in=allowed": (
        "A shot is allowed later in the turn of a throw-in.",
        "Nel turno di una rimessa laterale si può poi tirare.",
    ),
    "reading/shot_after_throw_in=forbidden": (
        "No shot is allowed in the turn of a throw-in.",
        "Nel turno di una rimessa laterale non si può tirare.",
    ),
    "reading/corner_sign=whole-turn": (
        "The sign holds for every pass and shot of the turn.",
        "Il segno vale per ogni passaggio e tiro del turno.",
    ),
    "reading/corner_sign=first-kick": (
        "The sign holds for the first kick only.",
        "Il segno vale solo per il primo calcio.",
    ),
    "rules/other": ("With `{setting}`: {text}", "Con `{setting}`: {text}"),
    "value/diagonal": ("diagonally too", "anche in diagonale"),
    "value/orthogonal": ("on the same file or rank", "sulla stessa colonna o riga"),
    "value/carrier": ("the carrier", "il portatore"),
    "value/challenger": ("the challenger", "chi contrasta"),
    "value/keeper": ("the keeper", "il portiere"),
    "value/shooter": ("the shooter", "chi tira"),
    "value/any": ("from any distance", "da qualunque distanza"),
    "value/range": ("from at most {n:square}", "da non più di {n:square}"),
    "chapter/pitch": ("Pitch and footballers", "Campo e calciatori"),
    "chapter/squads": ("Squads, hands and kick-off", "Squadre, mani e calcio d'inizio"),
    "chapter/turn": ("A turn", "Il turno"),
    "chapter/duels": ("Contrasts and shots", "Contrasti e tiri"),
    "chapter/cards": ("Cards", "Le carte"),
    "chapter/restarts": ("Palla fuori and restarts", "Palla fuori e riprese del gioco"),
    "meaning/printed": ("The 01L leaflet says it.", "Lo dice il foglio dell'espansione 01L."),
    "meaning/published": (
        "A rule of the base game, from a published source.",
        "Regola del gioco base, da una fonte pubblicata.",
    ),
    "meaning/reading": (
        "The leaflet allows more than one sense; this is the one that we find likeliest.",
        "Il foglio ammette più sensi; questo ci pare il più probabile.",
    ),
    "meaning/stand-in": (
        "The sources are silent. It is our own rule, not the author's, and the box may differ.",
        "Le fonti tacciono. È una regola nostra, non dell'autore, e la scatola può dire altro.",
    ),
    "meaning/custom": (
        "Your ruleset changed this rule's value.",
        "Il tuo regolamento ha cambiato il valore di questa regola.",
    ),
    "basics/aim": (
        "AIM: score more goals. A match lasts {length}, with {fielded} a side.",
        "SCOPO: segnare di più. Una partita dura {length}, in {fielded} contro {fielded}.",
    ),
    "basics/marks": (
        "MARKS: 4A2 runs at most 4 squares a turn, is an attacker, and adds 2 to contrasts and shots in his zone. T owns the flanks, C the midfield, D and P their own goal's zone, A the other's, the Libero (L) his own half.",
        "SIGLE: 4A2 corre al massimo 4 caselle a turno, è un attaccante e nella sua zona somma 2 a contrasti e tiri. T ha le fasce, C il centrocampo, D e P la zona della propria porta, A dell'altra, il Libero (L) la sua metà campo.",
    ),
    "basics/turn": (
        "TURN*: draw a card, roll two dice, and spend the points, one a square. Run along files and ranks; pass in any straight line that no opponent blocks.",
        "TURNO*: pesca, tira due dadi e spendi i punti, uno a casella. Si corre lungo colonne e righe; si passa su ogni linea retta libera da avversari.",
    ),
    "basics/contrast": (
        "CONTRAST*: next to the carrier, pay {cost:point}; both roll {contrast_dice:die} and add any bonus. The higher has the ball.",
        "CONTRASTO*: accanto al portatore, paga {cost:point}; entrambi tirano {contrast_dice:die} e sommano il bonus. Chi fa di più ha la palla.",
    ),
    "basics/shot": (
        "SHOT*: pay for a straight line to a goal square, then beat the keeper's roll.",
        "TIRO*: paga la linea retta fino alla porta, poi batti ai dadi il portiere.",
    ),
    "basics/cards": (
        "CARDS: one a turn; base cards* before the dice, 01L cards after them too. scatto: run {scatto} more. ricontrasta: contrast again. tiro-al-volo: a free shot. tiro-ad-effetto: bend a shot. adrenalina: +{adrenalina} on a save. palla-fuori: in a contrast within two squares of a line, put the ball out and take the restart.",
        "CARTE: una a turno; le base* prima dei dadi, le 01L anche dopo. scatto: {scatto} caselle in più. ricontrasta: nuovo contrasto. tiro-al-volo: tiro gratis. tiro-ad-effetto: tiro curvo. adrenalina: +{adrenalina} alla parata. palla-fuori: in un contrasto entro due caselle da una linea, la palla esce e batti tu.",
    ),
    "basics/restarts": (
        "RESTARTS: two dice plus six, after 2 free moves each (throw-in) or 4 (corner).",
        "RIPRESE: due dadi più sei, dopo 2 spostamenti liberi (rimessa) o 4 (angolo).",
    ),
    "basics/stand-in": (
        "* Our stand-in for a base rule that we lack, not the author's rule.",
        "* Regola provvisoria nostra, non dell'autore: quella del gioco base ci manca.",
    ),
    "setting/heading": (
        "A calcio-zona ruleset. Keep only the lines that you change.\nEach comment ends with the rule that the value sets, and that rule's basis.",
        "Un regolamento per calcio-zona. Basta tenere le righe che cambi.\nOgni commento finisce con la regola a cui il valore appartiene, e la sua origine.",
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
    "setting/pitch.flank": ("Files in each flank", "Colonne di ogni fascia"),
    "setting/pitch.goal_zone": (
        "Ranks in the zone before each goal",
        "Righe della zona davanti a ogni porta",
    ),
    "setting/squad.starters": (
        "Who starts, with one keeper (P); a side fields this many",
        "I titolari, con un portiere (P); tanti se ne schierano",
    ),
    "setting/squad.bench": ("The other base footballers", "Gli altri calciatori del gioco base"),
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
        "Si pesca solo con meno carte di così",
    ),
    "setting/draw.per_turn": (
        "Cards that he may draw in a turn",
        "Carte che si possono pescare in un turno",
    ),
    "setting/contrast.diagonal": (
        "Whether a contrast may be diagonal",
        "Se si può contrastare in diagonale",
    ),
    "setting/contrast.cost": ("Points that a contrast costs", "Punti che costa un contrasto"),
    "setting/contrast.dice": ("Dice that each side rolls", "Dadi che tira ognuno"),
    "setting/contrast.tie": (
        'Who wins a tie: "carrier" or "challenger"',
        'Chi vince in parità: "carrier" (portatore) o "challenger"',
    ),
    "setting/shot.range": (
        "The longest shot, in squares; 0 is any distance",
        "Il tiro più lungo, in caselle; 0 è qualunque distanza",
    ),
    "setting/shot.dice": ("Dice that each side rolls", "Dadi che tira ognuno"),
    "setting/shot.tie": (
        'Who wins a tie: "keeper" or "shooter"',
        'Chi vince in parità: "keeper" (portiere) o "shooter"',
    ),
    "setting/goal_kick.bonus": (
        "Points added to a goal kick's dice",
        "Punti aggiunti ai dadi del rinvio",
    ),
    "setting/readings.two_starters": (
        "Two Liberos among the starters",
        "Due Liberi tra i titolari",
    ),
    "setting/readings.card_limit": (
        'What "one card a turn" counts',
        'Che cosa conta "una carta a turno"',
    ),
    "setting/readings.turn_cards": (
        "When scatto and the shot cards are played",
        "Quando si giocano scatto e le carte di tiro",
    ),
    "setting/readings.scatto": (
        "Whether a scatto's squares cost points",
        "Se le caselle dello scatto costano punti",
    ),
    "setting/readings.goal_mouth": (
        "Palla fuori in front of the goal",
        "Palla fuori davanti alla porta",
    ),
    "setting/readings.taker": (
        "Whether the taker uses a free move",
        "Se chi batte consuma uno spostamento libero",
    ),
    "setting/readings.shot_after_throw_in": (
        "A shot in the turn of a throw-in",
        "Il tiro nel turno di una rimessa",
    ),
    "setting/readings.corner_sign": ("How long the sign holds", "Quanto dura il segno"),
    "setting/deck.base": (
        'A listed deck replaces ours whole. For a card that the referee applies, effect = "manual"',
        'Un mazzo elencato sostituisce il nostro per intero. Per una carta applicata dall\'arbitro, effect = "manual"',
    ),
    "setting/deck.01l": ("An expansion's deck", "Il mazzo di un'espansione"),
    "book/title": ("Rulebook", "Regolamento"),
    "book/intro": (
        "Calcio Zona Action is by Sergio Fersini, published by SerferGiochi. This unofficial rulebook gives the rules as calcio-zona plays them under its default ruleset, in our own words. We have the leaflet of expansion 01L and only fragments of the base game, so each rule has a basis. `calcio-zona rules` prints the same text.",
        "Calcio Zona Action è un gioco di Sergio Fersini, edito da SerferGiochi. Questo regolamento non ufficiale espone con parole nostre le regole che calcio-zona applica con i valori predefiniti. Abbiamo il foglio dell'espansione 01L e solo frammenti del gioco base, perciò ogni regola ha un'origine. `calcio-zona rules --lang it` stampa lo stesso testo.",
    ),
    "book/basis": ("basis", "origine"),
    "book/meaning": ("meaning", "significato"),
    "book/rule": ("rule", "regola"),
    "book/sources": ("Sources of the published rules", "Fonti delle regole pubblicate"),
    "book/sources-note": (
        "Only the opening of each was available.",
        "Di ciascuna era disponibile solo l'inizio.",
    ),
    "book/cross": (
        "The cross from a1: two squares diagonally, then along the third rank.",
        "Il cross da a1: due caselle in diagonale, poi lungo la terza riga.",
    ),
    "book/curl": (
        "A curled shot steps once onto the next line, round a defender.",
        "Il tiro ad effetto passa una volta sulla linea accanto, aggirando un difensore.",
    ),
    "book/bands": (
        "Palla fuori against a home carrier: T throw-in, C corner, G goal kick.",
        "Palla fuori contro un portatore di casa: L rimessa laterale, A calcio d'angolo, R rinvio.",
    ),
    "book/letters": ("TCG", "LAR"),
}
