"""The entry point: find the command, run it, and turn any error into a message and a status."""

import gc
import locale
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Final, NoReturn

import typer
from typer.core import TyperOption

from calcio_zona import __version__
from calcio_zona.cli.help import WordedCommand, overview
from calcio_zona.cli.signatures import for_typer
from calcio_zona.cli.terminal import (
    INTERRUPTED,
    NOT_UNDERSTOOD,
    Terminal,
    UsageError,
    status_of,
    stop_printing,
)
from calcio_zona.model.errors import CalcioError, RulesNeeded
from calcio_zona.model.plain_text import LANGUAGES, harmless, nearest
from calcio_zona.sentences import error_text, help_text, screen_text

PROGRAM: Final = "calcio-zona"
# Each is the function of its name in the module of its name, imported only when it is run.
COMMANDS: Final = tuple(name for names in help_text.GROUPS.values() for name in names)


def run() -> NoReturn:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        stream = getattr(sys, name)
        # Pipes are UTF-8, as the files are. A terminal keeps its own encoding.
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        status = main(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # from Typer's own help
        stop_printing()
        status = 0
    except OSError as error:  # not a file's, since those have errors of their own
        stop_printing()
        status = NOT_UNDERSTOOD
        with suppress(OSError):
            io = Terminal(_language(sys.argv[1:]))
            io.warn(error_text.FILE_STREAM, why=error.strerror or error)
    gc.freeze()  # Python would otherwise spend a twentieth of a command's time on tidying up
    sys.exit(status)


def main(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit status."""
    io = Terminal(_language(arguments), "--json" in arguments, "--why" in arguments)
    try:
        if (chosen := _chosen_language(arguments)) not in (None, *LANGUAGES):
            raise UsageError(error_text.VALUE_CHOICE, place="--lang", word=chosen, limit=LANGUAGES)
        return dispatch(io, list(arguments))
    except CalcioError as error:
        kind = type(error).__name__
        message = io.voice.error(error)
        if isinstance(error, RulesNeeded):
            kind = "RuleError"
            message = io.rules_needed(error)
        if io.json:
            io.dump({"error": kind, "message": message})
        else:
            io.warn(message)
        return status_of(error)
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED


def dispatch(io: Terminal, arguments: list[str]) -> int:
    """Run a command, raising the product's own errors."""
    name, *rest = arguments or [""]
    if name in COMMANDS:
        module = import_module(f"calcio_zona.cli.commands.{name}")
        # `ask out` and its like are commands too.
        kind, *options = _options_last(rest) or [""]
        if kind in (kinds := getattr(module, "KINDS", {})):
            return _invoke(io, f"{name} {kind}", kinds[kind], options)
        return _invoke(io, name, getattr(module, name), rest)
    if {"--help", "-h", "help"} & set(arguments):
        io.say(overview(io.voice))
    elif name == "--version":
        io.write(f"{PROGRAM} {__version__}\n")
    elif all(word.startswith("--lang") or word in (*LANGUAGES, "--json") for word in arguments):
        start = io.voice(screen_text.MAIN_START)
        if io.json:
            io.dump({"message": start})
        else:
            io.say(start)
    elif name.startswith("-"):
        raise UsageError(error_text.USAGE_COMMAND_FIRST)
    else:
        raise UsageError(error_text.USAGE_COMMAND, word=name, guess=nearest(name, COMMANDS))
    return 0


def _options_last(arguments: list[str]) -> list[str]:
    """Move the common options behind `ask`'s kind of question, as in `ask --lang it out`."""
    count = 0
    while count < len(arguments) and arguments[count].startswith("--"):
        count += 2 if arguments[count] in ("--lang", "--ruleset", "--reading", "--rules") else 1
    return arguments[count:] + arguments[:count]


def _invoke(io: Terminal, name: str, function: Callable[..., int | None], rest: list[str]) -> int:
    """Run one command's function, which returns its exit status; None is 0."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    settings = {
        "help_option_names": ["--help", "-h"],
        # Entries such as `ref total home -3` hold what looks like an option.
        "ignore_unknown_options": "entries" in function.__annotations__,
    }
    app.command(name, cls=WordedCommand, context_settings=settings)(for_typer(function, io))
    command = typer.main.get_command(app)
    try:
        with command.make_context(f"{PROGRAM} {name}", rest, obj=io) as context:
            return int(command.invoke(context) or 0)
    except typer.Exit as done:
        return done.exit_code
    except typer.TyperException as error:
        raise _usage_error(error, f"{PROGRAM} {name} --help") from None


def _usage_error(error: typer.TyperException, help_command: str) -> UsageError:
    """Typer's complaint in our own words, as far as it says what went wrong."""
    if isinstance(error, typer.BadParameter) and (parameter := error.param) is not None:
        name = parameter.opts[0] if isinstance(parameter, TyperOption) else parameter.metavar
        sentence = error_text.USAGE_VALUE if error.message else error_text.USAGE_MISSING
        return UsageError(sentence, option=name, command=help_command)
    option = getattr(error, "option_name", None)
    if hasattr(error, "possibilities"):  # the options that an unknown one resembles
        guess = next(iter(error.possibilities or ()), None)
        return UsageError(error_text.USAGE_OPTION, word=option, command=help_command, guess=guess)
    if option is not None:
        return UsageError(error_text.USAGE_VALUE, option=option, command=help_command)
    return UsageError(
        error_text.USAGE_OTHER, why=harmless(error.format_message()), command=help_command
    )


def _chosen_language(arguments: Sequence[str]) -> str | None:
    """What follows `--lang` or `--lang=`. It is needed before any command reads its options."""
    found = re.search(r"^--lang[=\n](.*)", "\n".join(arguments), re.MULTILINE)
    return found and found[1].lower()


def _language(arguments: Sequence[str]) -> str:
    if (chosen := _chosen_language(arguments)) in LANGUAGES:
        return str(chosen)
    # The variables count even where that locale is not installed. Windows sets none of them.
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "it" if name.lower().startswith("it") else "en"
