"""The matches of a study. Each depends on the study's seed and its own number alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from calcio_zona import format_position, view
from calcio_zona.bots import Bot, load_bot, name_of
from calcio_zona.bots.turns import decide
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.corrections import Take
from calcio_zona.model.errors import BotError, NotationError
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.state import DICE_STOPS
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.entering import RuledEntry, Seeding, accepted, rule_on
from calcio_zona.referee.match import Match
from calcio_zona.sentences import study_text
from calcio_zona.setup import line_ups
from calcio_zona.simulation.outcomes import Outcome, outcome_of


@dataclass(frozen=True)
class Contender:
    """One of the two competitors in a `Study`.

    Attributes:
        bot: A bot's name, class or object. A class is made anew for each match.
        line_up: The starters, with any squares given as if the contender played at home.
        without: A card that is denied to the contender. Each copy goes back under its deck as it is
            drawn.
    """

    bot: str | Bot | type[Bot] = "greedy"
    line_up: str = ""
    without: str = ""

    @property
    def name(self) -> str:
        """What a report calls the bot."""
        return name_of(self.bot)


@dataclass(frozen=True)
class Study:
    """A series of matches between two contenders. Give it to `simulate`.

    Attributes:
        a: The contender that plays at home in odd-numbered matches.
        b: The other contender.
        ruleset: The rules to play under.
        length: When a match ends, such as "4 goals". The default is the ruleset's.
        seed: The number that, with a match's own number, fixes its dice and cards.
    """

    a: Contender = Contender()
    b: Contender = Contender()
    ruleset: Ruleset = DEFAULT
    length: str | None = None
    seed: int = 0

    def side_of_a(self, number: int) -> Side:
        """Return the side that contender A plays in match `number`."""
        return HOME if number % 2 else AWAY

    def check(self) -> None:
        """Raise now any error that would stop every match: a bad line-up, bot or card."""
        self.new_match(1)
        self.new_match(2)
        cards = self.ruleset.game.cards
        for contender in (self.a, self.b):
            load_bot(contender.bot)
            if (card := contender.without) and card not in cards:
                raise NotationError(study_text.CARD, word=card, guess=nearest(card, cards))

    def new_match(self, number: int) -> Match:
        """Return match `number`, counting from 1, as it stands before the toss."""
        a_is_home = self.side_of_a(number) is HOME
        home, away = (self.a, self.b) if a_is_home else (self.b, self.a)
        return Match.new(
            home=home.line_up,
            away=self._turned(away.line_up),
            home_name="A" if a_is_home else "B",
            away_name="B" if a_is_home else "A",
            length=self.length,
            seed=int(Random(f"{self.seed}:match:{number}").random() * 2**53),
            deal=True,
            clock=True,
            ruleset=self.ruleset.playable(),
        )

    def play(self, number: int) -> Match:
        """Play match `number` to its end, and return it as a `Match` that can be saved."""
        match = self.new_match(number)
        for ruled in self.entries(number):
            act = ruled.entry.act
            match.enter("roll" if act is None or ruled.entry.is_roll else act)
        return match

    def outcomes(self, numbers: range) -> list[Outcome]:
        """Play the matches with those numbers, and return the counts of each."""
        return [outcome_of(self.entries(number), self.side_of_a(number)) for number in numbers]

    def entries(self, number: int) -> Iterator[RuledEntry]:
        """Play match `number` and yield each entry, without the cost of keeping a record."""
        match = self.new_match(number)
        rng = Random(f"{self.seed}:bots:{number}")
        contenders = {self.side_of_a(number): self.a, self.side_of_a(number).other: self.b}
        bots = {side: load_bot(each.bot) for side, each in contenders.items()}
        denied = [Take(side, each.without) for side, each in contenders.items() if each.without]
        state = match.state
        seeding = Seeding(match.setup.seed, deals=True)
        while state.result is None:
            if held := [take for take in denied if take.card in state.hand(take.side)]:
                ruled = rule_on(state, Entry(held[0]), seeding)
            elif state.due in DICE_STOPS:
                ruled = rule_on(state, Entry(None), seeding)
                seeding = seeding._replace(rolls=seeding.rolls + 1)
            else:
                try:
                    action = decide(state, bots[state.asked], rng)
                except BotError as error:
                    seen = format_position(view(state, state.asked))
                    raise BotError(
                        study_text.IN_MATCH, n=number, cause=error, turn=state.number, position=seen
                    ) from error
                ruled = rule_on(state, Entry(action, state.asked), seeding)
            yield accepted(ruled)
            state = ruled.after

    def _turned(self, line_up: str) -> str:
        game = self.ruleset.game
        listed = line_ups.read_team(game, HOME, line_up, []) if line_up else []
        return " ".join(
            f"{mark}@{game.pitch.turned(square)}" if square else mark for mark, square in listed
        )
