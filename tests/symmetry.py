"""The same thing on a mirrored pitch, or with the pitch turned round and the sides swapped."""

import re
from dataclasses import dataclass

SWAP = {"home": "away", "away": "home"}


@dataclass(frozen=True)
class Symmetry:
    across: bool  # files are reversed
    swapped: bool  # ranks are reversed, and the sides swapped
    files: int = 14
    ranks: int = 22

    def keeps(self, pitch):
        """Whether the zones are where they were; a map may draw them lopsided."""
        areas = pitch.goal_zones[0] | pitch.goal_zones[1]
        zones = ({*map(str, zone)} for zone in (pitch.flanks, pitch.midfield, areas))
        return all({*map(self.text, zone)} == zone for zone in zones)

    def text(self, text):
        def square(found):
            file, rank = ord(found[1]) - ord("a"), int(found[2])
            file = self.files - 1 - file if self.across else file
            return f"{chr(ord('a') + file)}{self.ranks + 1 - rank if self.swapped else rank}"

        text = re.sub(r"\b([a-z])([0-9]+)\b", square, text)
        return (
            re.sub(r"\b(home|away)(?=\b|_)", lambda side: SWAP[side[0]], text)
            if self.swapped
            else text
        )

    def __call__(self, value, key=""):
        if isinstance(value, dict):
            return {self.text(k): self(v, k) for k, v in value.items()}
        if isinstance(value, list):
            items = [self(item) for item in value]
            if key == "score":
                return items[::-1] if self.swapped else items
            return sorted(items) if key in SWAP else items
        return self.text(value) if isinstance(value, str) else value
