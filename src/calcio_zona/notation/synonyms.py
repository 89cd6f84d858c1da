"""Other names that can mean one thing only, and so are safe in an entry as well as a question."""

from typing import Final

from calcio_zona.model import actions as a
from calcio_zona.model.state import Restart

KICK: Final = "kick"
"""The meaning of a verb that is a pass or a shot, according to where the ball goes."""

# By an action's type, a card's printed name, or a restart: the English names, then the Italian.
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
