"""What a match came to, as counts; and many of them, kept compactly."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final, overload

from calcio_zona.checks.staging import RESTARTS
from calcio_zona.model.actions import Contrast, Play, Shoot, Sub
from calcio_zona.model.sides import Side
from calcio_zona.referee.entering import RuledEntry

BY_SIDE: Final = ("goals", "shots", "contrasts", "possession")


@dataclass(frozen=True)
class Outcome:
    """What happened in one match. `counts` has the CSV's columns, such as "a_shots"."""

    counts: Counter[str]

    @property
    def goals(self) -> tuple[int, int]:
        """The goals of contender A and of contender B."""
        return self.counts["a_goals"], self.counts["b_goals"]

    @property
    def turns(self) -> int:
        """The number of turns, counting both sides'."""
        return self.counts["turns"]

    @property
    def stalled(self) -> bool:
        """Whether the match was stopped because nobody had scored for too long."""
        return bool(self.counts["stalled"])


def outcome_of(entries: Iterable[RuledEntry], side_of_a: Side) -> Outcome:
    """Count a whole match. Possession is the turns that began with the ball at a side's feet."""
    letter = {side_of_a: "a", side_of_a.other: "b"}
    counts = Counter[str]()
    for ruled in entries:
        act = ruled.entry.act
        after = ruled.after
        by = letter[ruled.at.asked]
        if isinstance(act, Play):
            counts[f"{by}_card:{act.card}"] += 1
        elif isinstance(act, Sub):
            counts[f"{by}_sub:{act.mark.role}"] += 1
        elif isinstance(act, Shoot):
            counts[f"{by}_shots"] += 1
        elif isinstance(act, Contrast):
            counts[f"{by}_contrasts"] += 1
        # The clock stops a match as a turn begins, and that turn is not played.
        if after.number > ruled.before.number and after.result is None:
            counts["turns"] += 1
            if after.restart in RESTARTS:
                counts[f"restart:{after.restart}"] += 1
            holder = after.turn if after.restart else after.holder
            if holder:
                counts[f"{letter[holder]}_possession"] += 1
        if (result := after.result) is not None:
            counts.update({f"{letter[side]}_goals": result.score[side] for side in letter})
            counts["draws" if result.winner is None else f"{letter[result.winner]}_wins"] = 1
            counts["stalled"] = int(result.reason == "stalled")
    return Outcome(+counts)


@dataclass
class Outcomes(Sequence[Outcome]):
    """Matches in their order, stored by column: four bytes for each count."""

    columns: dict[str, "array[int]"] = field(default_factory=dict)
    size: int = 0

    def append(self, outcome: Outcome) -> None:
        for key in outcome.counts.keys() - self.columns.keys():
            self.columns[key] = array("I", [0]) * self.size
        for key, column in self.columns.items():
            column.append(outcome.counts[key])
        self.size += 1

    def cut(self, size: int) -> None:
        """Keep the first so many matches, and nothing of one that was being appended."""
        for column in self.columns.values():
            del column[size:]
        self.size = size

    def column(self, key: str) -> Sequence[int]:
        """One count, match by match."""
        return self.columns.get(key) or bytes(self.size)

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: int) -> Outcome: ...
    @overload
    def __getitem__(self, index: slice) -> list[Outcome]: ...
    def __getitem__(self, index: int | slice) -> Outcome | list[Outcome]:
        at = range(self.size)[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        return Outcome(+Counter({key: column[at] for key, column in self.columns.items()}))
