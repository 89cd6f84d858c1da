"""Where things stand and what has happened, as plain data for JSON."""

from collections.abc import Mapping
from typing import Any

from calcio_zona import engine
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.engine.views import view
from calcio_zona.model.actions import Roll
from calcio_zona.model.cards import Card
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.length import Length
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import OVER, State
from calcio_zona.model.validation import Table
from calcio_zona.notation.positions import format_position, parse_position
from calcio_zona.rules.base.totals import Total
from calcio_zona.sentences import notation_text
from calcio_zona.setup.sketches import Sketch
from calcio_zona.text.voice import Voice


def position(state: State) -> dict[str, Any]:
    """The public position, if nobody answers the last dice with a card."""
    state = engine.settled(state)
    result = state.result
    return {
        "turn": None if state.toss is not None or state.due is OVER else str(state.turn),
        "points": state.points,
        "ball": str(state.ball),
        "restart": str(state.restart) if state.restart else None,
        "score": list(state.score),
        "home": sorted(map(str, state.teams[HOME])),
        "away": sorted(map(str, state.teams[AWAY])),
        "due": None if state.due is OVER else {"side": str(state.asked), "stop": str(state.due)},
        "result": _plain({"winner": result.winner, "score": result.score, "reason": result.reason})
        if result
        else None,
    }


def exact_position(state: State) -> dict[str, Any]:
    """`position`, and as its `line` every public fact, an open card window included."""
    return position(state) | {"line": format_position(view(state, None))}


def sketch_of(given: State | Table | str, ruleset: Ruleset | None = None) -> Sketch:
    """The sketch of a state, a line, a position file's table, or an `exact_position`."""
    if isinstance(given, State):
        return Sketch(line=format_position(given))
    if isinstance(given, str):
        return Sketch(line=given)
    if not isinstance(given.get("line"), str):
        return Sketch.from_dict(given)
    # The keys that only repeat the line are dropped. A changed one would be lost, so refuse it.
    repeated = position(parse_position(given["line"], ruleset))
    if changed := [key for key in repeated if given.get(key, repeated[key]) != repeated[key]]:
        raise ImpossiblePosition(notation_text.LINE_AND_KEYS, keys=changed)
    return Sketch.from_dict({key: given[key] for key in given if key not in repeated})


def event_to_dict(event: Event, lang: str | Voice = "en") -> dict[str, Any]:
    """Return an event as data for JSON: its rules, its sentence and its facts."""
    voice = lang if isinstance(lang, Voice) else Voice(lang)
    # A phrase is a part of the sentence, and no fact.
    facts = {name: fact for name, fact in event.facts.items() if not isinstance(fact, Sentence)}
    return {
        "rule": event.rule or None,
        "uses": list(event.uses),
        "routine": event.routine,
        "message": voice.tell(event),
        "facts": _plain(facts),
    }


def _plain(fact: Any) -> Any:
    match fact:
        case Footballer() | Length():  # these are tuples, but read as their text
            return str(fact)
        case Card():
            return fact.name
        case Roll():
            return _plain({"total": fact.total, "faces": fact.faces, "sign": fact.sign})
        case Total():
            return _plain({"value": fact.value, "in_zone": bool(fact.bonus), **fact._asdict()})
        case Mapping():
            return {str(key): _plain(value) for key, value in fact.items()}
        case tuple() | list():
            return list(map(_plain, fact))
        case None | int() | float():
            return fact
    return str(fact)
