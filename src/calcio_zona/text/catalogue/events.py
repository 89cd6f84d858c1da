"""What happened. Each key starts with the id of its rule."""

_TOTAL_CARD = ("{Side} plays {card}: +{amount}.", "{Side} gioca {card}: +{amount}.")
_POINTS_CARD = (
    "{Side} plays {card}: {amount:point} more this turn.",
    "{Side} gioca {card}: {amount:point} in più in questo turno.",
)
_MANUAL_CARD = (
    '{Side} plays the card "{label}". Its effect is for the referee to enter.',
    "{Side} gioca la carta \"{label}\". L'effetto va inserito dall'arbitro.",
)
_ROLLED = ("{Side} rolls {sum}: {points:point}.", "{Side} tira {sum}: {points:movement-point}.")

MESSAGES = {
    "match.toss/rolled": ("{Side} rolls {roll} for the toss.", "{Side} tira {roll} al sorteggio."),
    "match.toss/won": (
        "{Side} wins the toss, {high} against {low}, and kicks off.",
        "{Side} vince il sorteggio, {high} contro {low}, e batte il calcio d'inizio.",
    ),
    "match.toss-tie/again": (
        "Both rolled {total}: they roll again.",
        "Pari, {total} a {total}: si ripete il sorteggio.",
    ),
    "match.length/won": ("Full time, {score}: {side} wins.", "Fine, {score}: vince {side}."),
    "match.length/draw": ("Full time, {score}: a draw.", "Fine, {score}: pareggio."),
    "match.stall/time": ("Time is up after {turns:turn}.", "Tempo scaduto dopo {turns:turn}."),
    "match.stall/stalled": ("{turns:turn} without a goal.", "{turns:turn} senza gol."),
    "kickoff.after-goal/given": ("{Side} kicks off.", "Calcio d'inizio per {side}."),
    "kickoff.squares/placed": (
        "{Side} places {mark} from {source} on {target}.",
        "{Side} piazza {mark} da {source} a {target}.",
    ),
    "kickoff.squares/swapped": (
        "{Side} swaps {mark} on {source} with the kicker on {target}.",
        "{Side} scambia {mark} in {source} con il battitore in {target}.",
    ),
    "kickoff.squares/ready": ("{Side} is lined up.", "{Side} ha finito di schierarsi."),
    "turn.order/ready": ("{Side} is ready to roll.", "{Side} passa ai dadi."),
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
    "card.draw/named": ("It is {card}.", "È {card}."),
    "move.path/ran": (
        "{Side}'s {mark} runs {source} to {target}: {length:square}, {cost:point}.",
        "{mark} {side:di} corre da {source} a {target}: {length:square}, {cost:point}.",
    ),
    "move.path/carried": (
        "{Side}'s {mark} carries the ball {source} to {target}: {length:square}, {cost:point}.",
        "{mark} {side:di} porta palla da {source} a {target}: {length:square}, {cost:point}.",
    ),
    "move.path/collected": (
        "{Side}'s {mark} runs {source} to {target} and takes the ball: {length:square}, {cost:point}.",
        "{mark} {side:di} corre da {source} a {target} e prende palla: {length:square}, {cost:point}.",
    ),
    "ball.line/passed": (
        "{Side} passes from {source} to {mark} on {target}: {cost:point}.",
        "{Side} passa da {source} a {mark} in {target}: {cost:point}.",
    ),
    "ball.line/passed-loose": (
        "{Side} passes from {source} into space on {target}: {cost:point}.",
        "{Side} passa da {source} nello spazio in {target}: {cost:point}.",
    ),
    "corner.cross/crossed": (
        "{Side} crosses from {source} to {mark} on {target}: {cost:point}.",
        "{Side} crossa da {source} per {mark} in {target}: {cost:point}.",
    ),
    "corner.cross/crossed-loose": (
        "{Side} crosses from {source} into space on {target}: {cost:point}.",
        "{Side} crossa da {source} nello spazio in {target}: {cost:point}.",
    ),
    "ball.line/shot": (
        "{Side}'s {mark} shoots from {source} at {target}: {cost:point}.",
        "{mark} {side:di} tira da {source} in {target}: {cost:point}.",
    ),
    "card.tiro-al-volo/shot": (
        "{Side}'s {mark} volleys from {source} at {target}, for no points.",
        "{mark} {side:di} tira al volo da {source} in {target}, senza spendere punti.",
    ),
    "card.tiro-ad-effetto/shot": (
        "{Side}'s {mark} curls a shot from {source} at {target}: {cost:point}.",
        "{mark} {side:di} tira ad effetto da {source} in {target}: {cost:point}.",
    ),
    "contrast.reach/made": (
        "{Side}'s {man} challenges {carrier}: {cost:point}.",
        "{man} {side:di} contrasta {carrier}: {cost:point}.",
    ),
    "contrast.result/rolled": ("{Side} has {total}.", "{Side} fa {total}."),
    "contrast.result/keeps": (
        "{Side} keeps the ball, {high:sum} to {low:sum}: {high}, against {low}.",
        "{Side} tiene palla, {high:sum} a {low:sum}: {high}, contro {low}.",
    ),
    "contrast.result/wins": (
        "{Side} wins the ball on {square}, {high:sum} to {low:sum}: {high}, against {low}.",
        "{Side} conquista palla in {square}, {high:sum} a {low:sum}: {high}, contro {low}.",
    ),
    "shot.result/rolled": ("{Side} has {total}.", "{Side} fa {total}."),
    "shot.result/beats": (
        "The shot beats the keeper, {high:sum} to {low:sum}: {high}, against {low}.",
        "Il tiro batte il portiere, {high:sum} a {low:sum}: {high}, contro {low}.",
    ),
    "shot.result/saved": (
        "The keeper saves, {high:sum} to {low:sum}: {high}, against {low}.",
        "Il portiere para, {high:sum} a {low:sum}: {high}, contro {low}.",
    ),
    "shot.result/open-goal": (
        "The keeper on {square} is outside his zone and cannot save.",
        "Il portiere in {square} è fuori dalla sua zona e non può parare.",
    ),
    "shot.result/goal": ("Goal for {side}! {score}.", "Gol {side:di}! {score}."),
    "goal-kick.procedure/given": ("Goal kick to {side} at {spot}.", "Rinvio per {side} da {spot}."),
    "card.priority/no-card": ("{Side} plays no card.", "{Side} non gioca carte."),
    "card.scatto/free": (
        "{Side} plays scatto: {man} may run {amount:square} more, for no points.",
        "{Side} gioca scatto: {man} può correre {amount:square} in più, senza spendere punti.",
    ),
    "card.scatto/paid": (
        "{Side} plays scatto: {man} may run {amount:square} more, paying points.",
        "{Side} gioca scatto: {man} può correre {amount:square} in più, pagando i punti.",
    ),
    "card.tiro-al-volo/played": (
        "{Side} plays tiro-al-volo: a shot this turn costs no points.",
        "{Side} gioca tiro-al-volo: in questo turno il tiro non costa punti.",
    ),
    "card.tiro-ad-effetto/played": (
        "{Side} plays tiro-ad-effetto: a shot this turn may bend by one square.",
        "{Side} gioca tiro-ad-effetto: in questo turno il tiro può curvare di una casella.",
    ),
    "card.ricontrasta/played": (
        "{Side} plays ricontrasta: the same two go again, with the ball on {ball}.",
        "{Side} gioca ricontrasta: nuovo contrasto fra gli stessi due, con palla in {ball}.",
    ),
    "card.adrenalina/total": _TOTAL_CARD,
    "deck.base/total": _TOTAL_CARD,
    "deck.01l/total": _TOTAL_CARD,
    "deck.base/points": _POINTS_CARD,
    "deck.01l/points": _POINTS_CARD,
    "deck.base/manual": _MANUAL_CARD,
    "deck.01l/manual": _MANUAL_CARD,
    "out.throw-in/given": (
        "Throw-in to {side} at {spot}: {square} is {touchline} from the touchline and {goal_line} from the goal line.",
        "Rimessa laterale per {side} da {spot}: {square} è a {touchline} dalla linea laterale e a {goal_line} dalla linea di porta.",
    ),
    "out.corner/given": (
        "Corner to {side} at {spot}: {square} is {goal_line} from the carrier's own goal line and {touchline} from the touchline.",
        "Calcio d'angolo per {side} da {spot}: {square} è a {goal_line} dalla linea di porta del portatore e a {touchline} dalla linea laterale.",
    ),
    "out.goal-kick/given": (
        "Goal kick to {side} at {spot}: {square} is {goal_line} from the goal line under attack and {touchline} from the touchline.",
        "Rinvio per {side} da {spot}: {square} è a {goal_line} dalla linea di porta attaccata e a {touchline} dalla linea laterale.",
    ),
    "restart.square-taken/stepped": (
        "{Side}'s {mark} steps aside to {target}.",
        "{mark} {side:di} si sposta in {target}.",
    ),
    "restart.taker/chosen": (
        "{Side}'s {mark} goes from {source} to {target} to take it.",
        "{mark} {side:di} va da {source} a {target} per battere.",
    ),
    "restart.free-moves/placed": (
        "{Side} moves {mark} freely from {source} to {target}.",
        "{Side} sposta liberamente {mark} da {source} a {target}.",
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
        "{Side} paga {price:card} e fa entrare {mark} al posto di {man}.",
    ),
    "referee.correction/allowed": (
        "The referee lets it stand, against our stand-in {rule}.",
        "L'arbitro lo consente, nonostante la regola provvisoria {rule}.",
    ),
    "referee.correction/put": (
        "The referee moves {side}'s {man} to {target}.",
        "L'arbitro sposta {man} {side:di} in {target}.",
    ),
    "referee.correction/ball": (
        "The referee puts the ball on {square}.",
        "L'arbitro mette la palla in {square}.",
    ),
    "referee.correction/points": (
        "The referee sets {side} at {points:movement-point}.",
        "L'arbitro assegna {points:movement-point} {side:a}.",
    ),
    "referee.correction/turn": (
        "The referee begins a turn for {side}.",
        "L'arbitro dà il turno {side:a}.",
    ),
    "referee.correction/score": (
        "The referee sets the score at {score}.",
        "L'arbitro fissa il punteggio: {score}.",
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
    "referee.correction/booked": ("{Side}'s {man} is booked.", "{man} {side:di} è ammonito."),
    "referee.correction/second-booking": ("A second booking.", "Seconda ammonizione."),
    "referee.correction/sent-off": ("{Side}'s {man} is sent off.", "{man} {side:di} è espulso."),
    "referee.correction/full-time": ("The referee blows for time.", "L'arbitro fischia la fine."),
    "referee.correction/restart": (
        "The referee awards a {restart} to {side} at {spot}.",
        "L'arbitro assegna {side:a}: {restart} da {spot}.",
    ),
}
