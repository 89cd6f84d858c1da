"""A consultation in the terminal. Where nobody can be asked, each choice's answer is printed."""

from string import ascii_lowercase
from typing import Final

from rich.text import Text

from calcio_zona.advice.ask.replies import ReplyLine, consulted
from calcio_zona.advice.consult import cards, kicks, out_of_play, restarts, squads, topics, totals
from calcio_zona.advice.consult.consultation import Consultation
from calcio_zona.advice.consult.facts import Fact
from calcio_zona.advice.consult.scenes import HALF
from calcio_zona.advice.consult.steps import steps_after
from calcio_zona.cli import printing
from calcio_zona.cli.terminal import NOT_UNDERSTOOD, REFUSED, Terminal
from calcio_zona.model.plain_text import fold
from calcio_zona.sentences import ask_text, in_words_text

_OPTIONS: Final = (
    out_of_play.TOUCHLINE,
    out_of_play.GOAL_LINE,
    out_of_play.END,
    out_of_play.IN_FRONT,
    cards.PLAYED,
    cards.OTHER_PLAYED,
    HALF,
    totals.SHOT,
    totals.SAVE,
    squads.LIBEROS,
    squads.ON,
)
_TYPED_AS: Final = {
    **{fact: f"--{fact.name}" for fact in _OPTIONS},
    cards.CARD: "CARD",
    cards.DURING: "--during, --by",
    cards.WHEN: "--before-dice, --after-dice, --action-since",
    kicks.RESTART: "KIND",
    kicks.SIGN: "SIGN",
    restarts.DICE: "DICE",
    totals.MARK: "MARK",
    totals.WHERE: "WHERE",
    totals.PART: "WHERE",
}


def say(io: Terminal, line: ReplyLine) -> None:
    label = f" ({line.label})" if line.label else ""
    io.say(Text.assemble((line.text, "bold" if line.leads else ""), (label, "dim")))


def conclude(io: Terminal, asked: Consultation) -> int:
    """Answer a question that came as options, and return the exit status."""
    while io.interactive and asked.question and (further := _prompt(io, asked, [])):
        asked = further
    answer = asked.answer
    steps = steps_after(answer) if answer is not None and asked.topic is topics.OUT else []
    if io.json:
        io.dump(asked.to_dict() | ({"steps": [step.to_dict() for step in steps]} if steps else {}))
    elif answer is not None:
        _give_answer(io, asked, answer.opening if asked.topic is topics.CARD else answer.message)
        for number, step in enumerate(steps, 1):
            say(io, ReplyLine(f"{number}. {step.text}", step.label))
    elif asked.question and not io.interactive:
        for line in consulted(asked)[1:]:
            say(io, line)
        if option := _TYPED_AS.get(asked.question.fact):
            io.warn(ask_text.GIVE, option=option)
    if answer is None:
        return NOT_UNDERSTOOD
    return 0 if answer.legal else REFUSED


def follow_up(io: Terminal, asked: Consultation) -> None:
    """Go on from a question in words. The facts that were read from it may be changed."""
    if not io.interactive:
        for line in consulted(asked):
            say(io, line)
        return
    while True:
        io.say(asked.title)
        if asked.answer is not None:
            _give_answer(io, asked, asked.answer.message)
        read = [fact for fact in asked.given if fact.name not in asked.chosen]
        if not (asked.question or read) or not (further := _prompt(io, asked, read)):
            return
        asked = further
        io.say()


def _give_answer(io: Terminal, asked: Consultation, text: str) -> None:
    for sentence in asked.quoted:
        io.say(asked.voice(in_words_text.QUOTED, text=sentence))
    if (answer := asked.answer) is not None:
        io.say(text)
        printing.how_sure(io, answer)


def _prompt(io: Terminal, asked: Consultation, changeable: list[Fact]) -> Consultation | None:
    """Ask for the missing fact, or for one to change. Returns None if the player has done."""
    voice = asked.voice
    need = asked.question
    choices: dict[str, tuple[Fact, str, str]] = {}  # by what is typed: the fact, a value, its label
    if need is not None:
        io.say(voice(need.fact.question), "bold")
        are_numbers = need.values[0].isdigit()  # then each is typed as itself
        for number, value in enumerate(need.values, 1):
            key = value.removesuffix("+") if are_numbers else str(number)
            choices[key] = need.fact, value, asked.label(need.fact, value)
    for letter, fact in zip(ascii_lowercase, changeable, strict=False):
        choices[letter] = fact, "", voice(ask_text.CHANGE, text=asked.given[fact])
    many = need is not None and need.is_required and need.values[0].isdigit()
    for key, (_, value, label) in choices.items():
        if not (many and value):
            io.say_indented(Text(f"{key}. {label}"))
    while typed := fold(io.ask(voice(ask_text.PICK))):
        for key, (fact, value, label) in choices.items():
            if typed in (key, value, fold(label)):
                return asked.choosing(fact, value)
        io.say(voice(ask_text.NO_SUCH_CHOICE, choices=[*choices]))
    return None
