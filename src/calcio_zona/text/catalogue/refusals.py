"""Why not, and what would be legal. Each key starts with the id of its rule."""

_DICE = (
    "{roll} is not a roll of {dice:die}: each shows 1 to 6, so the total is {dice} to {most}.",
    "{roll} non è un lancio di {dice:die}: ognuno va da 1 a 6, quindi il totale va da {dice} a {most}.",
)
_SIGN = (
    "The sign die is rolled too: add `plus` or `minus`.",
    "Si lancia anche il dado più/meno: aggiungi `più` o `meno`.",
)
_ROLLS_NOW = ("{Side} rolls now.", "Ora tira i dadi {side}.")
_EXHAUSTED = (
    "The deck has {copies:copy} of {card}, and none can be there.",
    "Il mazzo ha {copies:copy} di {card}, e nessuna può trovarsi lì.",
)
_NO_CONTRAST = (
    "{card} belongs to a contrast, and there is none.",
    "{card} si gioca in un contrasto, e non ce n'è uno.",
)
_NO_SHOT = (
    "{card} belongs to a shot, and there is none.",
    "{card} si gioca su un tiro, e non ce n'è uno.",
)
_WHOSE = (
    "On this shot only {side} may play {card}.",
    "Su questo tiro solo {side} può giocare {card}.",
)
_OWN_TURN = (
    "{card} is played in one's own turn, and this is {side}'s.",
    "{card} si gioca nel proprio turno, e questo è {side:di}.",
)

MESSAGES = {
    # The pitch
    "pitch.size": (
        "{square} is off the pitch, which runs from a1 to {last}.",
        "{square} è fuori dal campo, che va da a1 a {last}.",
    ),
    "pitch.goal": (
        "{square} is a goal square: only that goal's keeper may stand there.",
        "{square} è una casella di porta: può starci solo il suo portiere.",
    ),
    "pitch.one-per-square": (
        "Someone already stands on {square}.",
        "In {square} c'è già un calciatore.",
    ),
    # The match and its kick-offs
    "match.length/over": ("The match is over, {score}.", "La partita è finita {score}."),
    "match.toss/waiting": (
        "The toss comes first: {side} rolls.",
        "Prima il sorteggio: tira {side}.",
    ),
    "match.toss/dice": _DICE,
    "match.toss-tie/order": _ROLLS_NOW,
    "squad.call-ups": (
        "A side calls up at most two expansion footballers, not {n}.",
        "Si convocano al massimo due calciatori delle espansioni, non {n}.",
    ),
    "squad.two-starters": (
        "Two expansion footballers cannot both start: they would cost six cards out of five.",
        "Due calciatori delle espansioni non possono partire entrambi: costerebbero sei carte su cinque.",
    ),
    "kickoff.squares/waiting": (
        "{Side} is still lining up for the kick-off.",
        "{Side} si sta ancora schierando per il calcio d'inizio.",
    ),
    "kickoff.squares/order": (
        "It is not that side's moment to place: {side} places first, then the other, then play begins.",
        "Non è il suo momento per piazzare: prima {side}, poi l'altra squadra, poi si gioca.",
    ),
    "kickoff.squares/again": (
        "The footballer on {square} has been placed once already.",
        "Il calciatore in {square} è già stato piazzato una volta.",
    ),
    "kickoff.squares/spot": (
        "The kick-off is taken from {square}. Place another footballer there to swap the two.",
        "Il calcio d'inizio si batte da {square}. Piazzaci un altro calciatore per scambiarli.",
    ),
    "kickoff.setup/keeper": (
        "At a kick-off the keeper stands on a goal square.",
        "Al calcio d'inizio il portiere sta su una casella di porta.",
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
        "{Side} deve prima tirare i dadi per i punti spostamento.",
    ),
    "turn.order/rolled": (
        "{Side} has already rolled. Say `end` to finish the turn.",
        "{Side} ha già tirato i dadi. Scrivi `fine` per chiudere il turno.",
    ),
    "turn.order/not-done": (
        "{Side} may still draw, substitute or play a card; `done` goes on to the roll.",
        "{Side} può ancora pescare, cambiare o giocare una carta; con `fatto` si passa ai dadi.",
    ),
    "turn.order/declined": (
        "{Side} has gone on to the roll, so the dice come first.",
        "{Side} ha scelto di passare ai dadi, che ora vengono prima.",
    ),
    "turn.order/say-end": (
        "There is nothing to decline: {side} finishes the turn with `end`.",
        "Non c'è nulla a cui rinunciare: {side} chiude il turno con `fine`.",
    ),
    "turn.order/not-asked": ("It is for {side} to say.", "Tocca {side:a} decidere."),
    "turn.order/nobody": ("Nobody stands on {square}.", "In {square} non c'è nessuno."),
    "turn.order/not-his": (
        "The footballer on {square} is {owner}'s, not {side}'s.",
        "Il calciatore in {square} è {owner:di}, non {side:di}.",
    ),
    "turn.points/short": (
        "That costs {cost:point}, with {left} left.",
        "Costa {cost:movement-point}, su {left} a disposizione.",
    ),
    "turn.points/dice": _DICE,
    "dice.sign": (
        "The sign die is rolled only at corners and goal kicks.",
        "Il dado più/meno si lancia solo per calci d'angolo e rinvii.",
    ),
    # Running and passing
    "move.way": (
        "There is no way round from {source} to {target}.",
        "Non c'è una via libera da {source} a {target}.",
    ),
    "move.limit": (
        "{source} to {target} is {length:square}; this {mark} has {left} left.",
        "Da {source} a {target}: {length:square}; questo {mark} può farne ancora {left}.",
    ),
    "move.limit/round": (
        "{source} to {target} is {length:square}, going round others; this {mark} has {left} left.",
        "Da {source} a {target}, aggirando gli altri: {length:square}; questo {mark} può farne ancora {left}.",
    ),
    "ball.possession/loose": (
        "The ball is loose on {square}: someone must first run on to it.",
        "La palla è libera in {square}: prima qualcuno deve raggiungerla.",
    ),
    "ball.possession/theirs": (
        "{Side} has the ball, on {square}.",
        "La palla è {side:di}, in {square}.",
    ),
    "ball.line": (
        "{source} to {target} is {files:file} and {ranks:rank}: not a file, a rank or a diagonal.",
        "Da {source} a {target} ci sono {files:file} e {ranks:rank}: non è una colonna, una riga o una diagonale.",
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
        "Un passaggio non può finire sulla casella di porta vuota {square}; per segnare, `tira`.",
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
        "{square} is diagonal to the carrier on {ball}; a contrast is along a file or a rank.",
        "{square} è in diagonale rispetto al portatore in {ball}; si contrasta lungo una colonna o una riga.",
    ),
    "contrast.once": (
        "The footballer on {square} has already challenged this turn.",
        "Il calciatore in {square} ha già contrastato in questo turno.",
    ),
    "contrast.result/waiting": (
        "The contrast comes first: {side} rolls.",
        "Prima va risolto il contrasto: tira {side}.",
    ),
    "contrast.result/order": _ROLLS_NOW,
    "contrast.result/dice": _DICE,
    "shot.target": (
        "{square} is not in the opponents' goal, {first} to {last}.",
        "{square} non è nella porta avversaria, da {first} a {last}.",
    ),
    "shot.target/far": (
        "That shot is {length:square}; the longest allowed is {most}.",
        "Quel tiro è lungo {length:square}; il massimo è {most}.",
    ),
    "shot.result/waiting": (
        "The shot comes first: {side} rolls.",
        "Prima va risolto il tiro: tira i dadi {side}.",
    ),
    "shot.result/order": _ROLLS_NOW,
    "shot.result/dice": _DICE,
    # Drawing and substituting
    "card.draw/waiting": ("A card is being dealt to {side}.", "Si sta dando una carta {side:a}."),
    "card.draw/none-due": ("No card is being drawn.", "Nessuno sta pescando."),
    "card.draw/after-roll": (
        "{Side} may draw only before the turn's roll.",
        "{Side} può pescare solo prima dei dadi del turno.",
    ),
    "card.draw/empty": ("The {deck} deck is empty.", "Il mazzo {deck} è vuoto."),
    "card.draw/again": (
        "{Side} may draw {most:card} a turn, and no more.",
        "{Side} può pescare {most:card} a turno, non di più.",
    ),
    "card.draw/full": (
        "{Side} holds {held:card}, and may draw only with fewer than {most}.",
        "{Side} ha {held:card}, e può pescare solo con meno di {most}.",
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
        "The {deck} deck has come round in order, and its top card is not {card}.",
        "Il mazzo {deck} è tornato in ordine, e la carta in cima non è {card}.",
    ),
    "deck.base/exhausted": _EXHAUSTED,
    "deck.01l/exhausted": _EXHAUSTED,
    "squad.stats/bench": (
        "{mark} is not on {side}'s bench: {bench}.",
        "{mark} non è sulla panchina {side:di}: {bench}.",
    ),
    "sub.when/after-roll": (
        "{Side} may substitute only before the turn's roll.",
        "{Side} può fare cambi solo prima dei dadi del turno.",
    ),
    "sub.when/keeper": (
        "A keeper replaces a keeper, and nobody else does.",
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
        "{Side} does not hold that: {card}.",
        "{Side} non ha in mano questa carta: {card}.",
    ),
    "card.held/short": (
        "Of the {deck} deck {side} holds {held:card}, which cannot cover that. Was a draw not entered? `ref give` adds a card.",
        "Del mazzo {deck} {side} ha {held:card}: non basta. Manca forse una pescata? `arbitro dai` aggiunge una carta.",
    ),
    "card.held/name-it": (
        "{Side}'s {deck} cards are known, so name the card, not its deck.",
        "Le carte {deck} {side:di} sono note: indica la carta, non il mazzo.",
    ),
    "card.held/no-such-card": ('There is no card "{word}".', 'La carta "{word}" non esiste.'),
    "card.one-per-turn": (
        "{Side} has already played {card} this turn, and the limit is one card.",
        "{Side} ha già giocato {card} in questo turno, e il limite è una carta.",
    ),
    "card.limit-scope": (
        "{Side} has already played {card} this turn: one card a turn, of whichever deck.",
        "{Side} ha già giocato {card} in questo turno: una carta a turno, di qualunque mazzo.",
    ),
    "card.limit-scope/shared": (
        "{Side} has already played {card} this turn, and both coaches share one card.",
        "{Side} ha già giocato {card} in questo turno, e il limite di una carta vale per entrambi.",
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
        "Too late for {card}: play has moved on since its moment.",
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
        "ricontrasta answers a contrast's result: both must roll first.",
        "ricontrasta risponde all'esito di un contrasto: prima devono tirare entrambi.",
    ),
    "card.moment/set-up": (
        "{card} must wait until the restart is set up.",
        "Per giocare {card} va prima preparata la ripresa del gioco.",
    ),
    "card.moment/contrast": (
        "{card} cannot be played within a contrast.",
        "{card} non si può giocare durante un contrasto.",
    ),
    "card.turn-cards": (
        "{card} had to come before the turn's first action.",
        "La carta {card} andava giocata prima della prima azione del turno.",
    ),
    "card.priority/waiting": (
        "{Side} may still play a card; `done` declines.",
        "{Side} può ancora giocare una carta; con `fatto` rinuncia.",
    ),
    "card.priority/order": (
        "{Side} is asked for a card first.",
        "Prima decide se giocare una carta {side}.",
    ),
    "card.priority/between-rolls": (
        "No card comes between the two rolls: {side} rolls first.",
        "Tra i due lanci non si giocano carte: prima tira {side}.",
    ),
    "card.priority/declined": (
        "{Side} has let the moment for a card go by.",
        "{Side} ha lasciato passare il momento per giocare una carta.",
    ),
    "card.scatto/who": (
        "scatto names one of {side}'s own footballers.",
        "Per lo scatto va indicato un calciatore {side:di}.",
    ),
    "card.scatto/only": ("{card} names no footballer.", "Per {card} non si indica un calciatore."),
    "card.ricontrasta/no-contrast": _NO_CONTRAST,
    "card.ricontrasta-how/shot": (
        "ricontrasta cannot answer a shot.",
        "ricontrasta non può rispondere a un tiro.",
    ),
    "card.ricontrasta-how/out": (
        "ricontrasta cannot answer palla-fuori: the ball is already out.",
        "ricontrasta non può rispondere a palla-fuori: la palla è già uscita.",
    ),
    "card.curl-shape": (
        "{source} to {target} is {files:file} and {ranks:rank}: a curl shifts a line by one square, once, and stays on the pitch.",
        "Da {source} a {target} ci sono {files:file} e {ranks:rank}: l'effetto sposta la linea di una casella, una volta, restando in campo.",
    ),
    "card.adrenalina/no-shot": _NO_SHOT,
    "card.adrenalina/whose": _WHOSE,
    # Palla fuori and restarts
    "out.who": (
        "{Side} carried the ball into this contrast, so only the opponent may put it out.",
        "{Side} ha portato palla nel contrasto: solo l'avversario può metterla fuori.",
    ),
    "out.who/no-contrast": _NO_CONTRAST,
    "out.band": (
        "The carrier is {touchline} from the touchline and {goal_line} from the goal line; palla-fuori needs 1 or 2. The card stays in the hand.",
        "Il portatore è a {touchline} dalla linea laterale e a {goal_line} dalla linea di porta; per palla-fuori serve 1 o 2. La carta resta in mano.",
    ),
    "out.goal-mouth": (
        "The ball would leave through the goal, so palla-fuori is refused and stays in the hand.",
        "La palla uscirebbe attraverso la porta: palla-fuori non vale e resta in mano.",
    ),
    "restart.new-turn/waiting": (
        "The restart is still being set up by {side}.",
        "{Side} sta ancora preparando la ripresa del gioco.",
    ),
    "restart.taker/waiting": (
        "{Side} must first name the taker, with `taker` and a square.",
        "{Side} deve prima scegliere chi batte, con `batte` e una casella.",
    ),
    "restart.taker/no-restart": ("No restart needs a taker now.", "Ora non c'è nulla da battere."),
    "restart.taker/other-side": (
        "The taker is one of {side}'s footballers.",
        "Deve battere un calciatore {side:di}.",
    ),
    "restart.taker/named": ("The taker has been named.", "Chi batte è già stato scelto."),
    "restart.taker-when/marking": (
        "The taker must wait until {side} has made the free moves.",
        "Chi batte si sceglie dopo gli spostamenti liberi {side:di}.",
    ),
    "restart.taker-when/first": (
        "{Side} names the taker before any free move.",
        "{Side} sceglie chi batte prima degli spostamenti liberi.",
    ),
    "restart.taker-when/stays": (
        "The taker stays on {square} until the roll.",
        "Chi batte resta in {square} fino al lancio dei dadi.",
    ),
    "restart.taker-extra": (
        "The taker counts, so {side} has only {most:free-move}.",
        "Chi batte conta, quindi {side} ha solo {most:free-move}.",
    ),
    "restart.free-moves": (
        "{Side} has already made the {most} free moves of a {restart}.",
        "{Side} ha già fatto i {most} spostamenti liberi ({restart}).",
    ),
    "restart.free-moves/none": (
        "There are no free moves now; to run, say `move`.",
        "Ora non ci sono spostamenti liberi; per correre, scrivi `muovi`.",
    ),
    "restart.free-reach/not-his": (
        "{Side} moves only its own footballers, and the one on {square} is not.",
        "{Side} sposta solo i propri calciatori, e quello in {square} non lo è.",
    ),
    "restart.free-reach/again": (
        "The footballer on {square} has had his free move.",
        "Il calciatore in {square} ha già avuto il suo spostamento libero.",
    ),
    "restart.order/early": (
        "{Side} moves after {first} has made all its free moves.",
        "{Side} sposta dopo che {first} ha finito i suoi spostamenti liberi.",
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
        "Alla rimessa laterale non si lancia il dado più/meno.",
    ),
    "throw-in.first-pass": (
        "A throw-in starts with a pass from {square}, to a team-mate or an empty square.",
        "La rimessa laterale comincia con un passaggio da {square}, a un compagno o su una casella vuota.",
    ),
    "throw-in.later-shot": (
        "No shot is allowed in the turn of a throw-in.",
        "Nel turno di una rimessa laterale non si può tirare.",
    ),
    "goal-kick.procedure/dice": _DICE,
    "goal-kick.procedure/sign": _SIGN,
    "goal-kick.procedure/first-pass": (
        "A goal kick starts with the keeper's pass from {square}.",
        "Il rinvio comincia con un passaggio del portiere da {square}.",
    ),
    "corner.points/dice": _DICE,
    "corner.points/sign": _SIGN,
    "corner.sign": (
        "On minus the ball cannot fly over the opponent on {square}.",
        "Con il meno la palla non può scavalcare l'avversario in {square}.",
    ),
    "corner.sign-scope": (
        "The plus held for the first kick only, so the opponent on {square} is in the way.",
        "Il più valeva solo per il primo calcio, quindi l'avversario in {square} è sulla traiettoria.",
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
        "A cross from {source} bends after two squares, so it ends between {first} and {last}.",
        "Il cross da {source} piega dopo due caselle, quindi finisce tra {first} e {last}.",
    ),
    "corner.cross-how/first": (
        "A cross is the ball's first movement, from the corner square.",
        "Il cross è il primo movimento della palla, dalla casella d'angolo.",
    ),
    # Corrections
    "referee.correction/set-up": (
        "The restart's square is the taker's; `ref restart` sets it up anew.",
        "La casella della ripresa è di chi batte; `arbitro ripresa` la prepara da capo.",
    ),
    "referee.correction/negative": ("That cannot be below 0.", "Non può essere meno di 0."),
    "referee.correction/too-many-goals": (
        "This match ends at {goals:goal} in all.",
        "Questa partita finisce a {goals:goal} in tutto.",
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
        "A side always has a keeper: substitute him, and send off an outfield footballer instead.",
        "Una squadra ha sempre un portiere: sostituiscilo, ed espelli al suo posto un altro calciatore.",
    ),
    "referee.correction/spot": (
        "{Side} cannot take a {restart} from {square}.",
        "{Side} non può battere da {square} ({restart}).",
    ),
}
