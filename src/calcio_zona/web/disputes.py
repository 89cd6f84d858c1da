"""A dispute on an empty board. The page keeps the sketch, and the server keeps nothing."""

from dataclasses import replace
from typing import Any

from calcio_zona import engine
from calcio_zona.model.sides import SIDES
from calcio_zona.notation.entries import write
from calcio_zona.referee.judging import judge_sketch
from calcio_zona.referee.rulings import Ruling
from calcio_zona.render.svg import dispute_picture, last_way
from calcio_zona.sentences import scene_text
from calcio_zona.setup.sketches import Sketch, build
from calcio_zona.web import scene, verdicts, wire
from calcio_zona.web.offers import OfferBuilder, stops_ahead
from calcio_zona.web.requests import Enter, SketchedDispute, Tap, WhyNot
from calcio_zona.web.taps import meaning_of
from calcio_zona.web.visit import Visit


def settle(visit: Visit, dispute: SketchedDispute) -> wire.Settled:
    """The screen after the entries that stand, and the verdict on the last one tried."""
    game = visit.folder.ruleset.game
    voice = visit.voice
    sketch = _sketch(dispute)
    entries = dispute.entries
    standing = verdict = judge_sketch(sketch, entries, game, voice) if entries else None
    state = build(sketch, game, []) if standing is None else standing.state
    undecided = standing is None and sketch.turn is None and sketch.restart is None
    ruling: wire.Notice | None = None
    tried: str | None = None
    others: list[wire.Button] = []
    match dispute.request:
        case Tap() as tap:
            mover = state.side_at(tap.source) if undecided else None
            at = state if mover is None else build(replace(sketch, turn=mover), game, [])
            entry, others, asked = meaning_of(tap, OfferBuilder(at, None, voice, seeded=False))
            if entry is None:
                ruling = verdicts.question(asked, others)
            else:
                tried = write(entry)
        case Enter(text=text):
            tried = text
        case WhyNot(text=text):
            asked_about = judge_sketch(sketch, [*entries, text], game, voice)
            verdict = verdict if asked_about else asked_about
            ruling = verdicts.why_not(asked_about, may_allow=True)
    if tried is not None:
        verdict = judge_sketch(sketch, [*entries, tried], game, voice)
        if verdict:
            standing = verdict
            state = verdict.state
            entries = [write(each.entry) for each in verdict.ruled]
        else:
            ruling = verdicts.refusal(verdict, others, may_allow=True)
    offers = OfferBuilder(state, None, voice, seeded=False)
    either = undecided and standing is None
    if either:  # the first entry may be either side's, whatever its kind
        offers.stops += stops_ahead(build(replace(sketch, turn=state.turn.other), game, []), None)
    screen = _screen(offers, standing)
    if either and screen["offers"]:
        screen["offers"]["buttons"] = []
        screen["prompt"] |= {"text": voice(scene_text.PROMPT_FIRST_MOVER), "side": None}
    reply: wire.Settled = {
        "entries": entries,
        "screen": screen,
        "verdict": None if verdict is None else _report(verdict),
    }
    if ruling is not None:
        reply["ruling"] = ruling
    elif tried is not None:
        reply["done"] = True
    return reply


def _sketch(dispute: SketchedDispute) -> Sketch:
    restart, _, sign = dispute.restart.partition(" ")
    table: dict[str, Any] = {
        side: [f"{man.mark}@{square}" for square, man in dispute.men.items() if man.side == side]
        for side in SIDES
    }
    table |= {"ball": dispute.ball, "turn": dispute.turn, "points": dispute.points}
    if restart:
        table["restart"] = restart
    if sign and dispute.points:
        table["sign"] = sign
    return Sketch.from_dict({key: value for key, value in table.items() if value is not None})


def _screen(offers: OfferBuilder, ruling: Ruling | None) -> wire.LivePosition:
    shown = engine.settled(offers.state)
    voice = offers.voice

    if ruling is None:
        said: wire.Said = {"text": voice(scene_text.HOW_DISPUTE)}
        return scene.scene(shown, None, said, offers, voice)
    said = {"text": f"{voice(ruling.headline)} {verdicts.in_full(ruling)}", "why": 1}
    return scene.scene(shown, last_way(shown, ruling.ruled), said, offers, voice)


def _report(ruling: Ruling) -> wire.DisputeReport:
    return {
        "heading": ruling.voice(ruling.headline),
        "text": verdicts.in_full(ruling),
        "details": verdicts.details(ruling),
        "picture": dispute_picture(ruling),
    }
