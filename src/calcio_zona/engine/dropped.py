"""Finding a change or a refusal that a user's hook makes and then forgets to yield or return."""

import ast
import inspect
from collections.abc import Callable
from functools import lru_cache
from textwrap import dedent
from typing import Any

from calcio_zona.model.changes import CHANGES
from calcio_zona.model.events import Message
from calcio_zona.model.memory import Memory


@lru_cache(maxsize=256)
def dropped_call(function: Callable[..., Any]) -> tuple[int, str] | None:
    """Return the line and the text of the first such call that is a statement by itself.

    The source is read, because at run time a forgotten change looks like one that was not chosen.
    """
    try:
        lines, first = inspect.getsourcelines(function)
        tree = ast.parse(dedent("".join(lines)))
        seen = inspect.getclosurevars(function)
    except (OSError, TypeError, SyntaxError, ValueError):  # it has no source of its own
        return None
    names = {**seen.globals, **seen.nonlocals}
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(callee)) if _only_makes_a_value(callee, names):
                return first + node.lineno - 1, ast.unparse(node)
    return None


def _named(node: ast.expr, names: dict[str, object]) -> object:
    """Return what a name such as `shots.set` stands for, or None if that is not known."""
    if isinstance(node, ast.Attribute):
        return getattr(_named(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def _only_makes_a_value(node: ast.expr, names: dict[str, object]) -> bool:
    if isinstance(node, ast.Attribute) and node.attr == "_replace":  # of a throw or a gait
        return True
    callee = _named(node, names)
    is_change = isinstance(callee, type) and callee in CHANGES
    return is_change or isinstance(getattr(callee, "__self__", callee), Memory | Message)
