"""The entry point: find the command, run it, and turn any error into a message and a status."""

import locale
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import Final, NoReturn

import typer

from calcio_zona import __version__
from calcio_zona.cli import wiring
from calcio_zona.cli.terminal import Terminal, UsageError, stop_printing
from calcio_zona.language.catalogue import LANGUAGES
from calcio_zona.language.voice import harmless
from calcio_zona.model.errors import CalcioError, IllegalAction
from calcio_zona.model.validation import nearest

PROGRAM: Final = "calcio-zona"
REFUSED, NOT_UNDERSTOOD, INTERRUPTED = 1, 2, 130
# Each command is the function of its name in that module, which is imported only when needed.
MODULES: Final = {
    "ask": "asking",
    "judge": "judging",
    "odds": "judging",
    "rules": "looking_up",
    "referee": "sessions",
    "new": "recording",
    "do": "recording",
    "undo": "recording",
    "show": "reading",
    "legal": "reading",
    "log": "reading",
    "play": "sessions",
    "demo": "demo",
    "simulate": "simulating",
    "ruleset": "looking_up",
}


def run() -> NoReturn:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = main(sys.argv[1:])
    except BrokenPipeError:  # from Typer's own help
        stop_printing()
        status = 0
    sys.exit(status)


def main(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit status."""
    chosen = _option(arguments, "--lang")
    lang = chosen if chosen in LANGUAGES else _locale()
    io = Terminal(lang, as_json="--json" in arguments)
    try:
        if chosen is not None and chosen not in LANGUAGES:
            raise UsageError("value/choice", place="--lang", word=chosen, limit=LANGUAGES)
        return dispatch(io, list(arguments))
    except CalcioError as error:
        io.fail(io.voice.error(error), type(error).__name__)
        return REFUSED if isinstance(error, IllegalAction) else NOT_UNDERSTOOD
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED


def dispatch(io: Terminal, arguments: list[str]) -> int:
    """Run a command, raising the product's own errors."""
    name = next(iter(arguments), "")
    if name in MODULES:
        names = [name]
    elif {"--help", "-h", "help"} & set(arguments):
        names, arguments = list(MODULES), ["--help"]
    elif name == "--version":
        io.write(f"{PROGRAM} {__version__}\n")
        return 0
    elif all(word.startswith("--lang") or word in (*LANGUAGES, "--json") for word in arguments):
        io.dump({"message": io.voice("main/start")}) if io.json else io.say(io.voice("main/start"))
        return 0
    elif name.startswith("-"):
        raise UsageError("usage/command-first")
    else:
        raise UsageError("usage/command", word=name, guess=nearest(name, MODULES))
    modules = {each: import_module(f"calcio_zona.cli.{MODULES[each]}") for each in names}
    if name == "ask":
        rest = _options_last(arguments[1:])
        if rest and rest[0] in modules[name].KINDS:
            return _invoke(wiring.build(io, name, modules[name].KINDS), f"{PROGRAM} ask", rest)
    commands = {each: getattr(module, each) for each, module in modules.items()}
    return _invoke(wiring.build(io, "main", commands), PROGRAM, arguments)


def _options_last(arguments: list[str]) -> list[str]:
    """Move the common options behind `ask`'s kind of question, as in `ask --lang it out`."""
    count = 0
    while count < len(arguments) and arguments[count].startswith("--"):
        count += 1 + (arguments[count] in ("--lang", "--ruleset", "--reading"))
    return arguments[count:] + arguments[:count]


def _invoke(group: typer.core.TyperGroup, program: str, arguments: list[str]) -> int:
    try:
        with group.make_context(program, list(arguments)) as context:
            return int(group.invoke(context) or 0)
    except typer.Exit as done:
        return done.exit_code
    except typer.TyperException as error:
        raise _usage_error(error, f"{program} {arguments[0]} --help") from None


def _usage_error(error: typer.TyperException, help_command: str) -> UsageError:
    """Typer's complaint in the catalogue's words, as far as it says what went wrong."""
    parameter, option = getattr(error, "param", None), getattr(error, "option_name", None)
    kind = type(error).__name__
    if kind == "NoSuchOption":
        guess = next(iter(getattr(error, "possibilities", None) or ()), None)
        return UsageError("usage/option", word=option, command=help_command, guess=guess)
    if kind == "BadOptionUsage":
        return UsageError("usage/value", option=option, command=help_command)
    if parameter is not None:
        name = parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.metavar
        key = "usage/missing" if kind == "MissingParameter" else "usage/value"
        return UsageError(key, option=name, command=help_command)
    return UsageError("usage/other", why=harmless(error.format_message()), command=help_command)


def _option(arguments: Sequence[str], name: str) -> str | None:
    words = [
        part
        for word in arguments
        for part in (word.split("=", 1) if word.startswith(name) else [word])
    ]
    return words[words.index(name) + 1].lower() if name in words[:-1] else None


def _locale() -> str:
    # The variables count even where that locale is not installed. Windows sets none of them.
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "it" if name.lower().startswith("it") else "en"
