"""The matches of a study. Each depends on the study's seed and its own number alone."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from calcio_zona.bots import load_bot
from calcio_zona.bots.turns import play_on
from calcio_zona.model.actions import Play
from calcio_zona.model.game import DEFAULT, game_of
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.referee.match import Match
from calcio_zona.setup import line_ups


@dataclass(frozen=True)
class Contender:
    """A bot, by name, and its starters. Any squares are as if it played at home."""

    bot: str = "greedy"
    line_up: str = ""


class Outcome(NamedTuple):
    """What one match came to. `goals` are contender A's and B's."""

    goals: tuple[int, int]
    turns: int
    stalled: bool
    restarts: dict[str, int]
    cards: dict[str, int]


@dataclass(frozen=True)
class Study:
    """Two contenders under one ruleset. A plays at home in odd-numbered matches."""

    a: Contender = Contender()
    b: Contender = Contender()
    ruleset: Ruleset = DEFAULT
    length: str | None = None
    seed: int = 0

    def side_of_a(self, number: int) -> Side:
        return HOME if number % 2 else AWAY

    def new_match(self, number: int) -> Match:
        """Match `number`, counting from 1, before its toss."""
        home, away = (self.a, self.b) if self.side_of_a(number) is HOME else (self.b, self.a)
        names = ("A", "B") if self.side_of_a(number) is HOME else ("B", "A")
        return Match.new(
            home=home.line_up,
            away=self._turned(away.line_up),
            home_name=names[0],
            away_name=names[1],
            length=self.length,
            seed=int(Random(f"{self.seed}:match:{number}").random() * 2**53),
            deal=True,
            clock=True,
            ruleset=self.ruleset,
        )

    def play(self, number: int) -> Match:
        """Match `number`, played to its end; `save` it for a record."""
        match, side = self.new_match(number), self.side_of_a(number)
        bots = {side: load_bot(self.a.bot), side.other: load_bot(self.b.bot)}
        play_on(match, bots, Random(f"{self.seed}:bots:{number}"))
        return match

    def outcomes(self, numbers: range) -> list[Outcome]:
        return [_outcome(self.play(number), self.side_of_a(number)) for number in numbers]

    def _turned(self, line_up: str) -> str:
        game = game_of(self.ruleset)
        listed = line_ups.read_team(game, HOME, line_up, []) if line_up else []
        return " ".join(
            str(mark) if square is None else f"{mark}@{game.pitch.turned(square)}"
            for mark, square in listed
        )


def _outcome(match: Match, side: Side) -> Outcome:
    state = match.state
    begun = (h.after.restart for h in match.history if h.after.number > h.before.number)
    played = (h.entry.act.card for h in match.history if isinstance(h.entry.act, Play))
    reason = state.result.reason if state.result else ""
    return Outcome(
        goals=(state.score[side], state.score[side.other]),
        turns=state.number - (reason != "goals"),  # the clock stops a match as a turn begins
        stalled=reason == "stalled",
        restarts=dict(Counter(str(kind) for kind in begun if kind)),
        cards=dict(Counter(played)),
    )
