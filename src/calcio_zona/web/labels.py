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


def card_label(card: str, state: State, voice: Voice) -> str:
    """An unknown card goes by its deck."""
    return voice.card(card) if card in state.game.cards else card.upper()


def action_label(action: object, state: State, voice: Voice) -> str:
    """For an action at that stop. It names no card that stays face down."""
    match action:
        case a.Move() | a.Place() | a.Pass() | a.Cross() | a.Shoot():
            return voice(scene_text.OFFERS_TO[KINDS[type(action)]], square=action.target)
        case a.Contrast():
            return voice(scene_text.OFFER_CONTRAST_FROM, square=action.square)
        case a.Taker():
            return voice(scene_text.OFFER_TAKER_FROM, square=action.square)
        case a.Draw():
            return voice(scene_text.OFFER_DRAW, deck=action.deck)
        case a.Play(card, square):
            known = card in state.game.cards
            label = card_label(card, state, voice) if known else voice(scene_text.OFFER_UNLISTED)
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
        case a.End():
            return voice(scene_text.OFFER_END)
        case a.Roll():
            return voice(scene_text.OFFER_ROLL)
    return voice(scene_text.CORRECT_RESIGN)
