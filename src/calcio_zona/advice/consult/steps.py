"""How a restart is taken, step by step."""

from typing import Any, Final, NamedTuple

from calcio_zona import engine
from calcio_zona.advice import rulebook
from calcio_zona.advice.consult import restarts
from calcio_zona.advice.consult.decisions import Answer, Decision
from calcio_zona.advice.consult.kicks import KINDS, about_to_roll
from calcio_zona.advice.consult.scenes import custom_rules
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.basis import CUSTOM, STAND_IN, Basis
from calcio_zona.model.dice import Throw
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.settings import Setting
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.rules.base import goal_kick
from calcio_zona.rules.base.points import DICE
from calcio_zona.rules.expansion import corner, set_pieces, throw_in
from calcio_zona.sentences import basis_text, consult_text, step_text

_AFTER_THE_MOVES: Final = {
    Restart.THROW_IN: (throw_in.POINTS.id, throw_in.FIRST_PASS.id),
    Restart.CORNER: (corner.POINTS.id, corner.SIGN.id),
}


class Step(NamedTuple):
    text: str
    rule: str
    basis: Basis
    label: str  # the basis in words

    @property
    def is_to_do(self) -> bool:
        """False for a step that only explains another."""
        return self.rule not in (set_pieces.TAKER_EXTRA.id, corner.SIGN.id)

    def to_dict(self) -> dict[str, str]:
        return {"text": self.text, "rule": self.rule, "basis": str(self.basis)}


def steps_after(answer: Answer) -> list[Step]:
    """The steps of the restart that an answer awards. The owner's own sentences come first."""
    game = answer.game
    voice = answer.voice
    if (restart := answer.outcome.get("restart")) not in KINDS:
        return []
    own = game.words.on(restart)
    steps = [Step(each.text, each.id, CUSTOM, voice(basis_text.LABEL_IN_WORDS)) for each in own]
    ours = game.ruleset.with_guesses().game
    for step in _steps(Restart(restart), ours):
        rule = step.uses[0]
        if all(each.instead_of != rule for each in own):
            text = voice.tell(step) if step.why else rulebook.rule(rule, ours, voice).statement
            basis = step.facts.get("basis", ours.basis(rule))
            in_part = step.facts.get("in_part") if step.why else ours.is_partly_a_guess(rule)
            label = voice(basis_text.LABEL_IN_PART if in_part else basis_text.LABELS[basis])
            label = voice(consult_text.UNLESS_YOUR_RULE, text=label) if own else label
            steps.append(Step(text, rule, basis, label))
    return steps


def _steps(restart: Restart, game: Game) -> list[Event]:
    """Our steps. A rule of the asker's is quoted whole.

    A step whose basis is not simply its rule's has its own among its facts, as `basis`.
    """
    kind = game.restarts[restart]
    out = Square.at(0, game.pitch.ranks - 2)
    throw = engine.throw(about_to_roll(restart, game, out).state)
    best = Roll(max(throw.faces), Sign.PLUS if throw.sign else None)
    rolled = (
        restarts.rolled(restart, best, out, game) if throw.is_rolled else Decision(True, (), ())
    )
    quoted = set(game.custom)
    if not rolled.outcome.get("cross"):  # our step on the sign promises a cross
        quoted.add(corner.SIGN.id)
    facts = {"own": kind.moves_of(True), "other": kind.moves_of(False), "bonus": throw.bonus}

    def step(rule: str, words: Sentence | None = None, **more: object) -> Event:
        said = None if rule in quoted else words or step_text.BY_RULE.get(rule)
        return Event(said, (rule,), facts | more)

    if restart is Restart.GOAL_KICK:
        replaced = {rule.id for rule in game.ruleset.outside}
        steps = [step(kind.rule)] if kind.rule in replaced else _goal_kick(throw, game)
    else:
        moves = set_pieces.FREE_MOVES_RULE.id
        extra = set_pieces.TAKER_EXTRA.id
        one_fewer = kind.taker_counts and moves not in quoted  # than the leaflet's number
        steps = [
            step(kind.rule),
            step(moves, basis=game.basis(extra if one_fewer else moves)),
            step(extra, step_text.TAKER_COUNTED if kind.taker_counts else step_text.TAKER_EXTRA),
            *map(step, _AFTER_THE_MOVES[restart]),
        ]
    told = {each.uses[0] for each in steps}
    others = (rule for rule in dict.fromkeys(custom_rules(game, rolled.rules)) if rule not in told)
    return [*steps, *map(step, others)]


def _goal_kick(throw: Throw, game: Game) -> list[Event]:
    """The owner's numbers make only the roll his. The rest is our guess until he confirms it."""
    rule = goal_kick.PROCEDURE.id
    ruleset = game.ruleset
    rest = {"basis": game.basis(rule) if rule in ruleset.confirmed else STAND_IN}
    numbers: list[Setting[Any]] = [DICE, goal_kick.BONUS, goal_kick.SIGN]
    guessed = [*map(ruleset.leaves_to_us, numbers)]
    roll = {
        "count": throw.dice,
        "bonus": throw.bonus,
        "sign": step_text.AND_SIGN if throw.sign else "",
        "adding": step_text.ADDING if throw.bonus else "",
        "flight": step_text.FLIES_ON_PLUS if throw.sign else "",
        "basis": STAND_IN if any(guessed) else CUSTOM,
        "in_part": any(guessed) and not all(guessed),
    }
    return [
        Event(step_text.GOAL_KICK_KEEPER, (rule,), rest),
        Event(step_text.GOAL_KICK_ROLL, (rule,), roll),
        Event(step_text.GOAL_KICK_PASS, (rule,), rest),
    ]
