"""Whom some words name: `Bari`, `h12`, `il portiere del Bari`, `the striker on g19`, `4A2`."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.model.errors import AmbiguousEntry, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.notation import vocabulary
from calcio_zona.notation.word_stream import (
    VERBS,
    Phrases,
    WordStream,
    card_phrases,
    is_mark,
    is_square,
    role_phrases,
)
from calcio_zona.sentences import notation_text


class Who(NamedTuple):
    """A side, a footballer or nobody. Whoever is meant fits every part that was said."""

    words: str = ""  # as typed, for a message
    side: Side | None = None
    kind: str | None = None  # a role's letter, or a mark
    square: Square | None = None

    @property
    def is_footballer(self) -> bool:
        return self.kind is not None or self.square is not None

    def among(self, state: State, *groups: Iterable[Square]) -> Square:
        """Return his square, from the first group of squares on which anyone fits the words."""
        for group in groups:
            squares = [square for square in dict.fromkeys(group) if self._fits(square, state)]
            if len(squares) > 1:
                raise AmbiguousEntry(notation_text.WHICH, word=self.words, squares=squares)
            if squares:
                return squares[0]
        raise NotationError(notation_text.NOBODY_FITS, word=self.words)

    def _fits(self, square: Square, state: State) -> bool:
        man = state.at(square)
        return (
            man is not None
            and self.square in (None, square)
            and self.side in (None, state.side_at(square))
            and self.kind in (None, man.mark.role, man.mark)
        )


NOBODY: Final = Who()


class WhoReader(WordStream):
    """A line's words, with what is needed to tell whom they name.

    Attributes:
        subject: Who acts. He waits here until the verb takes him, so that he is never dropped.
        is_one_sided: Whether a role with no side is that of the side whose turn it is. It is not
            where the referee, or either coach, may be speaking.
    """

    def __init__(self, text: str, game: Game, sides: Phrases, state: State | None) -> None:
        super().__init__(text)
        self.game = game
        self.sides = sides
        self.state = state
        self.card_names = card_phrases(game)
        self.roles = role_phrases(game)
        self.subject = NOBODY
        self.is_one_sided = True

    @cached_property
    def position(self) -> State:
        """The position once the last dice have stood. A record is read without one."""
        if self.state is None:
            raise NotationError(notation_text.SPELL_OUT)
        return engine.settled(self.state)

    def who(self) -> Who:
        """Read a side, a footballer or both, if they come next."""
        self.skip_all(vocabulary.SMALL, self.sides, self.roles, self.card_names)
        start = len(self.read)
        side = self.take(self.sides)
        square = None
        self.skip_all(vocabulary.AFTER_SIDE, self.roles, self.card_names)
        kind = (
            self.word(notation_text.NO_MARK).upper()
            if is_mark(self.next)
            else self.take(self.roles)
        )
        if kind and side is None:
            side = self._owner()
        if self._at_his_square() if kind else is_square(self.next):
            square = self.square()
        if square and side is None:
            side = self._owner()
        return Who(" ".join(self.read[start:]), side, kind, square)

    def _owner(self) -> Side | None:
        """Read "del Bari" after a footballer."""
        start = len(self.read)
        if self.skip(vocabulary.OF):
            self.skip_all(vocabulary.SMALL, self.sides)
            if self.size_of(self.sides):
                return self.side()
        self.go_back(start)
        return None

    def _at_his_square(self) -> bool:
        """Whether "in g5" after a role tells where he stands. Else he is going there."""
        if self.next in vocabulary.AT and self.size_of(VERBS, after=2):
            return True
        words = self.left[1:2] if self.next in vocabulary.AT else self.left[:1]
        return any(man.square in words for team in self.position.teams for man in team)

    def side(self) -> Side:
        self.skip_all(vocabulary.FOR, self.sides)
        side: Side = self.need(self.sides)
        return side

    def take_subject(self) -> Who:
        who = self.subject
        self.subject = NOBODY
        return who

    def footballer(self, *, has_ball: bool = False) -> Square:
        """Return the square of the subject, or else of the footballer who is named next.

        `has_ball` is for a part that only the carrier can play, so that a role means him first.
        """
        if self.subject.is_footballer:
            who = self.take_subject()
        else:
            self.skip_all(vocabulary.LINKS | vocabulary.SMALL)
            start = len(self.read)
            who = self.who()
            if not who.is_footballer:
                self.go_back(start)
                return self.square()  # raises, and says what is wrong
        if who.square and who.kind is None and who.side is None:
            return who.square  # whether anybody is there is for the rules to say
        state = self.position
        teams = [[man.square for man in team] for team in state.teams]
        carrier = [state.ball] if has_ball else []
        own = teams[state.turn] if self.is_one_sided else []
        return who.among(state, carrier, own, chain(*teams))

    def side_of(self, who: Who) -> Side | None:
        """A footballer stands for his side only if he has the ball, or was in the last duel."""
        if not who.is_footballer:
            return who.side
        state = self.state or self.position
        involved = [state.ball, *(state.duel.squares if state.duel else ())]
        return state.side_at(who.among(state, involved))
