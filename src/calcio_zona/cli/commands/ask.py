"""`ask`: rulings that need no board, from a question in words or from options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Final

from typer import Argument, Option

from calcio_zona.advice.ask import asking, disputes
from calcio_zona.advice.consult import cards, out_of_play, restarts, squads, topics, totals
from calcio_zona.advice.consult.consultation import AskedTopic, Consultation
from calcio_zona.advice.consult.facts import Fact, stating
from calcio_zona.advice.consult.scenes import HALF, HALVES
from calcio_zona.cli import consulting
from calcio_zona.cli.options import Lang, OptionGroup, RulesetChoice, Why, Words
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import NotationError
from calcio_zona.notation import question_facts as read
from calcio_zona.sentences import ask_text, help_text, reply_text, screen_text

Number = Annotated[str | None, Option(metavar="N")]
MarkOption = Annotated[str | None, Option(metavar="MARK")]
Half = Annotated[str | None, Option(metavar="own|other")]
# A question may start with the name of a kind: `ask sub cost`.
MoreWords = Annotated[list[str] | None, Argument(metavar="WORDS", hidden=True)]
_PLAYERS: Final = ("carrier", "opponent")
# By `--during` and `--by`.
_MOMENTS: Final[dict[tuple[str | None, str | None], str]] = {
    ("contrast", "carrier"): "carrier",
    ("contrast", "opponent"): "challenger",
    ("shot", "carrier"): "shooter",
    ("shot", "opponent"): "keeper",
    (None, "carrier"): "with-ball",
    (None, "opponent"): "without-ball",
}


@dataclass
class AskOptions(OptionGroup):
    """The options that every kind of question ends with."""

    choice: RulesetChoice
    why: Why = False
    lang: Lang = None


def _consult(
    io: Terminal,
    options: AskOptions,
    topic: AskedTopic,
    facts: Mapping[Fact, object],
    briefly: bool = True,
) -> int:
    game = options.choice.game()
    return consulting.conclude(io, Consultation(topic, game, io.voice, stating(facts), {}, briefly))


def _is_a_sentence(io: Terminal, question: str, read_facts: Callable[[], object]) -> bool:
    """Whether what follows a kind's name is a sentence, rather than its facts or a slip in them."""
    try:
        read_facts()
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
    for number, line in enumerate(reply.stated_lines):
        if number and len(reply.answers) > 1:  # wrapped statements would run together
            io.say()
        consulting.say(io, line)
    if io.why and reply.finding is not None:
        io.say(reply.voice(reply_text.RULES, rules=[each.rule for each in reply.answers]), "dim")
        io.say(reply.finding.why, "dim")
        if assumed := reply.finding.assumed:
            io.say(reply.voice(screen_text.ASSUMED, facts="; ".join(assumed)), "dim")
    if reply.consultation is not None:
        io.say()
        consulting.follow_up(io, reply.consultation)
    return 0


def out(
    io: Terminal,
    words: MoreWords = None,
    touchline: Number = None,
    goal_line: Number = None,
    end: Annotated[str | None, Option(metavar="own|other")] = None,
    by: Annotated[str | None, Option("--by", "--played-by", metavar="carrier|opponent")] = None,
    in_front: Annotated[bool | None, Option("--in-front/--not-in-front")] = None,
    *,
    options: AskOptions,
) -> int:
    if words:
        return _reply(io, options, " ".join(["out", *words]))
    facts = {
        out_of_play.TOUCHLINE: read.number("--touchline", touchline, least=1),
        out_of_play.GOAL_LINE: read.number("--goal-line", goal_line, least=1),
        out_of_play.END: read.choice("--end", end, ("own", "other")),
        out_of_play.BY: read.choice("--by", by, _PLAYERS),
        out_of_play.IN_FRONT: {True: "yes", False: "no", None: None}[in_front],
    }
    return _consult(io, options, topics.OUT, facts)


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
    half: Half = None,
    guided: Annotated[bool, Option("--guided")] = False,
    *,
    options: AskOptions,
) -> int:
    game, named = options.choice.game(), " ".join(name or ())
    if _is_a_sentence(io, f"card {named}", lambda: read.card(named, game)):
        return _reply(io, options, f"card {named}")
    part = read.choice("--during", during, ("turn", "other-turn", "contrast", "shot"))
    when = {True: "after-dice", False: "before-dice", None: None}[after_dice]
    facts = {
        cards.CARD: read.card(named, game),
        cards.DURING: _MOMENTS.get((part, read.choice("--by", by, _PLAYERS)), part),
        cards.WHEN: "action-since" if action_since else "answering-out" if after_out else when,
        cards.PLAYED: read.earlier_card(played, game),
        cards.OTHER_PLAYED: read.earlier_card(other_played, game),
        HALF: read.choice("--half", half, HALVES),
    }
    return _consult(io, options, topics.CARD, facts, briefly=not guided)


def save(
    io: Terminal,
    words: MoreWords = None,
    shot: Number = None,
    saved: Annotated[str | None, Option("--save", metavar="N")] = None,
    adrenalina: Annotated[bool, Option("--adrenalina")] = False,
    with_card: Annotated[str | None, Option("--card", metavar="CARD")] = None,
    *,
    options: AskOptions,
) -> int:
    if words:
        return _reply(io, options, " ".join(["save", *words]))
    game = options.choice.game()
    played = cards.with_effect("adrenalina", game) if adrenalina else read.card(with_card, game)
    facts = {
        totals.SHOT: read.number("--shot", shot),
        totals.SAVE: read.number("--save", saved),
        cards.CARD: played,
    }
    return _consult(io, options, topics.SAVE, facts)


def restart(
    io: Terminal,
    roll: Annotated[list[str] | None, Argument(metavar="KIND DICE SIGN")] = None,
    half: Half = None,
    *,
    options: AskOptions,
) -> int:
    words = " ".join(roll or ())
    if _is_a_sentence(io, f"restart {words}", lambda: read.restart(words)):
        return _reply(io, options, f"restart {words}")
    facts = restarts.facts_of(*read.restart(words)) | {HALF: read.choice("--half", half, HALVES)}
    return _consult(io, options, topics.RESTART, facts)


def bonus(
    io: Terminal,
    mark: Annotated[str | None, Argument(metavar="MARK")] = None,
    where: Annotated[list[str] | None, Argument(metavar="WHERE")] = None,
    *,
    options: AskOptions,
) -> int:
    game = options.choice.game()
    question = " ".join(["bonus", mark or "", *(where or ())])
    if _is_a_sentence(io, question, lambda: read.mark(mark, game)):
        return _reply(io, options, question)
    facts = {
        totals.MARK: read.mark(mark, game),
        totals.WHERE: read.choice("WHERE", " ".join(where or ()), totals.ZONES + HALVES),
    }
    return _consult(io, options, topics.BONUS, facts)


def hand(
    io: Terminal, words: MoreWords = None, liberos: Number = None, *, options: AskOptions
) -> int:
    if words:
        return _reply(io, options, " ".join(["hand", *words]))
    return _consult(io, options, topics.HAND, {squads.LIBEROS: read.number("--liberos", liberos)})


def sub(
    io: Terminal,
    words: MoreWords = None,
    on: MarkOption = None,
    off: MarkOption = None,
    held: Annotated[str | None, Option("--cards", metavar="N")] = None,
    *,
    options: AskOptions,
) -> int:
    if words:
        return _reply(io, options, " ".join(["sub", *words]))
    game = options.choice.game()
    facts = {
        squads.ON: read.mark(on, game),
        squads.OFF: read.mark(off, game),
        squads.HELD: read.number("--cards", held),
    }
    return _consult(io, options, topics.SUB, facts)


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
