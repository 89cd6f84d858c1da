import re

from calcio_zona.model.rule_ids import BASIS
from calcio_zona.text.catalogue import MESSAGES
from tests.scene import ROOT
from tests.source import literals


def test_every_rule_has_a_test_named_after_it():
    text = "".join(path.read_text("utf-8") for path in (ROOT / "tests/rules").glob("*.py"))
    assert [rule for rule in BASIS if f"def test_{re.sub('[.-]', '_', rule)}(" not in text] == []


def test_every_rule_that_the_source_cites_exists():
    families = {rule.partition(".")[0] for rule in BASIS}
    cited = literals("src/calcio_zona/rules", r"[a-z-]+\.[a-z0-9-]+(/[a-z-]+)?")
    assert {why for why in cited if why.partition(".")[0] not in families} == set()
    assert {why for why in cited if why not in (MESSAGES if "/" in why else BASIS)} == set()
