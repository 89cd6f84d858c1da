from random import Random

from calcio_zona.engine.action_lists import Actions, Row
from calcio_zona.model.actions import Move, Sub
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.squares import Square, bits


def test_the_bits_of_a_mask_come_lowest_first():
    rng = Random(0)
    for size in (0, 1, 2, 5, 40, 300):
        places = sorted(rng.sample(range(2000), size))
        assert bits(sum(1 << place for place in places)) == tuple(places)
    assert bits(1 << 31 | 1 << 32) == (31, 32)


def test_a_row_gives_the_actions_of_each_mask_whatever_was_asked_before():
    rng, source, origin = Random(0), Square("g9"), Square("c2").number
    row, squares = Row(Move, source, origin), [Square.at(f, r) for r in (2, 3, 9) for f in (2, 7)]
    for _ in range(100):
        targets = sorted(rng.sample(squares, rng.randint(1, len(squares))))
        assert row.at(targets[-1].number - origin) == Move(source, targets[-1])
        mask = sum(1 << target.number - origin for target in targets)
        assert row.select(mask) == tuple(Move(source, target) for target in targets)
    assert len(row.recent) <= 16


def test_substitutions_come_by_substitute_then_footballer_then_payment():
    libero, winger = Mark.parse("4L2"), Mark.parse("4A2")
    men = tuple(Footballer(Square(square), winger) for square in ("g9", "b3"))
    many = tuple((f"card-{n}",) for n in range(300))  # more than are kept for one square
    for payments in (many, many[::-1], many[:1], ()):
        listed = Actions((), (), [(men, libero, payments), (men, winger, ((),))], ())
        expected = [Sub(man.square, libero, pay) for man in men for pay in payments]
        expected += [Sub(man.square, winger) for man in men]
        assert list(listed) == listed[:] == expected
