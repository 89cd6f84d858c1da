"""A position as the page draws it, with what is due and what can be tapped."""

from fractions import Fraction
from functools import lru_cache
from typing import Final
from xml.etree.ElementTree import Element, tostring

from calcio_zona import view
from calcio_zona.advice.odds import Prospect, odds
from calcio_zona.engine.queries import squares_left
from calcio_zona.engine.trace import Trace
from calcio_zona.model import actions as a
from calcio_zona.model.errors import LeftToTheTable
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import FILES
from calcio_zona.model.state import Phase, Restart, State, Stop
from calcio_zona.referee import prompts
from calcio_zona.render.svg_canvas import Frame
from calcio_zona.render.svg_pitch import draw_pitch
from calcio_zona.rules.base import points
from calcio_zona.sentences import scene_text, term_text
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import cards, wire
from calcio_zona.web.labels import KINDS
from calcio_zona.web.offers import OfferBuilder, ends_of

_HOW: Final = (Stop.LINE_UP, Stop.TAKER, Stop.FREE_MOVES, Stop.SPEND)
_RESTART_STEPS: Final = {
    Stop.TAKER: "taker",
    Stop.FREE_MOVES: "free-moves",
    Stop.BEFORE_ROLL: "roll",
    Stop.ROLL: "roll",
    Stop.SPEND: "kick",
}


def scene(
    shown: State,
    way: Trace | None,
    said: wire.Said | None,
    offers: OfferBuilder | None,
    voice: Voice,
) -> wire.LivePosition:
    """`offers` is None for someone who only looks."""
    leading = shown if offers is None else offers.leading
    must_kick = offers is not None and offers.taker_must_kick
    spending = [stop for stop in offers.stops if stop.due is Stop.SPEND] if offers else []
    return {
        "pitch": pitch_of(shown.pitch),
        "pieces": [
            _piece(shown, side, n, man, voice, must_kick=must_kick and man.square == shown.ball)
            for side in SIDES
            for n, man in enumerate(shown.teams[side])
        ],
        "ball": shown.ball,
        "way": way_of(way),
        "said": said,
        "prompt": _prompt(leading, offers, voice),
        "guide": _guide(leading, voice),
        "offers": offers.to_json() if offers else None,
        "odds": [each for stop in spending for each in _odds(stop, voice)],
        "chance": _chance(shown, voice),
        "cards": cards.row(offers) if offers and offers.state.result is None else [],
    }


def way_of(way: Trace | None) -> wire.Way | None:
    return way and {"path": list(way.path), "flies": way.flies}


def square_of(action: a.Action, state: State) -> str | None:
    """The square that an action is aimed at, or that of the footballer whom it names."""
    if isinstance(action, a.Sub | a.Taker | a.Play):
        return action.square
    ends = ends_of(action, state)
    return ends and ends[1]


@lru_cache(maxsize=16)
def pitch_of(pitch: Pitch) -> wire.PitchDrawing:
    frame = Frame(pitch, upright=True)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", preserveAspectRatio="none")
    svg.set("viewBox", "0 0 {} {}".format(*frame.size))
    draw_pitch(svg, frame)
    return {
        "files": list(FILES[: pitch.files]),
        "ranks": list(pitch.all_ranks),
        "squares": " ".join(pitch.squares),
        "ground": tostring(svg, encoding="unicode"),
    }


def _piece(
    state: State, side: Side, n: int, man: Footballer, voice: Voice, *, must_kick: bool
) -> wire.Piece:
    about = [f"{voice(state.game.roles[man.mark.role].name)} {man.mark}"]
    if must_kick:
        about.append(voice(scene_text.PIECE_KICKS))
    elif state.points is not None and side is state.turn:
        about.append(voice(scene_text.PIECE_LEFT, n=squares_left(state, man)))
    if man.booked:
        about.append(voice(scene_text.PIECE_BOOKED))
    return {
        "id": f"{side}{n}",
        "side": side,
        "square": man.square,
        "mark": man.mark,
        "booked": man.booked,
        "about": ", ".join(about),
        "label": ", ".join([voice.label(side), *about]),
    }


def _prompt(state: State, offers: OfferBuilder | None, voice: Voice) -> wire.DuePrompt:
    """From public facts, whoever is looking."""
    acts = offers and offers.stops
    side = state.asked
    if state.due is Stop.WINDOW:
        text = voice(scene_text.PROMPT_CARD if acts else scene_text.PROMPT_WAITING_CARD, side=side)
    elif offers and (question := offers.question):
        side = question.side
        text = prompts.put_to_the_table(question, voice)
    elif state.due is Stop.LINE_UP and offers and offers.roller:
        side = offers.roller
        text = voice(
            scene_text.PROMPT_LINE_UP if state.toss is None else scene_text.PROMPT_TOSS, side=side
        )
    elif state.due is Stop.LINE_UP:
        text = voice(
            scene_text.PROMPT_FIRST_LINE_UP if state.toss else scene_text.PROMPT_KICK_OFF, side=side
        )
    elif state.due is Stop.BEFORE_ROLL:
        rolls = points.throw(state).is_rolled
        text = voice(scene_text.PROMPT_ROLL if rolls else scene_text.PROMPT_NO_ROLL, side=side)
    else:
        text = prompts.due(view(state, None), voice)
    how = _how(state, offers) if offers and acts else None
    return {
        "text": text,
        "side": None if state.result is not None else side,
        "how": voice(how) if how else None,
    }


def _how(state: State, offers: OfferBuilder) -> Sentence | None:
    """The advice on what to tap. It names only what can still be done."""
    kinds = {kind for kind in (*KINDS, a.Taker) for stop, _ in offers.legal[kind] if stop == state}
    if state.due is Stop.FREE_MOVES and a.Taker in kinds:
        return scene_text.HOW_FREE_MOVES_TAKER if a.Place in kinds else scene_text.HOW_ONLY_TAKER
    if state.due is Stop.WINDOW or (kinds and state.due in _HOW):
        return scene_text.HOW[state.due]
    return None


def _guide(state: State, voice: Voice) -> wire.Guide | None:
    """The steps of a restart, until its first kick."""
    now = _RESTART_STEPS.get(state.due)
    if state.restart is None or state.restart is Restart.KICK_OFF or state.acted or now is None:
        return None
    its = state.game.restarts[state.restart]
    steps = []
    if its.taker != "keeper":
        steps = ["taker", "free-moves"] if its.named_first else ["free-moves", "taker"]
        if its.free_moves == 0:
            steps.remove("free-moves")
    steps += ["roll", "kick"] if points.throw(state).is_rolled else ["kick"]
    return {
        "title": capital(voice(term_text.RESTARTS[state.restart])),
        "steps": [{"label": voice(scene_text.STEPS[step]), "now": step == now} for step in steps],
    }


def _prospects(state: State) -> list[Prospect]:
    """A contrast or a shot that a rule in words decides has no odds."""
    try:
        return odds(state, cards=False)
    except LeftToTheTable:
        return []


def _odds(state: State, voice: Voice) -> list[wire.OddsBadge]:
    """The chance of each contrast that could be made, and of the best shot."""
    return [
        {
            "source": ends[0],
            "target": ends[1],
            "kind": KINDS[type(each.action)],
            "chance": _percent(each.chance, voice),
        }
        for each in _prospects(state)
        if each.action and (ends := ends_of(each.action, state))
    ]


def _chance(state: State, voice: Voice) -> str | None:
    """The chance of the contrast or the shot whose dice are due."""
    if state.duel is not None and state.duel.phase is Phase.ANNOUNCED:
        for each in _prospects(state):
            sentence = scene_text.PROMPT_GOAL_CHANCE if each.shot else scene_text.PROMPT_BALL_CHANCE
            return voice(sentence, chance=_percent(each.chance, voice))
    return None


def _percent(chance: Fraction, voice: Voice) -> str:
    return f"{voice.decimal(100 * chance, 0)}%"
