"""Each role's zone, and the bonus that a footballer has in it."""

from calcio_zona.model import slots
from calcio_zona.model.basis import PRINTED, PUBLISHED, STAND_IN
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import FLANK, MIDFIELD, OTHER_GOAL, OWN_GOAL
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State

ROLES = Rule(
    "zone.roles",
    "Each role has a zone: both flanks for T (wing back), the midfield for C, their own penalty area for D and P (keeper), and the other penalty area for A. A zone does not keep anyone from going anywhere else.",
    "Ogni ruolo ha una zona di competenza: le due fasce per T (terzino), il centrocampo per C, la propria area di rigore per D e P (portiere), l'area avversaria per A. La zona non impedisce a nessuno di andare altrove.",
    basis=PUBLISHED,
)
ROLES.role(KEEPER, OWN_GOAL, "Keeper", "Portiere", depth=0)
ROLES.role("D", OWN_GOAL, "Defender", "Difensore", depth=0.36)
ROLES.role("T", FLANK, "Wing back", "Terzino", depth=0.6)
ROLES.role("C", MIDFIELD, "Midfielder", "Centrocampista", depth=0.64)
ROLES.role("A", OTHER_GOAL, "Attacker", "Attaccante", depth=0.82)

SIZES = Rule(
    "zone.sizes",
    "{sizes}",
    basis=STAND_IN,
    about=("the size of the zones", "sulle misure delle zone"),
    clause_of=WORKINGS,
    words="penalty area di rigore",
)
FLANK_WIDTH = SIZES.setting(
    "pitch.flank",
    3,
    "The width of each flank, in squares",
    "La larghezza di ogni fascia, in caselle",
    ge=1,
    le=12,
    question=BoxQuestion(
        ("flanks and zones", "fasce e zone"),
        (
            "How many squares wide is each flank, the zone of the wing backs (T)?",
            "Quante caselle è larga ogni fascia, cioè la zona dei terzini (T)?",
        ),
    ),
)
AREA_DEPTH = SIZES.setting(
    "pitch.goal_zone",
    6,
    "Ranks in each penalty area",
    "Righe di ogni area di rigore",
    ge=1,
    le=29,
    question=BoxQuestion(
        ("penalty areas", "aree di rigore"),
        (
            "How many squares wide and deep is a penalty area? Write both, as in 8 x 4, or just the depth if it spans the pitch between the flanks.",
            "Quante caselle è larga e profonda l'area di rigore? Scrivi per esempio 8 x 4, o solo la profondità se va da una fascia all'altra.",
        ),
    ),
)
AREA_WIDTH = SIZES.setting(
    "pitch.area_width",
    0,
    "Squares across each penalty area; 0 is from flank to flank",
    "Caselle in larghezza di ogni area di rigore; 0 è da fascia a fascia",
    ge=0,
    le=26,
    plausible=(),  # trying the flanks' width moves the same edge
)
_WITH_A_WIDTH = Sentence(
    "A penalty area is the goal squares and the nearest {goal_zone:rank}, {area_width:square} wide. Outside the areas, each flank is {flank:square} wide, from end to end. The midfield lies between the flanks, from one area's edge to the other's.",
    "L'area di rigore comprende le caselle di porta, si estende per {goal_zone:rank} ed è larga {area_width:square}. Fuori dalle aree, ogni fascia è larga {flank:square}, da un fondo all'altro. Il centrocampo sta tra le fasce, dal limite di un'area a quello dell'altra.",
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
    "A footballer's bonus is the circled number on his base. He adds it to a contrast or a shot only while he himself stands in his zone.",
    "Il bonus di un calciatore è il numero cerchiato sulla sua base. Lo aggiunge a un contrasto o a un tiro solo quando si trova nella sua zona.",
    basis=PRINTED,
)

KEEPERS_BONUS = Rule(
    "zone.keeper",
    "A keeper in his own penalty area adds his bonus to a save.",
    "Il portiere che sta nella propria area somma il suo bonus alla parata.",
    basis=STAND_IN,
    about=("a keeper's bonus", "sul bonus del portiere"),
    question=BoxQuestion(("keeper's bonus", "bonus del portiere")),
)


@SIZES.quotes
def sizes(game: Game) -> dict[str, object]:
    measured = _WITH_A_WIDTH if AREA_WIDTH.of(game) else _MEASURED
    return {"sizes": _MAPPED if game.values["pitch.map"] else measured}


@BONUS.provides(slots.ZONE_BONUS)
@KEEPERS_BONUS.provides(slots.SAVE_BONUS)
def in_his_zone(state: State, side: Side, mark: Mark, square: Square) -> int:
    return mark.bonus if state.game.in_zone(side, mark.role, square) else 0


def zone_rules(game: Game, mark: Mark) -> tuple[str, ...]:
    """The rules that say where a footballer's zone is."""
    rule = game.roles[mark.role].rule
    return (rule, SIZES.id) if rule == ROLES.id else (rule,)
