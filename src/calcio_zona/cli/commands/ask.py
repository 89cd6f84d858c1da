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
from calcio_zona.cli import consulting, printing
from calcio_zona.cli.help import summary
from calcio_zona.cli.options import Lang, RulesetChoice, Words
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import NotationError
from calcio_zona.notation import question_facts as read
from calcio_zona.rules.expansion.adrenalina import ADRENALINA
from calcio_zona.sentences import ask_text, reply_text

Number = Annotated[str | None, Option(metavar="N")]
MarkOption = Annotated[str | None, Option(metavar="MARK")]
CardOption = Annotated[str | None, Option(metavar="CARD")]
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
class Asker(RulesetChoice):
    """The options that every kind of question ends with, and the two ways to answer one."""

    why: bool = False
    lang: Lang = None

    def consult(self, topic: AskedTopic, facts: Mapping[Fact, object], briefly: bool = True) -> int:
        """Answer a question that came as options."""
        asked = Consultation(topic, self.game(), self.io.voice, stating(facts), {}, briefly)
        return consulting.conclude(self.io, asked)

    def is_a_sentence(self, question: str, read_facts: Callable[[], object]) -> bool:
        """Whether a kind's name begins a sentence, and is not followed by facts or a slip."""
        try:
            read_facts()
        except NotationError as error:
            return not error.facts.get("guess") and asking.is_understood(question, self.io.lang)
        return False

    def reply(self, *words: str) -> int:
        """Answer a question in words."""
        io = self.io
        reply = asking.ask(" ".join(words), self.game().ruleset, io.lang, keep_lang=bool(self.lang))
        if io.json:
            io.dump(reply.to_dict())
            return 0
        for number, line in enumerate(reply.stated_lines):
            if number and len(reply.answers) > 1:  # wrapped statements would run together
                io.say()
            consulting.say(io, line)
        if io.why and reply.finding is not None:
            io.say(
                reply.voice(reply_text.RULES, rules=[each.rule for each in reply.answers]), "dim"
            )
            io.say_each(printing.reasoning(reply.finding))
        if reply.consultation is not None:
            io.say()
            consulting.follow_up(io, reply.consultation)
        return 0


def out(
    words: MoreWords = None,
    touchline: Number = None,
    goal_line: Number = None,
    end: Half = None,
    by: Annotated[str | None, Option("--by", "--played-by", metavar="carrier|opponent")] = None,
    in_front: Annotated[bool | None, Option("--in-front/--not-in-front")] = None,
    *,
    asker: Asker,
) -> int:
    if words:
        return asker.reply("out", *words)
    facts = {
        out_of_play.TOUCHLINE: read.number("--touchline", touchline, least=1),
        out_of_play.GOAL_LINE: read.number("--goal-line", goal_line, least=1),
        out_of_play.END: read.choice("--end", end, ("own", "other")),
        out_of_play.BY: read.choice("--by", by, _PLAYERS),
        out_of_play.IN_FRONT: {True: "yes", False: "no", None: None}[in_front],
    }
    return asker.consult(topics.OUT, facts)


def card(
    name: Annotated[list[str] | None, Argument(metavar="CARD")] = None,
    after_dice: Annotated[bool | None, Option("--after-dice/--before-dice")] = None,
    action_since: bool = False,
    played: CardOption = None,
    other_played: CardOption = None,
    after_palla_fuori: bool = False,
    during: Annotated[str | None, Option(metavar="WHAT")] = None,
    by: Annotated[str | None, Option(metavar="carrier|opponent")] = None,
    half: Half = None,
    guided: bool = False,
    *,
    asker: Asker,
) -> int:
    game = asker.game()
    named = " ".join(name or ())
    if asker.is_a_sentence(f"card {named}", lambda: read.card(named, game)):
        return asker.reply("card", named)
    part = read.choice("--during", during, ("turn", "other-turn", "contrast", "shot"))
    when = {True: "after-dice", False: "before-dice", None: None}[after_dice]
    facts = {
        cards.CARD: read.card(named, game),
        cards.DURING: _MOMENTS.get((part, read.choice("--by", by, _PLAYERS)), part),
        cards.WHEN: "action-since"
        if action_since
        else "answering-out"
        if after_palla_fuori
        else when,
        cards.PLAYED: read.earlier_card(played, game),
        cards.OTHER_PLAYED: read.earlier_card(other_played, game),
        HALF: read.choice("--half", half, HALVES),
    }
    return asker.consult(topics.CARD, facts, briefly=not guided)


def save(
    words: MoreWords = None,
    shot: Number = None,
    save: Number = None,
    adrenalina: bool = False,
    with_card: Annotated[str | None, Option("--card", metavar="CARD")] = None,
    *,
    asker: Asker,
) -> int:
    if words:
        return asker.reply("save", *words)
    game = asker.game()
    played = cards.with_effect(ADRENALINA.name, game) if adrenalina else read.card(with_card, game)
    facts = {
        totals.SHOT: read.number("--shot", shot),
        totals.SAVE: read.number("--save", save),
        cards.CARD: played,
    }
    return asker.consult(topics.SAVE, facts)


def restart(
    roll: Annotated[list[str] | None, Argument(metavar="KIND DICE SIGN")] = None,
    half: Half = None,
    *,
    asker: Asker,
) -> int:
    words = " ".join(roll or ())
    if asker.is_a_sentence(f"restart {words}", lambda: read.restart(words)):
        return asker.reply("restart", words)
    facts = restarts.facts_of(*read.restart(words)) | {HALF: read.choice("--half", half, HALVES)}
    return asker.consult(topics.RESTART, facts)


def bonus(
    mark: Annotated[str | None, Argument(metavar="MARK")] = None,
    where: Annotated[list[str] | None, Argument(metavar="WHERE")] = None,
    *,
    asker: Asker,
) -> int:
    game = asker.game()
    question = " ".join(["bonus", mark or "", *(where or ())])
    if asker.is_a_sentence(question, lambda: read.mark(mark, game)):
        return asker.reply(question)
    facts = {
        totals.MARK: read.mark(mark, game),
        totals.WHERE: read.choice("WHERE", " ".join(where or ()), totals.ZONES + HALVES),
    }
    return asker.consult(topics.BONUS, facts)


def hand(words: MoreWords = None, liberos: Number = None, *, asker: Asker) -> int:
    if words:
        return asker.reply("hand", *words)
    return asker.consult(topics.HAND, {squads.LIBEROS: read.number("--liberos", liberos)})


def sub(
    words: MoreWords = None,
    on: MarkOption = None,
    off: MarkOption = None,
    held: Annotated[str | None, Option("--cards", metavar="N")] = None,
    *,
    asker: Asker,
) -> int:
    if words:
        return asker.reply("sub", *words)
    game = asker.game()
    facts = {
        squads.ON: read.mark(on, game),
        squads.OFF: read.mark(off, game),
        squads.HELD: read.number("--cards", held),
    }
    return asker.consult(topics.SUB, facts)


KINDS: Final[dict[str, Callable[..., int]]] = {
    kind.__name__: kind for kind in (out, card, save, restart, bonus, hand, sub)
}


def ask(
    io: Terminal,
    words: Words = None,
    show_list: Annotated[bool, Option("--list")] = False,
    *,
    asker: Asker,
) -> int | None:
    if show_list:
        listed = disputes.listed(io.voice)
        if io.json:
            io.dump({"questions": listed})
        else:
            io.say_each(f"{each['n']:>2}. {each['question']}" for each in listed)
        return None
    if words:
        return asker.reply(*words)
    if not io.interactive:
        raise UsageError(ask_text.WHAT)
    menu = {str(number): kind for number, kind in enumerate(KINDS, 1)}
    io.say_each(f"{number}. {summary(io.voice, f'ask {kind}')}" for number, kind in menu.items())
    typed = io.ask(io.voice(ask_text.MENU))
    chosen = menu.get(typed, typed)
    if chosen == "card":
        return card(guided=True, asker=asker)
    return KINDS[chosen](asker=asker) if chosen in KINDS else asker.reply(typed)
