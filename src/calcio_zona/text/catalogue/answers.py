"""Answers to questions that need no board, and odds."""

MESSAGES = {
    "ask/missing": (
        "The answer turns on {option}, which is missing.",
        "La risposta dipende da {option}, che manca.",
    ),
    "ask/out-throw-in": (
        "Throw-in, to the coach who played the card: the carrier is {touchline} from the touchline and {goal_line} from the goal line.",
        "Rimessa laterale, per chi ha giocato la carta: il portatore è sulla {touchline}ª casella dalla linea laterale e sulla {goal_line}ª dalla linea di porta.",
    ),
    "ask/out-corner": (
        "Corner, to the coach who played the card: the carrier is {goal_line} from his own goal line and {touchline} from the touchline.",
        "Calcio d'angolo, per chi ha giocato la carta: il portatore è sulla {goal_line}ª casella dalla propria linea di porta e sulla {touchline}ª dalla linea laterale.",
    ),
    "ask/out-goal-kick": (
        "Goal kick, to the coach who played the card: the carrier is {goal_line} from the goal line he attacks and {touchline} from the touchline.",
        "Rinvio, per chi ha giocato la carta: il portatore è sulla {goal_line}ª casella dalla linea di porta che attacca e sulla {touchline}ª dalla linea laterale.",
    ),
    "throw-in.square/step": (
        "Put any one of your footballers by the touchline, level with the carrier, with the ball.",
        "Metti un tuo calciatore a bordo campo, all'altezza del portatore, con la palla.",
    ),
    "corner.square/step": (
        "Put any one of your footballers on the corner square nearer the carrier, with the ball.",
        "Metti un tuo calciatore sulla casella d'angolo più vicina al portatore, con la palla.",
    ),
    "restart.free-moves/step": (
        "Move up to {own} of your footballers freely; then the other coach moves up to {other}.",
        "Sposta liberamente fino a {own:footballer}; poi l'avversario ne sposta fino a {other}.",
    ),
    "restart.taker-extra/step-extra": (
        "The taker is not one of those.",
        "Chi batte non rientra nel conto.",
    ),
    "restart.taker-extra/step-counted": (
        "The taker has used up one of your side's moves.",
        "Chi batte ha consumato uno dei tuoi spostamenti.",
    ),
    "throw-in.points/step": (
        "Roll two dice and add {bonus}: those are your points.",
        "Lancia i due dadi e aggiungi {bonus}: sono i tuoi punti spostamento.",
    ),
    "throw-in.first-pass/step": (
        "Pass first, to a team-mate or an empty square; then spend the rest.",
        "Prima passa, a un compagno o su una casella vuota; poi spendi il resto.",
    ),
    "corner.points/step": (
        "Roll two dice and the +/- die, and add {bonus}: points for passes, moves and a shot.",
        "Lancia i due dadi e il dado +/-, e aggiungi {bonus}: punti per passare, muovere e tirare.",
    ),
    "corner.sign/step": (
        "On plus the ball may fly over opponents, and you may cross; on minus, neither.",
        "Con il più la palla può scavalcare gli avversari e puoi crossare; con il meno, no.",
    ),
    "goal-kick.procedure/step-keeper": (
        "Your keeper goes to his nearest goal square, with the ball. There are no free moves.",
        "Il tuo portiere va sulla casella di porta più vicina, con la palla. Niente spostamenti liberi.",
    ),
    "goal-kick.procedure/step-roll": (
        "Roll two dice and the +/- die, and add {bonus}; on plus the ball may fly over opponents.",
        "Lancia i due dadi e il dado +/-, e aggiungi {bonus}; con il più la palla può scavalcare gli avversari.",
    ),
    "goal-kick.procedure/step-pass": (
        "Pass first; then spend the rest.",
        "Prima passa; poi spendi il resto.",
    ),
    "ask/goal": (
        "Goal: a shot of {shot} against a save of {save}.",
        "Gol: un tiro da {shot} contro una parata da {save}.",
    ),
    "ask/saved": (
        "Saved: a shot of {shot} against a save of {save}.",
        "Tiro parato: {shot} contro una parata da {save}.",
    ),
    "ask/more-dice": (
        "A shot of {shot} against a save of {save} is settled by more dice.",
        "Un tiro da {shot} contro una parata da {save} si decide con altri dadi.",
    ),
    "ask/save-with": ("With {card} the save is {sum}.", "Con {card} la parata vale {sum}."),
    "ask/shot-with": ("With {card} the shot is {sum}.", "Con {card} il tiro vale {sum}."),
    "ask/too-few": (
        "No: he costs {price:card}, and you hold {held}.",
        "No: costa {price:card}, e in mano ne hai {held}.",
    ),
    "ask/by-position": (
        "That depends on the position, by the rule {rules}: try it with `judge`.",
        "Dipende dalla posizione, per la regola {rules}: provalo con `judge`.",
    ),
    "ask/no-scene": (
        "Under these rules that needs a position: try it with `judge`.",
        "Con queste regole serve una posizione: provalo con `judge`.",
    ),
    "option/with_card": (
        "A card that is played on the shot, by its name.",
        "Una carta giocata sul tiro, con il suo nome.",
    ),
    "ask/points": (
        "{Restart}: {sum} gives {points:point}.",
        "{Restart}: {sum} fa {points:movement-point}.",
    ),
    "ask/cross": ("A cross is allowed.", "Si può crossare."),
    "ask/no-cross": ("There is no cross.", "Non si può crossare."),
    "ask/pass-first": ("The first action is a pass.", "La prima azione è un passaggio."),
    "ask/bonus": ("Yes: {mark} adds {amount} there.", "Sì: lì {mark} aggiunge {amount}."),
    "ask/no-bonus": ("No: {mark} adds nothing there.", "No: lì {mark} non aggiunge nulla."),
    "ask/zone-own-goal": (
        "His zone is the one before his own goal.",
        "La sua zona è quella davanti alla propria porta.",
    ),
    "ask/zone-other-goal": (
        "His zone is the one before the other goal.",
        "La sua zona è quella davanti alla porta avversaria.",
    ),
    "ask/zone-midfield": ("His zone is the midfield.", "La sua zona è il centrocampo."),
    "ask/zone-flank": ("His zone is both flanks.", "La sua zona sono le due fasce."),
    "ask/zone-own-half": (
        "His zone is all of his own half.",
        "La sua zona è tutta la propria metà campo.",
    ),
    "ask/hand": (
        "The opening hand is {n:card}: {decks}.",
        "La mano iniziale è di {n:card}: {decks}.",
    ),
    "ask/sub-paid": (
        "Bringing him on costs {price:card} from the hand, of any deck. They do not count as played.",
        "Farlo entrare costa {price:card} dalla mano, di qualunque mazzo. Non contano come giocate.",
    ),
    "ask/sub-free": (
        "It costs no cards.",
        "Non costa carte.",
    ),
    "ask/card-yes": ("Yes: {card} may be played now.", "Sì: ora si può giocare {card}."),
    "assumed/opponent-plays": (
        "the carrier's opponent played the card",
        "la carta l'ha giocata l'avversario del portatore",
    ),
    "assumed/not-in-front": (
        "the carrier is not in front of the goal",
        "il portatore non è davanti alla porta",
    ),
    "assumed/keeper-home": (
        "the totals include bonuses, and the keeper is in his zone",
        "i totali comprendono i bonus, e il portiere è nella sua zona",
    ),
    "assumed/may-substitute": (
        "it is a moment for substitutions",
        "è un momento in cui si può fare una sostituzione",
    ),
    "assumed/first-card": (
        "the asker has played no card this turn",
        "chi chiede non ha giocato carte in questo turno",
    ),
    "assumed/in-band": (
        "the carrier is within two squares of a line",
        "il portatore è entro due caselle da una linea",
    ),
    "assumed/points": ("there are points enough", "i punti spostamento bastano"),
    "odds/need-points": (
        "Under these rules the chance depends on the points. Give them with --points.",
        "Con queste regole la probabilità dipende dai punti spostamento: indicali con --points.",
    ),
    "odds/none": (
        "No contrast or shot can be made now. Name one, after any entries that lead to it.",
        "Ora non si può fare né un contrasto né un tiro. Indicane uno, dopo le mosse che ci portano.",
    ),
    "odds/contrast": (
        "the chance that {side} gets the ball",
        "probabilità che {side} ottenga la palla",
    ),
    "odds/shot": ("the chance that {side} scores", "probabilità che {side} segni"),
    "odds/plain": ("with no card", "senza carte"),
    "odds/no-more": ("with no further card", "senza altre carte"),
    "odds/on-losing": ("if {side} plays {card} on losing", "se {side}, perdendo, gioca {card}"),
    "odds/with": ("if {side} plays {card}", "se {side} gioca {card}"),
}
