"""The layout of `--help`."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption

from calcio_zona.sentences import help_text
from calcio_zona.text.voice import Voice


class WordedCommand(TyperCommand):
    """A command whose help is in the reader's language."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        voice: Voice = ctx.obj.voice
        name = self.name or ""
        texts = help_text.OF_EVERY_COMMAND | help_text.PARAMETERS[name]
        arguments = []
        options = []
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperOption | TyperArgument) and parameter.hidden:
                continue
            called = parameter.name or ""
            text = voice(texts[called])
            if not isinstance(parameter, TyperOption):
                word = parameter.metavar or ""
                arguments.append((word if parameter.required else f"[{word}]", text))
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


def summary(voice: Voice, command: str) -> str:
    return voice(help_text.COMMANDS[command]).splitlines()[0]


def overview(voice: Voice) -> str:
    """The program's own help: what it is, and a line for each command under what it is for."""
    usage = voice(help_text.USAGE, command=f"calcio-zona {voice(help_text.ANY_COMMAND)}")
    lines = [usage, "", voice(help_text.MAIN)]
    for purpose, commands in help_text.GROUPS.items():
        lines.append(f"\n{voice(purpose)}:")
        lines += (f"  {name:<10} {summary(voice, name)}" for name in commands)
    return "\n".join(lines)
