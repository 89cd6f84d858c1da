"""A match as Python that plays it again."""

from typing import Any

from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.referee.match import Match


def as_python(match: Match) -> str:
    """A script that leaves this match, entry by entry, in the name `match`."""
    setup, record, default = match.setup, match.record, DEFAULT.to_dict()
    options: dict[str, Any] = {"seed": setup.seed, "deal": setup.deal, "length": setup.length}
    if record.position is None:
        options |= {"home": setup.home, "away": setup.away, "kick_off": setup.kick_off}
    else:
        options["position"] = record.position.to_dict()
    options["clock"] = setup.clock
    lines = [f"    {k}={v!r}," for k, v in options.items() if v or (k, v) == ("seed", 0)]
    if changed := {k: v for k, v in record.ruleset.to_dict().items() if v != default[k]}:
        lines.append(f"    ruleset=Ruleset.from_dict({changed!r}),")
    entries = (f"match.enter({entry!r})" for entry in match.entries)
    return "\n".join(["from calcio_zona import *", "match = Match.new(", *lines, ")", *entries])
