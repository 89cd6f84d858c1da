"""Palla fuori: whether the ball can go out, and which restart follows."""

from typing import Final, NamedTuple

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import Card, During, PlayedBy
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, Phase, Restart, State
from calcio_zona.rules.base import restarts
from calcio_zona.rules.expansion import card_moments

BAND_WIDTH: Final = 2

AWARDED = Rule(
    "out.awarded",
    "The coach who plays palla-fuori against the carrier in a contrast takes the restart: a throw-in, a corner or a goal kick.",
    "Chi gioca palla-fuori contro il portatore di palla in un contrasto batte la ripresa del gioco: rimessa laterale, calcio d'angolo o rinvio.",
    basis=PRINTED,
)

WHO = Rule(
    "out.who",
    "Palla-fuori may be played only in a contrast, and only by the opponent of the footballer who carried the ball into it.",
    "Palla-fuori si gioca solo in un contrasto, e può giocarla solo l'avversario di chi aveva la palla all'inizio del contrasto.",
    basis=READING,
)
PALLA_FUORI = WHO.effect("palla-fuori", During.CONTRAST, PlayedBy.DEFENDER)
NOT_THE_CARRIER = WHO.refusal(
    "{Side} carried the ball into this contrast, so only the opponent may put it out.",
    "{Side} aveva la palla all'inizio del contrasto: solo l'avversario può metterla fuori.",
)

WINS = Rule(
    "out.wins",
    "Palla-fuori makes the carrier lose the contrast, whether it is played before or after the dice, and whatever they show.",
    "Palla-fuori fa perdere il contrasto al portatore di palla, che sia giocata prima o dopo i dadi e qualunque sia il loro risultato.",
    basis=READING,
)

BAND = Rule(
    "out.band",
    "For palla fuori, the carrier must be on the first or second square from a touchline or a goal line.",
    "Per palla fuori, il portatore deve stare sulla prima o sulla seconda casella da una linea laterale o di porta.",
    basis=PRINTED,
)
TOO_FAR_IN = BAND.refusal(
    "Too far from the lines for palla-fuori: the carrier must be on the first or second square. The card stays in the hand.",
    "Troppo lontano dalle linee per palla-fuori: chi ha la palla deve stare sulla prima o sulla seconda casella. La carta resta in mano.",
)

BAND_HOW = Rule(
    "out.band-how",
    "For palla fuori a goal square counts as the first from the line, and the challenger's square does not matter. If the carrier is too far from a line, the card is refused and stays in the hand.",
    "Per palla fuori una casella di porta conta come la prima dalla linea, e la casella di chi contrasta non importa. Se il portatore è troppo lontano dalla linea, la carta non vale e resta in mano.",
    basis=READING,
)

THROW_IN = Rule(
    "out.throw-in",
    "Palla-fuori gives a throw-in when the carrier is at least as near to a touchline as to a goal line, even on the corner square.",
    "Palla-fuori dà una rimessa laterale se il portatore di palla è più vicino alla linea laterale che a quella di porta, o alla stessa distanza, anche sulla casella d'angolo.",
    basis=PRINTED,
)
CORNER = Rule(
    "out.corner",
    "Palla-fuori gives a corner when the carrier is nearer to his own goal line than to a touchline.",
    "Palla-fuori dà un calcio d'angolo se il portatore di palla è più vicino alla propria linea di porta che alla linea laterale.",
    basis=PRINTED,
)
GOAL_KICK = Rule(
    "out.goal-kick",
    "Palla-fuori gives a goal kick when the carrier is nearer to the opponents' goal line than to a touchline. The kick follows the base game's rules.",
    "Palla-fuori dà un rinvio se il portatore di palla è più vicino alla linea di porta avversaria che alla linea laterale. Il rinvio si batte come nel gioco base.",
    basis=PRINTED,
)
GIVEN: Final = {
    Restart.THROW_IN: THROW_IN.news(
        "Throw-in to {side} at {spot}: the ball goes out over the touchline.",
        "Rimessa laterale per {side} da {spot}: la palla esce di lato.",
    ),
    Restart.CORNER: CORNER.news(
        "Corner to {side} at {spot}: the ball goes out over the carrier's own goal line.",
        "Calcio d'angolo per {side} da {spot}: la palla esce sul fondo.",
    ),
    Restart.GOAL_KICK: GOAL_KICK.news(
        "Goal kick to {side} at {spot}: the ball goes out over the goal line under attack.",
        "Rinvio per {side} da {spot}: la palla esce sul fondo.",
    ),
}

GOAL_MOUTH = Rule(
    "out.goal-mouth",
    "{goal_mouth} The 01L leaflet does not mention palla-fuori played right in front of the goal.",
    "{goal_mouth} Il regolamento 01L non parla di palla-fuori giocata proprio davanti alla porta.",
    basis=READING,
)
IN_FRONT = GOAL_MOUTH.setting(
    "readings.goal_mouth",
    "restart",
    "What palla-fuori does in front of the goal",
    "Che cosa succede con palla-fuori davanti alla porta",
    choices={
        "restart": Choice(
            "ripresa",
            "Palla-fuori gives a corner or a goal kick even right in front of the goal.",
            "Palla-fuori dà un calcio d'angolo o un rinvio anche davanti alla porta.",
        ),
        "refused": Choice(
            "non-vale",
            "Palla-fuori cannot be played where the ball would leave through the goal.",
            "Palla-fuori non si può giocare dove la palla uscirebbe attraverso la porta.",
        ),
    },
)
THROUGH_THE_GOAL = GOAL_MOUTH.refusal(
    "Palla-fuori cannot put the ball out through the goal. The card stays in the hand.",
    "Palla-fuori non può far uscire la palla attraverso la porta. La carta resta in mano.",
)


class Spot(NamedTuple):
    """Where the carrier stands: on which square from each line, and whether before the goal."""

    touchline: int
    goal_line: int
    in_front: bool

    @classmethod
    def of(cls, pitch: Pitch, square: Square) -> "Spot":
        return cls(*pitch.distances(square), square.file in pitch.goal_files)

    @property
    def through_goal(self) -> bool:
        return self.in_front and self.goal_line < self.touchline

    def restart(self, own_end: bool) -> Restart:
        if self.touchline <= self.goal_line:
            return Restart.THROW_IN
        return Restart.CORNER if own_end else Restart.GOAL_KICK

    def fault(self, game: Game) -> Verdict | None:
        if min(self.touchline, self.goal_line) > BAND_WIDTH:
            return TOO_FAR_IN(touchline=self.touchline, goal_line=self.goal_line)
        return THROUGH_THE_GOAL() if self.through_goal and IN_FRONT.of(game) == "refused" else None

    @property
    def rules(self) -> tuple[str, ...]:
        """The rules that any restart from here rests on."""
        return AWARDED.id, BAND.id, WINS.id, *([GOAL_MOUTH.id] if self.through_goal else [])


def _open_contrast(state: State, play: Play) -> Duel | None:
    """The contrast that this card would put out."""
    duel = state.duel
    ours = state.game.playable[play.card].effect == PALLA_FUORI.name
    return duel if ours and duel and not (duel.is_shot or card_moments.is_past(duel)) else None


@WHO.forbids(Play, stage=Stage.MOMENT)
def against_the_carrier(state: State, side: Side, play: Play) -> Verdict | None:
    duel = _open_contrast(state, play)
    return NOT_THE_CARRIER(AWARDED, side=side) if duel and side is duel.carrier else None


@BAND.forbids(Play)
def near_a_line(state: State, side: Side, play: Play) -> Verdict | None:
    duel = _open_contrast(state, play)
    if duel is None or side is duel.carrier:
        return None
    return Spot.of(state.game.pitch, duel.squares[duel.carrier]).fault(state.game)


@PALLA_FUORI.does
def put_out(draft: Draft, side: Side, card: Card, play: Play) -> None:
    """Whatever the dice say, the restart is his who played the card."""
    if (duel := draft.duel) is None:
        return
    pitch, square, played = draft.game.pitch, duel.squares[duel.carrier], draft.this_turn.played
    carrier = Spot.of(pitch, square)
    kind = draft.game.restarts[carrier.restart(own_end=pitch.half_of(square) is not side)]
    spot = kind.spot(draft, side, square)
    in_goal = () if square in pitch.field else (BAND_HOW,)
    draft.tell(
        GIVEN[kind.restart],
        *carrier.rules,
        kind.rule,
        *in_goal,
        side=side,
        spot=spot,
        square=square,
        touchline=carrier.touchline,
        goal_line=carrier.goal_line,
    )
    draft.duel = duel._replace(phase=Phase.OUT, waiting=())
    restarts.begin(draft, kind.restart, side, spot)
    if restarts.CARD_LIMIT(draft) == "kept":
        draft.this_turn = draft.this_turn._replace(played=played)
