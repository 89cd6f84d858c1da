"""Asking the other coach for a takeback, and telling each coach what came of it."""

from typing import NamedTuple

from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.referee import log
from calcio_zona.referee.coach import Coach
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.sentences import coach_text, scene_text
from calcio_zona.web import verdicts
from calcio_zona.web.choices import choice
from calcio_zona.web.errors import forbidden
from calcio_zona.web.wire import Messages, Notice


class TakebackRequest(NamedTuple):
    by: Side
    entries: list[RuledEntry]  # those that would go, which end the match's history
    history: list[RuledEntry]  # the whole of it, when he asked


class Takebacks:
    """One match's request, if it has one. `changes` counts all that alters a coach's screen."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.changes = 0
        self.asked: TakebackRequest | None = None
        self._outcomes: dict[Side, Sentence] = {}  # for each coach, what he is to be told

    def ask(self, coach: Coach) -> None:
        """A bot always agrees. A person is asked."""
        if self.asked is not None:
            raise forbidden(coach_text.TAKEBACK_PENDING)
        entries = self.match.history[-coach.takeback() :]
        self._close({})
        if coach.bot is None:
            self.asked = TakebackRequest(coach.side, entries, self.match.history.copy())
        else:
            self.match.undo(len(entries))

    def answer(self, side: Side, *, agrees: bool) -> None:
        if self.asked is None or self.asked.by is side:
            raise forbidden(coach_text.TAKEBACK_NONE)
        if agrees:
            self.match.undo(len(self.asked.entries))
        self._close(
            {side.other: coach_text.TAKEBACK_AGREED if agrees else coach_text.TAKEBACK_DECLINED}
        )

    def withdraw(self, side: Side) -> None:
        if self.asked is None or self.asked.by is not side:
            raise forbidden(coach_text.TAKEBACK_NONE)
        self._close({side.other: coach_text.TAKEBACK_WITHDRAWN})

    def follow_the_match(self) -> None:
        """A request is about the match as it stood, so it lapses when any entry changes."""
        # By identity, since a roll of 3 and 4 is equal to one of 5 and 2.
        if self.asked and [*map(id, self.match.history)] != [*map(id, self.asked.history)]:
            self._close(dict.fromkeys(SIDES, coach_text.TAKEBACK_LAPSED))

    def has_heard(self, side: Side) -> None:
        """A coach is told an outcome until he next makes an entry."""
        self._outcomes.pop(side, None)

    def _close(self, outcomes: dict[Side, Sentence]) -> None:
        self.asked = None
        self._outcomes = outcomes
        self.changes += 1

    def shown_to(self, side: Side) -> Messages:
        voice = self.match.voice
        if self.asked is not None:
            return {"question": self._question(self.asked, side)}
        if side not in self._outcomes:
            return {}
        return {"notice": voice(self._outcomes[side], side=side.other)}

    def _question(self, asked: TakebackRequest, side: Side) -> Notice:
        match = self.match
        voice = self.match.voice
        if side is asked.by:
            sentence = coach_text.TAKEBACK_WAITING
            answers = {"withdraw": coach_text.TAKEBACK_WITHDRAW}
        else:
            sentence = coach_text.TAKEBACK_QUESTION
            answers = {"agree": scene_text.OFFER_AGREE, "disagree": scene_text.OFFER_DISAGREE}
        choices = [choice(voice(label), request={"do": do}) for do, label in answers.items()]
        first, *later = log.log(match, side, len(match.history) - len(asked.entries))
        going = [first.message, *(line.message for line in later if not line.routine)]
        return {
            **verdicts.question(voice(sentence, side=side.other, n=len(going)), choices),
            "list": going,
            "own": side is asked.by,
        }
