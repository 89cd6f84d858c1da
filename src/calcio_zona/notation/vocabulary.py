"""The notation's words: English first, Italian second, then other spellings that are read."""

from typing import Any, Final

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import Restart

Spellings = dict[Any, tuple[str, ...]]

SIDES: Final[Spellings] = {HOME: ("home", "casa"), AWAY: ("away", "ospiti", "ospite")}
SIGNS: Final[Spellings] = {a.Sign.PLUS: ("plus", "più", "+"), a.Sign.MINUS: ("minus", "meno", "-")}
REFEREE: Final = ("ref", "arbitro", "referee")
PAY: Final = ("pay", "paga", "paying", "pagando")
GOAL: Final = ("goal", "gol", "rete", "scores", "segna", "fa-gol", "fatto-gol")
SAVED: Final = ("saved", "parato", "save", "saves", "parata", "para")
WITH: Final = ("with", "con")
AND: Final = ("and", "e")

# Small words. These tell where from and where to, or whom a call favours.
# "fallo di Rossi" is against Rossi; "rimessa di Rossi" is theirs.
FROM: Final = ("from", "da", "dal", "dalla")
FOR: Final = ("for", "to", "per", "a", "ad", "ai", "al", "all", "alla", "allo", "agli")
AGAINST: Final = ("against", "contro")
OF: Final = ("by", "of", "di", "dei", "del", "dell", "della", "dello", "degli")
ON: Final = ("on", "su", "sul", "sull", "sulla", "sui")
AT: Final = ("at", "in", "nella", *ON)
TO: Final = frozenset({*FOR, *AT, "into", "towards", "verso", "fino"})
LINKS: Final = frozenset({*FROM, *TO, *WITH, "-"})
# These tell nothing, and are passed over wherever they are not a name.
ARTICLES: Final = frozenset(
    {"the", "a", "an", "il", "lo", "la", "l", "le", "un", "uno", "una", "i", "gli"}
)
SMALL: Final = ARTICLES | {"card", "carta", "deck", "mazzo", "square", "casella"}
AFTER_SIDE: Final = SMALL | {":", "s"}  # "Bari's keeper"
BEFORE_VERB: Final = SMALL | {"we", "is", "has", "io", "noi", "e", "ho", "ha", "viene"}
BEFORE_DIE: Final = ("a", "an", "un", ":")  # but not "uno", which may be what the die shows
GOT: Final = ("got", "gets", "fatto", "fa", "faccio")  # before the dice: "ho fatto 3 e 4"
BALL: Final = ("ball", "it", "palla", "pallone")  # after a kick's verb
GOALMOUTH: Final = ("goal", "porta", "rete")
# Before a card that goes with an action: "on the volley", "di adrenalina".
BEFORE_CARD: Final = SMALL | {*WITH, *AND, "on", "di", "col", "+"}

# "esce e4, entra il libero al posto di e4"
GOES_OFF: Final = ("off", "out", "esce", "fuori")
COMES_ON: Final = ("on", "in", "entra", "dentro")
INSTEAD: Final = frozenset({"for", "per", "al", "posto", "di", "place", "instead", "of"})
# Other names for our roles, besides the one that each role has in each language.
ROLES: Final[Spellings] = {
    "P": ("goalkeeper", "goalie"),
    "T": ("full-back", "fullback", "wingback"),
    "A": ("forward", "striker", "punta"),
    "L": ("sweeper",),
}

VERBS: Final[Spellings] = {
    a.Roll: (
        "roll",
        "dadi",
        "rolled",
        "roll-the-dice",
        "rolls-the-dice",
        "tira-i-dadi",
        "tiro-i-dadi",
        "lancia-i-dadi",
        "lancio-i-dadi",
    ),
    a.Move: ("move", "muovi", "goes", "va", "avanza", "sposta", "sposto", "si-sposta", "si-muove"),
    a.Pass: ("pass", "passa"),
    a.Cross: ("cross", "cross"),
    a.Shoot: ("shoot", "tira"),
    a.Contrast: (
        "contrast",
        "contrasta",
        "tackle",
        "contrasts",
        "challenges",
        "entra-in-scivolata",
    ),
    a.Play: ("play", "gioca"),
    a.Draw: ("draw", "pesca"),
    a.Sub: ("sub", "cambia", "replace"),
    a.Taker: ("taker", "batte", "takes-it"),
    a.Place: ("place", "piazza"),
    a.Done: ("done", "fatto", "ok", "no", "nothing", "niente"),
    a.End: (
        "end",
        "fine",
        "end-turn",
        "end-of-turn",
        "ends-the-turn",
        "fine-turno",
        "fine-del-turno",
        "passa-il-turno",
        "passo-il-turno",
    ),
}

CORRECTIONS: Final[Spellings] = {
    c.Allow: ("allow", "consenti"),
    c.Put: ("put", "metti"),
    c.SetBall: ("ball", "palla"),
    c.SetPoints: ("points", "punti"),
    c.SetTurn: ("turn", "turno"),
    c.SetScore: ("score", "punteggio"),
    c.AddGoal: ("goal", "gol"),
    c.AdjustTotal: ("total", "totale"),
    c.Won: ("won", "vince", "wins", "winner", "vinto", "vincono"),
    c.Spend: ("cost", "costa", "costs", "costo"),
    c.Give: ("give", "dai"),
    c.Take: ("take", "togli"),
    c.Book: (
        "book",
        "ammonisci",
        "booking",
        "booked",
        "yellow-card",
        "ammonito",
        "ammonizione",
        "cartellino-giallo",
    ),
    c.SendOff: (
        "send-off",
        "espelli",
        "sent-off",
        "red-card",
        "espulso",
        "espulsione",
        "cartellino-rosso",
    ),
    c.HalfTime: (
        "half-time",
        "intervallo",
        "halftime",
        "second-half",
        "secondo-tempo",
        "fine-primo-tempo",
        "fine-del-primo-tempo",
    ),
    c.FullTime: ("full-time", "fischio-finale", "fine-partita", "final-whistle"),
    c.Award: ("restart", "ripresa"),
    c.Resign: ("resign", "abbandona", "resigns", "si-ritira"),
}

# These cannot be mistaken for a coach's entry, and so need no `ref`.
BY_THEMSELVES: Final = (c.Book, c.SendOff, c.HalfTime, c.FullTime, c.Won, c.Spend, c.SetPoints)

RESTARTS: Final[Spellings] = {
    Restart.THROW_IN: ("throw-in", "rimessa", "rimessa-laterale"),
    Restart.CORNER: ("corner", "angolo", "calcio-d-angolo"),
    Restart.GOAL_KICK: ("goal-kick", "rinvio", "rinvio-dal-portiere"),
    Restart.KICK_OFF: ("kick-off", "inizio", "calcio-d-inizio", "kickoff"),
    Restart.FREE_KICK: ("free-kick", "punizione"),
    Restart.PENALTY: ("penalty", "rigore"),
}

FOUL: Final = "foul"
CALLS: Final[Spellings] = {
    **RESTARTS,
    FOUL: (
        "foul",
        "fallo",
        "fouls",
        "fa-fallo",
        "fatto-fallo",
        "commette-fallo",
        "commettono-fallo",
    ),
}
"""What a referee may call with no `ref restart` before it."""

# The 01L cards keep their printed names in both languages.
CARDS: Final[Spellings] = {
    "base-move": ("base-move", "base-movimento"),
    "base-contrast": ("base-contrast", "base-contrasto"),
    "base-shot": ("base-shot", "base-tiro"),
    "base-save": ("base-save", "base-parata"),
}

KICK: Final = "kick"
"""The meaning of a verb that is a pass or a shot, according to where the ball goes."""

# Other names for an action, a card or a restart: the English ones, then the Italian. Each can mean
# one thing only, and so is safe in an entry as well as in a question.
SYNONYMS: Final[dict[object, tuple[str, str]]] = {
    a.Roll: ("rolls dice", "lancia-dadi tira-dadi"),
    a.Move: ("moves run runs", "muovo muove corri corre"),
    a.Pass: ("passes", "passo passaggio"),
    a.Cross: ("crosses", "crossa crosso traversone"),
    a.Shoot: ("shoots shot", "tiro concludi"),
    a.Contrast: ("tackles challenge", "contrasto scivolata"),
    a.Play: ("plays", "gioco"),
    a.Draw: ("draws", "pesco"),
    a.Sub: ("substitute substitution", "cambio sostituisci sostituzione"),
    a.Taker: ("thrower", "battitore"),
    a.Place: ("places", "piazzo posiziona"),
    KICK: ("kick kicks", "calcia"),
    "palla-fuori": ("ball-out out-of-play", "pallone-fuori pallafuori"),
    "scatto": ("sprint dash burst", "scatta"),
    "ricontrasta": ("retackle re-tackle rechallenge recontrast", "ricontrasto"),
    "tiro-al-volo": ("volley", "al-volo volee"),
    "tiro-ad-effetto": (
        "curl curler curled-shot curve swerve banana-shot",
        "tiro-a-effetto tiro-a-giro ad-effetto",
    ),
    "adrenalina": ("adrenaline adrenalin", ""),
    Restart.THROW_IN: ("throwin", "fallo-laterale"),
    Restart.CORNER: ("corner-kick", "tiro-dalla-bandierina"),
    Restart.GOAL_KICK: ("goalkick", "rinvio-dal-fondo rimessa-dal-fondo calcio-di-rinvio"),
    Restart.KICK_OFF: ("centre-kick", "palla-al-centro"),
    Restart.FREE_KICK: ("freekick", "calcio-di-punizione"),
    Restart.PENALTY: ("penalty-kick spot-kick", "calcio-di-rigore"),
}


def synonyms(meaning: object) -> tuple[str, ...]:
    """The other names, in both languages, of an action's type, a card's name, a restart or KICK."""
    return tuple(" ".join(SYNONYMS.get(meaning, ())).split())
