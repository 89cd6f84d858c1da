"""What a study shows."""

import csv
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from io import StringIO
from math import inf
from operator import add, ne, sub
from statistics import median
from typing import Any, Final

from calcio_zona.checks.staging import RESTARTS
from calcio_zona.simulation.matches import Contender, Study
from calcio_zona.simulation.outcomes import BY_SIDE, Outcomes
from calcio_zona.simulation.statistics import (
    COUNT,
    Estimate,
    Limits,
    change_in_mean,
    change_in_share,
    mean,
    share,
)

SHARES: Final = ("a_wins", "b_wins", "draws", "stalled")
GOALS: Final = ("a_goals", "b_goals", "goal_difference")
_SIDED: Final = tuple(f"{letter}_{count}" for count in BY_SIDE for letter in "ab")
# The first line of `to_csv`, as a pattern. A column that someone has added does not fit it.
OUR_CSV: Final = (
    f"variant,match,a_side,winner,stalled,turns,{','.join(_SIDED)}"
    r"(,(restart|[ab]_card|[ab]_sub):[^,\n]+)*\n"
)


@dataclass(frozen=True)
class Report:
    """The results of a study, and of its variants on the same seeds.

    Attributes:
        study: What was played.
        outcomes: An `Outcome` for each match, in order.
        compared: The report under the second ruleset, if there was one.
        readings: The report under each other reading, by "switch=value".
        denied: The report with each card denied to A, by the card's name.
    """

    study: Study
    outcomes: Outcomes
    compared: "Report | None" = None
    readings: Mapping[str, "Report"] = field(default_factory=dict)
    denied: Mapping[str, "Report"] = field(default_factory=dict)

    @cached_property
    def samples(self) -> dict[str, Sequence[int]]:
        """Each measure, match by match."""
        column = self.outcomes.column
        found = {key: column(key) for key in (*SHARES, "a_goals", "b_goals")}
        found["goal_difference"] = array("i", map(sub, column("a_goals"), column("b_goals")))
        restarts = (f"restart:{kind}" for kind in RESTARTS)
        found |= {key: column(key) for key in ("turns", *_SIDED, *restarts)}
        found["shots"] = array("I", map(add, column("a_shots"), column("b_shots")))
        game = self.study.ruleset.game
        for letter in "ab":
            by_role = (column(f"{letter}_sub:{role}") for role in game.roles)
            found[f"{letter}_substitutions"] = array("I", map(sum, zip(*by_role, strict=True)))
        for card in game.cards:
            both = map(add, column(f"a_card:{card}"), column(f"b_card:{card}"))
            found[f"card:{card}"] = array("I", both)
        return found

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        """An estimate of each measure: a share of matches, or a mean per match."""
        return {
            key: share(values) if key in SHARES else mean(values, _limits(key, self))
            for key, values in self.samples.items()
        }

    @cached_property
    def differences(self) -> dict[str, Estimate]:
        """How each measure changes under the compared ruleset. It is empty if there was none."""
        return self.changes_in(self.compared) if self.compared else {}

    def changes_in(self, variant: "Report") -> dict[str, Estimate]:
        """Return how each measure changes from this report to a variant, paired by match."""
        return {
            key: change_in_share(ours, variant.samples[key])
            if key in SHARES
            else change_in_mean(ours, variant.samples[key], _limits(key, self, variant))
            for key, ours in self.samples.items()
            if key in variant.samples
        }

    def matches_changed_in(self, variant: "Report") -> Estimate:
        """The share of matches in which some count differs in a variant."""
        return share(bytes(map(ne, self.outcomes, variant.outcomes)))

    @cached_property
    def card_worth(self) -> dict[str, Estimate]:
        """A's goal difference with each card, minus A's goal difference without that card."""
        key = "goal_difference"
        return {
            card: change_in_mean(without.samples[key], self.samples[key], _limits(key, self))
            for card, without in self.denied.items()
        }

    @property
    def variants(self) -> dict[str, "Report"]:
        """Every variant, by its name in the CSV."""
        compared = {"compared": self.compared} if self.compared else {}
        denied = {f"without:{card}": report for card, report in self.denied.items()}
        return {**compared, **self.readings, **denied}

    @property
    def median_turns(self) -> float:
        """The median number of turns in a match."""
        return median(self.samples["turns"])

    @property
    def unplayed(self) -> list[str]:
        """The cards that neither side played in any match."""
        cards = self.study.ruleset.game.cards
        return [card for card in cards if not any(self.samples[f"card:{card}"])]

    @property
    def stand_ins(self) -> list[str]:
        """The rules of these matches that are our guesses."""
        return list(filter(self.study.ruleset.game.is_guess, self.study.ruleset.rules))

    def rows(self) -> Iterator[dict[str, str | int]]:
        """A row for each match, the variants' included. Every row has the same keys."""
        reports = {"base": self, **self.variants}
        games = [each.study.ruleset.game for each in reports.values()]
        cards = dict.fromkeys(card for game in games for card in game.cards)
        roles = dict.fromkeys(role for game in games for role in game.roles)
        keys = ["stalled", "turns", *_SIDED, *(f"restart:{kind}" for kind in RESTARTS)]
        keys += (f"{letter}_card:{card}" for card in cards for letter in "ab")
        keys += (f"{letter}_sub:{role}" for role in roles for letter in "ab")
        for name, report in reports.items():
            for number, outcome in enumerate(report.outcomes, 1):
                counts = outcome.counts
                yield {
                    "variant": name,
                    "match": number,
                    "a_side": str(report.study.side_of_a(number)),
                    "winner": "a" if counts["a_wins"] else "b" if counts["b_wins"] else "draw",
                    **{key: counts[key] for key in keys},
                }

    def to_csv(self) -> str:
        """Return `rows` as the text of a CSV file."""
        text = StringIO()
        writer = csv.DictWriter(text, next(self.rows()), lineterminator="\n")
        writer.writeheader()
        writer.writerows(self.rows())
        return text.getvalue()

    def to_dict(self) -> dict[str, Any]:
        """Return the data that `simulate --json` prints."""
        table = {
            "matches": len(self.outcomes),
            "seed": self.study.seed,
            "a": _described(self.study.a),
            "b": _described(self.study.b),
            "confidence": 0.95,
            "measures": _plain(self.measures),
            "median_turns": self.median_turns,
            "unplayed": self.unplayed,
            "stand_ins": self.stand_ins,
        }
        if self.compared:
            table["compared"] = self.compared.to_dict()
            table["differences"] = _plain(self.differences)
        if self.readings:
            table["readings"] = {key: self._variant(each) for key, each in self.readings.items()}
        if self.denied:
            table["card_worth"] = _plain(self.card_worth)
            table["denied"] = {card: self._variant(each) for card, each in self.denied.items()}
        return table

    def _variant(self, variant: "Report") -> dict[str, Any]:
        return {
            "matches_changed": self.matches_changed_in(variant)._asdict(),
            "measures": _plain(variant.measures),
            "differences": _plain(self.changes_in(variant)),
        }


def _limits(measure: str, *reports: Report) -> Limits:
    """A match of four goals cannot be won by five."""
    if measure not in GOALS:
        return COUNT
    most = max(each.study.new_match(1).state.clock.length.goals or inf for each in reports)
    return -most if measure == "goal_difference" else 0, most


def _described(contender: Contender) -> dict[str, str]:
    without = {"without": contender.without} if contender.without else {}
    return {"bot": contender.name, "line_up": contender.line_up, **without}


def _plain(estimates: Mapping[str, Estimate]) -> dict[str, dict[str, float | None]]:
    return {key: estimate._asdict() for key, estimate in estimates.items()}
