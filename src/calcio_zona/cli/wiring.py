"""Typer commands from plain functions, with shared options and help in the reader's language."""

import re
from collections.abc import Callable, Mapping
from inspect import Parameter, Signature, signature
from typing import Any

import typer

from calcio_zona.cli.options import GROUPS
from calcio_zona.cli.terminal import Terminal
from calcio_zona.language.catalogue import MESSAGES

Command = Callable[..., int | None]
"""Returns its exit status; None is 0."""


def build(io: Terminal, name: str, commands: Mapping[str, Command]) -> Any:
    """The group of these commands. Its help is `help/NAME`, and theirs `help/COMMAND`."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(lambda: None)  # so that one command alone still makes a group
    for command_name, function in commands.items():
        # Entries such as `ref total home -3` hold what looks like an option.
        lenient = {"ignore_unknown_options": "entries" in signature(function).parameters}
        app.command(command_name, context_settings=lenient)(_with_groups(function, io))
    group: Any = typer.main.get_command(app)
    group.context_settings = {"help_option_names": ["--help", "-h"]}
    _describe(io, group, name)
    for command_name, command in group.commands.items():
        _describe(io, command, f"{name} {command_name}".removeprefix("main "))
    return group


def _with_groups(function: Command, io: Terminal) -> Command:
    """The function, taking each group's options in place of the parameter that stands for it."""
    own = list(signature(function).parameters.values())
    groups = {p.name: GROUPS[p.annotation] for p in own if p.annotation in tuple(GROUPS)}
    options = {key: _options(make) for key, make in groups.items()}

    def command(**values: Any) -> int | None:
        made = {
            key: make(io, **{option.name: values.pop(option.name) for option in options[key]})
            for key, make in groups.items()
        }
        return function(**values, **made)

    plain = [p for p in own if p.name not in groups]
    parameters = [*plain, *(option for key in reversed(groups) for option in options[key])]
    command.__signature__ = Signature([p.replace(kind=p.KEYWORD_ONLY) for p in parameters])  # type: ignore[attr-defined]
    command.__annotations__ = {p.name: p.annotation for p in parameters}
    return command


def _options(group: Callable[..., Any]) -> list[Parameter]:
    return list(signature(group).parameters.values())[1:]


def _describe(io: Terminal, command: Any, name: str) -> None:
    # In a help text, a paragraph that starts with \b is not re-wrapped.
    command.help = io.voice(f"help/{name}").replace("\n\n  ", "\n\n\b\n  ")
    command.short_help = command.help.partition("\n")[0]
    get_help = command.get_help
    command.get_help = lambda context: _reworded(io, get_help(context))
    for parameter in command.params:
        keys = (f"option/{name}.{parameter.name}", f"option/{parameter.name}")
        parameter.help = io.voice(keys[0] if keys[0] in MESSAGES else keys[1])


def _reworded(io: Terminal, text: str) -> str:
    """Typer's own words in the reader's language, and without its Python types."""
    for key, (english, *_) in MESSAGES.items():
        if key.startswith("typer/"):
            text = text.replace(english, io.voice(key))
    return re.sub(r" <[\w\[\]]+>", lambda found: " " * len(found[0]), text)
