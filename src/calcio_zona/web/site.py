"""What the page needs before it shows anything: its words, and what its forms offer."""

from collections.abc import Mapping
from statistics import median_low
from typing import Final

from calcio_zona.bots import BUILT_IN
from calcio_zona.model.game import Game
from calcio_zona.model.length import LENGTHS, Length
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import Restart
from calcio_zona.rules.base import points
from calcio_zona.sentences import page_text, setup_text, term_text, web_text
from calcio_zona.setup.sketches import Sketch, build
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import wire
from calcio_zona.web.visit import Visit

_MOST_POINTS: Final = 24  # in Try a move, unless the dice can give more


def site(visit: Visit) -> wire.SiteSettings:
    game = visit.folder.ruleset.game
    voice = visit.voice
    other = next(lang for lang in LANGUAGES if lang != voice.lang)
    return {
        "role": visit.holder.role,
        "lang": voice.lang,
        "other_language": {"value": other, "label": Voice(other)(page_text.LANGUAGE)},
        "words": {name: voice(words) for name, words in page_text.WORDS.items()},
        "sides": _options(_sides(voice)),
        "new_match": _new_match(game, voice),
        "sketch": _sketch(game, voice),
    }


def _options(labels: Mapping[str, str]) -> list[wire.Option]:
    return [{"value": value, "label": label} for value, label in labels.items()]


def _sides(voice: Voice) -> dict[str, str]:
    return {side: voice.label(side) for side in SIDES}


def _new_match(game: Game, voice: Voice) -> wire.NewMatchForm:
    lengths = Length.parse(game.ruleset.match.length), *LENGTHS
    bots = sorted(BUILT_IN, key=lambda name: name != "greedy")
    choices = {
        "length": _options(
            {str(each): voice(web_text.FACTS_LENGTH, length=each) for each in lengths}
        ),
        "kick_off": _options({"": voice(web_text.FORM_TOSS), **_sides(voice)}),
    }
    line_ups = dict.fromkeys(_sides(voice), " ".join(game.starters))
    placeholders = line_ups | {f"{side}_name": voice.label(side) for side in SIDES}
    return {
        "fields": [
            {
                "name": name,
                "label": voice(label),
                "options": choices.get(name),
                "placeholder": placeholders.get(name),
                "is_line_up": name in line_ups,
            }
            for name, label in setup_text.LABELS.items()
        ],
        "bots": _options({name: voice(web_text.OPPONENTS[name]) for name in bots}),
        "bot_note": voice(web_text.FORM_BOTS_GUESS) if game.ruleset.unplayable else None,
    }


def _points(game: Game, restart: str, voice: Voice) -> wire.SketchPoints:
    """A restart that is untouched has what its dice can give. In open play some may be spent."""
    state = build(Sketch(), game, [])
    this_turn = state.this_turn._replace(restart=Restart(restart) if restart else None)
    throw = points.throw(state._replace(this_turn=this_turn))
    rolls = [value + throw.bonus for value in throw.faces]
    offered = rolls if restart and not throw.asked else range(1, max(_MOST_POINTS, *rolls) + 1)
    numbers = {str(n): str(n) for n in offered}
    return {
        "options": _options({"": voice(web_text.FORM_UNROLLED), **numbers}),
        "usual": str(max(median_low(rolls), offered[0])),
    }


def _sketch(game: Game, voice: Voice) -> wire.SketchForm:
    unsigned = {"": voice(web_text.FORM_OPEN_PLAY)}
    signed = unsigned.copy()
    for kind in (Restart.THROW_IN, Restart.CORNER, Restart.GOAL_KICK):
        label = unsigned[kind] = capital(voice(term_text.RESTARTS[kind]))
        if kind is Restart.THROW_IN:
            signed[kind] = label
        else:
            signed |= {f"{kind} plus": f"{label} +", f"{kind} minus": f"{label} -"}
    return {
        "turns": _options({"": voice(web_text.FORM_FIRST_MOVER), **_sides(voice)}),
        "marks": list(dict.fromkeys([*reversed(game.starters), *game.called_up, *game.reserves])),
        "points": {kind: _points(game, kind, voice) for kind in unsigned},
        "restarts": _options(signed),
        "unrolled_restarts": _options(unsigned),
    }
