"""Why not, and what would be legal. Each key starts with the id of its rule."""

_DICE = (
    "{roll} cannot be rolled with {dice:die}: each shows 1 to 6, for a total of {dice} to {most}.",
    "Con {dice:die} non si può ottenere {roll}: ogni dado va da 1 a 6, il totale da {dice} a {most}.",
)
_SIGN = (
    "The sign die is missing: add `plus` or `minus`.",
    "Manca il dado +/-: aggiungi `più` o `meno`.",
)
_ROLLS_NOW = ("{Side} rolls now.", "Ora tocca {side:a} lanciare i dadi.")
_EXHAUSTED = (
    "No {card} is left: the game has {copies:copy}, and none can be there.",
    "Non resta nessuna carta {card}: il gioco ne ha {copies:copy}, e nessuna può trovarsi lì.",
)
_NO_CONTRAST = (
    "There is no contrast to play {card} on.",
    "Non c'è nessun contrasto su cui giocare {card}.",
)
_NO_SHOT = (
    "There is no shot to play {card} on.",
    "Non c'è nessun tiro su cui giocare {card}.",
)
_WHOSE = (
    "On this shot only {side} may play {card}.",
    "Su questo tiro solo {side} può giocare {card}.",
)
_OWN_TURN = (
    "It is {side}'s turn, and {card} is played only in one's own.",
    "È il turno {side:di}, e {card} si gioca solo nel proprio turno.",
)

MESSAGES = {
    # The pitch
    "pitch.size": (
        "{square} is off the pitch, which runs from a1 to {last}.",
        "{square} è fuori dal campo, che va da a1 a {last}.",
    ),
    "pitch.goal": (
        "{square} is a goal square: only that goal's keeper may stand there.",
        "{square} è una casella di porta: può starci solo il portiere che la difende.",
    ),
    "pitch.one-per-square": (
        "Someone already stands on {square}.",
        "In {square} c'è già un calciatore.",
    ),
    # The match and its kick-offs
    "match.length/over": ("The match is over, {score}.", "La partita è finita {score}."),
    "match.toss/waiting": (
        "The toss comes first: {side} rolls.",
        "Prima c'è il sorteggio: tocca {side:a} lanciare i dadi.",
    ),
    "match.toss/dice": _DICE,
    "match.toss-tie/order": _ROLLS_NOW,
    "squad.call-ups": (
        "A side calls up at most two expansion footballers, not {n}.",
        "Si convocano al massimo due calciatori delle espansioni, non {n}.",
    ),
    "squad.two-starters": (
        "Two expansion footballers cannot both start: they would cost six cards, and a coach has five.",
        "Due calciatori delle espansioni non possono essere entrambi titolari: costerebbero sei carte, e se ne hanno cinque.",
    ),
    "kickoff.squares/waiting": (
        "{Side} is still lining up for the kick-off.",
        "{Side} si sta ancora schierando per il calcio d'inizio.",
    ),
    "kickoff.squares/order": (
        "That side cannot place footballers now: {side} lines up first, then the other side, then play begins.",
        "Ora quella squadra non può piazzare calciatori: prima si schiera {side}, poi l'altra squadra, poi si gioca.",
    ),
    "kickoff.squares/again": (
        "The footballer on {square} has been placed once already.",
        "Il calciatore in {square} è già stato piazzato una volta.",
    ),
    "kickoff.squares/spot": (
        "The kick-off is taken from {square}. Place another footballer there to swap the two.",
        "In {square} deve restare chi batte: per cambiarlo, piazza lì un altro calciatore.",
    ),
    "kickoff.setup/keeper": (
        "At a kick-off the keeper must stand on a goal square.",
        "Al calcio d'inizio il portiere deve stare su una casella di porta.",
    ),
    "kickoff.setup/half": (
        "{square} is not in {side}'s own half.",
        "{square} non è nella metà campo {side:di}.",
    ),
    "kickoff.setup/circle": (
        "The centre circle holds two footballers of {side}, and nobody else.",
        "Nel cerchio di centrocampo stanno due calciatori {side:di}, e nessun altro.",
    ),
    # The turn
    "turn.order/other-side": ("It is {side}'s turn.", "È il turno {side:di}."),
    "turn.order/roll-first": (
        "{Side} must first roll for the turn's points.",
        "{Side} deve prima lanciare i dadi.",
    ),
    "turn.order/rolled": (
        "{Side} has already rolled. Enter `end` to finish the turn.",
        "{Side} ha già lanciato i dadi. Scrivi `fine` per chiudere il turno.",
    ),
    "turn.order/not-done": (
        "{Side} may still draw, substitute or play a card; `done` goes on to the roll.",
        "{Side} può ancora pescare, fare una sostituzione o giocare una carta; con `fatto` si passa ai dadi.",
    ),
    "turn.order/declined": (
        "{Side} has chosen to roll, so the dice come first.",
        "{Side} ha scelto di passare ai dadi: ora deve lanciarli.",
    ),
    "turn.order/say-end": (
        "There is nothing to decline: {side} finishes the turn with `end`.",
        "Non c'è nulla a cui rinunciare: {side} chiude il turno con `fine`.",
    ),
    "turn.order/not-asked": ("It is for {side} to decide.", "Tocca {side:a} decidere."),
    "turn.order/nobody": ("Nobody stands on {square}.", "In {square} non c'è nessuno."),
    "turn.order/not-his": (
        "The footballer on {square} is {owner}'s, not {side}'s.",
        "Il calciatore in {square} è {owner:di}, non {side:di}.",
    ),
    "turn.points/short": (
        "Not enough points: that costs {cost}, with {left} left.",
        "I punti non bastano: la mossa ne costa {cost}, su {left} a disposizione.",
    ),
    "turn.points/dice": _DICE,
    "dice.sign": (
        "The sign die is rolled only at corners and goal kicks.",
        "Il dado +/- si lancia solo nei calci d'angolo e nei rinvii.",
    ),
    # Running and passing
    "move.way": (
        "Every way from {source} to {target} is blocked.",
        "Tra {source} e {target} non c'è un percorso libero.",
    ),
    "move.limit": (
        "Too far: {source} to {target} is {length:square}, and this {mark} has {left} left.",
        "Troppo lontano: il percorso {source}-{target} è di {length:square}, e questo {mark} può farne {left}.",
    ),
    "move.limit/round": (
        "Too far: {source} to {target} is {length:square} going round others, and this {mark} has {left} left.",
        "Troppo lontano: aggirando gli altri, il percorso {source}-{target} è di {length:square}, e questo {mark} può farne {left}.",
    ),
    "ball.possession/loose": (
        "The ball is loose on {square}: someone must first run on to it.",
        "La palla è vagante in {square}: prima qualcuno deve raggiungerla.",
    ),
    "ball.possession/theirs": (
        "{Side} has the ball, on {square}.",
        "La palla ce l'ha {side}, in {square}.",
    ),
    "ball.line": (
        "{source} and {target} are not on one straight or diagonal line.",
        "{source} e {target} non sono sulla stessa linea, né dritta né diagonale.",
    ),
    "ball.blocked": (
        "The opponent on {square} is in the way.",
        "L'avversario in {square} è sulla traiettoria.",
    ),
    "pass.target/opponent": (
        "A pass cannot end on the opponent on {square}.",
        "Un passaggio non può finire sull'avversario in {square}.",
    ),
    "pass.target/goal": (
        "A pass cannot end on the empty goal square {square}; to score, `shoot`.",
        "Non si può passare sulla casella di porta vuota {square}; per segnare, scrivi `tira`.",
    ),
    "pass.target/nowhere": ("The ball is already on {square}.", "La palla è già in {square}."),
    # Contrasts and shots
    "contrast.reach/no-carrier": (
        "There is nobody to challenge: {side} does not have the ball.",
        "Non c'è nessuno da contrastare: {side} non ha la palla.",
    ),
    "contrast.reach/far": (
        "{square} is not next to the carrier on {ball}.",
        "{square} non è accanto al portatore di palla in {ball}.",
    ),
    "contrast.reach/diagonal": (
        "A contrast cannot be diagonal, as {square} is to the carrier on {ball}.",
        "Non si contrasta in diagonale, come tra {square} e {ball}.",
    ),
    "contrast.once": (
        "The footballer on {square} has already challenged this turn.",
        "Il calciatore in {square} ha già tentato un contrasto in questo turno.",
    ),
    "contrast.result/waiting": (
        "The contrast comes first: {side} rolls.",
        "Prima va risolto il contrasto: tocca {side:a} lanciare i dadi.",
    ),
    "contrast.result/order": _ROLLS_NOW,
    "contrast.result/dice": _DICE,
    "shot.target": (
        "{square} is not in the opponents' goal, which is {first} to {last}.",
        "{square} non è nella porta avversaria ({first}-{last}).",
    ),
    "shot.target/far": (
        "Too far: that shot is {length:square}, and the longest allowed is {most}.",
        "Troppo lontano: il tiro è di {length:square}, e il massimo è {most}.",
    ),
    "shot.result/waiting": (
        "The shot comes first: {side} rolls.",
        "Prima va risolto il tiro: tocca {side:a} lanciare i dadi.",
    ),
    "shot.result/order": _ROLLS_NOW,
    "shot.result/dice": _DICE,
    # Drawing and substituting
    "card.draw/waiting": (
        "A card is being dealt to {side}.",
        "{Side} deve prima ricevere la sua carta.",
    ),
    "card.draw/none-due": ("No card is being drawn.", "Nessuno sta pescando."),
    "card.draw/after-roll": (
        "{Side} may draw only before the turn's roll.",
        "{Side} può pescare solo prima di lanciare i dadi del suo turno.",
    ),
    "card.draw/empty": ("The {deck} deck is empty.", "Il mazzo {deck} è vuoto."),
    "card.draw/again": (
        "{Side} may draw only {most:card} a turn.",
        "{Side} può pescare solo {most:card} a turno.",
    ),
    "card.draw/full": (
        "{Side} holds {held:card}, and may draw only with fewer than {most}.",
        "{Side} ha {held:card}, e può pescare solo se ne ha meno di {most}.",
    ),
    "card.draw-choice/no-such-deck": (
        'There is no deck "{word}". The decks are {known}.',
        'Il mazzo "{word}" non esiste. I mazzi sono {known}.',
    ),
    "deck.separate/other-deck": (
        "{card} is not a card of the {deck} deck.",
        "{card} non è una carta del mazzo {deck}.",
    ),
    "deck.separate/in-order": (
        "The top {deck} card cannot be {card}: the played cards are coming back in order.",
        "In cima al mazzo {deck} non può esserci {card}: sono tornate in cima le carte già giocate, nello stesso ordine.",
    ),
    "deck.base/exhausted": _EXHAUSTED,
    "deck.01l/exhausted": _EXHAUSTED,
    "squad.stats/bench": (
        "{mark} is not on {side}'s bench: {bench}.",
        "{Side} non ha un {mark} in panchina (riserve: {bench}).",
    ),
    "sub.when/after-roll": (
        "{Side} may substitute only before the turn's roll.",
        "{Side} può fare sostituzioni solo prima di lanciare i dadi del suo turno.",
    ),
    "sub.when/keeper": (
        "A keeper may be swapped only with another keeper.",
        "Un portiere si cambia solo con un altro portiere.",
    ),
    "sub.cost": (
        "Bringing on {mark} costs {price:card}, not {paid}: name them after `pay`.",
        "Far entrare {mark} costa {price:card}, non {paid}: indicale dopo `paga`.",
    ),
    "sub.cost/free": (
        "{mark} is a base footballer and costs no cards.",
        "{mark} è un calciatore del gioco base e non costa carte.",
    ),
    # Cards
    "card.held": (
        "{Side} does not hold {card}.",
        "{Side} non ha in mano {card}.",
    ),
    "card.held/short": (
        "{Side} has too few {deck} cards for that. If you forgot to enter a draw, use `ref give`.",
        "{Side} non ha abbastanza carte {deck}. Hai dimenticato di segnare una carta pescata? Usa `arbitro dai`.",
    ),
    "card.held/name-it": (
        "Name the card, not its deck: {side}'s {deck} cards are known.",
        "Indica la carta, non il mazzo: le carte {deck} {side:di} sono note.",
    ),
    "card.held/no-such-card": ('There is no card "{word}".', 'La carta "{word}" non esiste.'),
    "card.one-per-turn": (
        "{Side} has already played {card} this turn, and the limit is one card.",
        "{Side} ha già giocato {card}: si può giocare una sola carta a turno.",
    ),
    "card.limit-scope": (
        "{Side} has already played {card} this turn: one card a turn, of whichever deck.",
        "{Side} ha già giocato {card}: una sola carta a turno, di qualunque mazzo.",
    ),
    "card.limit-scope/shared": (
        "{Side} has already played {card} this turn, and the two coaches have one card between them.",
        "{Side} ha già giocato {card}: in un turno si gioca una sola carta in tutto, fra i due.",
    ),
    "card.base-timing": (
        "Too late for {card}: a base card is played before its dice.",
        "Troppo tardi per {card}: una carta base si gioca prima dei dadi.",
    ),
    "card.base-roll/no-contrast": _NO_CONTRAST,
    "card.base-roll/no-shot": _NO_SHOT,
    "card.base-roll/whose": _WHOSE,
    "card.base-roll/own-turn": _OWN_TURN,
    "card.window/moved-on": (
        "Too late for {card}: play has moved on.",
        "Troppo tardi per {card}: il gioco è già andato avanti.",
    ),
    "card.window/settled": (
        "Too late for {card}: the shot has been settled.",
        "Troppo tardi per {card}: il tiro è già stato risolto.",
    ),
    "card.window/shot": (
        "Too late for {card}: the shot has been made.",
        "Troppo tardi per {card}: il tiro è già partito.",
    ),
    "card.window/turn-over": (
        "Too late for {card}: that coach's turn is over.",
        "Troppo tardi per {card}: quel turno è finito.",
    ),
    "card.moment/own-turn": _OWN_TURN,
    "card.moment/early": (
        "Too early for ricontrasta: both coaches must roll first.",
        "Troppo presto per ricontrasta: prima entrambi devono lanciare i dadi.",
    ),
    "card.moment/set-up": (
        "Too early for {card}: the restart must be set up first.",
        "Troppo presto per {card}: prima va preparata la ripresa del gioco.",
    ),
    "card.moment/contrast": (
        "Nobody may play {card} during a contrast.",
        "Durante un contrasto non si può giocare {card}.",
    ),
    "card.turn-cards": (
        "Too late for {card}: the turn's first action has been made.",
        "Troppo tardi per {card}: la prima azione del turno è già stata fatta.",
    ),
    "card.priority/waiting": (
        "{Side} may still play a card; `done` declines.",
        "{Side} può ancora giocare una carta; con `fatto` rinuncia.",
    ),
    "card.priority/order": (
        "{Side} has the first chance to play a card.",
        "Tocca prima {side:a} decidere se giocare una carta.",
    ),
    "card.priority/between-rolls": (
        "No card may be played between the two rolls: {side} must roll first.",
        "Tra i due lanci non si giocano carte: prima {side} deve lanciare i dadi.",
    ),
    "card.priority/declined": (
        "{Side} has already passed up the chance to play a card.",
        "{Side} ha già rinunciato a giocare una carta.",
    ),
    "card.scatto/who": (
        "For scatto, name one of {side}'s own footballers.",
        "Per lo scatto va indicato un calciatore {side:di}.",
    ),
    "card.scatto/only": (
        "Play {card} without naming a footballer.",
        "Gioca {card} senza indicare un calciatore.",
    ),
    "card.ricontrasta/no-contrast": _NO_CONTRAST,
    "card.ricontrasta-how/shot": (
        "Ricontrasta cannot answer a shot.",
        "Non si può rispondere a un tiro con ricontrasta.",
    ),
    "card.ricontrasta-how/out": (
        "Ricontrasta cannot answer palla-fuori: the ball is already out.",
        "Non si può rispondere a palla-fuori con ricontrasta: la palla è già uscita.",
    ),
    "card.curl-shape": (
        "No curl reaches {target} from {source}: it may shift only one square, and must stay on the pitch.",
        "Da {source} l'effetto non arriva in {target}: la palla può deviare di una sola casella, senza uscire dal campo.",
    ),
    "card.adrenalina/no-shot": _NO_SHOT,
    "card.adrenalina/whose": _WHOSE,
    # Palla fuori and restarts
    "out.who": (
        "{Side} carried the ball into this contrast, so only the opponent may put it out.",
        "{Side} aveva la palla all'inizio del contrasto: solo l'avversario può metterla fuori.",
    ),
    "out.who/no-contrast": _NO_CONTRAST,
    "out.band": (
        "Too far from the lines for palla-fuori: the carrier must be on the first or second square. The card stays in the hand.",
        "Troppo lontano dalle linee per palla-fuori: chi ha la palla deve stare sulla prima o sulla seconda casella. La carta resta in mano.",
    ),
    "out.goal-mouth": (
        "Palla-fuori cannot put the ball out through the goal. The card stays in the hand.",
        "Palla-fuori non può far uscire la palla attraverso la porta. La carta resta in mano.",
    ),
    "restart.new-turn/waiting": (
        "{Side} is still setting up for the restart.",
        "{Side} sta ancora preparando la ripresa del gioco.",
    ),
    "restart.taker/waiting": (
        "{Side} must first name the taker, with `taker` and a square.",
        "{Side} deve prima scegliere chi batte, con `batte` e una casella.",
    ),
    "restart.taker/no-restart": ("No restart needs a taker now.", "Ora non c'è nulla da battere."),
    "restart.taker/other-side": (
        "The taker must be one of {side}'s footballers.",
        "Deve battere un calciatore {side:di}.",
    ),
    "restart.taker/named": ("The taker has already been named.", "Chi batte è già stato scelto."),
    "restart.taker-when/marking": (
        "The taker cannot be named until {side} has finished its free moves.",
        "Chi batte si sceglie dopo gli spostamenti liberi {side:di}.",
    ),
    "restart.taker-when/first": (
        "{Side} must name the taker before any free move.",
        "{Side} deve scegliere chi batte prima degli spostamenti liberi.",
    ),
    "restart.taker-when/stays": (
        "The taker stays on {square} until the roll.",
        "Chi batte resta in {square} fino al lancio dei dadi.",
    ),
    "restart.taker-extra": (
        "{Side} has only {most:free-move}, because the taker counts as one.",
        "{Side} ha solo {most:free-move}, perché conta anche chi batte.",
    ),
    "restart.free-moves": (
        "{Side} has already made all {most} free moves.",
        "{Side} ha già fatto tutti e {most} gli spostamenti liberi.",
    ),
    "restart.free-moves/none": (
        "There are no free moves now; to run, enter `move`.",
        "Ora non ci sono spostamenti liberi; per muovere un calciatore, scrivi `muovi`.",
    ),
    "restart.free-reach/not-his": (
        "The footballer on {square} is not {side}'s to move.",
        "{Side} non può spostare il calciatore in {square}: è un avversario.",
    ),
    "restart.free-reach/again": (
        "The footballer on {square} has had his free move.",
        "Il calciatore in {square} ha già fatto il suo spostamento libero.",
    ),
    "restart.order/early": (
        "{Side} must wait until {first} has made all its free moves.",
        "{Side} deve aspettare che {first} finisca gli spostamenti liberi.",
    ),
    "restart.order/late": (
        "{Side}'s free moves are over: {first} makes all its own first, then the other side.",
        "Gli spostamenti liberi {side:di} sono finiti: prima li fa tutti {first}, poi l'altra squadra.",
    ),
    "restart.square-taken/reserved": (
        "Only the taker may go to {square}.",
        "In {square} può andare solo chi batte.",
    ),
    "throw-in.points/dice": _DICE,
    "throw-in.points/sign": (
        "A throw-in has no sign die.",
        "Nella rimessa laterale non si lancia il dado +/-.",
    ),
    "throw-in.first-pass": (
        "A throw-in must start with a pass from {square}, to a team-mate or an empty square.",
        "La rimessa deve cominciare con un passaggio da {square}, a un compagno o su una casella vuota.",
    ),
    "throw-in.later-shot": (
        "No shot is allowed in the turn of a throw-in.",
        "Nel turno di una rimessa laterale non si può tirare.",
    ),
    "goal-kick.procedure/dice": _DICE,
    "goal-kick.procedure/sign": _SIGN,
    "goal-kick.procedure/first-pass": (
        "A goal kick must start with the keeper's pass from {square}.",
        "Il rinvio deve cominciare con un passaggio del portiere da {square}.",
    ),
    "corner.points/dice": _DICE,
    "corner.points/sign": _SIGN,
    "corner.sign": (
        "With a minus the ball cannot fly over the opponent on {square}.",
        "Con il meno la palla non può scavalcare l'avversario in {square}.",
    ),
    "corner.sign-scope": (
        "The opponent on {square} is in the way: the plus held for the first kick only.",
        "L'avversario in {square} è sulla traiettoria: il più valeva solo per il primo tocco.",
    ),
    "corner.cross/no-corner": (
        "A cross is made only at a corner.",
        "Il cross si fa solo su calcio d'angolo.",
    ),
    "corner.cross/minus": (
        "A cross needs a plus, even with nobody in the way.",
        "Per il cross serve il più, anche se la traiettoria è libera.",
    ),
    "corner.cross/shape": (
        "A cross from {source} must end between {first} and {last}.",
        "Il cross da {source} deve finire tra {first} e {last}.",
    ),
    "corner.cross-how/first": (
        "A cross must be the ball's first movement, from the corner square.",
        "Il cross deve essere il primo movimento della palla, dalla casella d'angolo.",
    ),
    # Corrections
    "referee.correction/set-up": (
        "The restart's square is kept for the taker; `ref restart` sets it up anew.",
        "La casella della battuta è riservata a chi batte; per ricominciare, scrivi `arbitro ripresa`.",
    ),
    "referee.correction/negative": (
        "That cannot be below 0.",
        "Il valore non può essere negativo.",
    ),
    "referee.correction/too-many-goals": (
        "Too many goals: this match ends at {goals:goal} in all.",
        "Troppi gol: questa partita finisce a {goals:goal} in tutto.",
    ),
    "referee.correction/no-duel": (
        "There is no contrast or shot to change.",
        "Non c'è un contrasto o un tiro da modificare.",
    ),
    "referee.correction/not-in-deck": (
        "No {card} is left in the deck.",
        "Nel mazzo non resta nessuna carta {card}.",
    ),
    "referee.correction/keeper": (
        "A side must have a keeper: substitute him, and send off an outfield footballer instead.",
        "Una squadra non può restare senza portiere: sostituiscilo ed espelli al suo posto un altro calciatore.",
    ),
    "referee.correction/spot": (
        "{Side} cannot take a {restart} from {square}.",
        "{Side} non può battere da {square} ({restart}).",
    ),
}
