"""Each role's zone, and the bonus that a footballer has in it."""

from calcio_zona.model.basis import PRINTED, PUBLISHED, STAND_IN
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import FLANK, MIDFIELD, OTHER_GOAL, OWN_GOAL
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square

ROLES = Rule(
    "zone.roles",
    "Each role has a zone: both flanks for T (wing back), the midfield for C, their own penalty area for D and P (keeper), and the other penalty area for A. A zone does not keep anyone from going anywhere else.",
    "Ogni ruolo ha una zona di competenza: le due fasce per T (terzino), il centrocampo per C, la propria area di rigore per D e P (portiere), l'area avversaria per A. La zona non impedisce a nessuno di andare altrove.",
    basis=PUBLISHED,
)
ROLES.role(KEEPER, OWN_GOAL)
ROLES.role("D", OWN_GOAL, depth=0.36)
ROLES.role("T", FLANK, depth=0.6)
ROLES.role("C", MIDFIELD, depth=0.64)
ROLES.role("A", OTHER_GOAL, depth=0.82)

SIZES = Rule("zone.sizes", "{sizes}", basis=STAND_IN, words="penalty area di rigore")
FLANK_WIDTH = SIZES.setting(
    "pitch.flank",
    3,
    "The width of each flank, in squares",
    "La larghezza di ogni fascia, in caselle",
    ge=1,
    le=12,
)
AREA_DEPTH = SIZES.setting(
    "pitch.goal_zone", 6, "Ranks in each penalty area", "Righe di ogni area di rigore", ge=1, le=29
)
_MEASURED = Sentence(
    "Each flank is {flank:square} wide, from end to end. Between the flanks, a penalty area is the goal squares and the nearest {goal_zone:rank}; the rest is midfield.",
    "Ogni fascia è larga {flank:square}, da un fondo all'altro. Tra le fasce, l'area di rigore comprende le caselle di porta e si estende per {goal_zone:rank}; il resto è centrocampo.",
)
_MAPPED = Sentence(
    "The flanks, the midfield and the penalty areas are as the ruleset's map draws them.",
    "Le fasce, il centrocampo e le aree di rigore sono come nella mappa del regolamento.",
)

BONUS = Rule(
    "zone.bonus",
    "A footballer adds his bonus to a contrast or a shot only while he himself stands in his zone.",
    "Un calciatore aggiunge il suo bonus a un contrasto o a un tiro solo quando si trova nella sua zona.",
    basis=PRINTED,
)

KEEPERS_BONUS = Rule(
    "zone.keeper",
    "A keeper in his own penalty area adds his bonus to a save.",
    "Il portiere che sta nella propria area somma il suo bonus alla parata.",
    basis=STAND_IN,
)


@SIZES.quotes
def sizes(game: Game) -> dict[str, object]:
    return {"sizes": _MAPPED if game.values["pitch.map"] else _MEASURED}


def earns_bonus(game: Game, side: Side, mark: Mark, square: Square, saving: bool = False) -> bool:
    rule = KEEPERS_BONUS if saving else BONUS
    return game.in_zone(side, mark.role, square) and rule.id not in game.outside


def zone_rules(game: Game, mark: Mark) -> tuple[str, ...]:
    """The rules that say where a footballer's zone is."""
    rule = game.roles[mark.role].rule
    return (rule, SIZES.id) if rule == ROLES.id else (rule,)
