"""How a footballer may run, and where that takes him."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from calcio_zona.model.lines import distance, spread, steps
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import STRIDE, Square
from calcio_zona.model.tuples import often_replaced

Through = Literal["nobody", "team-mates", "opponents", "everyone"]

LONGEST_RUN: Final = 127


@often_replaced
class Gait(NamedTuple):
    """How a footballer may run. A run takes the shortest way allowed, and pays for its length.

    Attributes:
        diagonal: Whether he may take diagonal steps.
        through: Whom he may run through: "nobody", "team-mates", "opponents" or "everyone".
        at_most: How many footballers he may go through in one run, or None for any number.
        limit: What is added to the speed on his mark.
        extra: Further squares, which he uses first and which do not count against his limit.
        free: How many squares of the run cost no points.
    """

    diagonal: bool = False
    through: Through = "nobody"
    at_most: int | None = None
    limit: int = 0
    extra: int = 0
    free: int = 0

    @property
    def goes_round(self) -> bool:
        """Whether the footballer keeps to files and ranks, and goes through nobody."""
        return not self.diagonal and self.through == "nobody"

    def direct(self, source: Square, target: Square) -> int:
        """The length of a run that nobody is in the way of."""
        return distance(source, target) if self.diagonal else steps(source, target)

    def reaches(
        self, room: int, masks: tuple[int, int], side: Side, source: Square
    ) -> Iterator[int]:
        """Yield a bit mask of the free squares within one step, then two, and so on."""
        own = masks[side]
        theirs = masks[side.other]
        passable = {"team-mates": own, "opponents": theirs, "everyone": own | theirs}
        men = passable.get(self.through, 0) & room
        free = room & ~(own | theirs)
        open_squares = free | men if self.at_most is None else free
        # A layer holds the squares reached by going through at most so many footballers.
        layers = [source.bit] * (min(self.at_most or 0, men.bit_count()) + 1)
        while True:
            near = [self._next_to(layer) for layer in layers]
            wider = [
                layer | beside & open_squares | behind & men
                for layer, beside, behind in zip(layers, near, [0, *near], strict=False)
            ]
            if wider == layers:
                return
            layers = wider
            yield layers[-1] & free

    def _next_to(self, squares: int) -> int:
        if not self.diagonal:
            return spread(squares)
        rank = squares | squares << 1 | squares >> 1
        return rank | rank << STRIDE | rank >> STRIDE
