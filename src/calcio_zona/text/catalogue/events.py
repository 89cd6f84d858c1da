"""What happened. Each key starts with the id of its rule."""

_TOTAL_CARD = ("{Side} plays {card}: +{amount}.", "{Side} gioca {card}: +{amount}.")
_POINTS_CARD = (
    "{Side} plays {card}: {amount:point} more this turn.",
    "{Side} gioca {card}: {amount:point} in più in questo turno.",
)
_MANUAL_CARD = (
    '{Side} plays "{label}": the referee enters its effect.',
    "{Side} gioca \"{label}\": l'effetto lo inserisce l'arbitro.",
)
_ROLLED = ("{Side} rolls {sum}: {points:point}.", "{Side} ottiene {sum}: {points:point}.")

MESSAGES = {
    "match.toss/rolled": (
        "{Side} rolls {roll} for the toss.",
        "{Side} ottiene {roll} al sorteggio.",
    ),
    "match.toss/won": (
        "{Side} wins the toss, {high} to {low}, and kicks off.",
        "{Side} vince il sorteggio {high} a {low} e batte il calcio d'inizio.",
    ),
    "match.toss-tie/again": (
        "Both rolled {total}: they roll again.",
        "Pari, {total} a {total}: si ripete il sorteggio.",
    ),
    "match.length/won": (
        "Full time, {score}: {side} wins.",
        "Partita finita {score}: vince {side}.",
    ),
    "match.length/draw": ("Full time, {score}: a draw.", "Partita finita {score}: pareggio."),
    "match.stall/time": ("Time is up after {turns:turn}.", "Tempo scaduto dopo {turns:turn}."),
    "match.stall/stalled": ("{turns:turn} without a goal.", "{turns:turn} senza gol."),
    "kickoff.after-goal/given": ("{Side} kicks off.", "Calcio d'inizio per {side}."),
    "kickoff.squares/placed": (
        "{Side} moves {mark} from {source} to {target}.",
        "{Side} sposta {mark} da {source} in {target}.",
    ),
    "kickoff.squares/swapped": (
        "{Side} swaps {mark} on {source} with the kicker on {target}.",
        "{Side} scambia {mark} in {source} con il battitore in {target}.",
    ),
    "kickoff.squares/ready": ("{Side} is lined up.", "{Side} ha finito di schierarsi."),
    "turn.order/ready": ("{Side} is ready to roll.", "{Side} sta per lanciare i dadi."),
    "turn.order/ended": ("The turn passes to {next}.", "Il turno passa {next:a}."),
    "turn.points/rolled": _ROLLED,
    "throw-in.points/rolled": _ROLLED,
    "corner.points/rolled": _ROLLED,
    "goal-kick.procedure/rolled": _ROLLED,
    "corner.sign/plus": (
        "Plus: the ball may fly over opponents.",
        "Più: la palla può scavalcare gli avversari.",
    ),
    "corner.sign/minus": (
        "Minus: the ball may not fly over opponents.",
        "Meno: la palla non può scavalcare gli avversari.",
    ),
    "card.draw/drawn": ("{Side} draws from the {deck} deck.", "{Side} pesca dal mazzo {deck}."),
    "card.draw/named": ("The card is {card}.", "La carta è {card}."),
    "move.path/ran": (
        "{Side}'s {mark} runs from {source} to {target}: {cost:point}.",
        "{Side} muove {mark} da {source} in {target}: {cost:point}.",
    ),
    "move.path/carried": (
        "{Side}'s {mark} carries the ball from {source} to {target}: {cost:point}.",
        "{Side} porta palla con {mark} da {source} in {target}: {cost:point}.",
    ),
    "move.path/collected": (
        "{Side}'s {mark} runs from {source} to {target} and takes the ball: {cost:point}.",
        "{Side} muove {mark} da {source} in {target} e prende palla: {cost:point}.",
    ),
    "ball.line/passed": (
        "{Side} passes from {source} to {mark} on {target}: {cost:point}.",
        "{Side} passa la palla da {source} al {mark} in {target}: {cost:point}.",
    ),
    "ball.line/passed-loose": (
        "{Side} passes from {source} into space on {target}: {cost:point}.",
        "{Side} passa da {source} sulla casella vuota {target}: {cost:point}.",
    ),
    "corner.cross/crossed": (
        "{Side} crosses from {source} to {mark} on {target}: {cost:point}.",
        "{Side} crossa da {source} per il {mark} in {target}: {cost:point}.",
    ),
    "corner.cross/crossed-loose": (
        "{Side} crosses from {source} into space on {target}: {cost:point}.",
        "{Side} crossa da {source} sulla casella vuota {target}: {cost:point}.",
    ),
    "ball.line/shot": (
        "{Side}'s {mark} shoots from {source} at {target}: {cost:point}.",
        "{Side} tira con {mark} da {source} verso {target}: {cost:point}.",
    ),
    "card.tiro-al-volo/shot": (
        "{Side}'s {mark} volleys from {source} at {target}, for no points.",
        "{Side} tira al volo con {mark} da {source} verso {target}, gratis.",
    ),
    "card.tiro-ad-effetto/shot": (
        "{Side}'s {mark} curls a shot from {source} at {target}: {cost:point}.",
        "{Side} tira ad effetto con {mark} da {source} verso {target}: {cost:point}.",
    ),
    "contrast.reach/made": (
        "{Side}'s {man} challenges {carrier}: {cost:point}.",
        "{Side} contrasta {carrier} con {man}: {cost:point}.",
    ),
    "contrast.result/rolled": ("{Side} has {total}.", "{Side} ottiene {total}."),
    "contrast.result/keeps": (
        "{Side} keeps the ball, {high:sum} to {low:sum}.",
        "{Side} mantiene la palla, {high:sum} a {low:sum}.",
    ),
    "contrast.result/wins": (
        "{Side} wins the ball, {high:sum} to {low:sum}.",
        "{Side} conquista la palla, {high:sum} a {low:sum}.",
    ),
    "shot.result/rolled": ("{Side} has {total}.", "{Side} ottiene {total}."),
    "shot.result/beats": (
        "The shot beats the keeper, {high:sum} to {low:sum}.",
        "Il tiro batte il portiere, {high:sum} a {low:sum}.",
    ),
    "shot.result/saved": (
        "The keeper saves, {high:sum} to {low:sum}.",
        "Il portiere para, {high:sum} a {low:sum}.",
    ),
    "shot.result/open-goal": (
        "The keeper on {square} is outside his zone and cannot save.",
        "Il portiere in {square} è fuori dalla sua zona e non può parare.",
    ),
    "shot.result/goal": ("Goal for {side}! {score}.", "Gol! Segna {side}: {score}."),
    "goal-kick.procedure/given": ("Goal kick to {side} at {spot}.", "Rinvio per {side} da {spot}."),
    "card.priority/no-card": ("{Side} plays no card.", "{Side} non gioca carte."),
    "card.scatto/free": (
        "{Side} plays scatto: {man} may run {amount:square} more, for no points.",
        "{Side} gioca scatto: {amount:square} gratis in più per {man}.",
    ),
    "card.scatto/paid": (
        "{Side} plays scatto: {man} may run {amount:square} more, paying points.",
        "{Side} gioca scatto: {amount:square} in più per {man}, da pagare.",
    ),
    "card.tiro-al-volo/played": (
        "{Side} plays tiro-al-volo: a shot this turn costs no points.",
        "{Side} gioca tiro-al-volo: in questo turno il tiro è gratis.",
    ),
    "card.tiro-ad-effetto/played": (
        "{Side} plays tiro-ad-effetto: a shot this turn may bend by one square.",
        "{Side} gioca tiro-ad-effetto: il tiro può curvare di una casella.",
    ),
    "card.ricontrasta/played": (
        "{Side} plays ricontrasta: the same two go again, with the ball on {ball}.",
        "{Side} gioca ricontrasta: si ripete, con la palla in {ball}.",
    ),
    "card.adrenalina/total": _TOTAL_CARD,
    "deck.base/total": _TOTAL_CARD,
    "deck.01l/total": _TOTAL_CARD,
    "deck.base/points": _POINTS_CARD,
    "deck.01l/points": _POINTS_CARD,
    "deck.base/manual": _MANUAL_CARD,
    "deck.01l/manual": _MANUAL_CARD,
    "out.throw-in/given": (
        "Throw-in to {side} at {spot}: the ball goes out over the touchline.",
        "Rimessa laterale per {side} da {spot}: la palla esce di lato.",
    ),
    "out.corner/given": (
        "Corner to {side} at {spot}: the ball goes out over the carrier's own goal line.",
        "Calcio d'angolo per {side} da {spot}: la palla esce sul fondo.",
    ),
    "out.goal-kick/given": (
        "Goal kick to {side} at {spot}: the ball goes out over the goal line under attack.",
        "Rinvio per {side} da {spot}: la palla esce sul fondo.",
    ),
    "restart.square-taken/stepped": (
        "{Side}'s {mark} steps aside to {target}.",
        "{Side} sposta {mark} in {target} per liberare la casella.",
    ),
    "restart.taker/chosen": (
        "{Side}'s {mark} goes from {source} to {target} to take the restart.",
        "{Side} manda {mark} da {source} a battere in {target}.",
    ),
    "restart.free-moves/placed": (
        "{Side} moves {mark} freely from {source} to {target}.",
        "{Side} sposta liberamente {mark} da {source} in {target}.",
    ),
    "restart.order/ready": (
        "{Side} makes no more free moves.",
        "{Side} non fa altri spostamenti liberi.",
    ),
    "sub.when/made": (
        "{Side} brings on {mark} for {man}.",
        "{Side} fa entrare {mark} al posto di {man}.",
    ),
    "sub.cost/paid": (
        "{Side} pays {price:card} and brings on {mark} for {man}.",
        "{Side} scarta {price:card} e fa entrare {mark} al posto di {man}.",
    ),
    "referee.correction/allowed": (
        "The referee lets it stand, overruling our guess at the rule.",
        "L'arbitro convalida la mossa, in deroga alla nostra regola provvisoria.",
    ),
    "referee.correction/put": (
        "The referee moves {side}'s {man} to {target}.",
        "L'arbitro sposta in {target} un calciatore {side:di} ({man}).",
    ),
    "referee.correction/ball": (
        "The referee puts the ball on {square}.",
        "L'arbitro mette la palla in {square}.",
    ),
    "referee.correction/points": (
        "The referee sets {side}'s points to {points}.",
        "L'arbitro porta a {points} i punti {side:di}.",
    ),
    "referee.correction/turn": (
        "The referee gives the turn to {side}.",
        "L'arbitro dà il turno {side:a}.",
    ),
    "referee.correction/score": (
        "The referee sets the score at {score}.",
        "L'arbitro corregge il punteggio: {score}.",
    ),
    "referee.correction/total": (
        "The referee changes {side}'s total by {amount:+}.",
        "L'arbitro modifica di {amount:+} il totale {side:di}.",
    ),
    "referee.correction/give": (
        "The referee gives {side} a {deck} card.",
        "L'arbitro dà una carta {deck} {side:a}.",
    ),
    "referee.correction/take": (
        "The referee takes a {deck} card from {side}.",
        "L'arbitro toglie una carta {deck} {side:a}.",
    ),
    "referee.correction/booked": (
        "{Side}'s {man} is booked.",
        "Ammonito un calciatore {side:di} ({man}).",
    ),
    "referee.correction/second-booking": ("It is his second booking.", "È la seconda ammonizione."),
    "referee.correction/sent-off": (
        "{Side}'s {man} is sent off.",
        "Espulso un calciatore {side:di} ({man}).",
    ),
    "referee.correction/full-time": ("The referee blows for time.", "L'arbitro fischia la fine."),
    "referee.correction/restart": (
        "The referee awards a {restart} to {side} at {spot}.",
        "{Restart} per {side} da {spot}, su decisione dell'arbitro.",
    ),
}
