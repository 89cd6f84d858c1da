"""`--help`, in the reader's language. Its words are `help/COMMAND` and `option/NAME`."""

from collections.abc import Iterable
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption

from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.voice import Voice


class WordedCommand(TyperCommand):
    """A command whose help comes from the catalogue."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        voice, name = ctx.obj.voice, self.name
        arguments, options = [], []
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperOption | TyperArgument) and parameter.hidden:
                continue
            keys = (f"option/{name}.{parameter.name}", f"option/{parameter.name}")
            text = voice(keys[0] if keys[0] in MESSAGES else keys[1])
            if not isinstance(parameter, TyperOption):
                arguments.append((parameter.metavar or "", text))
                continue
            if not parameter.is_flag and parameter.default not in (None, ""):
                text += f" {voice('help/default', value=parameter.default)}"
            spellings = ", ".join([*parameter.opts, *parameter.secondary_opts])
            options.append((f"{spellings} {parameter.metavar or ''}".rstrip(), text))
        usage = " ".join([ctx.command_path, *(word for word, _ in arguments)])
        formatter.write_text(voice("help/usage", command=usage))
        formatter.write_paragraph()
        # A paragraph that starts with \b is not re-wrapped.
        formatter.write_text(voice(f"help/{name}").replace("\n\n  ", "\n\n\b\n  "))
        for heading, rows in (("help/arguments", arguments), ("help/options", options)):
            if rows:
                with formatter.section(voice(heading)):
                    formatter.write_dl(rows)


def overview(voice: Voice, commands: Iterable[str]) -> str:
    """The program's own help: what it is, and a line for each command."""
    rows = (f"  {name:<10} {voice(f'help/{name}').splitlines()[0]}" for name in commands)
    usage = voice("help/usage", command=f"calcio-zona {voice('help/any-command')}")
    return "\n".join([usage, "", voice("help/main"), "", f"{voice('help/commands')}:", *rows])
