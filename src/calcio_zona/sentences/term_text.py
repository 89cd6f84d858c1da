"""The game's terms, which placeholders are worded with."""

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.actions import Sign
from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart

COPIES = Sentence("{copies} {card}", "{copies} {card}")
DECIMAL_POINT = Sentence(".", ",")
ANY_CARD = Sentence("a {deck} card", "una carta {deck}")
DETAIL = Sentence("{n}: {dice} on the dice, {text}", "{n}: {dice} di dadi, {text}")
FOOTBALLER = Sentence("{mark} on {square}", "{mark} in {square}")
OR = Sentence("or", "o")
AND = Sentence("and", "e")
LEFT = Sentence("left", "sinistra")
RIGHT = Sentence("right", "destra")

SIDE_ASKER = Sentence("the asker", "chi chiede")
SIDE_OTHER = Sentence("the other coach", "chi gli gioca contro")

NOUN_POINT = Sentence("point|points", "punto|punti")
NOUN_SQUARE = Sentence("square|squares", "casella|caselle")
NOUN_CARD = Sentence("card|cards", "carta|carte")

ROLE_OTHER = Sentence("the {mark}", "il {mark}")

DEED_PLAY_ON = Sentence("{side} plays {card} on {square}", "{side} gioca {card} su {square}")
DEED_DRAW_OF = Sentence("{side} draws {card}", "{side} pesca {card}")
DEED_AWARD_AT = Sentence("the referee awards {kind:the} to {side} at {square}",
                         "l'arbitro assegna {kind:the} {side:a} in {square}")
DEED_ALLOWED = Sentence("{text}, by the referee's leave", "{text}, con il permesso dell'arbitro")
DEED_OTHER = Sentence("the entry {entry}", "la mossa {entry}")

BONUS_ZONE = Sentence("for where he stands", "per la sua posizione")
BONUS_THROWN = Sentence("with the dice", "con i dadi")
BONUS_CARD = Sentence("for {card}", "per {card}")
BONUS_RULE = Sentence("by {rule}", "per {rule}")
BONUS_REFEREE = Sentence("from the referee", "dall'arbitro")

LENGTH_NONE = Sentence("no limit", "senza limite")

RESTARTS = {
    Restart.KICK_OFF: Sentence("kick-off", "calcio d'inizio"),
    Restart.THROW_IN: Sentence("throw-in", "rimessa laterale"),
    Restart.CORNER: Sentence("corner", "calcio d'angolo"),
    Restart.GOAL_KICK: Sentence("goal kick", "rinvio"),
    Restart.FREE_KICK: Sentence("free kick", "punizione"),
    Restart.PENALTY: Sentence("penalty", "rigore"),
}

THE_RESTART = {
    Restart.KICK_OFF: Sentence("the kick-off", "il calcio d'inizio"),
    Restart.THROW_IN: Sentence("the throw-in", "la rimessa laterale"),
    Restart.CORNER: Sentence("the corner", "il calcio d'angolo"),
    Restart.GOAL_KICK: Sentence("the goal kick", "il rinvio"),
    Restart.FREE_KICK: Sentence("the free kick", "la punizione"),
    Restart.PENALTY: Sentence("the penalty", "il rigore"),
}

SIDES = {
    Side.HOME: Sentence("home", "la squadra di casa"),
    Side.AWAY: Sentence("away", "la squadra ospite"),
}

OF_SIDE = {
    Side.HOME: Sentence("home's", "della squadra di casa"),
    Side.AWAY: Sentence("away's", "della squadra ospite"),
}

TO_SIDE = {
    Side.HOME: Sentence("to home", "alla squadra di casa"),
    Side.AWAY: Sentence("to away", "alla squadra ospite"),
}

SIDE_LABELS = {
    Side.HOME: Sentence("Home", "Casa"),
    Side.AWAY: Sentence("Away", "Ospiti"),
}

# What a placeholder such as `{n:point}` counts: the singular, then the plural.
NOUNS = {
    "point": NOUN_POINT,
    "movement-point": Sentence("point|points", "punto spostamento|punti spostamento"),
    "square": NOUN_SQUARE,
    "rank": Sentence("rank|ranks", "riga|righe"),
    "card": NOUN_CARD,
    "kind": Sentence("kind|kinds", "tipo|tipi"),
    "copy": Sentence("copy|copies", "copia|copie"),
    "die": Sentence("die|dice", "dado|dadi"),
    "goal": Sentence("goal|goals", "gol|gol"),
    "minute": Sentence("minute|minutes", "minuto|minuti"),
    "turn": Sentence("turn|turns", "turno|turni"),
    "entry": Sentence("entry|entries", "mossa|mosse"),
    "match": Sentence("match|matches", "partita|partite"),
    "footballer": Sentence("footballer|footballers", "calciatore|calciatori"),
    "free-move": Sentence("free move|free moves", "spostamento libero|spostamenti liberi"),
}

ROLES = {
    "P": Sentence("the keeper", "il portiere"),
    "D": Sentence("the defender", "il difensore"),
    "T": Sentence("the wing back", "il terzino"),
    "C": Sentence("the midfielder", "il centrocampista"),
    "A": Sentence("the attacker", "l'attaccante"),
    "L": Sentence("the Libero", "il Libero"),
}

# The keys of a position, where an error names one. In English they are words already.
FIELDS = {
    "home": Sentence("home", "Squadra di casa"),
    "away": Sentence("away", "Squadra ospite"),
    "ball": Sentence("ball", "Palla"),
    "turn": Sentence("turn", "Turno"),
    "points": Sentence("points", "Punti"),
    "restart": Sentence("restart", "Situazione"),
    "sign": Sentence("sign", "Segno"),
    "line": Sentence("line", "Posizione"),
    "kick_off": Sentence("kick_off", "Calcio d'inizio"),
    "home_hand": Sentence("home_hand", "Mano della squadra di casa"),
    "away_hand": Sentence("away_hand", "Mano della squadra ospite"),
    "home_played": Sentence("home_played", "Carte giocate dalla squadra di casa"),
    "away_played": Sentence("away_played", "Carte giocate dalla squadra ospite"),
    "run.": Sentence("run.{square}", "Corsa di {square}"),
    "scatto.": Sentence("scatto.{square}", "Scatto di {square}"),
    "challenged.": Sentence("challenged.{square}", "Contrasto di {square}"),
    "booked.": Sentence("booked.{square}", "Ammonizione di {square}"),
}

# An entry, told without its position.
DEEDS: dict[type, Sentence] = {
    a.Roll: Sentence("{side} rolls {faces:and}", "{side} ottiene {faces:and} ai dadi"),
    a.Deal: Sentence("{side} is dealt a card", "{side} riceve una carta"),
    a.Move: Sentence("{side} runs from {source} to {target}",
                     "{side} muove da {source} a {target}"),
    a.Place: Sentence("{side} moves a footballer freely from {source} to {target}",
                      "{side} sposta un calciatore da {source} a {target}"),
    a.Pass: Sentence("{side} passes to {target}", "{side} passa in {target}"),
    a.Cross: Sentence("{side} crosses to {target}", "{side} crossa in {target}"),
    a.Shoot: Sentence("{side} shoots at {target}", "{side} tira verso {target}"),
    a.Contrast: Sentence("{side} challenges from {square}", "{side} contrasta da {square}"),
    a.Play: Sentence("{side} plays {card}", "{side} gioca {card}"),
    a.Draw: Sentence("{side} draws from the {deck} deck", "{side} pesca dal mazzo {deck}"),
    a.Sub: Sentence("{side} brings on {mark} at {square}", "{side} fa entrare {mark} in {square}"),
    a.Taker: Sentence("{side} names the footballer on {square} as taker",
                      "{side} fa battere il calciatore in {square}"),
    a.Done: Sentence("{side} goes on", "{side} prosegue"),
    a.End: Sentence("{side} ends the turn", "{side} chiude il turno"),
    c.Put: Sentence("the referee moves a footballer from {source} to {target}",
                    "l'arbitro sposta un calciatore da {source} a {target}"),
    c.SetBall: Sentence("the referee puts the ball on {square}", "l'arbitro mette la palla in {square}"),
    c.SetPoints: Sentence("the referee sets the points to {points}", "l'arbitro porta i punti a {points}"),
    c.SetTurn: Sentence("the referee gives the turn to {side}", "l'arbitro dà il turno {side:a}"),
    c.SetScore: Sentence("the score is {home}-{away}", "il punteggio è {home}-{away}"),
    c.AddGoal: Sentence("goal for {side}", "gol per {side}"),
    c.AdjustTotal: Sentence("the referee changes {side}'s total by {amount:+}",
                            "l'arbitro modifica di {amount:+} il totale {side:di}"),
    c.Won: Sentence("{side} wins", "vince {side}"),
    c.Spend: Sentence("it costs {points:point}", "costa {points:point}"),
    c.Give: Sentence("the referee gives {card} to {side}", "l'arbitro dà {card} {side:a}"),
    c.Take: Sentence("the referee takes {card} from {side}", "l'arbitro toglie {card} {side:a}"),
    c.Book: Sentence("a yellow card for the footballer on {square}", "giallo al calciatore in {square}"),
    c.SendOff: Sentence("a red card for the footballer on {square}", "rosso al calciatore in {square}"),
    c.HalfTime: Sentence("half time", "intervallo"),
    c.FullTime: Sentence("the final whistle", "fischio finale"),
    c.Resign: Sentence("{side} resigns", "{side} abbandona"),
    c.Award: Sentence("the referee awards {kind:the} to {side}", "l'arbitro assegna {kind:the} {side:a}"),
}

SIGNS = {
    Sign.PLUS: Sentence("a plus", "il più"),
    Sign.MINUS: Sentence("a minus", "il meno"),
}

ROLE_BONUSES = {
    "P": Sentence("for a keeper in his zone", "per il portiere nella sua zona"),
    "D": Sentence("for a defender in his zone", "per il difensore nella sua zona"),
    "T": Sentence("for a wing back on the flank", "per il terzino sulla fascia"),
    "C": Sentence("for a midfielder in midfield", "per il centrocampista a centrocampo"),
    "A": Sentence("for an attacker in his zone", "per l'attaccante nella sua zona"),
    "L": Sentence("for a Libero in his half", "per il Libero nella sua metà campo"),
}

RULE_BONUSES = {
    "shot.distance": Sentence("for the distance", "per la distanza"),
}

# By the kinds of `Length.limits`.
LIMITS = {
    "goals": Sentence("{n:goal}", "{n:goal}"),
    "minutes": Sentence("{n:minute}", "{n:minute}"),
    "turns": Sentence("{n:turn}", "{n:turn}"),
    "first-to": Sentence("first to {n:goal}", "primo a {n:goal}"),
    "half": Sentence("2 halves of {n:minute}", "2 tempi di {n:minute}"),
    "half-turns": Sentence("2 halves of {n:turn}", "2 tempi di {n:turn}"),
}
