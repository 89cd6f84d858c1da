"""How a command's function becomes a Typer command, with its shared options filled in."""

from collections.abc import Callable, Iterator, Mapping
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, TypeVar

from typer import Option

from calcio_zona.cli.options import Lang, OptionGroup, OutsideRules, add_rules
from calcio_zona.cli.terminal import Terminal

T = TypeVar("T")


def _of_every_command(
    rules: OutsideRules = None,
    as_json: Annotated[bool, Option("--json")] = False,
    lang: Lang = None,
) -> None:
    """`main` reads the last two into the `Terminal` first, since help and errors need them."""


def for_typer(command: Callable[..., int | None], io: Terminal) -> Callable[..., int | None]:
    """Wrap a command in a function whose signature lists every option singly, as Typer needs.

    The command's parameter `io` gets the terminal. A parameter whose type is an `OptionGroup`
    stands for all that group's options. A plain `bool` is a flag, with no `--no-` form. Every
    command gets `--rules`, `--json` and `--lang`.
    """

    def run(**values: Any) -> int | None:
        add_rules(io, values["rules"])
        return _call(command, values | {"io": io})

    own = (each for each in _options(command) if each.name not in ("io", "lang"))
    vars(run)["__signature__"] = Signature([*own, *_options(_of_every_command)])
    return run


def _is_group(parameter: Parameter) -> bool:
    return OptionGroup in getattr(parameter.annotation, "__mro__", ())


def _options(function: Callable[..., object]) -> Iterator[Parameter]:
    for parameter in signature(function).parameters.values():
        if _is_group(parameter):
            yield from _options(parameter.annotation)
        elif parameter.annotation is bool:
            flag = Annotated[bool, Option(f"--{parameter.name.replace('_', '-')}")]
            yield parameter.replace(kind=Parameter.KEYWORD_ONLY, annotation=flag)
        else:
            yield parameter.replace(kind=Parameter.KEYWORD_ONLY)


def _call(function: Callable[..., T], values: Mapping[str, Any]) -> T:
    arguments = {
        name: _call(parameter.annotation, values) if _is_group(parameter) else values[name]
        for name, parameter in signature(function).parameters.items()
    }
    return function(**arguments)
