"""What the source spells out, for tests that hold it against the rules."""

import ast
import re

from tests.scene import ROOT


def literals(folder, pattern):
    """The literals under a folder of the source that match a pattern."""
    return {
        node.value
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and re.fullmatch(pattern, str(node.value))
    }
