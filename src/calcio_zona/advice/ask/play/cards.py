"""May this card be played now? The moment is staged on the engine, and the card put to it."""

from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.advice.ask.answers import Decision, needed
from calcio_zona.engine import opening
from calcio_zona.engine.checking import citations
from calcio_zona.model import actions as a
from calcio_zona.model.cards import BASE, Card, During, PlayedBy
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.events import Event
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DUEL_ROLL, State
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.entering import rule_on
from calcio_zona.referee.rulings import note
from calcio_zona.rules.expansion.palla_fuori import PALLA_FUORI
from calcio_zona.setup.sketches import MAX_POINTS, Sketch, build
from calcio_zona.text.voice import Voice

WHEN: Final = ("before-dice", "after-dice")
DURING: Final = ("turn", "other-turn", "contrast", "shot")
PLAYERS: Final = ("carrier", "opponent")
_ALSO_CITED: Final = {
    "out.who": ("out.wins", "out.band"),
    "card.ricontrasta": ("card.ricontrasta-how",),
}


class Moment(NamedTuple):
    """The facts of the question. The asker is the coach who wants to play the card."""

    card: str | None = None
    when: str | None = None
    during: str | None = None  # by default, where the card belongs
    by: str | None = None  # in a contrast or a shot: who the asker is
    action_since: bool = False
    after_out: bool = False  # in answer to palla fuori
    played: str = ""  # by the asker, earlier this turn
    other_played: str = ""


class Coaches(Voice):
    """Speaks of the asker and the other coach, since no sides have been named."""

    def __init__(self, lang: str, asker: Side) -> None:
        super().__init__(lang)
        self.asker = asker

    def side(self, side: Side, preposition: str = "") -> str:
        return (
            f"{preposition} {self('side/asker' if side is self.asker else 'side/other')}".lstrip()
        )


def asker(moment: Moment, game: Game) -> Side:
    """On the stage home has the ball, and away challenges or keeps goal."""
    card = _card(moment, game)
    during = _during(moment, card, game)
    if during in ("turn", "other-turn"):
        return HOME
    if moment.by is not None:
        return HOME if moment.by == "carrier" else AWAY
    defends = (
        not moment.after_out
        if during == "contrast"
        else game.effects[card.effect].player(card) is PlayedBy.DEFENDER
    )
    return AWAY if defends else HOME


def card_question(moment: Moment, game: Game) -> Decision:
    if moment.when is None and not (moment.action_since or moment.after_out):
        before, after = (card_question(moment._replace(when=when), game) for when in WHEN)
        if before.legal != after.legal:
            needed(moment.when, "when", WHEN)
        return after
    card, side = _card(moment, game), asker(moment, game)
    state = _stage(moment, card, side, game)
    runner = state.teams[side][1].square if game.effects[card.effect].on_footballer else None
    ruled = rule_on(state, Entry(a.Play(card.name, runner), side))
    assumed: list[Event] = [] if moment.played else [note("assumed/first-card")]
    if not ruled.verdict:
        return Decision.refused(ruled.verdict)
    if ruled.at.number != state.number:
        # It would be legal only as a card of the asker's own next turn.
        return Decision.refused(engine.check(state, a.Play(card.name, runner), side))
    if card.effect == PALLA_FUORI.name:
        assumed.append(note("assumed/in-band"))
    own = game.card_rule(card)
    timing = citations(ruled.at, side, a.Play(card.name, runner))[0]
    rules = (
        *sorted(timing, key=lambda rule: rule != "card.limit-scope"),
        own,
        *_ALSO_CITED.get(own, ()),
    )
    return Decision(True, [note("ask/card-yes", card=card.name)], rules, assumed=assumed)


def _card(moment: Moment, game: Game) -> Card:
    name = needed(moment.card, "card", tuple(game.cards))
    if name not in game.playable:
        raise NotationError("notation/no-card")
    return game.playable[name]


def _during(moment: Moment, card: Card, game: Game) -> str:
    if moment.during is not None:
        return moment.during
    during = game.effects[card.effect].during
    if during in (During.CONTRAST, During.DUEL) or moment.after_out:
        return "contrast"
    return "shot" if during is During.SHOT else "turn"


def _stage(moment: Moment, card: Card, side: Side, game: Game) -> State:
    """A position in which nothing but the card's timing is in question."""
    during, rolled = (
        _during(moment, card, game),
        moment.when != "before-dice" or moment.action_since,
    )
    goal = game.pitch.keeper_square(AWAY)
    ball = Square.at(goal.file, game.pitch.ranks - 1) if during == "shot" else Square("a3")
    in_duel = during in ("contrast", "shot")
    other = next((c.name for c in game.cards.values() if c.effect == PALLA_FUORI.name), BASE)
    hands = {side: card.name, side.other: other if moment.after_out else BASE}
    played = {side: moment.played, side.other: moment.other_played}
    sketch = Sketch(
        home=f"1C0@{ball}",
        away="1C0@b3",
        ball=str(ball),
        turn=str(HOME if during in ("turn", "shot") else AWAY),
        points=MAX_POINTS if rolled or in_duel else None,
        home_hand=hands[HOME],
        away_hand=hands[AWAY],
        home_played=played[HOME],
        away_played=played[AWAY],
    )
    state = build(sketch, game, [])
    if in_duel:
        state = engine.apply(state, a.Shoot(goal) if during == "shot" else a.Contrast(Square("b3")))
        while (
            rolled
            and state.duel is not None
            and (None in state.duel.rolls or state.due is DUEL_ROLL)
        ):
            state = engine.settled(state)
            state = engine.apply(state, engine.chance_outcomes(state)[0][0])
    if moment.after_out:
        ruled = rule_on(state, Entry(a.Play(other), side.other))
        if not ruled.verdict:
            raise IllegalAction(ruled.verdict)
        state = ruled.after
    if moment.action_since:
        state = opening.with_action_made(engine.settled(state))
    return state
