"""A consultation as the page shows it: the rulings so far, and the next question."""

from collections.abc import Mapping
from typing import Final

from calcio_zona.advice.consult import duels, kicks, topics
from calcio_zona.advice.consult.consultation import Consultation
from calcio_zona.advice.consult.decisions import Answer
from calcio_zona.advice.consult.steps import steps_after
from calcio_zona.model.game import Game
from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import Restart
from calcio_zona.rules.base.totals import Total
from calcio_zona.sentences import consult_text
from calcio_zona.text.voice import Voice
from calcio_zona.web import wire
from calcio_zona.web.companion import pictures
from calcio_zona.web.companion.questions import question
from calcio_zona.web.wording import as_answer

TOPICS: Final = {
    "out": topics.OUT,
    "card": topics.CARD,
    "contrast": topics.CONTRAST,
    "shot": topics.SHOT,
    "libero": topics.LIBERO,
}


def help_with(topic: str, tapped: Mapping[str, str], game: Game, voice: Voice) -> wire.Help:
    """As far as the taps lead. A restart that is awarded goes on to its dice."""
    asked = Consultation(TOPICS[topic], game, voice, chosen=tapped)
    kind = "" if asked.answer is None else asked.answer.outcome.get("restart", "")
    awarded = shown(asked)
    if kind not in kicks.KINDS:
        return awarded
    its_dice = topics.RESTART._replace(
        topics=(kind,), decided_by=(game.restarts[Restart(kind)].rule,)
    )
    dice = shown(Consultation(its_dice, game, voice, {kicks.RESTART.name: kind}, tapped))
    answered = [each for each in dice["answered"] if each["fact"] != kicks.RESTART.name]
    return {
        "quoted": [*dict.fromkeys(awarded["quoted"] + dice["quoted"])],
        "answered": awarded["answered"] + answered,
        "rulings": awarded["rulings"] + dice["rulings"],
        "question": dice["question"],
    }


def shown(asked: Consultation) -> wire.Help:
    return {
        "quoted": asked.quoted,
        "answered": [{"fact": fact.name, "label": label} for fact, label in asked.given.items()],
        "rulings": [] if asked.answer is None else [_ruling(asked, asked.answer)],
        "question": None if asked.question is None else question(asked, asked.question),
    }


def _ruling(asked: Consultation, answer: Answer) -> wire.HelpRuling:
    decision = answer.decision
    said = " ".join(map(answer.voice.tell, decision.said))  # the heading has any conditions
    ruling: wire.HelpRuling = {
        "tone": _tone(answer),
        "heading": asked.heading,
        "text": as_answer(said),
        "sure": "" if decision.withheld else answer.sureness(""),
        "assumed": answer.assumed,
    }
    if asked.topic is topics.OUT and (steps := steps_after(answer)):
        ruling["steps"] = [
            {"text": step.text, "basis": step.label, "to_do": step.is_to_do} for step in steps
        ]
    if decision.besides.get("totals"):
        ruling["totals"] = _totals(answer, asked.topic is topics.SHOT)
    if answer.outcome.get("cross") and not answer.unchecked:
        ruling["picture"] = pictures.cross(asked.game, asked.voice(consult_text.WAY_OF_THE_CROSS))
    return ruling


def _tone(answer: Answer) -> str:
    if answer.yes is None:
        return "table"
    if not answer.legal or answer.outcome.get("bonus") == 0:
        return "no"
    if answer.outcome.get("winner") == "shooter":
        return "goal"
    if answer.decision.heading is not None and "winner" not in answer.outcome:
        return str(answer.outcome.get("restart", "points"))
    return "points" if answer.provisos or answer.outcome == {"winner": None} else "yes"


def _totals(answer: Answer, is_shot: bool) -> list[wire.HelpTotal]:
    besides = answer.decision.besides
    duellists = duels.IN_A_SHOT if is_shot else duels.IN_A_CONTRAST
    return [
        {
            "label": answer.voice(consult_text.WHO[duellists[side].name]),
            "value": besides["totals"][side].value,
            "parts": _parts(besides["totals"][side], besides["cards"][side]),
            "wins": duellists[side].name == answer.outcome["winner"],
        }
        for side in SIDES
    ]


def _parts(total: Total, card: int) -> list[wire.Badge]:
    parts: list[wire.Badge] = [{"kind": "dice", "text": str(total.dice)}]
    if total.bonus:
        parts.append({"kind": "circled", "text": str(total.bonus)})
    if card:
        parts.append({"kind": "card", "text": f"{card:+}"})
    if rest := total.value - total.dice - total.bonus - card:
        parts.append({"kind": "other", "text": f"{rest:+}"})
    return parts
