"""When a turn card may be played: between any two actions, or only before the first."""

from collections.abc import Iterable

from calcio_zona.model.actions import (
    Action,
    Contrast,
    Cross,
    End,
    Move,
    Pass,
    Play,
    Shoot,
)
from calcio_zona.model.basis import READING
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import (
    SPEND,
    State,
)
from calcio_zona.rules.base import cards
from calcio_zona.rules.expansion.card_window import WINDOW_RULE, comes_between_actions

TURN_CARDS = Rule(
    "card.turn-cards",
    "{turn_cards} A coach may always play scatto, tiro-al-volo or tiro-ad-effetto before his turn's roll.",
    "{turn_cards} Prima di lanciare i dadi del proprio turno si è sempre in tempo per scatto, tiro-al-volo o tiro-ad-effetto.",
    basis=READING,
)
UNTIL = TURN_CARDS.setting(
    "readings.turn_cards",
    "any-time",
    "When scatto, tiro-al-volo and tiro-ad-effetto may be played",
    "Quando si possono giocare scatto, tiro-al-volo e tiro-ad-effetto",
    choices={
        "any-time": Choice(
            "sempre",
            "Scatto, tiro-al-volo or tiro-ad-effetto may be played between any two actions of one's own turn.",
            "Scatto, tiro-al-volo e tiro-ad-effetto si possono giocare tra due azioni qualsiasi del proprio turno.",
        ),
        "before-action": Choice(
            "prima-di-agire",
            "Scatto, tiro-al-volo or tiro-ad-effetto may be played only before the first action of one's own turn, but the last two are also in time together with their shot.",
            "Scatto, tiro-al-volo e tiro-ad-effetto si possono giocare solo finché non si fa la prima azione del proprio turno, ma le ultime due anche insieme al loro tiro.",
        ),
    },
)
AFTER_AN_ACTION = TURN_CARDS.refusal(
    "Too late for {card}: the turn's first action has been made.",
    "Troppo tardi per {card}: la prima azione del turno è già stata fatta.",
)
SHOOT_NOW = TURN_CARDS.refusal(
    "That card was named with a shot, so the shot comes next.",
    "Quella carta è stata giocata insieme a un tiro, quindi ora si tira.",
)


@TURN_CARDS.cites(Play)
def between_actions(state: State, side: Side, play: Play) -> Iterable[Rule]:
    return (
        [TURN_CARDS] if comes_between_actions(state, side, state.game.playable[play.card]) else []
    )


# Under the stricter reading, a turn card after an action is in time only together with its shot.


def is_strict(game: Game) -> bool:
    return UNTIL.of(game) == "before-action"


def can_shoot(state: State, side: Side) -> bool:
    goal = state.game.pitch.goals[OTHER[side]]
    return any(state.game.accepts(state, side, Shoot(square)) for square in goal)


@TURN_CARDS.forbids(Play, only_if=is_strict)
def before_any_action(state: State, side: Side, play: Play) -> Verdict | None:
    card = state.game.playable[play.card]
    if not (
        state.acted
        and state.due is SPEND
        and side is state.turn
        and cards.is_turn_card(state, card)
    ):
        return None
    if state.game.effects[card.effect].with_shot:
        with_it = state.this_turn._replace(in_force=(*state.this_turn.in_force, card.name))
        if can_shoot(state._replace(this_turn=with_it), side):
            return None
    return AFTER_AN_ACTION(WINDOW_RULE, card=card.name)


@TURN_CARDS.also_does(Play)
def promise_the_shot(draft: Draft, before: State, side: Side, play: Play) -> None:
    if (
        before.acted
        and before.due is SPEND
        and draft.game.effect_of(play.card).with_shot
        and is_strict(draft.game)
    ):
        draft.this_turn = draft.this_turn._replace(must_shoot=True)


@TURN_CARDS.forbids(Move, Pass, Cross, Contrast, End, only_if=is_strict)
def then_the_shot(state: State, side: Side, action: Action) -> Verdict | None:
    return SHOOT_NOW() if state.this_turn.must_shoot and can_shoot(state, side) else None
