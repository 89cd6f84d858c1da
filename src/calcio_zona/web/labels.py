"""Cards and actions in the words of a button."""

from typing import Final

from calcio_zona.model import actions as a
from calcio_zona.model.state import State, Stop
from calcio_zona.rules.base import points
from calcio_zona.sentences import scene_text
from calcio_zona.text.voice import Voice

KINDS: Final[dict[type, str]] = {
    a.Move: "move",
    a.Place: "place",
    a.Pass: "pass",
    a.Cross: "cross",
    a.Shoot: "shoot",
    a.Contrast: "contrast",
}
"""The actions that are made by tapping a footballer and then a square."""

_GOING_ON: Final = {
    Stop.WINDOW: scene_text.OFFER_NO_CARD,
    Stop.BEFORE_ROLL: scene_text.OFFER_ROLL,
    Stop.LINE_UP: scene_text.OFFER_READY_KICK_OFF,
}


_PLAIN: Final = {
    a.Contrast: scene_text.OFFER_CONTRAST_FROM,
    a.Taker: scene_text.OFFER_TAKER_FROM,
    a.Draw: scene_text.OFFER_DRAW,
    a.End: scene_text.OFFER_END,
    a.Roll: scene_text.OFFER_ROLL,
}


def action_label(action: object, state: State, voice: Voice) -> str:
    """For an action at that stop. It names no card that stays face down."""
    match action:
        case a.Move() | a.Place() | a.Pass() | a.Cross() | a.Shoot():
            return voice(scene_text.OFFERS_TO[KINDS[type(action)]], square=action.target)

        case a.Play(card, square):
            label = (
                voice.card(card) if card in state.game.cards else voice(scene_text.OFFER_UNLISTED)
            )
            return label if square is None else f"{label}, {square}"
        case a.Sub(square, mark, pay):
            sentence = scene_text.OFFER_PAID_SUB_OF if pay else scene_text.OFFER_SUB_OF
            return voice(sentence, mark=mark, square=square, n=len(pay))
        case a.Done() if state.toss is not None:
            return voice(scene_text.OFFER_READY_TOSS)
        case a.Done() if state.due is Stop.BEFORE_ROLL and not points.throw(state).is_rolled:
            return voice(scene_text.OFFER_READY)
        case a.Done():
            return voice(_GOING_ON.get(state.due, scene_text.OFFER_READY))
    return voice(_PLAIN.get(type(action), scene_text.CORRECT_RESIGN), **vars(action))
