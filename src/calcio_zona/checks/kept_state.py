"""Finding a rule that keeps state of its own, which no undo or replay would put back."""

from collections.abc import Iterable, Iterator
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from calcio_zona.checks.faults import Fault
from calcio_zona.model.rule import Rule
from calcio_zona.sentences import check_text

_PLAIN = Rule("plain", "A rule with no attributes but its own.")


class VariableWatch:
    """Notes every variable that some rules' functions can reach, to compare after play."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._then = {rule: _variables(rule) for rule in rules}

    def check(self) -> None:
        for rule, then in self._then.items():
            now = _variables(rule)
            for name in (name for name in now | then if now.get(name) != then.get(name)):
                raise Fault("memory", check_text.FAULT_OWN_STATE, rule=rule.id, name=name[0])


def _variables(rule: Rule) -> dict[tuple[str, ...], str]:
    """Return the `repr` of each value that a rule can reach, keyed by the names on the way."""
    given = [*(hook.function for hook in rule.hooks), *rule.provided.values()]
    given += (part for _, parts in rule.restarts for part in parts.values())
    homes = {getattr(getattr(each, "func", each), "__module__", None) for each in given}
    homes -= {home for home in homes if str(home).partition(".")[0] in ("calcio_zona", "builtins")}
    found: dict[tuple[str, ...], str] = {}
    queue: list[tuple[tuple[str, ...], Any]] = [((str(n),), f) for n, f in enumerate(given)]
    seen: set[int] = set()
    for path, value in queue:
        inner = None if id(value) in seen else _inside(value, homes)
        if inner is not None:
            seen.add(id(value))
            queue += [((name, *path), each) for name, each in inner]
        elif id(value) not in seen:
            found[path] = repr(value.getstate() if hasattr(value, "getstate") else value)
    return found


def _inside(value: Any, homes: set[Any]) -> list[tuple[str, Any]] | None:
    """Return the named contents of a user's function, class or object, or None for others."""
    if isinstance(value, partial):
        return [(repr(type(value)), part) for part in (value.func, *value.args)]
    if isinstance(value, MethodType):
        return [(repr(type(value)), part) for part in (value.__func__, value.__self__)]
    if isinstance(value, Rule):
        return [(name, each) for name, each in vars(value).items() if name not in vars(_PLAIN)]
    if isinstance(value, ModuleType) or getattr(value, "__module__", None) not in homes:
        return None
    held = [
        (name, each) for name, each in getattr(value, "__dict__", {}).items() if name[:2] != "__"
    ]
    if not isinstance(value, FunctionType):
        return held if isinstance(value, type) else [*held, ("__class__", type(value))]
    code = value.__code__
    cells = (cell.cell_contents for cell in value.__closure__ or ())
    defaults = zip(
        code.co_varnames[: code.co_argcount][::-1], (value.__defaults__ or ())[::-1], strict=False
    )
    held += (
        *zip(code.co_freevars, cells, strict=True),
        *defaults,
        *(value.__kwdefaults__ or {}).items(),
    )
    return held + [
        (name, value.__globals__[name]) for name in _names(code) if name in value.__globals__
    ]


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
