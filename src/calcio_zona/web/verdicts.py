"""Rulings as the page shows them: the verdict, how sure it is, and what can be done about it."""

from collections.abc import Sequence

from calcio_zona import view
from calcio_zona.referee import prompts
from calcio_zona.referee.quoting import quotation
from calcio_zona.referee.rulings import Ruling
from calcio_zona.sentences import scene_text, screen_text
from calcio_zona.web import wire
from calcio_zona.web.choices import choice
from calcio_zona.web.rule_help import rule_help
from calcio_zona.web.scene import way_of
from calcio_zona.web.wording import plain, without_typing


def details(ruling: Ruling) -> list[str]:
    """The deciding rule and any doubtful one that the ruling turns on, and its sums."""
    voice = ruling.voice
    rules = dict.fromkeys([ruling.rule, *ruling.turns_on, ruling.weakest])
    lines = [rule_help(rule, ruling.game, voice.lang) for rule in rules]
    lines += ruling.working
    if ruling.assumed:
        lines.append(voice(screen_text.ASSUMED, facts="; ".join(ruling.assumed)))
    return list(map(plain, lines))


def in_full(ruling: Ruling) -> str:
    """The verdict, and how sure it is."""
    return f"{without_typing(ruling.message)} {ruling.sureness('')}"


def refusal(ruling: Ruling, others: Sequence[wire.Button] = (), *, may_allow: bool) -> wire.Notice:
    choices = list(others)
    if may_allow and ruling.allow:
        choices.append(choice(ruling.voice(scene_text.OFFER_ALLOW), ruling.allow))
    return {
        "heading": ruling.voice(scene_text.VERDICT_REFUSED),
        "text": without_typing(ruling.message) if ruling.is_slip else in_full(ruling),
        "details": details(ruling),
        "way": way_of(ruling.last.way),
        "choices": choices,
    }


def why_not(ruling: Ruling, *, may_allow: bool) -> wire.Notice:
    """Why an entry is not on offer. One that is legal would skip what is due before it."""
    if not ruling:
        return refusal(ruling, may_allow=may_allow)
    voice = ruling.voice
    due = prompts.due(view(ruling.last.before, None), ruling.voice)
    text = voice(scene_text.VERDICT_FIRST, text=voice.after_colon(due))
    return {"heading": voice(scene_text.VERDICT_NOT_YET), "text": text, "choices": []}


def explanation(ruling: Ruling, message: str) -> wire.Notice:
    quotes = map(ruling.voice.tell, quotation(ruling.game, ruling.unchecked))
    text = " ".join([*quotes, message, ruling.sureness("")])
    return {"kind": "why", "text": text, "details": details(ruling), "choices": []}


def question(text: str, choices: Sequence[wire.Button]) -> wire.Notice:
    return {"kind": "question", "text": text, "choices": choices}
