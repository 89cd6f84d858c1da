"""Loading a user's rules, and finding the line at which one fails."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module, util
from os import PathLike
from pathlib import Path
from traceback import walk_tb
from types import FrameType, ModuleType
from typing import Any, Final, NamedTuple, TypeAlias

from calcio_zona.model.cards import Effect
from calcio_zona.model.errors import CalcioError, RuleError
from calcio_zona.model.rule import Rule
from calcio_zona.rules.chapters import BUILT_IN, rules_in
from calcio_zona.sentences import error_text, ruleset_text

Addition: TypeAlias = "Rule | Effect | ModuleType | Iterable[Addition]"


def load_rules(source: str | PathLike[str]) -> tuple[Rule, ...]:
    """Run a Python file, or import a module such as "package.module", and return its rules.

    Raises `RuleError` if the code fails or makes no rule.
    """
    name = str(source)
    is_file = name.lower().endswith(".py")
    if is_file and not Path(name).is_file():
        raise RuleError(error_text.FILE_MISSING, path=name)
    try:
        module = _run(Path(name).resolve()) if is_file else import_module(name)
    except (Exception, SystemExit) as error:  # the user's module can fail in any way
        raise RuleError(
            ruleset_text.OUTSIDE_LOAD, path=name, place=place_of(error) or name, why=cause_of(error)
        ) from error
    rules = gathered(module)
    for rule in rules:
        rule.source = name
        _LOADED[rule] = str(Path(name).resolve()) if is_file else name
    return rules


_LOADED: Final[dict[Rule, str]] = {}  # the source from which a worker process can reload each rule


@cache
def _run(path: Path) -> ModuleType:
    name = f"calcio_zona_rules_{len(sys.modules)}"
    spec = util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None  # as for any name that ends in .py
    module = sys.modules[name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def gathered(additions: Addition) -> tuple[Rule, ...]:
    """Return the rules in modules, effects and lists. Of two with one id, the later is kept."""
    return tuple({rule.id: rule for rule in _rules_of(additions)}.values())


def _rules_of(addition: Addition) -> list[Rule]:
    if isinstance(addition, Rule | Effect):
        return [addition.rule if isinstance(addition, Effect) else addition]
    if isinstance(addition, ModuleType):
        if own := [rule for rule in rules_in(addition) if BUILT_IN.get(rule.id) is not rule]:
            return own
        path = getattr(addition, "__file__", None) or addition.__name__
        raise RuleError(ruleset_text.OUTSIDE_NONE, path=path)
    several: object = addition
    if isinstance(several, str) or not isinstance(several, Iterable):
        raise TypeError(f"{addition!r} is not a Rule, an Effect or a module; see `load_rules`")
    return [rule for each in several for rule in _rules_of(each)]


class _Loaded(NamedTuple):
    """A stand-in for a rule in a pickle. Unpickling loads the rule again from its source."""

    source: str
    id: str

    def __reduce__(self) -> tuple[Any, ...]:
        return _reload, tuple(self)


def _reload(source: str, rule_id: str) -> Rule:
    return next(rule for rule in load_rules(source) if rule.id == rule_id)


def portable(rules: Sequence[Rule]) -> list[object]:
    """Return the rules ready to pickle. A rule with a known source is reloaded, not copied."""

    def home(rule: Rule) -> str | None:
        module = None if rule.source == "__main__" else sys.modules.get(rule.source)
        return _LOADED.get(rule) or (rule.source if module and rule in rules_in(module) else None)

    return [_Loaded(source, rule.id) if (source := home(rule)) else rule for rule in rules]


def place_of(error: BaseException) -> str | None:
    """Return the last file and line in an error's traceback that is the user's own code."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}"
    theirs = [
        f"{frame.f_code.co_filename}:{line}"
        for frame, line in walk_tb(error.__traceback__)
        if not is_library(frame)
    ]
    return theirs[-1] if theirs else None


def is_library(frame: FrameType) -> bool:
    """Whether a frame runs this package's code or Python's, and so not a user's."""
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    return package == "calcio_zona" or package in sys.stdlib_module_names


def cause_of(error: BaseException) -> object:
    return error if isinstance(error, CalcioError) else f"{type(error).__name__}: {error}"
