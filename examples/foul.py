"""A rule that follows an action: `calcio-zona play --rules examples/foul.py`."""

from collections.abc import Iterator

from calcio_zona import Award, Correction, Event, Roll, Rule, Side, State, duel

foul = Rule(
    "contrast.foul",
    "A challenger who rolls a double 1 in a contrast has fouled. The carrier has a free kick.",
    "Chi contrasta e ottiene un doppio 1 fa fallo. La squadra del portatore batte una punizione.",
)
FOULS = foul.news("Double 1: {side} has fouled.", "Doppio 1: {side} ha fatto fallo.")


@foul.follows(Roll)
def on_a_double_one(
    before: State, side: Side, roll: Roll, after: State
) -> Iterator[Event | Correction]:
    contrast = duel(before)
    if contrast is None or contrast.is_shot or side is contrast.carrier:
        return
    if roll.total == 2:  # with two dice, only a double 1 makes 2
        yield FOULS(side=side)
        yield Award("free-kick", contrast.carrier)
