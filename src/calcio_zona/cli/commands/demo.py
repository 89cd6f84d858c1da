"""`demo`: a passage of play, really run by the engine."""

from typing import Final

from rich.text import Text

from calcio_zona.cli import printing
from calcio_zona.cli.options import RulesetChoice
from calcio_zona.cli.terminal import Terminal
from calcio_zona.model.errors import IllegalAction
from calcio_zona.notation.entries import write
from calcio_zona.referee.match import Match
from calcio_zona.sentences import screen_text

POSITION: Final = {
    "home": "4L2@e2 3D2@h6 3D2@j4 4C2@h10 5T1@b9",
    "away": "5T1@c5 4A2@k7 4C2@g9 3D2@f16",
    "ball": "e2",
    "turn": "away",
}
# The first run is a square too long, to show a refusal.
ENTRIES: Final = (
    "roll 3 4",
    "move c5 f2",
    "move c5 e3",
    "contrast e3",
    "roll 4 4",
    "roll 5 3",
    "play palla-fuori",
    "taker e3",
    "place k7 g3",
    "place h6 e3",
    "roll 2 4 plus",
    "cross g3",
    "shoot g0",
    "roll 6 5",
    "roll 2 4",
    "play adrenalina",
)


def demo(io: Terminal, *, choice: RulesetChoice) -> None:
    match = Match.new(position=POSITION, ruleset=choice.load(), lang=io.lang)
    rulings = []
    for entry in ENTRIES:
        try:
            rulings.append(match.enter(entry))
        except IllegalAction as refusal:
            rulings.append(refusal.ruling)
    if io.json:
        told = [{"said": write(r.last.entry)} | r.to_dict() for r in rulings]
        io.dump({"rulings": told, "position": match.position})
        return
    io.say(screen_text.DEMO_INTRO)
    printing.pitch(io, match.start, io.voice)
    for ruling in rulings:
        io.say(f"> {write(ruling.last.entry._replace(side=None), io.lang)}", "bold")
        refused = "" if ruling else f"{io.voice(screen_text.REFUSED)} "
        basis = f" ({io.voice(screen_text.DEMO_BASES[ruling.certainty])})"
        io.say(Text.assemble("  ", (refused, "bold red"), ruling.message, (basis, "dim")))
    io.say(screen_text.DEMO_OUTRO)
