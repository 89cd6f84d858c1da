"""A coach's seat, which the terminal and the page share.

A coach plays only his own side, at his own stops, with the dice and cards that the match gives him.
The match goes on by itself wherever he has no choice to make.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calcio_zona.engine.listing import listed
from calcio_zona.engine.queries import next_question
from calcio_zona.engine.views import view
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Resign, Spend, Won
from calcio_zona.model.errors import AmbiguousEntry, CalcioError, IllegalAction
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DICE_STOPS, LINE_UP, OPTIONAL_STOPS, State
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.shorthand import understand
from calcio_zona.referee import log
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.referee.rulings import Ruling
from calcio_zona.rules.base.open_results import takes_another_result
from calcio_zona.rules.base.table_questions import owes_a_cost, table_question
from calcio_zona.sentences import coach_text
from calcio_zona.setup.first_state import read_side
from calcio_zona.storage.records import Setup


class SeatError(CalcioError):
    """Something that a coach may not do from his seat."""


def bot_side(setup: Setup) -> Side | None:
    return read_side(setup.bot_side) if setup.bot else None


@dataclass(frozen=True)
class Coach:
    """One person's seat at a match. `bot` decides for the other side, if a bot plays it."""

    match: Match
    side: Side
    bot: Callable[[Match], a.Action] | None = None
    lines_up: bool = True  # if False, the coach keeps the usual line-up without being asked

    # The coach's entries

    def understand(self, text: str) -> list[Entry]:
        """Read one typed entry from the coach's view. A bare `resign` is his own resignation."""
        resignation = Entry(Resign(self.side))
        try:
            return understand(text, self.match.view(self.side), self.match.voice.names)
        except AmbiguousEntry as error:
            if resignation not in error.facts.get("entries", ()):
                raise
            return [resignation]

    def make(self, entries: Sequence[Entry]) -> Ruling | None:
        """Make the entries of one thing said, and return the ruling on the last that was made.

        An entry lapses if the other coach has something to say before its moment comes.
        """
        match = self.match
        if [entry.act for entry in entries] == [Resign(self.side)]:
            return match.enter(*entries)
        entries = list(map(self._own, entries))
        if match.state.result is None and match.state.asked is not self.side:
            raise SeatError(coach_text.WAIT, side=self.side.other)
        # From his own view, so that a refusal tells him nothing. Unrolled dice have no ruling yet.
        if entries[0].act is not None and not (judged := match.judge(*entries, viewer=self.side)):
            raise IllegalAction(judged.verdict, judged)
        ruling = None
        for entry in entries:
            if not self._go_to_moment_of(entry):
                break
            ruling = match.enter(entry)
            self._skip_idle_stops()
        return ruling

    def _own(self, entry: Entry) -> Entry:
        setup = self.match.setup
        if isinstance(entry.act, Won | Spend) and self._is_asked_for(entry.act):
            return entry
        if not isinstance(entry.act, a.Action | Resign | None) or entry.allow:
            raise SeatError(coach_text.NO_DECREE)
        if _author(entry) is self.side.other:
            raise SeatError(coach_text.OWN_SIDE, side=self.side)
        names_dice = isinstance(entry.act, a.Roll) and setup.seed is not None
        if (names_dice and not next_question(self.match.state)) or (entry.card and setup.deal):
            raise SeatError(coach_text.BY_CHANCE)
        return entry._replace(side=self.side)

    def _is_asked_for(self, answer: Won | Spend) -> bool:
        """Whether the match is waiting for this answer about a rule in words.

        A coach may give it in place of dice, or of their result where the rule may overrule them.
        """
        if isinstance(answer, Spend):
            return owes_a_cost(self.match.state)
        if takes_another_result(self.match.state):
            return True
        question = table_question(self.match.state)
        return question is not None and answer in question.answers

    def _go_to_moment_of(self, entry: Entry) -> bool:
        """Decline the coach's optional stops before an entry. Returns whether to make the entry."""
        match = self.match
        declined = False
        while self._is_asked and match.state.due in OPTIONAL_STOPS and self._comes_later(entry):
            match.enter(Entry(a.DONE, self.side))
            declined = True
            if not self._bot_declines_too():
                return False
        if declined and entry.act is None and match.state.due not in DICE_STOPS:
            return False  # with no dice ahead, `roll` only means "go on"
        return self._is_asked or (match.state.result is not None and not declined)

    def _comes_later(self, entry: Entry) -> bool:
        if entry.act is None:
            return True
        ruled = self.match.judge(entry, viewer=self.side).last
        return ruled.at != ruled.before

    def _bot_declines_too(self) -> bool:
        """Offer the bot its optional stops. Returns False as soon as the bot acts at one."""
        self._skip_idle_stops()
        while self._bot_is_asked and self.match.state.due in OPTIONAL_STOPS:
            if self._step().entry.act != a.DONE:
                return False
        return True

    # What goes on by itself

    @property
    def _is_asked(self) -> bool:
        state = self.match.state
        return state.result is None and state.asked is self.side

    @property
    def _bot_is_asked(self) -> bool:
        return self.bot is not None and self.match.state.result is None and not self._is_asked

    @property
    def is_automatic(self) -> bool:
        """Whether the next entry needs no person: a seeded roll, a bot's, or a forced one."""
        state = self.match.state
        if state.due in DICE_STOPS:
            return self.match.setup.seed is not None and not table_question(state)
        return self._bot_is_asked or self._forced(state) is not None

    def go_on(self) -> None:
        """Make automatic entries up to the first that is worth showing, such as a bot's move."""
        self._skip_idle_stops()
        while self.is_automatic:
            made = self._step()
            if made.entry.act != a.DONE and made.at.due is not LINE_UP:
                return

    def play_on(self) -> None:
        """Make automatic entries until a person has a choice."""
        while self.is_automatic:
            self.go_on()

    def _step(self) -> RuledEntry:
        """Roll the dice that are due, or else let the bot decide."""
        match = self.match
        said = "roll" if self.bot is None or match.state.due in DICE_STOPS else self.bot(match)
        made = match.enter(said).last
        self._skip_idle_stops()
        return made

    def _skip_idle_stops(self) -> None:
        while (action := self._forced(self.match.state)) is not None:
            self.match.enter(action)

    def _forced(self, state: State) -> a.Action | None:
        """The `done` or `end` of a stop at which there is nothing else to do.

        Skipping a card window would show that the coach holds no card for it, so only public facts
        are used. The exception is a person who plays a bot: his own hand counts, and `as_watched`
        hides the skipped stops from onlookers.
        """
        if state.result is not None or state.due in DICE_STOPS or takes_another_result(state):
            return None
        is_his = state.asked is self.side
        if is_his and state.due is LINE_UP and not self.lines_up:
            return a.DONE
        spared = is_his and self.bot is not None
        actions = listed(view(state, self.side if spared else None), every_payment=False)
        return actions[0] if len(actions) == 1 and actions[0] in (a.DONE, a.END) else None

    # Taking back

    def takeback(self) -> int:
        """Count the entries back to the coach's last choice. He may not undo the referee's."""
        for count, ruled in enumerate(reversed(self.match.history), 1):
            if _is_decree(ruled.entry):
                decree = log.named(self.match, ruled.entry, self.side)
                raise SeatError(coach_text.AFTER_DECREE, text=decree)
            if self._chose(ruled):
                return count
        raise SeatError(coach_text.NO_CHOICE_YET)

    @property
    def has_chosen(self) -> bool:
        return any(map(self._chose, reversed(self.match.history)))

    def _chose(self, ruled: RuledEntry) -> bool:
        entry = ruled.entry
        if _author(entry) is not self.side or (entry.is_roll and self.match.setup.seed is not None):
            return False
        return entry.act != self._forced(ruled.before)

    def redo(self) -> Ruling:
        """Make undone entries again, up to the coach's next choice."""
        ruling = self.match.redo()
        while self.match.redoable and self.is_automatic:
            self.match.redo()
        return ruling


def _is_decree(entry: Entry) -> bool:
    """Whether the referee made the entry. An answer about a rule in words counts as a coach's."""
    return entry.allow or not isinstance(entry.act, a.Action | Resign | Won | Spend | None)


def _author(entry: Entry) -> Side | None:
    return entry.act.side if isinstance(entry.act, Resign) else entry.side


def as_watched(match: Match) -> Match:
    """A match as far as an onlooker may follow it.

    Against a bot, play stops for a card only if the person holds one. So an onlooker is taken only
    to those moments at which it would stop whatever the person held.
    """
    if (bot := bot_side(match.setup)) is None:
        return match
    count = len(match.history)
    while count and not _stops_for_any_hand(match.view(None, count), bot.other):
        count -= 1
    return match.at(count)


def _stops_for_any_hand(state: State, person: Side) -> bool:
    if state.result is not None:
        return True
    if state.asked is not person or state.due in DICE_STOPS:
        return False
    actions = listed(state, every_payment=False)
    return any(not isinstance(action, a.Play | a.Done | a.End) for action in actions)
