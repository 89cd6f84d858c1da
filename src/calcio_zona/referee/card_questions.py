"""May this card be played now? The moment is staged on the engine, and the card put to it."""

from typing import Final, NamedTuple

from calcio_zona.language.entries import Entry
from calcio_zona.language.voice import Voice
from calcio_zona.model import actions as a
from calcio_zona.model.box import Box, deck_rule
from calcio_zona.model.cards import (
    BASE,
    CONTRAST_EFFECTS,
    SAVE_EFFECTS,
    SHOT_EFFECTS,
    Card,
    Effect,
)
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.events import Event
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.referee.answers import Decision, needed
from calcio_zona.referee.rulings import note
from calcio_zona.referee.sketches import MAX_POINTS, Sketch, build
from calcio_zona.referee.table import hear
from calcio_zona.rules import engine, stops, timing, turn

WHEN: Final = ("before-dice", "after-dice")
DURING: Final = ("turn", "other-turn", "contrast", "shot")
PLAYERS: Final = ("carrier", "opponent")
_OWN_RULES: Final = {
    Effect.PALLA_FUORI: ("out.who", "out.wins", "out.band"),
    Effect.RICONTRASTA: ("card.ricontrasta", "card.ricontrasta-how"),
    Effect.SCATTO: ("card.scatto",),
    Effect.VOLLEY: ("card.tiro-al-volo",),
    Effect.CURL: ("card.tiro-ad-effetto",),
    Effect.ADRENALINA: ("card.adrenalina",),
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


def asker(moment: Moment, box: Box) -> Side:
    """On the stage home has the ball, and away challenges or keeps goal."""
    card = _card(moment, box)
    during = _during(moment, card)
    if during in ("turn", "other-turn"):
        return HOME
    if moment.by is not None:
        return HOME if moment.by == "carrier" else AWAY
    defends = card.effect in SAVE_EFFECTS or (during == "contrast" and not moment.after_out)
    return AWAY if defends else HOME


def card_question(moment: Moment, box: Box) -> Decision:
    if moment.when is None and not (moment.action_since or moment.after_out):
        before, after = (card_question(moment._replace(when=when), box) for when in WHEN)
        if before.legal != after.legal:
            needed(moment.when, "--after-dice", WHEN)
        return after
    card, side = _card(moment, box), asker(moment, box)
    state = _stage(moment, card, side, box)
    runner = state.teams[side][1].square if card.effect is Effect.SCATTO else None
    heard = hear(state, Entry(a.Play(card.name, runner), side))
    assumed: list[Event] = [] if moment.played else [note("assumed/first-card")]
    if not heard.verdict:
        return Decision.refused(heard.verdict)
    if heard.at.number != state.number:
        # It would be legal only as a card of the asker's own next turn.
        return Decision.refused(engine.check(state, a.Play(card.name, runner), side))
    if card.effect is Effect.PALLA_FUORI:
        assumed.append(note("assumed/in-band"))
    rules = timing.rules_used(heard.at, card) + _OWN_RULES.get(card.effect, (deck_rule(card.deck),))
    return Decision(True, [note("ask/card-yes", card=card.name)], rules, assumed=assumed)


def _card(moment: Moment, box: Box) -> Card:
    name = needed(moment.card, "CARD", tuple(box.cards))
    if name not in box.playable:
        raise NotationError("notation/no-card")
    return box.playable[name]


def _during(moment: Moment, card: Card) -> str:
    if moment.during is not None:
        return moment.during
    if card.effect in CONTRAST_EFFECTS or moment.after_out:
        return "contrast"
    return "shot" if card.effect in SHOT_EFFECTS else "turn"


def _stage(moment: Moment, card: Card, side: Side, box: Box) -> State:
    """A position in which nothing but the card's timing is in question."""
    during, rolled = _during(moment, card), moment.when != "before-dice" or moment.action_since
    goal = box.pitch.keeper_square(AWAY)
    ball = Square.at(goal.file, goal.rank - 1) if during == "shot" else Square("a3")
    in_duel = during in ("contrast", "shot")
    other = next((c.name for c in box.cards.values() if c.effect is Effect.PALLA_FUORI), BASE)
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
    state = build(sketch, box, [])
    if in_duel:
        state = engine.apply(state, a.Shoot(goal) if during == "shot" else a.Contrast(Square("b3")))
        for _ in range(2 * rolled):
            state = engine.settled(state)
            state = engine.apply(state, a.Roll(stops.throw(state).dice))
    if moment.after_out:
        heard = hear(state, Entry(a.Play(other), side.other))
        if not heard.verdict:
            raise IllegalAction(heard.verdict)
        state = heard.after
    if moment.action_since:
        draft = Draft(engine.settled(state))
        turn.act(draft, 0)
        state = draft.freeze()
    return state
