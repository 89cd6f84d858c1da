"""Common points of dispute, each a few entries in a small position."""

from collections.abc import Callable
from typing import Any, Final

from calcio_zona import engine
from calcio_zona.advice.ask.decisions import Decision
from calcio_zona.advice.ask.play import squads, totals
from calcio_zona.advice.ask.play.scenes import TrialScene, custom_rules
from calcio_zona.model.actions import Roll
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.restarts import Procedure
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.notation.reader import read_entry
from calcio_zona.sentences import ask_text

_USUAL: Final = {"home": "4D0@c3 4C0@e3", "away": "4C0@b3", "ball": "c3", "points": 12}
_SHOT: Final = {"home": "4C0@{near}", "ball": "{near}"}
_UNROLLED: Final = {"points": None, "home_hand": ""}
_LOST: Final = "contrast c3; low; high"  # by home, with the ball on b3
_AGAIN: Final = f"{_LOST}; home play ricontrasta"
_SAVED: Final = "shoot {goal}; low; high"


def _required(fact: Any) -> Any:
    """Return a value that the scene depends on, or give the scene up if the value is falsy."""
    if not fact:
        raise NotationError(ask_text.NO_SCENE)
    return fact


class _Stage:
    """Plays entries from a sketch. `high` and `low` are the best and the worst of the due rolls."""

    def __init__(self, game: Game, restart: Restart) -> None:
        self.game: Game = game
        self.restart, self.used = restart, tuple[str, ...]()
        goal, pitch = game.pitch.keeper_square(AWAY), game.pitch
        self.reserve: Mark | None = next((m for m in game.reserves if m.role != KEEPER), None)
        self.libero: Mark | None = next(iter(game.called_up), None)
        post = min(pitch.goals[HOME], key=lambda each: each == pitch.keeper_square(HOME))
        self.names = {"restart": restart, "reserve": self.reserve, "goal": goal, "post": post}
        self.names["keeper"] = pitch.keeper_square(HOME)
        self.names["by_post"] = Square.at(post.file, post.rank + 1)
        self.names["near"] = Square.at(goal.file, goal.rank - 2)
        self.names["aside"] = Square.at(goal.file + (2 if goal.file < 2 else -2), goal.rank - 5)

    def tried(self, entries: str, **sketch: Any) -> Decision:
        """Whether the last entry is legal. There is no answer unless the others are."""
        _required(self.reserve or "{reserve}" not in entries)
        told = {k: v.format(**self.names) if isinstance(v, str) else v for k, v in sketch.items()}
        self.scene = scene = TrialScene(self.game, **_USUAL | told)
        *lead_in, last = entries.split("; ")
        for text in lead_in:
            _required(scene.enter(*self._entry(text)))
            self.used += scene.rules
        verdict = scene.enter(*self._entry(last))
        self.used += scene.rules
        return Decision(True, scene.events, scene.rules) if verdict else Decision.refused(verdict)

    def after(self, entries: str, **sketch: Any) -> State:
        _required(self.tried(entries, **sketch).legal)
        return engine.settled(self.scene.state)

    def found(self, decision: Decision, fact: str) -> Any:
        self.used += decision.rules
        _required(decision.outcome.get(fact) is not None)
        return decision.outcome[fact]

    def _entry(self, text: str) -> tuple[Any, ...]:
        state = self.scene.state
        if text in ("high", "low"):
            faces = sorted(engine.throw(engine.settled(state)).faces)
            return ((self.scene.rolls() or [*map(Roll, faces)])[-(text == "high")],)
        entry = read_entry(text.format(man=state.teams[HOME][-1].square, **self.names), self.game)
        return entry.act, entry.side

    def price(self, on: Mark | None, off: Mark | None) -> int:
        return int(self.found(squads.sub(_required(on), off, None, self.game), "cost"))

    @property
    def procedure(self) -> Procedure:
        return self.game.restarts[self.restart]

    def bonus(self, where: str) -> object:
        return self.found(totals.bonus(Mark(4, "C", 2), where, self.game), "bonus")

    def differ(self, *plays: tuple[str, dict[str, Any]]) -> bool:
        """Whether these plays end with different numbers of points left."""
        return len({self.after(entries, **sketch).points for entries, sketch in plays}) > 1


# Something that may be allowed: the rules that could refuse it, the entries, and the sketch.
_TRIED: Final[dict[str, tuple[str, str, dict[str, Any]]]] = {
    "share-points": ("turn.points", "move e3 e2; move c3 c2", {}),
    "run-after-pass": ("move.way", "move e3 d3; pass c2; move d3 e3", {}),
    "stand-in-goal": ("pitch.goal", "move {by_post} {post}", {"home": "4D0@{by_post}"}),
    "leave-zone": ("zone.roles", "move c3 b3", {"away": ""}),
    "kick-off-half": ("kickoff.setup", "ref restart kick-off home; place {man} {near}", {}),
    "any-taker": ("restart.taker", "ref restart {restart} home; taker c3", {}),
    "choose-deck": ("card.draw-choice", "draw 01l", _UNROLLED),
    "draw-before-dice": ("card.draw", "draw base", _UNROLLED),
    "draw-after-dice": ("card.draw", "draw base", {"home_hand": ""}),
    "card-not-held": ("card.held", "play scatto c3", {"home_hand": "base"}),
    "card-in-his-turn": ("card.limit-scope", "shoot {goal}; away play adrenalina", _SHOT),
    "card-after-his": (
        *("card.limit-scope", "shoot {goal}; away play adrenalina"),
        _SHOT | {"home_played": "base"},
    ),
    "out-in-midfield": ("out.band", "contrast b3; play palla-fuori", {"turn": "away"}),
    "volley-unassisted": ("card.volley-how", "play tiro-al-volo; shoot {goal}", _SHOT),
    "curl-twice": (
        *("card.curl-shape", "play tiro-ad-effetto; shoot {goal}"),
        {"home": "4C0@{aside}", "ball": "{aside}"},
    ),
    "sub-before-dice": ("sub.when", "sub e3 {reserve}", _UNROLLED),
    "sub-after-dice": ("sub.when", "sub e3 {reserve}", {}),
    "sub-returns": ("sub.when squad.stats", "sub e3 {reserve}; sub e3 4C0", _UNROLLED),
    "sub-for-keeper": ("sub.when", "sub {keeper} {reserve}", _UNROLLED),
}
# Something that may be so: the rule that says, and how to see it.
_SEEN: Final[dict[str, tuple[str, Callable[[_Stage], object]]]] = {
    "keep-points": (
        "turn.points",
        lambda s: s.differ(*(("end; low; end; low", {"points": n}) for n in (5, 0))),
    ),
    "carrying-costs": ("turn.points", lambda s: s.differ(("move c3 c2", {}), ("move e3 e2", {}))),
    "ricontrasta-costs": (
        "card.ricontrasta-how",
        lambda s: s.differ(*((each, {"ball": "b3"}) for each in ("contrast c3", _AGAIN))),
    ),
    "shot-ends-turn": ("turn.order", lambda s: s.after(_SAVED, **_SHOT).turn is AWAY),
    "loss-ends-turn": ("contrast.result", lambda s: s.after(_LOST, ball="b3").turn is AWAY),
    "volley-saved": (
        "card.volley-how",
        lambda s: s.after(f"play tiro-al-volo; {_SAVED}", **_SHOT).score == (0, 0),
    ),
    "keep-cards": (
        "kickoff.after-goal",
        lambda s: (
            s.after("shoot {goal}; high; low", **_SHOT).hands == TrialScene(s.game).state.hands
        ),
    ),
    "sign-rolled": (
        "{restart}.points",
        lambda s: engine.throw(s.after("ref restart {restart} home; taker c3; done; done")).sign,
    ),
    "draw-sixth": (
        "card.draw",
        lambda s: s.after("draw base", **_UNROLLED) and s.tried("draw base", points=None).legal,
    ),
    "tie-is-goal": ("shot.result", lambda s: s.found(totals.save(7, 7, None, s.game), "goal")),
    "drawn-match": (
        "match.length",
        lambda s: _required(s.after("ref full-time").result).winner is None,
    ),
    "bonus-outside": ("zone.bonus", lambda s: s.bonus("flank")),
    "bonus-inside": ("zone.bonus", lambda s: s.bonus("midfield")),
    "taker-counts": ("restart.taker-extra", lambda s: s.procedure.taker_counts),
    "one-deck": ("deck.separate", lambda s: len(TrialScene(s.game).state.decks) < 2),
    "sub-costs": ("sub.free", lambda s: s.price(s.reserve, None)),
    "libero-off-costs": ("sub.discards", lambda s: s.price(s.reserve, _required(s.libero))),
    "pay-with-base": ("sub.cost", lambda s: s.price(s.libero, None) >= 0),
}
SITUATIONS: Final = (*_TRIED, *_SEEN)


def situation(name: str, restart: Restart, game: Game) -> Decision:
    """One of `SITUATIONS`, which is "legal" if it is so. Only a few of them look at `restart`."""
    stage, theirs = _Stage(game, restart), {rule.id for rule in game.ruleset.outside}
    if name in _TRIED:
        rules, entries, sketch = _TRIED[name]
        decision = stage.tried(entries, **sketch)
        refusing = [*decision.rules[: not decision.legal]]
        _required({*refusing} <= {*rules.split(), *theirs})  # or it failed for another reason
        first = [rule for rule in refusing if rule in theirs] or rules.split()[:1]
        return decision._replace(rules=(*first, *decision.rules))
    rule = _SEEN[name][0].format(restart=restart)
    # A rule that replaces ours may do its work where the fact that is looked at would not show it.
    _required(rule not in theirs and rule not in game.in_words)
    return Decision(bool(_SEEN[name][1](stage)), (), (rule, *custom_rules(game, stage.used)))
