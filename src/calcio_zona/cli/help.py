"""The layout of `--help`."""

from collections.abc import Iterable
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption

from calcio_zona.sentences import help_text
from calcio_zona.text.voice import Voice


class WordedCommand(TyperCommand):
    """A command whose help is in the reader's language."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        voice: Voice = ctx.obj.voice
        name = self.name or ""
        arguments, options = [], []
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperOption | TyperArgument) and parameter.hidden:
                continue
            called = parameter.name or ""
            text = voice(help_text.OWN_OPTIONS.get((name, called)) or help_text.OPTIONS[called])
            if not isinstance(parameter, TyperOption):
                arguments.append((parameter.metavar or "", text))
                continue
            if not parameter.is_flag and parameter.default not in (None, ""):
                text += f" {voice(help_text.DEFAULT, value=parameter.default)}"
            # Typer keeps the help option's names in a set, whose order changes from run to run.
            names = sorted(parameter.opts, key=len) if called == "help" else parameter.opts
            spellings = ", ".join([*names, *parameter.secondary_opts])
            options.append((f"{spellings} {parameter.metavar or ''}".rstrip(), text))
        usage = " ".join([ctx.command_path, *(word for word, _ in arguments)])
        formatter.write_text(voice(help_text.USAGE, command=usage))
        formatter.write_paragraph()
        # A paragraph that starts with \b is not re-wrapped.
        formatter.write_text(voice(help_text.COMMANDS[name]).replace("\n\n  ", "\n\n\b\n  "))
        for heading, rows in (
            (help_text.ARGUMENTS_HEADING, arguments),
            (help_text.OPTIONS_HEADING, options),
        ):
            if rows:
                with formatter.section(voice(heading)):
                    formatter.write_dl(rows)


def overview(voice: Voice, commands: Iterable[str]) -> str:
    """The program's own help: what it is, and a line for each command."""
    rows = (f"  {name:<10} {voice(help_text.COMMANDS[name]).splitlines()[0]}" for name in commands)
    usage = voice(help_text.USAGE, command=f"calcio-zona {voice(help_text.ANY_COMMAND)}")
    return "\n".join(
        [usage, "", voice(help_text.MAIN), "", f"{voice(help_text.COMMANDS_HEADING)}:", *rows]
    )
