"""What both sessions check before they start."""

from pathlib import Path

from calcio_zona.cli import damage
from calcio_zona.cli.options import RulesetChoice
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.referee.match import Match


def no_json(io: Terminal) -> None:
    if io.json:
        raise UsageError("usage/no-json")


def resumed(io: Terminal, rules: RulesetChoice, file: Path) -> Match:
    if rules.given:
        raise UsageError("usage/match-has-rules")
    return damage.load_whole(io, file)
