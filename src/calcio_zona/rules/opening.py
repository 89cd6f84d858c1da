"""The start of a match: who may start, the opening hands, and the first state."""

from typing import Final

from calcio_zona.model.cards import BASE, Slot
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict, firm
from calcio_zona.model.footballers import LIBERO, Mark, Team
from calcio_zona.model.game import Game
from calcio_zona.model.sides import HOME, SIDES, Side
from calcio_zona.model.state import BEFORE_ROLL, Clock, State, Turn, mask_of
from calcio_zona.rules import drawing, formation

Benches = tuple[tuple[Mark, ...], tuple[Mark, ...]]

OPENING_HAND: Final = 5
SHORT_HAND: Final = 2
CALL_UPS: Final = 2


def opening_hand(game: Game, liberos: int) -> tuple[str, ...]:
    """hand.opening, hand.expansion-start, hand.short-split: the deck of each opening card."""
    size = SHORT_HAND if liberos else OPENING_HAND
    expansions = [deck for deck in game.decks if deck != BASE][: size - 1]
    return (*expansions, *[BASE] * (size - len(expansions)))


def call_ups_fault(liberos: int) -> Verdict | None:
    return firm("squad.call-ups", n=liberos) if liberos > CALL_UPS else None


def starters_fault(game: Game, liberos: int) -> Verdict | None:
    """Whether so many expansion footballers may start."""
    if liberos == CALL_UPS and game.readings.two_starters == "forbidden":
        return firm("squad.two-starters", "hand.expansion-start")
    return call_ups_fault(liberos)


def empty_state(game: Game, teams: tuple[Team, Team], benches: Benches, clock: Clock) -> State:
    """Footballers as given, whole decks and empty hands, before any turn."""
    decks = tuple(
        (Slot(deck),) * sum(card.copies for card in cards) for deck, cards in game.decks.items()
    )
    return State(
        game=game,
        due=BEFORE_ROLL,
        asked=HOME,
        turn=HOME,
        number=0,
        points=None,
        acted=False,
        this_turn=Turn(),
        ball=game.pitch.kick_off_squares(HOME)[0],
        teams=teams,
        masks=(mask_of(teams[0]), mask_of(teams[1])),
        benches=benches,
        hands=((), ()),
        decks=decks,
        deals=(),
        toss=None,
        duel=None,
        score=(0, 0),
        clock=clock,
        result=None,
    )


def liberos(team: Team) -> int:
    return sum(man.mark.role == LIBERO for man in team)


def start(state: State, kick_off: Side | None) -> State:
    """Line up, with the opening hands due, and then the toss unless `kick_off` is given."""
    draft, game = Draft(state), state.game
    for side in SIDES:
        team = state.teams[side]
        draft.field(side, formation.line_up(game.pitch, side, team, kicking=False))
        draft.deals += tuple((side, deck) for deck in opening_hand(game, liberos(team)))
    draft.turn, draft.toss = kick_off or HOME, (None, None) if kick_off is None else None
    drawing.next_deal(draft)
    return draft.freeze()
