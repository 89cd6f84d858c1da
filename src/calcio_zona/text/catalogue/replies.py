"""Replies to questions asked in a player's own words, and the facts that a question may lack."""

MESSAGES = {
    "reply/empty": (
        'Type a question, such as "what does scatto do".',
        'Scrivi una domanda, ad esempio "cosa fa lo scatto".',
    ),
    "reply/long": (
        "A question may have {most} characters at most.",
        "Una domanda può avere al massimo {most} caratteri.",
    ),
    "reply/silent": (
        "Our sources do not say. The base rulebook in the box may.",
        "Le nostre fonti non ne parlano. Forse ne parla il regolamento base, nella scatola.",
    ),
    "reply/nothing-found": (
        "Our sources do not seem to say; the base rulebook in the box may. Other words might find a rule.",
        "Le nostre fonti non sembrano parlarne; forse ne parla il regolamento base, nella scatola. Con altre parole potresti trovare una regola.",
    ),
    "reply/not-that": (
        "Our sources do not seem to speak of just that; the base rulebook in the box may. The nearest rule is this.",
        "Le nostre fonti non sembrano parlare proprio di questo; forse ne parla il regolamento base, nella scatola. La regola più vicina è questa.",
    ),
    "reply/nearest": (
        "The rules do not seem to answer exactly that. This is the nearest that they come.",
        "Le regole non sembrano rispondere proprio a questo. Ecco quanto c'è di più vicino.",
    ),
    "reply/no-dispute": (
        "The common disputes are numbered 1 to {most}. `ask --list` shows them.",
        "Le discussioni tipiche vanno da 1 a {most}. `ask --list` le elenca.",
    ),
    "reply/worded": ("{text}", "{text}"),
    "reply/guess": (
        "The leaflet does not say; here it is played so: {text}",
        "Il regolamento 01L non lo dice; qui si gioca così: {text}",
    ),
    "reply/yes": ("Yes. {text}", "Sì. {text}"),
    "reply/no": ("No. {text}", "No. {text}"),
    "reply/missing": (
        "To work it out, one thing is missing. {text}",
        "Per fare il conto manca un dato. {text}",
    ),
    "reply/rules": ("Rules shown: {rules}.", "Regole mostrate: {rules}."),
    "label/printed": ("printed", "regola stampata"),
    "label/published": ("published", "regola pubblicata"),
    "label/custom": ("your rule", "regola tua"),
    "label/in-part": (
        "partly your rule, partly our guess",
        "in parte regola tua, in parte nostra ipotesi",
    ),
    "label/reading": ("our reading", "nostra interpretazione"),
    "label/stand-in": ("our guess", "nostra ipotesi"),
    "worked/turn": (
        "In an ordinary turn, {sum} gives {points:point}.",
        "In un turno normale, {sum} dà {points:movement-point}.",
    ),
    "worked/scatto": (
        "A footballer whose limit is {speed} may run {most:square} with {card}: {sum}.",
        "Un calciatore con limite {speed} può fare {most:square} con {card}: {sum}.",
    ),
    "worked/bonus": (
        "A roll of {dice} with a bonus of {bonus} totals {total} in his own zone, and {other} outside it.",
        "{dice} ai dadi con bonus {bonus} fa {total} nella sua zona di competenza, e {other} fuori.",
    ),
    "worked/long-shot": (
        "A shot of {squares:square} loses {lost} from its total.",
        "Un tiro lungo {squares:square} perde {lost} dal totale.",
    ),
    "worked/points-left": (
        "Spending {spent} leaves {left}.",
        "Spendendone {spent}, il resto è {left}.",
    ),
    "worked/goal-without": ("Without the card it is a goal.", "Senza la carta è gol."),
    "worked/no-such-card": (
        "Your ruleset has no {card} card.",
        "Nel tuo regolamento la carta {card} non c'è.",
    ),
    "worked/adds-to-move": (
        "The {card} card gives {amount:+} to the turn's points.",
        "La carta {card} dà {amount:+} ai punti spostamento del turno.",
    ),
    "worked/adds-to-contrast": (
        "The {card} card gives {amount:+} to the total of a contrast.",
        "La carta {card} dà {amount:+} al totale di un contrasto.",
    ),
    "worked/adds-to-shot": (
        "The {card} card gives {amount:+} to the total of a shot.",
        "La carta {card} dà {amount:+} al totale di un tiro.",
    ),
    "worked/adds-to-save": (
        "The {card} card gives {amount:+} to the total of a save.",
        "La carta {card} dà {amount:+} al totale di una parata.",
    ),
    "worked/by-hand": (
        "The referee applies the effect of {card}.",
        "L'effetto di {card} lo applica l'arbitro.",
    ),
    "worked/by-its-rule": (
        "{Card} does what this rule says.",
        "{Card} fa ciò che dice questa regola.",
    ),
    "noun/libero": ("Libero|Liberos", "Libero|Liberi"),
    "worked/start": (
        "A side may start with {liberos:libero}, and then holds {cards:card}.",
        "Si può cominciare con {liberos:libero} in campo, e allora si parte con {cards:card}.",
    ),
    "worked/no-start": (
        "A side cannot start with {liberos:libero}.",
        "Non si può cominciare con {liberos:libero} in campo.",
    ),
    "worked/sub": (
        "With {held:card} in hand, bringing on a Libero costs {price} and leaves {left}.",
        "Con {held:card} in mano, far entrare un Libero ne costa {price} e ne lascia {left}.",
    ),
    "worked/no-sub": (
        "With {held:card} in hand a Libero cannot come on: he costs {price}.",
        "Con {held:card} in mano un Libero non può entrare: ne costa {price}.",
    ),
    "worked/save": (
        "With {card}, a save of {before} becomes {after}.",
        "Con {card}, una parata da {before} diventa {after}.",
    ),
    "worked/by-touchline": (
        "Throw-in, to the coach who played the card: the carrier is on the first square from the touchline, so no goal line is nearer.",
        "Rimessa laterale, per chi ha giocato la carta: il portatore è sulla prima casella dalla linea laterale, quindi nessuna linea di porta è più vicina.",
    ),
    "worked/either-end": (
        "The carrier is {goal_line} from a goal line and {touchline} from the touchline: a corner if that goal is his own, a goal kick if it is the one that he attacks.",
        "Il portatore è sulla {goal_line}ª casella da una linea di porta e sulla {touchline}ª dalla linea laterale: calcio d'angolo se la porta è la sua, rinvio se è quella che attacca.",
    ),
    "ask/give": (
        "The answer turns on {option}, which is missing. {text}",
        "La risposta dipende da {option}, che manca. {text}",
    ),
    "which/touchline": (
        "On which square from the touchline is the carrier? By the line is 1.",
        "Su quale casella dalla linea laterale è il portatore? A bordo campo è 1.",
    ),
    "which/goal-line": (
        "On which square from the nearer goal line is the carrier? By the line is 1.",
        "Su quale casella dalla linea di porta più vicina è il portatore? A bordo campo è 1.",
    ),
    "which/end": (
        "Is that the carrier's own goal line, or the other?",
        "Per il portatore è la propria linea di porta, o quella avversaria?",
    ),
    "which/in-front": ("Is he right in front of the goal?", "È proprio davanti alla porta?"),
    "which/card": ("Which card?", "Quale carta?"),
    "which/when": ("Before the dice, or after them?", "Prima dei dadi, o dopo?"),
    "which/action-since": (
        "Has an action been made since the dice?",
        "Dopo i dadi è già stata fatta un'azione?",
    ),
    "which/played": (
        "Which card has that coach already played this turn? Enter for none.",
        "Quale carta ha già giocato in questo turno? Invio se nessuna.",
    ),
    "which/shot": (
        "What is the shot's total, with its bonus?",
        "Quanto vale il tiro, bonus compreso?",
    ),
    "which/save": (
        "What is the save's total, with its bonus?",
        "Quanto vale la parata, bonus compreso?",
    ),
    "which/restart": ("Which restart?", "Quale ripresa?"),
    "which/dice": ("What do the dice show?", "Che numeri sono usciti ai dadi?"),
    "which/sign": ("What does the +/- die show?", "Che segno è uscito al dado +/-?"),
    "which/mark": (
        "Which footballer? Give his mark, such as 4L2.",
        "Quale calciatore? Indica la sigla, come 4L2.",
    ),
    "which/where": ("Where does he stand?", "Dove si trova?"),
    "which/liberos": ("How many Liberos start?", "Quanti Liberi partono titolari?"),
    "which/on": (
        "Who comes on? Give his mark, such as 4L2.",
        "Chi entra? Indica la sigla, come 4L2.",
    ),
}
