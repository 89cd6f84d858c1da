"""`odds`: the exact chances of a contrast or a shot."""

from dataclasses import replace

from calcio_zona.cli import printing
from calcio_zona.cli.commands.judge import print_ruling
from calcio_zona.cli.disputed import DisputedPosition, PositionOptions
from calcio_zona.cli.options import MaybeEntries, RulesetChoice
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import NotationError
from calcio_zona.model.game import Game
from calcio_zona.notation.reader import read_entry
from calcio_zona.notation.splitting import split_lines
from calcio_zona.referee.rulings import note
from calcio_zona.sentences import ask_text
from calcio_zona.setup.sketches import MAX_POINTS, build


def odds(
    io: Terminal,
    entries: MaybeEntries = None,
    why: bool = False,
    *,
    position: PositionOptions,
    choice: RulesetChoice,
) -> int:
    return print_odds(io, position.load(io, choice), printing.typed_entries(entries))


def _rolls_first(entries: list[str], game: Game) -> bool:
    texts = [line.text for entry in entries for line in split_lines(entry) if line.text]
    try:
        return bool(texts) and read_entry(texts[0], game).is_roll
    except NotationError:  # it needs the position, and so is no roll; or its ruling will say why
        return False


def print_odds(io: Terminal, disputed: DisputedPosition, entries: list[str]) -> int:
    from calcio_zona.advice.odds import Odds

    game = disputed.game
    sketch = disputed.sketch
    said = disputed.match is not None or sketch.line or sketch.points is not None
    guesses_points = not (said or sketch.restart or _rolls_first(entries, game))
    assumed = []
    if guesses_points:
        assumed.append(note(ask_text.ASSUMED_POINTS))
        disputed = disputed._replace(sketch=replace(sketch, points=MAX_POINTS))
    if entries:
        ruling = disputed.judge(io, entries)
        if not ruling:
            print_ruling(io, ruling, entries)
            return 1
        last = ruling.last.at, ruling.last.entry
        found = Odds(ruling.state, ruling.voice, last, [*assumed, *ruling.assumptions])
    elif disputed.match is not None:
        found = Odds(disputed.match.view(disputed.viewer, disputed.at), disputed.match.voice)
    else:
        found = Odds(build(disputed.sketch, game, assumed), io.voice, assumed=assumed)
    if guesses_points and found.depends_on_points:
        raise UsageError(ask_text.ODDS_NEED_POINTS)
    if io.json:
        io.dump(found.to_dict())
    else:
        io.say(found.message)
        printing.how_sure(io, found)
    return 0
