"""Cards and actions in the words of a button."""

from typing import Final

from calcio_zona.model import actions as a
from calcio_zona.model.state import State, Stop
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
    Stop.WINDOW: "offer/no-card",
    Stop.BEFORE_ROLL: "offer/roll",
    Stop.LINE_UP: "offer/ready-kick-off",
}


def card_label(card: str, state: State, voice: Voice) -> str:
    """An unknown card goes by its deck."""
    return voice.card(card) if card in state.game.cards else card.upper()


def action_label(action: object, state: State, voice: Voice) -> str:
    """For an action at that stop. It names no card that stays face down."""
    match action:
        case a.Move() | a.Place() | a.Pass() | a.Cross() | a.Shoot():
            return voice(f"offer/{KINDS[type(action)]}-to", square=action.target)
        case a.Contrast():
            return voice("offer/contrast-from", square=action.square)
        case a.Taker():
            return voice("offer/taker-from", square=action.square)
        case a.Draw():
            return voice("offer/draw", deck=action.deck)
        case a.Play(card, square):
            known = card in state.game.cards
            label = card_label(card, state, voice) if known else voice("offer/unlisted")
            return label if square is None else f"{label}, {square}"
        case a.Sub(square, mark, pay):
            key = "offer/paid-sub-of" if pay else "offer/sub-of"
            return voice(key, mark=mark, square=square, n=len(pay))
        case a.Done() if state.toss is not None:
            return voice("offer/ready-toss")
        case a.Done():
            return voice(_GOING_ON.get(state.due, "offer/ready"))
        case a.End():
            return voice("offer/end")
        case a.Roll():
            return voice("offer/roll")
    return voice("correct/resign")
