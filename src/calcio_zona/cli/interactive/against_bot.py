"""A session against a bot: cards are dealt, dice are rolled, and idle stops are passed over."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.text import Text

from calcio_zona.advice.hints import reason
from calcio_zona.bots import Bot, load_bot
from calcio_zona.bots.turns import seeded_decision
from calcio_zona.cli.interactive.session import COMMON, Session
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model import actions as a
from calcio_zona.model.cards import BASE
from calcio_zona.model.corrections import Resign
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.state import BEFORE_ROLL, OPTIONAL_STOPS, WINDOW, State
from calcio_zona.notation.entries import Entry, entry_of
from calcio_zona.notation.splitting import TypedEntry
from calcio_zona.referee import log, prompts
from calcio_zona.referee.coach import Coach
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.sentences import due_text, session_text, term_text


class AgainstBot(Session):
    words = (*COMMON, "hint", "save", "resign")
    help_sentence = session_text.HELP_PLAY

    def __init__(
        self, io: Terminal, match: Match, path: Path | None, side: Side, bot: Bot, set_up: bool
    ) -> None:
        super().__init__(io, match, path)
        self.side = self.viewer = side
        self.bot = bot
        self.set_up = set_up
        self.hinted: a.Action | None = None
        self.warned_at: int | None = None  # that the match is not saved, after so many entries

    def begin(self) -> None:
        if not self.match.history:
            way = term_text.RIGHT if (self.side is HOME) != self.flip else term_text.LEFT
            self.notices.append(self.io.text(session_text.WELCOME_AS[self.side], way=way))
        with self.changing():
            self.coach.play_on()

    @property
    def coach(self) -> Coach:
        return Coach(self.match, self.side, partial(seeded_decision, self.bot), self.set_up)

    def asked_at(self) -> State:
        return self.match.view()

    def go_on(self) -> None:
        """Enter plays the hint, or declines, or rolls."""
        if self.hinted is not None:
            self._take_turn([entry_of(self.hinted, self.match.state)])
        elif self.match.state.due in OPTIONAL_STOPS or self.coach.is_automatic:
            self._take_turn([Entry(a.DONE, self.side)])
        else:
            super().go_on()

    def enter(self, lines: Sequence[TypedEntry]) -> None:
        """One entry at a time, since the bot may answer any of them."""
        for line in lines:
            if line.text and not self._take_turn(self.coach.understand(line.text)):
                return
            if line.comment:
                with self.hold():
                    self.match.comment(line.comment)

    def _take_turn(self, entries: Sequence[Entry]) -> bool:
        """Make the entries of one thing typed. Returns whether the bot has kept quiet since."""
        with self.changing() as match:
            self.hinted = None
            count = self.recorded
            # The record may have been changed from elsewhere, and left at the bot's stop.
            if not self.coach.is_automatic or entries[0].act == Resign(self.side):
                self.ruling = self.coach.make(entries) or self.ruling
            self.coach.play_on()
        made = (ruled.entry for ruled in match.history[count:])
        return all(entry.side is not self.side.other or entry.act == a.DONE for entry in made)

    def offers(self, action: a.Action, state: State) -> bool:
        return state.asked is self.side and not isinstance(action, a.Roll)

    def is_routine(self, ruled: RuledEntry, *, last: bool) -> bool:
        passes = ruled.entry.act in (a.DONE, a.END) and ruled.before is ruled.at
        return passes or super().is_routine(ruled, last=last)

    def status(self) -> list[Text]:
        """The person's hand and choices, kept short so that the bot's turn fits on 24 lines."""
        state = self.match.view(self.side)
        voice = self.match.voice
        if state.result is not None:
            return [Text(voice(session_text.OVER, due=prompts.due(state, voice)), "bold")]
        counts = Counter(map(voice.card, state.hand(self.side)))
        hand = [name if n == 1 else f"{n} {name}" for name, n in counts.items()]
        return [Text(voice(session_text.HAND, names=hand)), Text(self._choice(state), "bold")]

    def _choice(self, state: State) -> str:
        voice = self.match.voice
        actions = legal_actions(state)
        if state.due is BEFORE_ROLL:
            # Only what cannot wait for the dice.
            first = [Entry(x) for x in actions if isinstance(x, a.Draw) or _is_base(state, x)]
            return voice(session_text.ROLL_OR if first else session_text.ROLL, entries=first)
        if state.due is WINDOW:
            return voice(session_text.CARD, entries=[Entry(x) for x in actions if x != a.DONE])
        example = prompts.typed(prompts.example(state, True), voice, short=True)
        due = voice(due_text.EXAMPLE, due=prompts.due(state, voice), entry=example)
        return f"{due} {voice(session_text.ENTER_SKIPS)}" if state.due in OPTIONAL_STOPS else due

    def do_undo(self, _: str) -> None:
        """Back to the person's last choice."""
        with self.hold():
            choice, *later = self.match.undo(self.coach.takeback())
        self.ruling = self.hinted = None
        sentence = session_text.UNDONE_BACK if later else session_text.UNDONE
        self.notify(self.io.text(sentence, text=log.named(self.match, choice, self.side)))

    def do_redo(self, _: str) -> None:
        """Forward to the person's next choice."""
        with self.changing():
            self.ruling = self.coach.redo()
            self.hinted = None
            self.coach.play_on()

    def do_hint(self, _: str) -> None:
        if self.match.state.result is not None:
            raise UsageError(session_text.NO_HINT)
        self.hinted = seeded_decision(load_bot("search"), self.match)
        why = reason(self.match.view(self.side), self.hinted, self.match.voice)
        rolls = self.hinted == a.DONE and self.match.state.due is BEFORE_ROLL
        entry = Entry(None if rolls else self.hinted)
        self.notify(self.io.text(session_text.HINT, "yellow", entry=entry, why=why))

    def do_quit(self, _: str) -> None:
        """Quit, but warn once if the match is under way and has not been saved."""
        at_risk = self.match.state.number > 1 and self.path is None and self.match.result is None
        if at_risk and self.io.interactive and self.warned_at != self.recorded:
            self.warned_at = self.recorded
            self.notify(self.io.text(session_text.QUIT_UNSAVED, "yellow"))
        else:
            self.running = False

    def do_resign(self, _: str) -> None:
        self._take_turn([Entry(Resign(self.side))])

    def do_save(self, name: str) -> None:
        if name:
            path = Path(os.path.expanduser(harmless(name)))  # noqa: PTH111 (pathlib's can raise)
            self.match.save(path, overwrite=False)
            self.path = path
        elif self.path is None:
            raise UsageError(session_text.SAVE_WHERE)
        self.notify(self.io.text(session_text.SAVED, path=self.path))


def _is_base(state: State, action: a.Action) -> bool:
    return isinstance(action, a.Play) and state.game.deck_of(action.card) == BASE
