"""The first state of a match, and the state of a position that someone describes."""

from collections.abc import Sequence

from calcio_zona.model.cards import SEEN_BY_ALL, UNLISTED, CardCopy
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Mark, Team
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import HOME, SIDES, Pair, Side
from calcio_zona.model.state import BEFORE_ROLL, Clock, State, Turn, mask_of
from calcio_zona.rules.base import card_play, hands, kick_off, turn

Benches = tuple[tuple[Mark, ...], tuple[Mark, ...]]


def opening_hand(game: Game, starters: Sequence[Mark]) -> tuple[str, ...]:
    """Return the deck of each opening card, or "" where the coach picks the deck."""
    return tuple(game.folded(Point.OPENING_HAND, (), starters))


def starters_fault(game: Game, marks: Sequence[Mark], only: Rule | None = None) -> Verdict | None:
    """Return the first refusal of a line-up: by any rule, or by `only` or its replacement."""
    hooks = game.plain.at(Point.FORBIDS_STARTERS)
    faults = (hook.function(game, marks) for hook in hooks if only is None or hook.rule == only.id)
    return next((fault for fault in faults if fault is not None), None)


def empty_state(game: Game, teams: tuple[Team, Team], benches: Benches, clock: Clock) -> State:
    """Return a state before any turn, with these teams, full decks and empty hands."""
    return State(
        game=game,
        due=BEFORE_ROLL,
        asked=HOME,
        turn=HOME,
        number=0,
        points=None,
        acted=False,
        this_turn=Turn(),
        ball=game.pitch.kick_off_squares(HOME)[0],
        teams=Pair(teams),
        masks=(mask_of(teams[0]), mask_of(teams[1])),
        benches=Pair(benches),
        substitutions=Pair((0, 0)),
        hands=((), ()),
        decks=tuple(
            (CardCopy(deck),) * sum(c.copies for c in kinds) for deck, kinds in game.decks.items()
        ),
        deals=(),
        toss=None,
        duel=None,
        score=Pair((0, 0)),
        clock=clock,
        result=None,
    )


def start(state: State, kicker: Side | None) -> State:
    """Line both sides up and queue the opening cards. There is a toss unless `kicker` is given."""
    draft = Draft(state)
    game = state.game
    deals = []
    kick_off.line_up(draft, None)
    for side, team in zip(SIDES, state.teams, strict=True):
        deals += [(side, deck) for deck in opening_hand(game, [man.mark for man in team])]
    draft.deals = tuple(sorted(deals, key=lambda deal: not deal[1]))  # any picks come last
    draft.turn = kicker or HOME
    draft.toss = (None, None) if kicker is None else None
    kick_off.go_on(draft)
    return draft.freeze()


def stacked(state: State, deck: str, names: Sequence[str]) -> State:
    """The state with those cards on top of a deck, in order, where nobody has seen them."""
    decks = list(state.decks)
    index = state.game.deck_index[deck]
    decks[index] = (*(CardCopy(deck, name) for name in names), *decks[index][len(names) :])
    return state._replace(decks=tuple(decks))


# Each of these changes one thing, so that a sketch can be built up outside the engine.


def with_team(state: State, side: Side, team: Team) -> State:
    draft = Draft(state)
    draft.field(side, team)
    return draft.freeze()


def with_turn(state: State, side: Side, points: int | None) -> State:
    """Begin a turn for a side. With `points`, the turn's dice count as already rolled."""
    draft = Draft(state)
    turn.begin(draft, side)
    if points is not None:
        turn.start_spending(draft, points)
    return draft.freeze()


def with_action_made(state: State) -> State:
    draft = Draft(state)
    turn.act(draft, 0)
    return draft.freeze()


def with_card(state: State, side: Side, name: str, played: bool) -> State:
    """Move a card from its deck to a side's hand, or count it as `played` this turn.

    `name` may be a deck's name, which stands for an unknown card of that deck.
    """
    draft = Draft(state)
    deck = state.game.deck_of(name)
    copy = hands.take_from_deck(draft, deck, None if name == deck else name)
    if played:
        card = state.game.cards.get(name) or UNLISTED._replace(name=name, deck=name)
        hands.put_under(draft, copy._replace(seen=SEEN_BY_ALL if copy.name else 0))
        for_the_turn = name != deck and card_play.is_turn_card(state, card)
        card_play.count_as_played(draft, side, card, for_the_turn)
    else:
        hands.add(draft, side, copy)
    return draft.freeze()
