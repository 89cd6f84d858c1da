"""The taker and the free moves of a restart: attackers find a line, and defenders mark them."""

from collections.abc import Iterator
from typing import Final

from calcio_zona import Done, Place, Square, Taker, cross_way, straight
from calcio_zona.bots.sight import Scored, Sight
from calcio_zona.bots.terrain import FLIGHT, STEPS

_LONGEST_PASS: Final = 8
_USUAL_POINTS: Final = 12
_OPENINGS: Final = 6
_SPARED: Final = {"P": 50, "A": 20, "D": 20, "L": 20}  # who had better not be the taker


class SetPiece(Sight):
    def candidates(self) -> Iterator[Scored]:
        """Score the choices of taker and free moves. Some of them may be illegal."""
        yield 0, Done()
        for man in self.team:
            spared = _SPARED.get(man.mark.role, 0)
            yield 200 - spared - STEPS[self.ball][man.square], Taker(man.square)
        attacks = self.side is self.view.turn
        spots = self.openings() if attacks else self.marking()
        for man in self.team[1:]:
            if man.mark.role in ("DL" if attacks else "A") or man.placed or man.square in spots:
                continue
            for square, worth in spots.items():
                bonus = self.terrain.bonus(self.side, man.mark, square)
                yield worth + bonus, Place(man.square, square)

    def marking(self) -> dict[Square, float]:
        """The goal side of the three opponents who are most nearly between ball and goal."""
        ball = FLIGHT[self.ball]
        goal = FLIGHT[self.view.pitch.keeper_square(self.side)]
        threats = [man.square for man in self.opponents if man.square is not self.ball]
        threats.sort(key=lambda square: ball[square] + goal[square])
        return {self.goal_side(square): 4 - n for n, square in enumerate(threats[:3])}

    def openings(self) -> dict[Square, float]:
        """The best places for a receiver: within an average roll of the ball, and near the goal."""
        view = self.view
        ball = self.ball
        found = {}

        theirs = {man.square for man in view.teams[self.other]}
        crossable = cross_way(view)[1:_LONGEST_PASS]
        for square in (*view.pitch.around(ball, _LONGEST_PASS), *crossable):
            line = straight(ball, square)
            clear = line is not None and theirs.isdisjoint(line)
            if square in self.terrain.field and not view.at(square) and (clear or line is None):
                shot = self.shot_length(square)
                shoots = shot is not None and FLIGHT[ball][square] + shot <= _USUAL_POINTS
                gained = self.to_goal[ball] - self.to_goal[square]
                found[square] = 3 + gained + (4 if shoots else 0) + (2 if clear else 0)
        return dict(sorted(found.items(), key=lambda item: -item[1])[:_OPENINGS])
