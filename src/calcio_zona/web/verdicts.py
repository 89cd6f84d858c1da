"""Rulings as the page shows them: the verdict, how sure it is, and what can be done about it."""

from collections.abc import Sequence

from calcio_zona.advice import rulebook
from calcio_zona.referee.rulings import Ruling
from calcio_zona.text.voice import Voice
from calcio_zona.web.choices import Json, choice
from calcio_zona.web.scene import way_of


def details(ruling: Ruling) -> list[str]:
    """The deciding rule, then everything that the ruling rests on."""
    voice = ruling.voice
    lines = [rulebook.rule(ruling.rule, ruling.game, voice).text, ruling.why]
    if ruling.assumed:
        lines.append(voice("print/assumed", facts="; ".join(ruling.assumed)))
    return lines


def refusal(ruling: Ruling, others: Sequence[Json] = (), *, may_allow: bool) -> Json:
    choices = list(others)
    if may_allow and ruling.allow:
        choices.append(choice(ruling.voice("offer/allow"), ruling.allow))
    return {
        "heading": ruling.voice("verdict/refused"),
        "text": ruling.message if ruling.is_slip else f"{ruling.message} {ruling.sureness('')}",
        "details": details(ruling),
        "way": way_of(ruling.last.way),
        "choices": choices,
    }


def explanation(ruling: Ruling, message: str) -> Json:
    text = f"{message} {ruling.sureness('')}"
    return {"kind": "why", "text": text, "details": details(ruling), "choices": []}


def question(text: str, choices: Sequence[Json]) -> Json:
    return {"kind": "question", "text": text, "choices": choices}


def which_one(choices: Sequence[Json], voice: Voice) -> Json:
    return question(voice("verdict/which"), choices)
