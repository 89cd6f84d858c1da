"""Turning short forms, such as `g9 g11`, into whole entries by the position's public facts.

Nothing is guessed: words that could mean two things are refused, and both meanings are shown.
"""

from contextlib import suppress
from functools import lru_cache
from typing import Final

from calcio_zona import engine
from calcio_zona.engine.queries import cross_way, next_question
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.errors import AmbiguousEntry, IllegalAction, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.lines import distance, star, steps, straight
from calcio_zona.model.plain_text import fold
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DEAL, SET_UP_STOPS, SPEND, TAKER, TOSS, Restart, State
from calcio_zona.notation import calls, card_names, splitting, vocabulary
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.on_the_pitch import Shorthand
from calcio_zona.notation.reader import Parsed, ShotResult, read
from calcio_zona.notation.word_stream import (
    A_SIDE,
    MAX_LINE,
    VERBS,
    Phrases,
    card_phrases,
    likeness,
    role_phrases,
    tokens,
)
from calcio_zona.notation.word_stream import SIDES as SIDE_WORDS
from calcio_zona.rules.base import contrast, restarts
from calcio_zona.rules.base.table_questions import About, open_question
from calcio_zona.sentences import in_words_text, notation_text

SideNames = tuple[str, str]
"""What home and away are called."""
UNNAMED: Final = ("", "")


def understand(text: str, state: State, names: SideNames = UNNAMED) -> list[Entry]:
    """Return the entries that some typed words mean: the action, and any cards named with it."""
    meanings = []
    errors = []
    for said in _readings(text, state, names):
        try:
            meanings.append(_spelled_out(said, state))
        except AmbiguousEntry:
            raise
        except NotationError as error:
            errors.append(error)
    if not meanings:
        raise errors[0]
    if any(entries != meanings[0] for entries in meanings):
        raise AmbiguousEntry(notation_text.TWO_WAYS, entries=[entries[-1] for entries in meanings])
    for entry in meanings[0]:
        _refuse_entry_in_reason(entry.reason, state.game)
    return meanings[0]


def _readings(text: str, state: State, names: SideNames) -> list[Parsed]:
    """Parse the words with `home` and `away` as the sides, and then with each team's own name."""
    typed = _phrase(text)
    spellings = [_spellings(name, state.game) for name in names]
    named = [side for side in SIDES if any(_phrase(each) in typed for each in spellings[side])]
    # With "Real" against "Real Città", a whole name counts for more than a word of the other.
    whole = [side for side in named if _phrase(names[side]) in typed]
    named = whole or named
    named.sort(key=lambda side: len(names[side]))  # the longer name's error is the one to tell
    found: list[Parsed] = []
    errors = []
    for sides in (SIDE_WORDS, *(_called(side, spellings[side]) for side in named)):
        try:
            said = read(text, state.game, sides, state)
        except NotationError as error:
            errors.append(error)
            continue
        resigns = isinstance(said, Entry) and isinstance(said.act, c.Resign | c.Won)
        if sides is SIDE_WORDS and (said.side is not None or resigns):
            return [said]  # `home` and `away` are themselves, whatever the sides are called
        found.append(said)
    if found:
        return found
    facts = errors[-1].facts
    if not named and "guess" in facts and not facts["guess"]:
        near = [each for own in spellings for each in own if likeness(facts["word"], fold(each))]
        facts["guess"] = next(iter(near), None)
    raise errors[-1]


@lru_cache(maxsize=64)
def _spellings(name: str, game: Game) -> tuple[str, ...]:
    """A side's name, and each word of it that means nothing else in an entry."""
    cards = card_phrases(game)
    taken = vocabulary.SMALL.union(vocabulary.LINKS, vocabulary.OF, vocabulary.GOALMOUTH)
    own = (
        word
        for word in tokens(name)
        if len(word) > 2 and word.isalpha() and word not in taken
        if not any(phrases.meaning([word]) for phrases in (VERBS, cards, role_phrases(game)))
        if not cards.abbreviated(word)
    )
    # "1. FC" starts as a numbered line does.
    return (name, splitting.undecorated(name), *own) if tokens(name) else ()


def _phrase(text: str) -> str:
    return f" {' '.join(tokens(text[:MAX_LINE]))} "


@lru_cache(maxsize=64)
def _called(side: Side, own: tuple[str, ...]) -> Phrases:
    """The words for the sides, and one side's own name too."""
    phrases = Phrases({**vocabulary.SIDES, side: (*vocabulary.SIDES[side], *own)}, A_SIDE)
    phrases.meanings |= SIDE_WORDS.meanings
    return phrases


def _refuse_entry_in_reason(reason: str, game: Game) -> None:
    """In `ref book g14: late; end`, the `end` may be an entry or a part of the reason."""
    for line in splitting.split_lines(f"reason {reason}")[1:]:
        try:
            read(line.text, game)
        except NotationError:
            continue
        raise AmbiguousEntry(notation_text.ENTRY_IN_REASON, word=line.text)


def _spelled_out(said: Parsed, state: State) -> list[Entry]:
    if isinstance(said, calls.Call):
        return [calls.award(said, state)]
    if isinstance(said, ShotResult):
        return [_winner_of_the_shot(said, state)]
    if isinstance(said, Entry):
        if isinstance(said.act, c.SetPoints) and said.act.points >= 0:
            question = next_question(state)
            if question is not None and question.about is About.POINTS:
                return [Entry(a.Roll(said.act.points))]  # as for dice, cards add to it
        if not isinstance(said.act, a.Contrast):
            return [said]
        said = Shorthand(
            a.Contrast, (said.act.square,), (), False, said.side, said.allow, said.reason
        )
    # Whatever is done on the pitch lets the last dice stand.
    state = engine.settled(state)
    entry = _on_the_pitch(said, state)._replace(allow=said.allow, reason=said.reason)
    runner = entry.act.source if isinstance(entry.act, a.Move) else state.ball
    side = entry.side or state.turn
    before = []
    after = []
    for card in said.cards:
        play = a.Play(card, runner if card_names.names_footballer(card, state.game) else None)
        if card_names.is_turn_card(card, state):
            before.append(Entry(play, side))
        else:
            after.append(Entry(play, side))
    return [*before, entry, *after]


def _winner_of_the_shot(said: ShotResult, state: State) -> Entry:
    """Turn `goal` or `saved` into a winner. It is refused where the dice decide the shot."""
    question = open_question(state) or next_question(state)
    if question is None or question.about is not About.SHOT:
        raise NotationError(in_words_text.NO_SHOT if state.game.words else notation_text.GOAL)
    winner = question.side if said.is_goal else question.side.other
    if said.side is winner.other:
        raise NotationError(in_words_text.OTHER_SHOOTER, side=question.side)
    return Entry(c.Won(winner))


def _on_the_pitch(said: Shorthand, state: State) -> Entry:
    if said.at_goal:
        said = said._replace(squares=(*said.squares, _goal_square(said, state)))
    verb = said.verb or _verb(said.squares, state)
    squares = said.squares
    if isinstance(verb, str):  # "kick"
        verb = a.Shoot if _is_goal(squares[-1], said.side or state.turn, state) else a.Pass
    if verb is a.Contrast:
        return _contrast(said, state)
    if verb is a.Taker and said.verb is None:
        return Entry(a.Taker(squares[0]), said.side)
    if verb in (a.Move, a.Place, a.Taker):
        return Entry(verb(*squares), said.side)
    *source, target = squares
    if source and source[0] != state.ball:
        raise NotationError(notation_text.NOT_THE_BALL, square=source[0], ball=state.ball)
    side = said.side or state.holder
    if said.verb is None and verb is a.Pass:
        return _pass_or_cross(target, side, state)
    return Entry(verb(target), side if source else said.side)


def _verb(squares: tuple[Square, ...], state: State) -> type:
    """Return the kind of action that squares with no verb mean. A lone square must be clear."""
    *source, target = squares
    if state.due in SET_UP_STOPS or state.due in (DEAL, TOSS):
        if source:  # going to the ball is taking the restart
            takes = target == state.ball and engine.check(state, a.Taker(source[0]))
            return a.Taker if takes else a.Place
        if state.due is TAKER or engine.check(state, a.Taker(target)):
            return a.Taker
    else:
        side = state.side_at(source[0]) if source else state.turn
        there = state.side_at(target)
        if side is not None and there is side.other and target == state.ball:
            return a.Contrast
        if side is not None and _is_goal(target, side, state):
            return a.Shoot
        if source in ([], [state.ball]) and target != state.ball and _must_be_kicked(state):
            return a.Pass
        if source:
            passes = side and there is side and source[0] == state.ball != target
            return a.Pass if passes else a.Move
    raise NotationError(notation_text.ONE_SQUARE, square=target)


def _must_be_kicked(state: State) -> bool:
    """Whether the ball lies where a restart put it, and its taker may not run with it."""
    taker = state.at(state.ball)
    if state.restart is not Restart.CORNER or state.due is not SPEND:
        return restarts.must_pass(state)
    if state.this_turn.kicked or taker is None or taker.moved:
        return False
    beside = Squares(star(state.ball, 1))
    return not any(engine.check(state, a.Move(state.ball, square)) for square in beside)


def _is_goal(square: Square, attacker: Side, state: State) -> bool:
    return square in state.pitch.goals[attacker.other]


def _goal_square(said: Shorthand, state: State) -> Square:
    """Return the one square of the goal that a shot can reach, with any cards that go with it."""
    side = said.side or state.turn
    for card in said.cards:
        with suppress(IllegalAction):  # the card's own ruling will say why
            state = engine.perform(state, side, a.Play(card), None)
    goal = list(state.pitch.goals[side.other])
    open_ = [square for square in goal if engine.check(state, a.Shoot(square), side)]
    meant = open_ or [square for square in goal if straight(state.ball, square)] or goal
    if len(meant) > 1 and (open_ or said.allow):
        raise AmbiguousEntry(notation_text.WHICH_GOAL, squares=meant)
    return meant[0]  # if no shot is legal, the ruling on this one says why


def _pass_or_cross(target: Square, side: Side | None, state: State) -> Entry:
    """Return the pass or the cross, whichever is legal. If both are, the entry is ambiguous."""
    kicks = a.Pass(target), a.Cross(target)
    # An owner's rule may leave crosses unchecked, but that does not bring them to other restarts.
    if state.restart is not Restart.CORNER and not cross_way(state):
        return Entry(a.Pass(target), side)
    legal = [Entry(kick, side) for kick in kicks if engine.check(state, kick, side)]
    if len(legal) > 1:
        raise AmbiguousEntry(notation_text.TWO_WAYS, entries=legal)
    # If only a cross could reach the square, the refusal should be that of a cross.
    is_cross = straight(state.ball, target) is None and target in cross_way(state)
    if legal:
        return legal[0]
    return Entry(a.Cross(target) if is_cross else a.Pass(target), side)


def _contrast(said: Shorthand, state: State) -> Entry:
    """A contrast that names the challenger, the carrier, both or neither."""
    squares = said.squares
    ball = state.ball
    holder = state.holder
    if len(squares) == 2 and squares[1] != ball:
        raise NotationError(notation_text.NOT_THE_BALL, square=squares[1], ball=ball)
    side = said.side or state.turn
    if squares and (len(squares) == 2 or squares[0] != ball or holder is not side.other):
        return Entry(a.Contrast(squares[0]), said.side)
    if holder is not side.other:
        raise NotationError(notation_text.NO_CARRIER, side=side)
    everyone = [a.Contrast(man.square) for man in state.teams[side]]
    able = [Entry(each) for each in everyone if engine.check(state, each, side)]
    if contrast.REACH.id in state.game.words:  # anyone is accepted, but the nearest are meant
        least = min(distance(each.square, ball) for each in everyone)
        able = [Entry(each) for each in everyone if distance(each.square, ball) == least]
    if len(able) > 1:
        raise AmbiguousEntry(notation_text.TWO_WAYS, entries=able)
    if able:
        return able[0]._replace(side=said.side)
    if said.allow:
        raise NotationError(notation_text.NO_CHALLENGER)
    # Nobody can, and the ruling on the nearest says why.
    nearest = min(everyone, key=lambda each: steps(each.square, ball))
    return Entry(nearest, said.side)
