"""A coach's view as numbers from 0 to 1: planes over the pitch, and then single features."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from calcio_zona import Restart, Side, Sign, State, Stop, bonus, squares_left
from calcio_zona.engine import queries
from calcio_zona.rl.words import Words

ROLES: Final = "PDTCAL"
_OF_A_TEAM: Final = (*ROLES, "speed", "squares-left", "bonus", "bonus-here", "challenged", "placed")
PLANES: Final = (
    "pitch",
    "ball",
    "duel",
    "chosen",
    *(f"{who}:{name}" for who in ("own", "other") for name in ("goal", *_OF_A_TEAM)),
)
_PLANE: Final = {name: n for n, name in enumerate(PLANES)}


class Observer:
    """Reads only the view that it is given, so it cannot show a hidden card."""

    def __init__(self, state: State, words: Words) -> None:
        self.words = words
        self.features = [name for name, _ in self._features(state, Side.HOME, ())]
        self.size = len(PLANES) * len(words.grid) + len(self.features)
        self._empty = [self._empty_pitch(state, side) for side in Side]

    def observe(self, view: State, side: Side, chosen: Sequence[int]) -> NDArray[np.float32]:
        """`chosen` are the words of an action that he has begun."""
        planes = self._empty[side].copy()
        at = self.words.squares[side]
        planes[_PLANE["ball"], at[view.ball]] = 1
        planes[_PLANE["chosen"], [word for word in chosen if word < len(at)]] = 1
        if duel := queries.duel(view):
            planes[_PLANE["duel"], [at[square] for square in duel.squares]] = 1
        for who, each in (("own", side), ("other", side.other)):
            first = _PLANE[f"{who}:{ROLES[0]}"]
            for man in view.teams[each]:
                mark = man.mark
                here = bonus(view, each, man.mark, man.square)
                planes[first : first + len(_OF_A_TEAM), at[man.square]] = (
                    *(mark.role == letter for letter in ROLES),
                    *(
                        number / 10
                        for number in (mark.speed, squares_left(view, man), mark.bonus, here)
                    ),
                    man.challenged,
                    man.placed,
                )
        features = [value for _, value in self._features(view, side, chosen)]
        return np.concatenate([planes.ravel(), features], dtype=np.float32).clip(0, 1)

    def _empty_pitch(self, state: State, side: Side) -> NDArray[np.float32]:
        planes = np.zeros((len(PLANES), len(self.words.grid)), np.float32)
        pitch = state.pitch
        at = self.words.squares[side]
        goals = {"own:goal": pitch.goals[side], "other:goal": pitch.goals[side.other]}
        for name, squares in {"pitch": pitch.field, **goals}.items():
            planes[_PLANE[name], [at[square] for square in squares]] = 1
        return planes

    def _features(
        self, view: State, side: Side, chosen: Sequence[int]
    ) -> Iterator[tuple[str, float]]:
        game = view.game
        turn = view.this_turn
        words = self.words
        duel = queries.duel(view)
        yield "own:due", view.asked is side
        yield "own:turn", view.turn is side
        yield "points", (view.points or 0) / 30
        yield "turns", view.number / 400
        yield "acted", view.acted
        yield "shot", duel is not None and duel.is_shot
        yield "own:carrier", duel is not None and duel.carrier is side
        yield from ((f"due:{stop}", view.due is stop) for stop in Stop)
        yield from ((f"restart:{kind}", view.restart is kind) for kind in Restart)
        yield from ((f"sign:{sign}", turn.sign is sign) for sign in Sign)

        for who, each in (("own", side), ("other", side.other)):
            yield f"{who}:goals", view.score[each] / 10
            yield f"{who}:roll", (duel.rolls[each] or 0) / 24 if duel else 0
            yield from ((f"{who}:bench:{m}", view.benches[each].count(m) / 4) for m in words.marks)
            # A card that he has not seen goes by its deck.
            held = Counter(view.hand(each))
            played = Counter(card for by, card in turn.played if by is each)
            yield from ((f"{who}:holds:{c}", held[c] / 12) for c in (*game.decks, *game.cards))
            yield from ((f"{who}:played:{card}", played[card] / 4) for card in game.cards)
        for word in range(len(words.grid), len(words.names)):
            yield f"chosen:{words.names[word]}", chosen.count(word) / 3
