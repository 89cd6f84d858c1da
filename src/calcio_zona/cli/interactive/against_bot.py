"""A session against a bot: cards are dealt, dice are rolled, and idle stops are passed over."""

import os
from collections import Counter
from pathlib import Path
from random import Random

from rich.text import Text

from calcio_zona.bots import Bot, GreedyBot
from calcio_zona.bots.turns import decision, play_on
from calcio_zona.cli.interactive.session import COMMON, Session
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model import actions as a
from calcio_zona.model.cards import BASE
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    LINE_UP,
    OPTIONAL_STOPS,
    WINDOW,
    State,
)
from calcio_zona.notation.entries import Entry, entry_of
from calcio_zona.notation.reader import read_entry
from calcio_zona.referee import prompts
from calcio_zona.referee.match import Match

_QUIET = (
    "turn.order/ready",
    "turn.order/ended",
    "card.priority/no-card",
    "kickoff.squares/ready",
    "restart.order/ready",
)


class AgainstBot(Session):
    words = (*COMMON, "hint", "save")
    help_key = "session/help-play"

    def __init__(
        self, io: Terminal, match: Match, path: Path | None, side: Side, bot: Bot, set_up: bool
    ) -> None:
        super().__init__(io, match, path)
        self.side = self.viewer = side
        self.bot, self.set_up = bot, set_up
        self.hinted: a.Action | None = None

    def run(self) -> None:
        with self.changing() as match:
            self.play_on(match)
        self.loop()

    def play_on(self, match: Match) -> None:
        """Go on until the person has a real choice."""
        while True:
            play_on(match, {self.side.other: self.bot}, self._rng(match))
            if match.state.result is not None or self._is_choice(match.state):
                return
            match.enter(legal_actions(match.state)[-1])

    def _is_choice(self, state: State) -> bool:
        return (self.set_up or state.due is not LINE_UP) and len(legal_actions(state)) > 1

    def _rng(self, match: Match) -> Random:
        # From the record alone, so that a resumed match goes as it would have.
        return Random(f"{match.setup.seed}:bot:{len(match.history)}")

    def enter(self, text: str) -> None:
        if text:
            entry = self._own(read_entry(text, self.match.start.game))
        elif self.hinted is not None:
            entry = entry_of(self.hinted, self.match.state)
        elif self.match.state.due in OPTIONAL_STOPS:
            entry = Entry(a.DONE, self.side)
        else:
            super().enter(text)
            return
        with self.changing() as match:
            self.hinted = None
            self._make(match, entry)
            self.play_on(match)

    def _own(self, entry: Entry) -> Entry:
        """A person plays his own side, and chooses neither dice nor cards."""
        decree = entry.allow or not isinstance(entry.act, a.Action | None)
        if decree or isinstance(entry.act, a.Roll) or entry.card or entry.side is self.side.other:
            raise UsageError("session/not-yours")
        return entry._replace(side=self.side)

    def _make(self, match: Match, entry: Entry) -> None:
        """Make an entry, without letting it pass over a stop that is the bot's to answer."""
        if entry.act is None and match.state.due in OPTIONAL_STOPS:
            entry = Entry(a.DONE, self.side)
        while entry.act is not None:
            ruling = match.judge(entry, viewer=self.side)
            if not ruling or ruling.last.at == ruling.last.before:
                break
            count = len(match.history)
            match.enter(a.DONE)
            play_on(match, {self.side.other: self.bot}, self._rng(match))
            if any(ruled.entry.act != a.DONE for ruled in match.history[count:]):
                return  # something has happened that the person did not know when he typed
        self.ruling = match.enter(entry)

    def offers(self, action: a.Action, state: State) -> bool:
        return state.asked is self.side and not isinstance(action, a.Roll)

    def is_news(self, why: str) -> bool:
        return why not in _QUIET

    def status(self) -> list[Text]:
        """Short, and to the person: on 24 lines the bot's turn needs the room."""
        state, voice = self.match.view(self.side), self.match.voice
        if state.result is not None:
            return [Text(voice("session/over", score=state.score), "bold")]
        counts = Counter(map(voice.card, state.hand(self.side)))
        hand = [name if n == 1 else f"{n} {name}" for name, n in counts.items()]
        lines = [Text(voice("session/hand", names=hand)), Text(self._choice(state), "bold")]
        return [Text(voice(f"session/welcome-{self.side}"))] * (self.news_from == 0) + lines

    def _choice(self, state: State) -> str:
        voice, actions = self.match.voice, legal_actions(state)
        if state.due is BEFORE_ROLL:
            # Only what cannot wait for the dice.
            first = [Entry(x) for x in actions if isinstance(x, a.Draw) or _is_base(state, x)]
            return voice("session/roll-or" if first else "session/roll", entries=first)
        if state.due is WINDOW:
            return voice("session/card", entries=[Entry(x) for x in actions if x != a.DONE])
        due = voice(
            "due/example", due=prompts.due(state, voice), entry=prompts.example(state, True)
        )
        return f"{due} {voice('session/enter-skips')}" if state.due in OPTIONAL_STOPS else due

    def do_undo(self, _: str) -> None:
        """Back to the person's last choice."""
        with self.changing() as match:
            mine = [
                number
                for number, ruled in enumerate(match.history)
                if ruled.entry.side is self.side
                and not ruled.entry.is_roll
                and self._is_choice(ruled.before)
            ]
            if not mine:
                raise UsageError("session/nothing-to-undo")
            match.undo(len(match.history) - mine[-1])
            self.ruling = self.hinted = None

    def do_hint(self, _: str) -> None:
        if self.match.state.result is not None:
            raise UsageError("match.length/over", score=self.match.state.score)
        self.hinted = decision(self.match, GreedyBot(), self._rng(self.match))
        self.notify(Text(self.io.voice("session/hint", entry=Entry(self.hinted)), "yellow"))

    def do_save(self, name: str) -> None:
        if not name and self.path is None:
            raise UsageError("session/save-where")
        if name:
            path = Path(os.path.expanduser(harmless(name)))  # noqa: PTH111 (pathlib's can raise)
            self.match.save(path, overwrite=False)
            self.path = path
        self.io.say(self.io.voice("session/saved", path=self.path))


def _is_base(state: State, action: a.Action) -> bool:
    return isinstance(action, a.Play) and state.game.deck_of(action.card) == BASE
