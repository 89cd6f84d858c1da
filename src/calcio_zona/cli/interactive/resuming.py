"""What both sessions check before they start."""

from pathlib import Path

from calcio_zona.cli import damage
from calcio_zona.cli.options import RulesetChoice
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.referee.match import Match
from calcio_zona.sentences import error_text


def no_json(io: Terminal) -> None:
    if io.json:
        raise UsageError(error_text.USAGE_NO_JSON)


def resumed(io: Terminal, rules: RulesetChoice, file: Path) -> Match:
    if rules.given:
        raise UsageError(error_text.USAGE_MATCH_HAS_RULES)
    return damage.load_whole(io, file)
