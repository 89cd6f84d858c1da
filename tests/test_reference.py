"""Every public name has a docstring, and the docstrings' examples run."""

import dataclasses
import doctest
import inspect
import re
import runpy
from functools import cache, cached_property
from pathlib import Path

import griffe
import pytest

import calcio_zona
from calcio_zona import Match, Rule, Ruleset, bots, rl, simulation, testing
from tests.scene import ROOT

PACKAGES = (calcio_zona, bots, rl, simulation, testing)
PUBLIC = {
    f"{package.__name__}.{name}": getattr(package, name)
    for package in PACKAGES
    for name in package.__all__
}
CLASSES = {name: each for name, each in PUBLIC.items() if inspect.isclass(each)}


def members(kind):
    """The public methods and properties that a class has from this package."""
    return {
        name: getattr(kind, name)
        for base in kind.__mro__
        if base.__module__.startswith("calcio_zona")
        for name, member in vars(base).items()
        if not name.startswith("_")
        and (inspect.isroutine(member) or isinstance(member, property | cached_property))
        and name not in fields(kind)
    }


def fields(kind):
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return getattr(kind, "_fields", ())


def unexplained(kind, names):
    return [n for n in names if not re.search(rf"`{n}`|^ +{n}: ", kind.__doc__, re.M)]


def has_a_docstring(name, value):
    if inspect.isclass(value):  # a dataclass or a named tuple makes one up from its signature
        return bool(value.__doc__) and not value.__doc__.startswith(f"{value.__name__}(")
    if inspect.ismodule(value) or inspect.isroutine(value):
        return bool(value.__doc__)
    # Python keeps no docstring for a constant, so it is read from the source, as the site does.
    return source()[name.partition(".")[2]].has_docstring


@cache
def source():
    return griffe.load("calcio_zona", search_paths=[Path(calcio_zona.__file__).parent.parent])


@pytest.mark.slow
def test_every_public_name_has_a_docstring():
    assert [name for name, value in PUBLIC.items() if not has_a_docstring(name, value)] == []


@pytest.mark.slow
def test_no_module_hides_a_public_name_from_the_site():
    modules = [name for name in PUBLIC if source()[name.partition(".")[2]].is_module]
    assert modules == ["calcio_zona.slots"]


def test_every_method_property_and_field_is_explained():
    lacking = [
        f"{kind.__name__}.{name}"
        for kind in CLASSES.values()
        for name in (
            *(name for name in members(kind) if not explanation(kind, name)),
            *unexplained(kind, fields(kind)),
        )
    ]
    assert lacking == []


def explanation(kind, name):
    """A member's docstring, or that of the member which it overrides."""
    return any(getattr(base, name).__doc__ for base in kind.__mro__ if name in vars(base))


@pytest.mark.parametrize("made", [Rule("a.rule", "A rule."), Match.new(), Ruleset()], ids=repr)
def test_every_attribute_is_explained_or_private(made):
    public = {name for name in dir(made) if not name.startswith("_")}
    assert unexplained(type(made), public - members(type(made)).keys()) == []


@pytest.mark.slow
def test_the_examples_in_docstrings():
    names = {name: getattr(calcio_zona, name) for name in calcio_zona.__all__}
    names |= {package.__name__.rpartition(".")[2]: package for package in PACKAGES}
    every = PUBLIC | {
        f"{owner}.{name}": member
        for owner, kind in CLASSES.items()
        for name, member in members(kind).items()
    }
    parser, runner = doctest.DocTestParser(), doctest.DocTestRunner()
    for name, value in every.items():
        runner.run(parser.get_doctest(value.__doc__ or "", dict(names), name, None, 0))
    assert runner.failures == 0 and runner.tries > 50


@pytest.mark.slow
def test_the_reference_opens_with_the_first_names_and_has_the_types_of_signatures():
    pages = runpy.run_path(str(ROOT / "docs/site_pages.py"))["reference"]()
    (_, first), *_, (_, last) = pages.values()
    assert "[`legal_actions`][calcio_zona.legal_actions]" in first
    entries = set(re.findall(r"^::: .*\.(\w+)$", last, re.M))
    assert {"Total", "CardCopy", "Veto"} <= entries and not entries & {"State", "Match"}
