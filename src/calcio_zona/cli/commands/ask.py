"""`ask`: rulings that need no board. In a terminal it asks for any fact that is missing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Final

from rich.text import Text
from typer import Argument, Option

from calcio_zona.advice.ask import asking, disputes
from calcio_zona.advice.ask.decisions import Answer, needed
from calcio_zona.advice.ask.play import restarts, squads, totals
from calcio_zona.advice.ask.play.cards import (
    DURING,
    PLAYERS,
    WHEN,
    CardFacts,
    card_question,
    with_effect,
)
from calcio_zona.cli import printing
from calcio_zona.cli.options import Lang, OptionGroup, RulesetChoice, Why, Words
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.basis import Basis
from calcio_zona.model.errors import MissingFact, NotationError
from calcio_zona.notation import question_facts as read
from calcio_zona.sentences import ask_text, basis_text, help_text, reply_text, screen_text

Facts = dict[str, str | None]
"""What was typed, by the name of the fact."""
Fact = Annotated[str | None, Option(metavar="N")]
MarkFact = Annotated[str | None, Option(metavar="MARK")]
# A question may start with the name of a kind: `ask sub cost`.
MoreWords = Annotated[list[str] | None, Argument(metavar="WORDS", hidden=True)]
_OPTIONS: Final = (
    *("touchline", "goal-line", "end", "by", "in-front", "action-since", "played", "other-played"),
    *("during", "shot", "save", "liberos", "on", "off", "cards"),
)
_TYPED_AS: Final = {
    **{fact: f"--{fact}" for fact in _OPTIONS},
    **{fact: fact.upper() for fact in ("card", "dice", "sign", "mark", "where")},
    "when": "--before-dice/--after-dice",
    "restart": "KIND",
}
_YES_NO: Final = ("yes", "no")


@dataclass
class AskOptions(OptionGroup):
    """The options that every kind of question ends with."""

    choice: RulesetChoice
    why: Why = False
    lang: Lang = None


def _answer(io: Terminal, facts: Facts, put: Callable[[read.TypedFacts], Answer]) -> int:
    """Put a question, asking for each fact that it turns out to need."""
    asked = None
    while True:
        try:
            answer = put(read.TypedFacts(facts, _TYPED_AS))
            break
        except MissingFact as missing:
            asked = missing
            if not io.interactive:
                option, text = _TYPED_AS[_fact(missing)], _prompt(io, missing)
                raise UsageError(ask_text.GIVE, option=option, text=text) from None
        except NotationError as error:
            if asked is None:
                raise
            io.say(io.voice.error(error))
        facts[_fact(asked)] = io.ask(_prompt(io, asked))
    if io.json:
        io.dump(answer.to_dict())
    else:
        printing.verdict(io, answer)
        printing.how_sure(io, answer)  # of the verdict: each step has its own basis
        for number, step in enumerate(answer.steps, 1):
            basis = io.voice(basis_text.NAMES[Basis(step["basis"])])
            io.say(Text.assemble(f"{number}. {step['text']} ", (f"({basis})", "dim")))
    return int(not answer.legal)


def _fact(missing: MissingFact) -> str:
    name = str(missing.facts["option"])
    return next((fact for fact, option in _TYPED_AS.items() if name in option.split("/")), name)


def _prompt(io: Terminal, missing: MissingFact) -> str:
    choices = [read.shown(choice, io.lang) for choice in missing.facts["choices"]]
    question = io.voice(ask_text.WHICH[_fact(missing)])
    return f"{question} ({', '.join(choices)})" if choices else question


def _is_in_words(
    io: Terminal, question: str, facts: Facts, read_facts: Callable[[read.TypedFacts], object]
) -> bool:
    """Whether what follows a kind's name is a sentence, rather than its facts or a slip in them."""
    try:
        read_facts(read.TypedFacts(facts, _TYPED_AS))
    except NotationError as error:
        return not error.facts.get("guess") and asking.is_understood(question, io.lang)
    return False


def _reply(io: Terminal, options: AskOptions, question: str) -> int:
    reply = asking.ask(
        question, options.choice.game().ruleset, io.lang, keep_lang=options.lang is not None
    )
    if io.json:
        io.dump(reply.to_dict())
        return 0
    for number, line in enumerate(reply.lines):
        if number and len(reply.answers) > 1:  # wrapped statements would run together
            io.say()
        label = f" ({line.label})" if line.label else ""
        io.say(Text.assemble((line.text, "bold" if line.leads else ""), (label, "dim")))
    if io.why and reply.finding is not None:
        io.say(reply.voice(reply_text.RULES, rules=[each.rule for each in reply.answers]), "dim")
        io.say(reply.finding.why, "dim")
        if assumed := reply.finding.assumed:
            io.say(reply.voice(screen_text.ASSUMED, facts="; ".join(assumed)), "dim")
    return 0


def out(
    io: Terminal,
    words: MoreWords = None,
    touchline: Fact = None,
    goal_line: Fact = None,
    end: Annotated[str | None, Option(metavar="own|other")] = None,
    by: Annotated[str | None, Option("--by", "--played-by", metavar="carrier|opponent")] = None,
    in_front: Annotated[bool | None, Option("--in-front/--not-in-front")] = None,
    *,
    options: AskOptions,
) -> int:
    if words:
        return _reply(io, options, " ".join(["out", *words]))

    def put(given: read.TypedFacts) -> Answer:
        distances = given.number("touchline", 1), given.number("goal-line", 1)
        by_carrier = given.choice("by", PLAYERS) == "carrier"
        front, game = in_front, options.choice.game()
        if front is None and not by_carrier and restarts.in_front_matters(*distances, game):
            front = needed(given.choice("in-front", _YES_NO), "in-front", _YES_NO) == "yes"
        its_end = given.choice("end", restarts.ENDS)
        answer = Answer(
            partial(restarts.out, *distances, its_end, by_carrier, front), game, io.voice
        )
        answer.decision = restarts.with_steps(answer.decision, game)
        return answer

    facts = {"touchline": touchline, "goal-line": goal_line, "end": end, "by": by}
    return _answer(io, facts, put)


def card(
    io: Terminal,
    name: Annotated[list[str] | None, Argument(metavar="CARD")] = None,
    after_dice: Annotated[bool | None, Option("--after-dice/--before-dice")] = None,
    action_since: Annotated[bool, Option("--action-since")] = False,
    played: Annotated[str | None, Option(metavar="CARD")] = None,
    other_played: Annotated[str | None, Option(metavar="CARD")] = None,
    after_out: Annotated[bool, Option("--after-palla-fuori")] = False,
    during: Annotated[str | None, Option(metavar="WHAT")] = None,
    by: Annotated[str | None, Option(metavar="carrier|opponent")] = None,
    guided: Annotated[bool, Option("--guided")] = False,
    *,
    options: AskOptions,
) -> int:
    game = options.choice.game()
    question = " ".join(["card", *(name or ())])
    if _is_in_words(
        io, question, {"card": " ".join(name or ())}, lambda given: given.card("card", game)
    ):
        return _reply(io, options, question)

    def put(given: read.TypedFacts) -> Answer:
        since = given.choice("action-since", _YES_NO)
        moment = CardFacts(
            card=given.card("card", game),
            when=given.choice("when", WHEN),
            during=given.choice("during", DURING),
            by=given.choice("by", PLAYERS),
            action_since=action_since or since == "yes",
            after_out=after_out,
            played=given.card("played", game) or "",
            other_played=given.card("other-played", game) or "",
        )
        needed(moment.card, "card", tuple(game.cards))
        if guided:
            needed(moment.when, "when", WHEN)
            if moment.when == "after-dice":
                needed(since, "action-since", _YES_NO)
            needed(given.facts["played"], "played")
        return Answer(partial(card_question, moment), game, io.voice)

    facts = {"card": " ".join(name) if name else None, "during": during, "by": by}
    facts["when"] = None if after_dice is None else WHEN[after_dice]
    return _answer(io, facts | {"played": played, "other-played": other_played}, put)


def save(
    io: Terminal,
    words: MoreWords = None,
    shot: Fact = None,
    saved: Annotated[str | None, Option("--save", metavar="N")] = None,
    adrenalina: Annotated[bool, Option("--adrenalina")] = False,
    with_card: Annotated[str | None, Option("--card", metavar="CARD")] = None,
    *,
    options: AskOptions,
) -> int:
    if words:
        return _reply(io, options, " ".join(["save", *words]))

    def put(given: read.TypedFacts) -> Answer:
        game = options.choice.game()
        played = with_effect("adrenalina", game) if adrenalina else given.card("card", game)
        question = partial(totals.save, given.number("shot"), given.number("save"), played)
        return Answer(question, game, io.voice)

    return _answer(io, {"shot": shot, "save": saved, "card": with_card}, put)


def restart(
    io: Terminal,
    roll: Annotated[list[str] | None, Argument(metavar="KIND DICE SIGN")] = None,
    *,
    options: AskOptions,
) -> int:
    game = options.choice.game()
    question = " ".join(["restart", *(roll or ())])
    if _is_in_words(io, question, {"restart": " ".join(roll or ())}, read.TypedFacts.restart):
        return _reply(io, options, question)

    def put(given: read.TypedFacts) -> Answer:
        return Answer(partial(restarts.points, *given.restart()), game, io.voice)

    return _answer(io, {"restart": " ".join(roll or ())}, put)


def bonus(
    io: Terminal,
    mark: Annotated[str | None, Argument(metavar="MARK")] = None,
    where: Annotated[list[str] | None, Argument(metavar="WHERE")] = None,
    *,
    options: AskOptions,
) -> int:
    game = options.choice.game()
    question = " ".join(["bonus", mark or "", *(where or ())])
    if _is_in_words(io, question, {"mark": mark}, lambda given: given.mark("mark", game)):
        return _reply(io, options, question)

    def put(given: read.TypedFacts) -> Answer:
        place = given.choice("where", totals.ZONES + totals.HALVES)
        return Answer(partial(totals.bonus, given.mark("mark", game), place), game, io.voice)

    return _answer(io, {"mark": mark, "where": " ".join(where or ())}, put)


def hand(
    io: Terminal, words: MoreWords = None, liberos: Fact = None, *, options: AskOptions
) -> int:
    if words:
        return _reply(io, options, " ".join(["hand", *words]))

    def put(given: read.TypedFacts) -> Answer:
        return Answer(
            partial(squads.hand, given.number("liberos")), options.choice.game(), io.voice
        )

    return _answer(io, {"liberos": liberos}, put)


def sub(
    io: Terminal,
    words: MoreWords = None,
    on: MarkFact = None,
    off: MarkFact = None,
    cards: Fact = None,
    *,
    options: AskOptions,
) -> int:
    if words:
        return _reply(io, options, " ".join(["sub", *words]))
    game = options.choice.game()

    def put(given: read.TypedFacts) -> Answer:
        marks = given.mark("on", game), given.mark("off", game)
        return Answer(partial(squads.sub, *marks, given.number("cards")), game, io.voice)

    return _answer(io, {"on": on, "off": off, "cards": cards}, put)


KINDS: Final[dict[str, Callable[..., int]]] = {
    kind.__name__: kind for kind in (out, card, save, restart, bonus, hand, sub)
}


def ask(
    io: Terminal,
    words: Words = None,
    show_list: Annotated[bool, Option("--list")] = False,
    *,
    options: AskOptions,
) -> int | None:
    if show_list:
        listed = disputes.listed(io.voice)
        if io.json:
            io.dump({"questions": listed})
        for each in () if io.json else listed:
            io.say(f"{each['n']:>2}. {each['question']}")
        return None
    if not words and not io.interactive:
        raise UsageError(ask_text.WHAT)
    query = " ".join(words) if words else _menu(io)
    if not words and query in KINDS:
        guided = {"guided": True} if query == "card" else {}
        return KINDS[query](io, options=options, **guided)
    return _reply(io, options, query)


def _menu(io: Terminal) -> str:
    """The kind of question, or the question itself in words."""
    for number, kind in enumerate(KINDS, 1):
        io.say(f"{number}. {io.voice(help_text.COMMANDS[f'ask {kind}']).splitlines()[0]}")
    reply = io.ask(io.voice(ask_text.MENU))
    return {str(number): kind for number, kind in enumerate(KINDS, 1)}.get(reply, reply)
