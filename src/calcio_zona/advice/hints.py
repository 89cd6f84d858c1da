"""Why a hinted action is worth making: what it achieves, as the coach's own view shows it."""

from calcio_zona import engine
from calcio_zona.advice.odds import odds
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model import actions as a
from calcio_zona.model.lines import steps
from calcio_zona.model.sides import Side
from calcio_zona.model.state import SPEND, WINDOW, State
from calcio_zona.sentences import hint_text
from calcio_zona.text.voice import Voice

_WHATEVER_THE_POSITION = {a.Draw: hint_text.DRAW, a.Sub: hint_text.SUB, a.Taker: hint_text.TAKER}


def reason(view: State, action: a.Action, voice: Voice) -> str:
    """One sentence on a legal action of the coach who is due."""
    match action:
        case a.Shoot() | a.Contrast():
            (prospect,) = odds(view, action, cards=False)
            sentence = hint_text.SHOT if prospect.shot else hint_text.CONTRAST
            return voice(sentence, n=round(100 * prospect.chance))
        case a.Move() | a.Place() | a.Pass() | a.Cross():
            return _on_the_pitch(view, action, voice)
        case a.Play():
            return _card(view, action, voice)
        case a.End():
            return voice(hint_text.END if view.points else hint_text.SPENT)
        case a.Done():
            return voice(hint_text.KEEP_CARDS if view.due is WINDOW else hint_text.READY)
        case _:
            return voice(_WHATEVER_THE_POSITION.get(type(action), hint_text.BEST), **vars(action))


def _on_the_pitch(view: State, action: a.Move | a.Place | a.Pass | a.Cross, voice: Voice) -> str:
    side = view.asked
    after = engine.apply(view, action)
    had = view.side_at(view.ball) is side
    has = after.side_at(after.ball) is side
    if has and not had:
        return voice(hint_text.COLLECTS)
    for kind, sentence in ((a.Shoot, hint_text.OPENS_SHOT), (a.Contrast, hint_text.OPENS_CONTRAST)):
        if _may(after, side, kind) and not _may(view, side, kind):
            return voice(sentence)
    goal = view.pitch.keeper_square(side.other)
    if after.ball != view.ball:
        gain = steps(view.ball, goal) - steps(after.ball, goal)
        return voice(hint_text.NEARER_GOAL, n=gain) if gain > 0 else voice(hint_text.ELSEWHERE)
    if isinstance(action, a.Move | a.Place):
        if steps(action.target, view.ball) < steps(action.source, view.ball):
            return voice(hint_text.SUPPORTS if has else hint_text.CLOSES_IN)
        forward = steps(action.target, goal) < steps(action.source, goal)
        return voice(hint_text.FORWARD if forward else hint_text.COVERS)
    return voice(hint_text.BEST)


def _card(view: State, play: a.Play, voice: Voice) -> str:
    side = view.asked
    if view.due is WINDOW:
        for prospect in odds(view):
            plain, *others = (
                line.chance if prospect.side is side else 1 - line.chance
                for line in prospect.lines
                if (line.side, line.card) in ((None, None), (side, play.card))
            )
            if others and others[0] > plain:
                return voice(
                    hint_text.CARD_ODDS, low=round(100 * plain), high=round(100 * others[0])
                )
    elif _may(engine.apply(view, play), side, a.Shoot) and not _may(view, side, a.Shoot):
        return voice(hint_text.OPENS_SHOT)
    return voice(hint_text.CARD)


def _may(state: State, side: Side, kind: type) -> bool:
    spends = state.due is SPEND and state.asked is side
    return spends and any(type(action) is kind for action in legal_actions(state))
