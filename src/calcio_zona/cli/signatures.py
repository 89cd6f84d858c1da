"""How a command's function becomes a Typer command, with its shared options filled in."""

from collections.abc import Callable, Iterator, Mapping
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Final, TypeVar

from typer import Option

from calcio_zona.cli.options import Lang, OptionGroup, OutsideRules
from calcio_zona.cli.terminal import Terminal

T = TypeVar("T")


def option(name: str, annotation: object, default: object = None) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


_RULES: Final = option("rules", OutsideRules)
# `main` has already read these two into the `Terminal`, since help and usage errors need them.
_LAST: Final = {
    "as_json": option("as_json", Annotated[bool, Option("--json")], False),
    "lang": option("lang", Lang),
}


def for_typer(command: Callable[..., int | None], io: Terminal) -> Callable[..., int | None]:
    """Wrap a command in a function whose signature lists every option singly, as Typer needs.

    The command's parameter `io` gets the terminal. A parameter whose type is an `OptionGroup`
    stands for all that group's options. Every command gets `--rules`, `--json` and `--lang`.
    """

    def run(**values: Any) -> int | None:
        return _call(command, values | {"io": io})

    found = {each.name: each for each in _options(command) if each.name not in ("io", *_LAST)}
    found.setdefault("rules", _RULES)
    vars(run)["__signature__"] = Signature([*found.values(), *_LAST.values()])
    return run


def _is_group(parameter: Parameter) -> bool:
    return OptionGroup in getattr(parameter.annotation, "__bases__", ())


def _options(function: Callable[..., object]) -> Iterator[Parameter]:
    for parameter in signature(function).parameters.values():
        if _is_group(parameter):
            yield from _options(parameter.annotation)
        else:
            yield parameter.replace(kind=Parameter.KEYWORD_ONLY)


def _call(function: Callable[..., T], values: Mapping[str, Any]) -> T:
    arguments = {
        name: _call(parameter.annotation, values) if _is_group(parameter) else values[name]
        for name, parameter in signature(function).parameters.items()
    }
    return function(**arguments)
