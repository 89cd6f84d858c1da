"""The Libero: what he costs, and where he has his bonus."""

from functools import partial
from typing import Final

from calcio_zona.advice.ask.play import squads, totals
from calcio_zona.model.actions import Sub
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.sides import SIDES
from calcio_zona.rules.expansion.libero import LIBERO
from calcio_zona.sentences import companion_text
from calcio_zona.web.companion import pictures
from calcio_zona.web.companion.consulting import Consultation, option

_STARTING: Final = {"starts": 1, "both-start": 2}


def consult(asked: Consultation) -> None:
    voice, game = asked.voice, asked.game
    marks = list(dict.fromkeys(mark for mark in game.squad if mark.role == LIBERO))
    if not marks:
        raise NotationError(companion_text.NO_LIBERO)
    asked.quote_about("libero")
    what = asked.choose("libero", companion_text.LIBERO, companion_text.LIBERO_TOPICS)
    if what == "bonus":
        _bonus(asked, marks)
        return
    if what in _STARTING:
        answer = asked.answer(partial(squads.hand, _STARTING[what]))
        sentence, number = companion_text.OPENING_HAND, answer.outcome.get("cards")
    else:
        asked.quote_at(Sub)
        other = next(m for m in game.squad if m.role not in (KEEPER, LIBERO))
        on, off = (marks[0], other) if what == "comes-on" else (other, marks[0])
        answer = asked.answer(partial(squads.sub, on, off, None))
        number = answer.outcome.get("cost")
        sentence = companion_text.PRICE if number else companion_text.FREE
    if not answer.legal:
        asked.rule(answer, "no", voice(companion_text.NO))
        return
    ruling = asked.rule(answer, "points", voice(sentence, n=number))
    is_read = (answer.weakest, answer.certainty) == ("hand.short-split", READING)
    if what == "starts" and is_read and answer.basis is PRINTED:
        ruling["sure"] = voice(companion_text.ONLY_THE_NUMBER_PRINTED)


def _bonus(asked: Consultation, marks: list[Mark]) -> None:
    voice, pitch = asked.voice, asked.game.pitch
    options = [(mark, option(mark, str(mark))) for mark in marks]
    mark = asked.ask("mark", voice(companion_text.WHICH_LIBERO), options, layout="tiles")
    halves = []
    for side, half in zip(SIDES, totals.HALVES, strict=True):
        label = voice(companion_text.HALVES[half])
        drawn = pictures.picture(pitch, label, pitch.halves[side])
        halves.append((half, option(half, label, picture=drawn)))
    half = asked.ask("half", voice(companion_text.HALF), halves, layout="tiles")
    answer = asked.answer(partial(totals.bonus, mark, half))
    bonus = answer.outcome["bonus"]
    heading = f"{bonus:+}" if bonus else voice(companion_text.NO_BONUS)
    asked.rule(answer, "yes" if bonus else "no", heading)
