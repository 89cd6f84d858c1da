"""An expansion's card may follow the dice, until the next action."""

from collections.abc import Iterable
from typing import Final

from calcio_zona.model.actions import Action, Contrast, Cross, End, Move, Pass, Play, Shoot
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import BASE, Card
from calcio_zona.model.changes import Changes
from calcio_zona.model.events import Verdict
from calcio_zona.model.moments import Moment, moment_of
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import SPEND, State
from calcio_zona.rules.base import card_limit, card_play, card_timing, shot
from calcio_zona.rules.base.card_timing import Late

WINDOW_RULE = Rule(
    "card.window",
    "A 01L card may be played before the dice or after them, until the next action is made.",
    "Una carta 01L si può giocare sia prima sia dopo i dadi, finché non si fa l'azione successiva.",
    basis=PRINTED,
)
MOVED_ON = WINDOW_RULE.refusal(
    "Too late for {card}: play has moved on.",
    "Troppo tardi per {card}: il gioco è già andato avanti.",
)
ACTION_SINCE = WINDOW_RULE.refusal(
    "Too late for {card}: a new action has been made.",
    "Troppo tardi per {card}: nel frattempo è stata fatta un'altra azione.",
    under_any_reading=True,
)
SHOT_SETTLED = WINDOW_RULE.refusal(
    "Too late for {card}: the shot has been settled.",
    "Troppo tardi per {card}: il tiro è già deciso.",
)
NO_SAVE = WINDOW_RULE.refusal(
    "There is no save to play {card} on: that shot had no dice, as when the keeper is out of his area.",
    "Non c'è una parata su cui giocare {card}: quel tiro è finito senza dadi, come quando il portiere è fuori area.",
)
SHOT_ROLLED = WINDOW_RULE.refusal(
    "Too late for {card}: the shot has been made.",
    "Troppo tardi per {card}: il tiro è già partito.",
)
TURN_OVER = WINDOW_RULE.refusal(
    "Too late for {card}: that coach's turn is over.",
    "Troppo tardi per {card}: quel turno è finito.",
)
_TOO_LATE: Final = {
    Late.ACTION_SINCE: ACTION_SINCE,
    Late.MOVED_ON: MOVED_ON,
    Late.SHOT_SETTLED: SHOT_SETTLED,
    Late.SHOT_MADE: SHOT_ROLLED,
    Late.TURN_OVER: TURN_OVER,
}

TURN_CARDS = Rule(
    "card.turn-cards",
    "{turn_cards} A coach may always play Scatto, Tiro al volo or Tiro ad effetto before his turn's roll.",
    "{turn_cards} Prima di lanciare i dadi del proprio turno si è sempre in tempo per Scatto, Tiro al volo o Tiro ad effetto.",
    basis=READING,
)
UNTIL = TURN_CARDS.setting(
    "readings.turn_cards",
    "any-time",
    "When Scatto, Tiro al volo and Tiro ad effetto may be played",
    "Quando si possono giocare Scatto, Tiro al volo e Tiro ad effetto",
    choices={
        "any-time": Choice(
            "sempre",
            "Scatto, Tiro al volo or Tiro ad effetto may be played between any two actions of one's own turn.",
            "Scatto, Tiro al volo e Tiro ad effetto si possono giocare tra due azioni qualsiasi del proprio turno.",
        ),
        "before-action": Choice(
            "prima-di-agire",
            "Scatto, Tiro al volo or Tiro ad effetto may be played only before the first action of one's own turn, but the last two are also in time together with their shot.",
            "Scatto, Tiro al volo e Tiro ad effetto si possono giocare solo finché non si fa la prima azione del proprio turno, ma le ultime due anche insieme al loro tiro.",
            supposing=(
                "allows such a card only before the turn's first action",
                "queste carte si giocano solo prima della prima azione del turno",
            ),
        ),
    },
    question=BoxQuestion(
        ("when to play scatto and the shooting cards", "quando giocare Scatto e le carte di tiro"),
        (
            "A coach has rolled and has moved one footballer. Now he wants a scatto for another.",
            "Una squadra ha lanciato i dadi e ha mosso un calciatore. Ora vuole uno Scatto per un altro.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "move g9 g10; play scatto j9",
                    "The coach {may} play the card now.",
                    "La squadra {may} giocare la carta adesso.",
                )
            ],
            position={"home": "4A2@g9 4C2@j9", "ball": "g9", "turn": "home", "points": 7},
        ),
    ),
)
AFTER_AN_ACTION = TURN_CARDS.refusal(
    "Too late for {card}: the turn's first action has been made.",
    "Troppo tardi per {card}: la prima azione del turno è già stata fatta.",
)
SHOOT_NOW = TURN_CARDS.refusal(
    "That card was named with a shot, so the shot comes next.",
    "Quella carta è stata giocata insieme a un tiro, quindi ora si tira.",
)
MUST_SHOOT = TURN_CARDS.memory("must-shoot", False, lasts="turn")


@WINDOW_RULE.times
def before_the_next_action(moment: Moment, card: Card) -> Verdict | None:
    if card.deck == BASE or (late := card_timing.lateness(moment, card)) is None:
        return None
    if late is Late.SHOT_SETTLED:
        # Name the real cause if there is one: our goal without dice, or the limit on cards.
        if not moment.rolls:
            return NO_SAVE(card_timing.MOMENT, shot.RESULT, card=card.name)
        in_its_turn = moment._replace(played=moment.played_then)
        if (spent := card_limit.fault(in_its_turn, card)) is not None:
            return spent
    return _TOO_LATE[late](card_timing.MOMENT, card=card.name)


def comes_between_actions(moment: Moment, card: Card) -> bool:
    """Whether an expansion's turn card follows an action. The leaflet is unclear on that."""
    late = card.deck != BASE and moment.is_for_the_turn(card) and moment.acted
    return late and not moment.goes_with_the_shot(card)


@WINDOW_RULE.cites(Play)
def after_its_dice(state: State, side: Side, play: Play) -> Iterable[Rule]:
    moment = moment_of(state, side)
    card = state.game.playable[play.card]
    plainly = card.deck != BASE and not comes_between_actions(moment, card)
    return [WINDOW_RULE] if plainly and moment.follows_its_dice(card) else []


@TURN_CARDS.cites(Play)
def between_actions(state: State, side: Side, play: Play) -> Iterable[Rule]:
    between = comes_between_actions(moment_of(state, side), state.game.playable[play.card])
    return [TURN_CARDS] if between else []


# Under the stricter reading, a turn card after an action is in time only together with its shot.
_STRICT = TURN_CARDS.when(ruleset=UNTIL.equals("before-action"))


def can_shoot(state: State, side: Side) -> bool:
    goal = state.game.pitch.goals[side.other]
    return any(state.game.accepts(state, side, Shoot(square)) for square in goal)


@_STRICT.forbids(Play)
def before_any_action(state: State, side: Side, play: Play) -> Verdict | None:
    card = state.game.playable[play.card]
    spending = state.acted and state.due is SPEND and side is state.turn
    if not (spending and card_play.is_turn_card(state, card)):
        return None
    if state.game.effects[card.effect].with_shot:
        with_it = state.this_turn._replace(in_force=(*state.this_turn.in_force, card.name))
        if can_shoot(state._replace(this_turn=with_it), side):
            return None
    return AFTER_AN_ACTION(WINDOW_RULE, card=card.name)


@_STRICT.follows(Play)
def promise_the_shot(before: State, side: Side, play: Play, after: State) -> Changes:
    promised = before.acted and before.due is SPEND and before.game.effect_of(play.card).with_shot
    return MUST_SHOOT.set(True) if promised else None


@_STRICT.forbids(Move, Pass, Cross, Contrast, End)
def then_the_shot(state: State, side: Side, action: Action) -> Verdict | None:
    return SHOOT_NOW() if MUST_SHOOT(state) and can_shoot(state, side) else None
