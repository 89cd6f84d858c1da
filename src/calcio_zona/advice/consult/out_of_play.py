"""Which restart Palla fuori gives, from where the carrier stood."""

from typing import Final

from calcio_zona import engine
from calcio_zona.advice.consult.cards import refusal, with_effect
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts
from calcio_zona.advice.consult.scenes import PLAIN, TrialScene, anywhere
from calcio_zona.model import slots
from calcio_zona.model.actions import Play
from calcio_zona.model.events import Event, Sentence, note
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.rules.expansion.palla_fuori import BAND_WIDTH, PALLA_FUORI
from calcio_zona.sentences import consult_text, term_text

FURTHER: Final = f"{BAND_WIDTH + 1}+"
DISTANCES: Final = (*map(str, range(1, BAND_WIDTH + 1)), FURTHER)


def _distance(name: str, question: Sentence, label: Sentence) -> Fact:
    def worded(value: str) -> Event:
        squares = consult_text.OR_MORE if value == FURTHER else value
        return note(label, squares=squares, n=BAND_WIDTH + 1)

    return Fact(name, question, worded)


TOUCHLINE: Final = _distance("touchline", consult_text.TOUCHLINE, consult_text.FROM_TOUCHLINE)
GOAL_LINE: Final = _distance("goal-line", consult_text.GOAL_LINE, consult_text.FROM_GOAL_LINE)
END: Final = Fact("end", consult_text.END, consult_text.ENDS)
IN_FRONT: Final = Fact("in-front", consult_text.IN_FRONT, consult_text.IN_FRONT_OR_NOT)
BY: Final = Fact("by", consult_text.BY, consult_text.PLAYERS)


def which_restart(facts: Facts, game: Game) -> Decision:
    """Palla fuori has been played in a contrast. What follows?"""
    side = HOME if facts.optional(BY, consult_text.PLAYERS) == "carrier" else AWAY
    pitch = game.pitch
    touchline = facts.of(TOUCHLINE, DISTANCES)
    goal_line = facts.of(GOAL_LINE, DISTANCES)
    is_own_end = facts.of(END, consult_text.ENDS) == "own"
    post = pitch.goal_files[0]
    middle = (pitch.files + 1) // 2
    files = [n - 1 for n in _within(touchline, middle)]
    ranks = _within(goal_line, pitch.ranks // 2)
    # A distance from the touchline does not say where the posts are on the player's own board.
    if ranks[0] <= min(BAND_WIDTH, files[0]):
        given = facts.optional(IN_FRONT, consult_text.IN_FRONT_OR_NOT)
        if given or files[-1] >= post:
            is_in_front = facts.of(IN_FRONT, consult_text.IN_FRONT_OR_NOT) == "yes"
            beside_the_goal = max(min(files[0], post - 1), ranks[0])
            files = [max(files[-1], post) if is_in_front else beside_the_goal]
    squares = (
        Square.at(file, rank if is_own_end else pitch.ranks + 1 - rank)
        for file in files
        for rank in ranks
    )
    return anywhere(game, (_put_out(square, side, game) for square in squares))


def _within(distance: str, most: int) -> list[int]:
    """The nearest and furthest that a distance can be on our board, which may be the smaller."""
    ends = (BAND_WIDTH + 1, most) if distance == FURTHER else (int(distance),)
    return sorted({min(each, most) for each in ends})


def _put_out(square: Square, side: Side, game: Game) -> Decision:
    card = with_effect(PALLA_FUORI.name, game)
    # Where the goal is on the pitch, only its own keeper can stand in it.
    mark = Mark(1, KEEPER, 0) if square in game.pitch.goals[HOME] else PLAIN
    scene = TrialScene.contrast(game, square, mark, **{f"{side}_hand": card})
    if not (verdict := scene.enter(Play(card), side)):
        return refusal(verdict, side)._replace(heading=note(consult_text.NOT_ALLOWED))
    state = engine.settled(scene.state, scene.events)
    # How the restart is set up has no bearing on which restart it is.
    set_up = {game.providers[slots.STEP_ASIDE], *(each.rule for each in game.restarts.values())}
    rules = tuple(rule for rule in scene.rules if rule not in set_up)
    if (kind := state.restart) is None:
        return Decision(True, scene.events, rules, asker=side)
    to = "carrier" if state.turn is HOME else "opponent"
    return Decision(
        True,
        [note(consult_text.AWARDED_TO[to], restart=kind)],
        rules,
        {"restart": str(kind), "to": to},
        asker=side,
        heading=note(term_text.RESTARTS[kind]),
    )
