"""Rules from outside: loading them, and joining them to ours so that a fault names its place."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module, util
from os import PathLike
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import Any, Final, NamedTuple, TypeAlias

from calcio_zona.engine import replacing
from calcio_zona.model import actions as a
from calcio_zona.model.cards import Effect
from calcio_zona.model.corrections import Allow, Correction
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import CalcioError, RuleError, RulesetError
from calcio_zona.model.events import Event, Message, Verdict
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.restarts import Throw
from calcio_zona.model.rule import Hook, Point, Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DUEL_ROLL, State
from calcio_zona.rules.chapters import BUILT_IN, rules_in

Addition: TypeAlias = "Rule | Effect | ModuleType | Iterable[Addition]"
_PACKAGE: Final = Path(__file__).parent.parent

_RETURNS: Final[dict[Point, tuple[Any, str]]] = {
    Point.FORBIDS: (Verdict | None, "REFUSAL(…) | None"),
    Point.STARTERS: (Verdict | None, "REFUSAL(…) | None"),
    Point.FOLLOWS: (Event | Correction, "NEWS(…) | Correction"),
    Point.POINTS: (int, "int"),
    Point.COSTS: (int, "int >= 0"),
    Point.TOTAL: (int, "int"),
    Point.DICE: (Throw, "Throw(dice=1..6)"),
    Point.DECIDES: (Side, "Side"),
}


def load_rules(source: str | PathLike[str]) -> tuple[Rule, ...]:
    """The rules that a Python file, or a module such as `package.module`, makes. It is run."""
    name = str(source)
    is_file = name.lower().endswith(".py")
    if is_file and not Path(name).is_file():
        raise RuleError("file/missing", path=name)
    try:
        module = _run(Path(name).resolve()) if is_file else import_module(name)
    except (Exception, SystemExit) as error:  # the user's module can fail in any way
        raise RuleError(
            "outside/load", path=name, place=place_of(error) or name, why=_why(error)
        ) from error
    rules = gathered(module)
    for rule in rules:
        rule.source = name
        _LOADED[rule] = str(Path(name).resolve()) if is_file else name
    return rules


_LOADED: Final[dict[Rule, str]] = {}  # where another process can find each


@cache
def _run(path: Path) -> ModuleType:
    name = f"calcio_zona_rules_{len(sys.modules)}"
    spec = util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None  # as for any name that ends in .py
    module = sys.modules[name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def gathered(additions: Addition) -> tuple[Rule, ...]:
    """The rules among these. Of two with one id, the later stays."""
    return tuple({rule.id: rule for rule in _rules_of(additions)}.values())


def _rules_of(addition: Addition) -> list[Rule]:
    if isinstance(addition, Rule | Effect):
        return [addition.rule if isinstance(addition, Effect) else addition]
    if isinstance(addition, ModuleType):
        if own := [rule for rule in rules_in(addition) if BUILT_IN.get(rule.id) is not rule]:
            return own
        path = getattr(addition, "__file__", None) or addition.__name__
        raise RuleError("outside/none", path=path)
    several: object = addition
    if isinstance(several, str) or not isinstance(several, Iterable):
        raise TypeError(f"{addition!r} is not a Rule, an Effect or a module; see `load_rules`")
    return [rule for each in several for rule in _rules_of(each)]


class _Loaded(NamedTuple):
    """Pickles as the rule of that id in that source, which the other process loads for itself."""

    source: str
    id: str

    def __reduce__(self) -> tuple[Any, ...]:
        return _reload, tuple(self)


def _reload(source: str, rule_id: str) -> Rule:
    return next(rule for rule in load_rules(source) if rule.id == rule_id)


def portable(rules: Sequence[Rule]) -> list[object]:
    """The rules in a form that pickles, and comes back as the same rules where that can be."""

    def home(rule: Rule) -> str | None:
        module = None if rule.source == "__main__" else sys.modules.get(rule.source)
        return _LOADED.get(rule) or (rule.source if module and rule in rules_in(module) else None)

    return [_Loaded(source, rule.id) if (source := home(rule)) else rule for rule in rules]


def hooks(rules: Sequence[Rule]) -> list[Hook]:
    """Ours, less those of a rule that is replaced; then the user's."""
    for rule in rules:
        replacing.check(rule)
        _check_statement(rule)
    theirs = [hook for rule in rules for hook in rule.hooks]
    known = [*BUILT_IN, *(rule.id for rule in rules)]
    for hook in theirs:
        if unknown := next((rule for rule in hook.others if rule not in known), None):
            raise RulesetError(
                "ruleset/no-rule", place=_defined(hook), word=unknown, guess=nearest(unknown, known)
            )
    guarded = [hook._replace(function=_guarded(hook), outside=True) for hook in theirs]
    citing = [each for hook in guarded for each in _citing(hook)]
    return [*replacing.our_hooks(rules), *guarded, *citing]


def _check_statement(rule: Rule) -> None:
    """It may quote its own settings, those of a rule that it replaces, and what `quotes` gives."""
    both = [rule, BUILT_IN.get(rule.id, rule)]
    quotes = any(hook.point is Point.QUOTES for each in both for hook in each.hooks)
    keys = {setting.key for each in both for setting in each.settings}
    if not quotes and (missing := rule.statement.facts - keys):
        raise RuleError("outside/fact", rule=rule.id, place=rule.source, why=sorted(missing))


def _guarded(hook: Hook) -> Callable[..., Any]:
    """The function, given states rather than drafts, and held to what it must return."""
    writes = hook.point in (Point.CARRIES_OUT, Point.ALSO_DOES)

    def call(*given: Any) -> Any:
        if isinstance(given[0], Draft) and not writes:
            given = given[0].freeze(), *given[1:]
        try:
            answer = hook.function(*given)
            if hook.point in (Point.FOLLOWS, Point.CITES, Point.WAYS):
                answer = [answer] if isinstance(answer, Event | Correction) else list(answer or ())
        except RulesetError:
            raise
        except (Exception, SystemExit) as error:  # the user's rule can fail in any way
            raise RuleError(
                "outside/failed",
                rule=hook.rule,
                place=place_of(error) or _defined(hook),
                why=_why(error),
            ) from error
        _check_answer(hook, answer)
        return answer

    return call


def _check_answer(hook: Hook, answer: Any) -> None:
    kind, wanted = _RETURNS.get(hook.point, (object, ""))
    for part in answer if hook.point is Point.FOLLOWS else [answer]:
        if (
            not isinstance(part, kind)
            or isinstance(part, Allow)
            or (isinstance(part, Throw) and not 1 <= part.dice <= 6)
            or (hook.point is Point.COSTS and part < 0)
        ):
            raise RuleError(
                "outside/returned",
                rule=hook.rule,
                place=_defined(hook),
                why=repr(part),
                wanted=wanted,
            )
        said = part.why if isinstance(part, Event | Verdict) else None
        if isinstance(said, Message) and (missing := said.facts - part.facts.keys()):
            raise RuleError(
                "outside/fact", rule=hook.rule, place=_defined(hook), why=sorted(missing)
            )


def _citing(hook: Hook) -> Iterator[Hook]:
    """Name a user's rule in the rulings that it has a say in."""

    def at(
        *kinds: type, when: Callable[..., object] = lambda *_: True, refusals: tuple[str, ...] = ()
    ) -> Hook:
        def cite(state: State, side: Side, action: a.Action) -> list[str]:
            return [hook.rule] if when(state, side, action) else []

        return Hook(hook.rule, Point.CITES, cite, kinds, others=refusals)

    if hook.point is Point.ALLOWS:
        yield at(*hook.kinds, when=hook.function)
    elif hook.point is Point.COSTS:
        yield at(*hook.kinds, refusals=("turn.points",))
    elif hook.point is Point.BLOCKS:
        yield at(a.Pass, a.Shoot, refusals=("ball.blocked",))
    elif hook.point is Point.WAYS:
        yield at(a.Shoot)
    elif hook.point in (Point.DICE, Point.DECIDES):
        yield at(a.Roll, when=lambda state, *_: state.due is DUEL_ROLL)


def place_of(error: BaseException) -> str | None:
    """The last file and line of an error's way that are neither this package's nor Python's."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}"
    theirs = [
        f"{frame.f_code.co_filename}:{line}"
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0]
        not in (_PACKAGE.name, *sys.stdlib_module_names)
    ]
    return theirs[-1] if theirs else None


def _defined(hook: Hook) -> str:
    code = getattr(hook.function, "__code__", None)
    return hook.rule if code is None else f"{code.co_filename}:{code.co_firstlineno}"


def _why(error: BaseException) -> object:
    return error if isinstance(error, CalcioError) else f"{type(error).__name__}: {error}"
