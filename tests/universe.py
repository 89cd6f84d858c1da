"""Every action worth asking `check` about, found without the engine's own listing."""

from itertools import combinations_with_replacement

from calcio_zona import (
    Contrast,
    Cross,
    Deal,
    Done,
    Draw,
    End,
    Move,
    Pass,
    Place,
    Play,
    Roll,
    Shoot,
    Sign,
    Square,
    Sub,
    Taker,
    check,
    legal_actions,
)


def universe(state):
    game, pitch = state.game, state.game.pitch
    squares = [Square.at(f, r) for f in range(pitch.files) for r in range(pitch.ranks + 2)]
    own = [man.square for man in state.teams[state.asked]]
    men = [*own, state.teams[state.asked.other][-1].square, state.ball]
    names = [*game.cards, *game.decks]
    yield from (Done(), End(), Deal(), *map(Deal, names), *map(Draw, names))
    yield from (Roll(total, sign) for total in range(26) for sign in (None, *Sign))
    yield from (
        kind(square) for kind in (Pass, Cross, Shoot, Contrast, Taker) for square in squares
    )
    yield from (Play(name, square) for name in names for square in (None, *men))
    # Every pair of squares only where such an action could be due; elsewhere a sample.
    for kind, stops in ((Move, {"spend"}), (Place, {"line-up", "free-moves"})):
        targets = squares if state.due in stops else squares[::17]
        yield from (kind(source, target) for source in men for target in targets)
    marks = {*game.starters, *game.reserves, *game.liberos}
    yield from (Sub(square, mark) for square in men for mark in marks)
    if state.due == "before-roll":
        payments = list(combinations_with_replacement(names, 3))
        yield from (
            Sub(square, mark, pay) for square in men for mark in game.liberos for pay in payments
        )


def plain(action):
    """A payment is listed once, whatever its order."""
    return (
        Sub(action.square, action.mark, tuple(sorted(action.pay)))
        if isinstance(action, Sub)
        else action
    )


def assert_listed_exactly_when_accepted(state):
    listed = legal_actions(state)
    spelled = list(listed)
    assert [listed[n] for n in range(len(listed))] == spelled
    assert len(set(map(plain, spelled))) == len(spelled)
    assert set(map(plain, spelled)) == {
        plain(action) for action in universe(state) if check(state, action)
    }
