"""A new game, from line-ups as people type them."""

from calcio_zona.engine import opening
from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import KEEPER, Footballer, Team
from calcio_zona.model.game import Game
from calcio_zona.model.length import LENGTHS, Length
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Clock, State
from calcio_zona.notation.word_stream import SIDES as SIDE_WORDS
from calcio_zona.rules.base import kick_off as lining_up
from calcio_zona.rules.base.pitch import TAKEN
from calcio_zona.sentences import notation_text
from calcio_zona.setup import line_ups
from calcio_zona.setup.line_ups import Names, impossible, reading


def new_game(
    *,
    home: Names = "",
    away: Names = "",
    kick_off: Side | str | None = None,
    length: str | int | None = None,
    ruleset: Ruleset | None = None,
    clock: bool = True,
) -> State:
    """The first state of a match: the line-ups and the toss, and then the opening cards.

    `home` and `away` are marks, with or without squares; by default the ruleset's starters.
    With `clock`, turns count as time (match.stall), so that a match between bots always ends.
    """
    game = game_of(ruleset)
    teams = _starters(game, HOME, home), _starters(game, AWAY, away)
    first, second = (line_ups.without(game.squad, [man.mark for man in team]) for team in teams)
    state = opening.empty_state(
        game, teams, (first, second), Clock(read_length(game, length), clock)
    )
    with reading("kick_off"):
        kicker = read_side(kick_off) if kick_off else None
    return opening.start(state, kicker)


def read_side(side: Side | str) -> Side:
    return side if isinstance(side, Side) else SIDE_WORDS.read(side)


def read_length(game: Game, text: str | int | None) -> Length:
    """Read a match's length, by default the ruleset's. A bare number must be a usual length."""
    own = Length.parse(game.ruleset.match.length)
    length = Length.parse(text) if text else own
    if str(text).strip().isdigit() and length not in (own, *LENGTHS):
        raise NotationError(notation_text.LENGTH, word=str(text))
    return length


def _starters(game: Game, side: Side, names: Names) -> Team:
    with reading(str(side)):
        listed = line_ups.read_team(game, side, names or game.starters, [])
        if len(listed) != len(game.starters):
            raise line_ups.wrong_number(game, side, len(listed))
        # A given square becomes the footballer's post, and lining up will move him there.
        spot = game.pitch.keeper_square(side)
        team = tuple(Footballer(spot, mark, post) for mark, post in listed)
        if (refusal := opening.starters_fault(game, [man.mark for man in team])) is not None:
            raise impossible(refusal)
        _check_posts(game, side, team)
    return team


def _check_posts(game: Game, side: Side, team: Team) -> None:
    """Refuse starting squares that break the rules of a kick-off, whoever wins the toss."""
    pitch = game.pitch
    taken = set[Square]()
    for man in team:
        if (square := man.post) is None:
            continue
        if man.mark.role == KEEPER and square not in pitch.goals[side]:
            raise impossible(lining_up.KEEPER_IN_GOAL())
        if man.mark.role != KEEPER and square not in pitch.halves[side]:
            raise impossible(lining_up.OWN_HALF_ONLY(side=side, square=square))
        if square in taken:
            raise impossible(TAKEN(square=square))
        taken.add(square)
    if len(taken.intersection(pitch.circle)) > 2:
        raise impossible(lining_up.TWO_IN_CIRCLE(side=side))
