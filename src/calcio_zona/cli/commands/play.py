"""`play`: start or resume a match against a bot."""

from typing import Annotated

from typer import Option

from calcio_zona.cli.interactive.session import no_json, resumed
from calcio_zona.cli.options import (
    Length,
    MaybeFile,
    Number,
    RulesetChoice,
    for_bots,
    import_from_here,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.state import Stop
from calcio_zona.referee.match import Match
from calcio_zona.sentences import error_text
from calcio_zona.setup.first_state import read_side
from calcio_zona.storage import files


def play(
    io: Terminal,
    file: MaybeFile = None,
    bot: Annotated[str | None, Option(metavar="BOT")] = None,
    side: Annotated[str, Option(metavar="SIDE")] = "home",
    set_up: bool = False,
    flip: bool = False,
    length: Length = None,
    seed: Number = None,
    guesses: bool = False,
    *,
    choice: RulesetChoice,
) -> int:
    from calcio_zona.bots import BUILT_IN, load_bot
    from calcio_zona.cli.interactive.against_bot import AgainstBot

    no_json(io)
    import_from_here()
    if file is not None and files.exists(file):
        match = resumed(io, choice, file)
        if not (match.setup.bot and match.setup.deal and match.setup.seed is not None):
            raise UsageError(error_text.USAGE_NOT_A_GAME, path=file)
        # A file must not be able to choose code to run.
        if bot is None and match.setup.bot not in BUILT_IN:
            raise UsageError(error_text.USAGE_NAME_THE_BOT, word=match.setup.bot)
        set_up |= match.state.due is Stop.LINE_UP  # it was left open, on the page or by --set-up
        opponent = load_bot(bot or match.setup.bot)
    else:
        ruleset = for_bots(io, choice.load(), guesses)
        match = Match.new(length=length, seed=seed, deal=True, clock=True, ruleset=ruleset)
        record = match.record.with_setup(bot=bot or "greedy", bot_side=str(read_side(side).other))
        match = Match(record, io.lang)
        opponent = load_bot(record.setup.bot)
        if file is not None:
            match.save(file, overwrite=False)
    session = AgainstBot(io, match, file, read_side(match.setup.bot_side).other, opponent, set_up)
    session.flip = flip
    return session.run()
