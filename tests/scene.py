"""A terse way to set a scene, say some entries, and check the ruling on the last."""

from pathlib import Path

from calcio_zona import Match, Ruleset, settled
from calcio_zona.engine.ruleset import game_of
from calcio_zona.referee.judging import judge_sketch
from calcio_zona.setup.sketches import Sketch
from calcio_zona.text.voice import Voice

ROOT = Path(__file__).parent.parent


class Scene:
    """A sketch, with `rules` for a ruleset's tables, and the entries said so far."""

    def __init__(self, said=(), rules=None, **sketch):
        self.said, self.rules, self.sketch = tuple(said), rules or {}, sketch

    def but(self, **sketch):
        return Scene(self.said, self.rules, **self.sketch | sketch)

    def under(self, **rules):
        return Scene(self.said, self.rules | rules, **self.sketch)

    def reading(self, **readings):
        return self.under(readings=readings)

    def then(self, entries):
        """Entries are parted by semicolons."""
        return Scene(
            self.said + tuple(filter(None, entries.split("; "))), self.rules, **self.sketch
        )

    def ruling(self, entries=""):
        said = self.then(entries).said
        ruling = judge_sketch(Sketch(**self.sketch), said, game_of(Ruleset(**self.rules)), Voice())
        assert ruling.entry == len(said), f"entry {ruling.entry}: {ruling.message}"
        for voice in (Voice("en"), Voice("it")):
            assert "None" not in ruling.text(voice)
        assert all(map(ruling.game.basis, ruling.rules))
        return ruling

    def legal(self, entries="", says=None, uses=None, **position):
        """`uses` is every rule that the ruling used, the deciding one first."""
        ruling = self.ruling(entries)
        assert ruling.legal, ruling.message
        assert {key: ruling.position[key] for key in position} == position
        return _check(ruling, says, uses)

    def refused(self, entries, uses, says=None, allow=None):
        """`allow` is whether `ref allow` is offered."""
        ruling = self.ruling(entries)
        assert not ruling.legal, ruling.message
        assert allow is None or (ruling.allow is not None) == allow
        return _check(ruling, says, uses)

    def state(self, entries=""):
        return self.ruling(entries).state if entries or self.said else self.match().state

    def settled(self, entries=""):
        return settled(self.state(entries))

    def due(self, entries=""):
        state = self.state(entries)
        return f"{state.asked} {state.due}"

    def match(self, **options):
        match = Match.new(position=Sketch(**self.sketch), ruleset=Ruleset(**self.rules), **options)
        if self.said:
            match.enter(*self.said)
        return match


def _check(ruling, says, uses):
    assert says is None or says in ruling.message
    if uses is not None:
        first, *others = uses.split()
        assert (ruling.rule, set(ruling.rules[1:])) == (first, set(others))
    return ruling


def squares(state, side):
    return sorted(map(str, state.teams[side]))


# Home's striker has the ball in midfield.
OPEN = Scene(home="4A2@g9 4C2@j9", away="3D2@g14", ball="g9", turn="home", points=7)
BEFORE = OPEN.but(points=None)
# Away's midfielder is about to challenge home's; both have their bonus of 2.
DUEL = Scene(home="4C2@g11", away="4C2@g12 5T1@h11", ball="g11", turn="away", points=5)
CONTRAST = DUEL.then("contrast g12")
# Home's striker and away's keeper both have their bonus of 2.
STRIKER = Scene(home="4A2@g19", ball="g19", turn="home", points=7)
SHOT = STRIKER.then("shoot g23")
THROW_IN = Scene(
    home="3D2@b8 4C2@d12 4C2@f9 5T1@m3",
    away="5T1@c8 4A2@a4 4C2@h12 3D2@h18",
    ball="b8",
    turn="away",
    points=5,
).then("contrast c8; play palla-fuori")
CORNER = Scene(
    home="3D2@e1 3D2@h6 4C2@h10 5T1@m5 5T1@b12",
    away="4A2@e2 4C2@h3 5T1@b9 5T1@m9 3D2@f18 3D2@i18",
    ball="e1",
    turn="away",
    points=5,
).then("contrast e2; play palla-fuori")
GOAL_KICK = Scene(home="3D2@g4", away="4A2@i2", ball="g0", turn="home", restart="goal-kick")


def carrier_on(square, challenger):
    """Away challenges home's carrier there."""
    scene = Scene(
        home=f"3D2@{square}", away=f"4A2@{challenger}", ball=square, turn="away", points=5
    )
    return scene.then(f"contrast {challenger}")
