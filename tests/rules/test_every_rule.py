"""What holds of every rule, whichever it is."""

import ast
import re
from importlib import import_module
from pkgutil import walk_packages

import pytest

import calcio_zona
from calcio_zona import Ruleset
from calcio_zona.advice import rulebook
from calcio_zona.model.events import Message, Sentence
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.text.voice import Voice
from tests.scene import ROOT
from tests.source import literals

MODULES = [
    import_module(found.name)
    for found in walk_packages(calcio_zona.__path__, "calcio_zona.")
    if found.name.split(".")[1] in ("rules", "engine", "setup", "advice")
]


def test_every_rule_has_a_test_named_after_it():
    text = "".join(path.read_text("utf-8") for path in (ROOT / "tests/rules").glob("*.py"))
    assert [r for r in BUILT_IN if f"def test_{re.sub('[.-]', '_', r)}(" not in text] == []


def test_every_rule_that_is_made_is_in_a_chapter():
    made = [value for m in MODULES for value in vars(m).values() if type(value) is calcio_zona.Rule]
    assert {rule.id for rule in made} == set(BUILT_IN)


@pytest.mark.slow
def test_every_rule_that_the_source_cites_by_its_id_exists():
    families = "|".join({rule.partition(".")[0] for rule in BUILT_IN})
    cited = literals("src", rf"({families})\.[a-z0-9-]+") - {"match.toml"}
    assert cited - {*BUILT_IN, *Ruleset().settings} == set()


@pytest.mark.parametrize("lang", ["en", "it"])
def test_every_statement_can_be_worded_under_every_value(lang):
    game = Ruleset().game
    for setting in game.settings.values():
        for value in setting.alternatives:
            text = rulebook.rule(
                setting.rules[0], game.with_value(setting.path, value), Voice(lang)
            ).text
            assert text.endswith(".") and not re.search("None|True|False|[{<]", text), text
    assert all(rulebook.rule(rule, game, Voice(lang)).text for rule in BUILT_IN)


def test_every_sentence_has_both_languages_with_the_same_facts():
    messages = [v for module in MODULES for v in vars(module).values() if isinstance(v, Message)]
    for sentence in (*messages, *(rule.statement for rule in BUILT_IN.values())):
        english, italian = sentence.texts
        assert Sentence(english).facts == Sentence(italian).facts, english
        assert english != italian or re.fullmatch(r"({\w+} ?)+", english), english
        assert (english + italian).encode("cp1252")


def messages_named(node, module):
    """The messages that an expression such as `(A if x else b.B).under(rule)` may stand for."""
    match node:
        case ast.IfExp(body=first, orelse=second):
            return messages_named(first, module) + messages_named(second, module)
        case ast.Call(func=ast.Attribute(value=message, attr="under")):
            return messages_named(message, module)
        case ast.Name(id=name):
            found = vars(module).get(name)
        case ast.Attribute(value=ast.Name(id=owner), attr=name):
            found = getattr(vars(module).get(owner), name, None)
        case _:
            found = None
    return [found] if isinstance(found, Message) else []


def test_every_message_is_given_the_facts_that_it_quotes():
    checked = 0
    for module in MODULES:
        tree = ast.parse((ROOT / "src" / module.__file__).read_text("utf-8"))
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            told = isinstance(call.func, ast.Attribute) and call.func.attr == "tell"
            for message in messages_named(call.args[0] if told else call.func, module):
                assert message.facts <= {keyword.arg for keyword in call.keywords}, message
                checked += 1
    assert checked > 150
