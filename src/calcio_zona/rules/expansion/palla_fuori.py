"""Palla fuori: whether the ball can go out, and which restart follows."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final, NamedTuple

from calcio_zona.model.actions import Play
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import Card, During, PlayedBy
from calcio_zona.model.changes import Change, Changes, NewTurn, Settle
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.moments import Moment
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, Phase, Restart, State
from calcio_zona.rules.base import card_timing, restarts
from calcio_zona.rules.expansion import decks

BAND_WIDTH: Final = 2
_OVER: Final = (Phase.PAST, Phase.OUT)

AWARDED = Rule(
    "out.awarded",
    "Palla fuori, played against the carrier in a contrast, makes him lose it. The coach who played it takes the restart: a throw-in, a corner or a goal kick.",
    "Con Palla fuori, il portatore di palla perde il contrasto. Chi l'ha giocata batte la ripresa del gioco: rimessa laterale, calcio d'angolo o rinvio.",
    basis=PRINTED,
    clause_of=WORKINGS,
)

WHO = Rule(
    "out.who",
    "Palla fuori is played in a contrast, by the opponent of the footballer who has the ball. It gives the carrier's own side nothing.",
    "Palla fuori si gioca in un contrasto, e la gioca l'avversario di chi ha la palla. Alla squadra del portatore non dà nulla.",
    basis=PRINTED,
)
PALLA_FUORI = WHO.effect(
    "palla-fuori", During.CONTRAST, PlayedBy.DEFENDER, deck=decks.DECK, copies=7
)
NOT_THE_CARRIER = WHO.refusal(
    "{Side} carried the ball into this contrast, so only the opponent may put it out.",
    "{Side} aveva la palla all'inizio del contrasto: solo l'avversario può metterla fuori.",
)

WINS = Rule(
    "out.wins",
    "Palla fuori works whatever the dice show, even after the carrier has won on them.",
    "Palla fuori vale comunque vada il contrasto, anche se il portatore ha vinto ai dadi.",
    basis=READING,
    about=("whether Palla fuori beats the dice", "su Palla fuori dopo i dadi"),
)

BAND = Rule(
    "out.band",
    "For Palla fuori, the carrier must be on the first or second square from a touchline or a goal line.",
    "Per Palla fuori, il portatore deve stare sulla prima o sulla seconda casella da una linea laterale o di porta.",
    basis=PRINTED,
)
TOO_FAR_IN = BAND.refusal(
    "Too far from the lines for Palla fuori: the carrier must be on the first or second square. The card stays in the hand.",
    "Troppo lontano dalle linee per Palla fuori: chi ha la palla deve stare sulla prima o sulla seconda casella. La carta resta in mano.",
)

BAND_HOW = Rule(
    "out.band-how",
    "For Palla fuori a goal square counts as the first from the line, and the challenger's square does not matter. If the carrier is too far from a line, the card is refused and stays in the hand.",
    "Per Palla fuori una casella di porta conta come la prima dalla linea, e la casella di chi contrasta non importa. Se il portatore è troppo lontano dalla linea, la carta non vale e resta in mano.",
    basis=READING,
    clause_of=BAND,
)

THROW_IN = Rule(
    "out.throw-in",
    "Palla fuori gives a throw-in when the carrier is at least as near to a touchline as to a goal line, even on the corner square.",
    "Palla fuori dà una rimessa laterale se il portatore di palla è più vicino alla linea laterale che a quella di porta, o alla stessa distanza, anche sulla casella d'angolo.",
    basis=PRINTED,
)
CORNER = Rule(
    "out.corner",
    "Palla fuori gives a corner when the carrier is nearer to his own goal line than to a touchline.",
    "Palla fuori dà un calcio d'angolo se il portatore di palla è più vicino alla propria linea di porta che alla linea laterale.",
    basis=PRINTED,
)
GOAL_KICK = Rule(
    "out.goal-kick",
    "Palla fuori gives a goal kick when the carrier is nearer to the opponents' goal line than to a touchline. The kick follows the base game's rules.",
    "Palla fuori dà un rinvio se il portatore di palla è più vicino alla linea di porta avversaria che alla linea laterale. Il rinvio si batte come nel gioco base.",
    basis=PRINTED,
)
GIVEN: Final = {
    Restart.THROW_IN: THROW_IN.news(
        "Throw-in to {side} at {spot}: Palla fuori puts the ball out over the touchline.",
        "{Side} gioca Palla fuori: rimessa laterale da {spot}.",
    ),
    Restart.CORNER: CORNER.news(
        "Corner to {side} at {spot}: Palla fuori puts the ball out over the carrier's own goal line.",
        "{Side} gioca Palla fuori: calcio d'angolo da {spot}.",
    ),
    Restart.GOAL_KICK: GOAL_KICK.news(
        "Goal kick to {side} at {spot}: Palla fuori puts the ball out over the goal line under attack.",
        "{Side} gioca Palla fuori: rinvio da {spot}.",
    ),
}

GOAL_MOUTH = Rule(
    "out.goal-mouth",
    "{goal_mouth} The 01L leaflet does not mention Palla fuori played right in front of the goal.",
    "{goal_mouth} Il regolamento 01L non parla di Palla fuori giocata proprio davanti alla porta.",
    basis=READING,
)
IN_FRONT = GOAL_MOUTH.setting(
    "readings.goal_mouth",
    "restart",
    "What Palla fuori does in front of the goal",
    "Che cosa succede con Palla fuori davanti alla porta",
    choices={
        "restart": Choice(
            "ripresa",
            "Palla fuori gives a corner or a goal kick even right in front of the goal.",
            "Palla fuori dà un calcio d'angolo o un rinvio anche davanti alla porta.",
        ),
        "refused": Choice(
            "non-vale",
            "Palla fuori cannot be played where the ball would leave through the goal.",
            "Palla fuori non si può giocare dove la palla uscirebbe attraverso la porta.",
            supposing=(
                "does not let the ball go out through the goal",
                "la palla non può uscire attraverso la porta",
            ),
        ),
    },
    question=BoxQuestion(
        ("palla fuori in front of the goal", "Palla fuori davanti alla porta"),
        (
            "A defender has the ball right in front of his own goal, and is challenged.",
            "Un difensore ha la palla proprio davanti alla sua porta, e subisce un contrasto.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "contrast g3; away play palla-fuori",
                    "The challenger {may} play palla fuori for a corner.",
                    "Chi contrasta {may} giocare Palla fuori e avere l'angolo.",
                )
            ],
            position={
                "home": "3D2@g2",
                "away": "4A2@g3",
                "ball": "g2",
                "turn": "away",
                "points": 5,
            },
        ),
    ),
)
THROUGH_THE_GOAL = GOAL_MOUTH.refusal(
    "Palla fuori cannot put the ball out through the goal. The card stays in the hand.",
    "Palla fuori non può far uscire la palla attraverso la porta. La carta resta in mano.",
)


class CarrierSpot(NamedTuple):
    """The carrier's distance from each line, and whether he is in front of the goal."""

    touchline: int
    goal_line: int
    in_front: bool

    @classmethod
    @lru_cache(maxsize=2048)
    def of(cls, pitch: Pitch, square: Square) -> "CarrierSpot":
        return cls(*pitch.distances(square), square.file in pitch.goal_files)

    @property
    def through_goal(self) -> bool:
        return self.in_front and self.goal_line < self.touchline

    def restart(self, own_end: bool) -> Restart:
        if self.touchline <= self.goal_line:
            return Restart.THROW_IN
        return Restart.CORNER if own_end else Restart.GOAL_KICK

    @property
    @lru_cache(maxsize=2048)  # noqa: B019 (spots are few)
    def too_far_in(self) -> Verdict | None:
        far = min(self.touchline, self.goal_line) > BAND_WIDTH
        return TOO_FAR_IN(touchline=self.touchline, goal_line=self.goal_line) if far else None

    def fault(self, game: Game) -> Verdict | None:
        """Return the refusal of Palla fuori at this spot, if any, for the rulebook's picture."""
        refused = self.through_goal and IN_FRONT.of(game) == "refused"
        return THROUGH_THE_GOAL() if refused and self.too_far_in is None else self.too_far_in

    @property
    def rules(self) -> tuple[str, ...]:
        """The rules that any restart from here rests on."""
        return AWARDED.id, BAND.id, *([GOAL_MOUTH.id] if self.through_goal else [])


@WHO.when(card=PALLA_FUORI, asked="first").times
def against_the_carrier(moment: Moment, card: Card) -> Verdict | None:
    his = moment.side is moment.carrier and not (moment.is_shot or moment.duel_is_past)
    # After the dice he may have lost the ball, and only our reading still calls him the carrier.
    uses = [AWARDED, card_timing.MOMENT] if moment.rolls == 2 else [AWARDED]
    return NOT_THE_CARRIER(*uses, side=moment.side) if his else None


def _carrier(state: State, side: Side) -> CarrierSpot | None:
    """Where the opposing carrier stands, in a contrast that the card could still put out."""
    duel = state.duel
    if duel is None or duel.is_shot or side is duel.carrier or duel.phase in _OVER:
        return None
    return CarrierSpot.of(state.game.pitch, duel.squares[duel.carrier])


@BAND.when(card=PALLA_FUORI).forbids(Play)
def near_a_line(state: State, side: Side, play: Play) -> Verdict | None:
    return None if (spot := _carrier(state, side)) is None else spot.too_far_in


@GOAL_MOUTH.when(card=PALLA_FUORI, ruleset=IN_FRONT.equals("refused")).forbids(Play)
def not_through_the_goal(state: State, side: Side, play: Play) -> Verdict | None:
    spot = _carrier(state, side)
    return THROUGH_THE_GOAL() if spot and spot.through_goal and spot.too_far_in is None else None


def _player(state: State, duel: Duel) -> Side:
    cards = state.game.playable
    return next(side for side, card in duel.cards if cards[card].effect == PALLA_FUORI.name)


@AWARDED.when(card=PALLA_FUORI).does
def at_once(state: State, side: Side, play: Play) -> Changes:
    return Settle()


@AWARDED.when(card=PALLA_FUORI, asked="last").decides
def before_the_dice(state: State, duel: Duel, winner: Side) -> Side:
    return _player(state, duel) if duel.phase is Phase.ANNOUNCED else winner


@WINS.when(card=PALLA_FUORI, asked="last").decides
def whatever_the_dice(state: State, duel: Duel, winner: Side) -> Side:
    return _player(state, duel)


def put_out(restart: Restart, state: State, duel: Duel, side: Side) -> Iterator[Change]:
    """Award `restart` if the card's player has won, and the carrier's square calls for it."""
    board = state.pitch
    square = duel.squares[duel.carrier]
    carrier = CarrierSpot.of(board, square)
    own_end = board.half_of(square) is not side
    if side is _player(state, duel) and carrier.restart(own_end) is restart:
        uses = [*carrier.rules]
        if any(duel.rolls):
            uses.append(WINS.id)
        uses.append(state.game.restarts[restart].rule)
        if square not in board.field:
            uses.append(BAND_HOW.id)
        yield GIVEN[restart](
            *uses,
            side=side,
            spot=restarts.spot(state, restart, side, square),
            square=square,
            touchline=carrier.touchline,
            goal_line=carrier.goal_line,
        )
        yield NewTurn(side, restart, square)


THROW_IN.when(card=PALLA_FUORI).settles(partial(put_out, Restart.THROW_IN))
CORNER.when(card=PALLA_FUORI).settles(partial(put_out, Restart.CORNER))
GOAL_KICK.when(card=PALLA_FUORI).settles(partial(put_out, Restart.GOAL_KICK))
