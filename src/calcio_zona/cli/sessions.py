"""Starting or resuming a session: `referee` and `play`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from calcio_zona.cli.options import As, File, Length, RulesetChoice, Seed, viewer
from calcio_zona.cli.session import Session
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import CalcioError
from calcio_zona.referee import files
from calcio_zona.referee.match import Match
from calcio_zona.referee.starting import read_side

_QUESTIONS = ("home_name", "away_name", "length", "home", "away", "kick_off")


def referee(io: Terminal, rules: RulesetChoice, file: File, seen_by: As = None) -> None:
    _no_json(io)
    if files.exists(file):
        match = _resumed(io, rules, file)
    else:
        match = _by_asking(io, rules)
        match.save(file, overwrite=False)
    session = Session(io, match, file)
    session.viewer = viewer(seen_by)
    session.run()


def _no_json(io: Terminal) -> None:
    if io.json:
        raise UsageError("usage/no-json")


def _resumed(io: Terminal, rules: RulesetChoice, file: Path) -> Match:
    if rules.given:
        raise UsageError("usage/match-has-rules")
    return Match.load(file, io.lang)


def _by_asking(io: Terminal, rules: RulesetChoice) -> Match:
    """A new match. Piped input is all entries, so it gets the defaults."""
    ruleset = rules.load()
    answers: dict[str, Any] = {}
    match = Match.new(ruleset=ruleset, lang=io.lang)
    for key in _QUESTIONS if io.interactive else ():
        facts = {"length": match.state.clock.length, "marks": " ".join(ruleset.squad.starters)}
        while True:
            answers[key] = io.ask(io.voice(f"start/{key}", **facts))
            try:
                match = Match.new(ruleset=ruleset, lang=io.lang, **answers)
            except CalcioError as error:
                io.say(io.voice.error(error), "yellow")
            else:
                break
    return match


def play(
    io: Terminal,
    rules: RulesetChoice,
    file: Annotated[Path | None, Argument(metavar="FILE", readable=False)] = None,
    bot: Annotated[str | None, Option(metavar="BOT")] = None,
    side: Annotated[str, Option(metavar="SIDE")] = "home",
    set_up: Annotated[bool, Option("--set-up")] = False,
    length: Length = None,
    seed: Seed = None,
) -> None:
    from calcio_zona.bots import BUILT_IN, load_bot
    from calcio_zona.cli.game import Game
    from calcio_zona.cli.simulating import find_bots_here

    _no_json(io)
    find_bots_here()
    resuming = file is not None and files.exists(file)
    if file is not None and resuming:
        match = _resumed(io, rules, file)
        if not (match.setup.bot and match.setup.deal and match.setup.seed is not None):
            raise UsageError("usage/not-a-game", path=file)
        # A file must not be able to choose code to run.
        if bot is None and match.setup.bot not in BUILT_IN:
            raise UsageError("usage/name-the-bot", word=match.setup.bot)
    else:
        match = Match.new(length=length, seed=seed, deal=True, clock=True, ruleset=rules.load())
        record = match.record.with_setup(bot=bot or "greedy", bot_side=str(read_side(side).other))
        match = Match(record, io.lang)
    opponent = load_bot(bot or match.setup.bot)
    if file is not None and not resuming:
        match.save(file, overwrite=False)
    Game(io, match, file, read_side(match.setup.bot_side).other, opponent, set_up).run()
