"""`--help`: the commands by what they are for, and each option in its own command's words."""

import re
from importlib import import_module
from inspect import signature
from pkgutil import iter_modules

import pytest

from calcio_zona.cli import commands
from calcio_zona.cli.commands import show
from calcio_zona.cli.commands.ask import KINDS
from calcio_zona.cli.main import COMMANDS, main
from calcio_zona.cli.signatures import for_typer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.sentences import help_text

FUNCTIONS = {
    **{name: getattr(import_module(f"{commands.__name__}.{name}"), name) for name in COMMANDS},
    **{f"ask {kind}": function for kind, function in KINDS.items()},
}


@pytest.mark.parametrize(
    ("lang", "headings"),
    [
        ("en", ["Settle a dispute", "Referee a match", "Fit it to your box", "Study the game"]),
        (
            "it",
            [
                "Risolvere una discussione",
                "Arbitrare una partita",
                "Adattarlo alla tua scatola",
                "Studiare il gioco",
            ],
        ),
    ],
)
def test_each_command_is_listed_once_under_what_it_is_for(run, lang, headings):
    groups = re.findall(r"^(\S.*):\n((?:  .*\n)+)", run(f"--help --lang {lang}").out, re.MULTILINE)
    assert [heading for heading, _ in groups] == headings
    rows = [row for _, listed in groups for row in listed.splitlines()]
    files = [module.name for module in iter_modules(commands.__path__)]
    assert sorted(row.split()[0] for row in rows) == sorted(files)
    assert max(map(len, rows)) <= 80
    assert [listed.split()[0] for _, listed in groups] == ["ask", "referee", "box", "demo"]


@pytest.mark.parametrize("command", FUNCTIONS)
def test_a_command_has_words_for_exactly_its_own_parameters(command):
    taken = set(signature(for_typer(FUNCTIONS[command], Terminal("en"))).parameters)
    if command.startswith("ask "):
        taken.discard("words")  # hidden: a sentence that happens to start with the kind's name
    assert taken - help_text.OF_EVERY_COMMAND.keys() == help_text.PARAMETERS[command].keys()


def test_a_new_option_never_shows_the_words_of_another_commands(monkeypatch):
    def with_a_turn(turn: int = 1):
        """`judge` has a `--turn` too, which is a side."""

    monkeypatch.setattr(show, "show", with_a_turn)
    with pytest.raises(KeyError, match="turn"):
        main(["show", "--help"])
