"""A ruling: the answer, and how sure it is. Nothing is worded until someone reads it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Final

from calcio_zona import engine
from calcio_zona.engine import views
from calcio_zona.model.actions import Contrast, Draw, Move, Place, Play, Roll, Sub, Taker
from calcio_zona.model.basis import CUSTOM, PRINTED, PUBLISHED, STAND_IN, Basis
from calcio_zona.model.dice import FACES
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.events import note as note
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import Side
from calcio_zona.model.state import FREE_MOVES, Phase
from calcio_zona.notation.entries import Entry, write
from calcio_zona.referee import certainty, quoting
from calcio_zona.referee.as_json import position
from calcio_zona.referee.certainty import VerdictGist
from calcio_zona.referee.certainty_wording import except_for_ours, in_short, sureness
from calcio_zona.referee.entering import RuledEntry, rule_on
from calcio_zona.referee.what_if import Difference
from calcio_zona.rules.base import card_timing, ending, hands, turn
from calcio_zona.rules.base.totals import Total
from calcio_zona.rules.expansion import late_cards
from calcio_zona.sentences import ask_text, basis_text, in_words_text, notation_text, screen_text
from calcio_zona.text.voice import Voice

TOO_LATE_FOR_A_CARD: Final = (late_cards.WINDOW_RULE.id, card_timing.BASE_TIMING.id)


class Finding(ABC):
    """What a ruling on an entry and the answer to a question have in common."""

    game: Game
    voice: Voice
    legal: bool
    firm = False  # the entry is refused, and `ref allow` cannot overrule that

    @property
    @abstractmethod
    def rules(self) -> tuple[str, ...]:
        """Every rule used, the deciding one first."""

    @property
    @abstractmethod
    def differs_under(self) -> list[str]:
        """The readings under which the verdict would differ, such as "card_limit=per-deck"."""

    @property
    @abstractmethod
    def assumptions(self) -> Sequence[Event]:
        """What had to be taken on trust, as events. `assumed` has them in words."""

    @abstractmethod
    def text(self, voice: Voice) -> str:
        """Return the message as another voice words it, such as one in another language."""

    @property
    def rule(self) -> str:
        """The id of the rule that decides."""
        return self.rules[0]

    @property
    def basis(self) -> Basis:
        """Where the deciding rule comes from."""
        return self.game.basis(self.rule)

    @property
    def differences(self) -> Sequence[Difference[VerdictGist]]:
        """Each other value of our guesses and readings that would change the verdict."""
        return ()

    @property
    def turns_on(self) -> Sequence[str]:
        """The ids of the rules behind `differences` that are still our guesses or readings."""
        return [*dict.fromkeys(d.under.rule for d in self.differences if d.under.is_left_to_us)]

    @property
    def grounds(self) -> Sequence[str]:
        """The ids of the rules that count towards `certainty` without other values being tried.

        A legal entry uses many rules that decide nothing, and those are left out.
        """
        first, *others = self.rules
        switched = {switch.rules[0] for switch in self.game.ruleset.switches.values()}
        added = [rule for rule in others if self.game.rules[rule].basis is CUSTOM]
        return [
            first,
            *(rule for rule in (added if self.legal else others) if rule not in switched),
        ]

    def basis_of(self, rule: str) -> Basis:
        """Return a rule's basis as it bears on this verdict.

        A rule that the owner has partly set still counts as our guess if the verdict depends on a
        value that was left to us.
        """
        return self.game.rules[rule].basis if rule in self.turns_on else self.game.basis(rule)

    @cached_property
    def weakest(self) -> str:
        """The least certain rule that the verdict hangs on."""
        first, *others = self.grounds
        turning = (*self.turns_on, *(each.under.rule for each in self.differences))
        return max((first, *turning, *others), key=lambda rule: self.basis_of(rule).doubt)

    @property
    def certainty(self) -> Basis:
        """The basis of the least certain rule that the verdict depends on."""
        return self.basis_of(self.weakest)

    @property
    def unchecked(self) -> list[str]:
        """The rules in words that have a say, and that the referee can only quote."""
        return [rule for rule in self.rules if rule in self.game.words]

    @property
    def working(self) -> list[str]:
        """The arithmetic of any total that is more than its dice."""
        return []

    @property
    def message(self) -> str:
        """What happened, or why the entry is refused, in words."""
        return self.text(self.voice)

    @property
    def rests_on(self) -> list[dict[str, str]]:
        """The other rules that were used, each as a dict of `rule` and `basis`."""
        basis = self.basis_of
        rules = self._all_rules()
        if basis(self.rule) is self.basis:
            rules.remove(self.rule)
        return [{"rule": rule, "basis": str(basis(rule))} for rule in rules]

    def _all_rules(self) -> list[str]:
        """The rules used, and those of any reading that would change the outcome."""
        switches = self.game.ruleset.switches
        readings = (switches[each.partition("=")[0]].rules[0] for each in self.differs_under)
        return list(dict.fromkeys((*self.rules, *self.turns_on, self.weakest, *readings)))

    @property
    def assumed(self) -> list[str]:
        """A sentence for each thing that had to be taken on trust, such as an unseen card."""
        return list(dict.fromkeys(map(self.voice.tell, self.assumptions)))

    @property
    def how_sure(self) -> str:
        """One short sentence, with one way to overrule a guess."""
        return self.sureness(None)

    def sureness(self, way: str | None) -> str:
        """As `how_sure`, but naming `way` as the means to overrule. An empty `way` names none."""
        if self.unchecked and not self.certainty.is_ours:
            return self.voice(in_words_text.FOR_THE_TABLE)
        plain = in_short(self.voice, self.rule, self.game.rules[self.weakest], self.certainty, way)
        for under, outcome in self.differences:  # a reading that would turn it comes first
            if under.is_left_to_us and (choice := under.choice) and choice.supposing:
                said = self.voice(self._turned_to(outcome), text=Sentence(*choice.supposing))
                if self.certainty is STAND_IN:
                    return f"{said} {plain}"
                return f"{said} {self.voice(basis_text.LET_STAND, way=way)}" if way else said
        return plain

    def _turned_to(self, outcome: VerdictGist) -> Sentence:
        if outcome.legal != self.legal:
            return basis_text.IF_LEGAL if outcome.legal else basis_text.IF_REFUSED
        return basis_text.IF_LEFT_TO_US if outcome.is_left_to_us else basis_text.IF_OTHERWISE

    @property
    def why(self) -> str:
        """A full account of how sure the verdict is, with rules' ids, settings and switches."""
        bases = {rule: self.basis_of(rule) for rule in self._all_rules()}
        return sureness(self.voice, self.game, bases, self.differs_under, self.firm, self.weakest)

    def to_dict(self) -> dict[str, Any]:
        """Return the data that `--json` prints."""
        return {
            "legal": self.legal,
            "rule": self.rule,
            "basis": str(self.basis),
            "certainty": str(self.certainty),
            "message": self.message,
            "how_sure": self.how_sure,
            "why": self.why,
            "rests_on": self.rests_on,
            "differs_under": self.differs_under,
            "assumed": self.assumed,
            "unchecked": self.unchecked,
        }

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return f"{self.message}\n{self.how_sure}"

    def __repr__(self) -> str:
        verdict = "legal" if self.legal else "refused"
        return f"<{type(self).__name__} {verdict}: {self.rule} ({self.basis})>"


class Ruling(Finding):
    """The referee's answer about some entries. A ruling is truthy when they are legal.

    It is about the first refused entry, or else the last entry.

    Attributes:
        legal: Whether every entry is legal.
        entry: Which of the entries the ruling is about, counting from 1.
        verdict: The engine's `Verdict` on that entry.
        state: The state that the entries lead to.
        firm: Whether the entry is refused, and even the referee cannot allow it.
        kept: How many entries before a refused one stand, because they showed dice or cards.

    Examples:
        >>> ruling = judge("move g9 g14", home="4A2@g9", ball="g9", points=7)
        >>> ruling.legal, ruling.message
        (False, 'Too far: g9 to g14 is 5 squares, and this 4A2 has 4 left.')
    """

    def __init__(
        self,
        retrial: certainty.Retrial,
        voice: Voice,
        assumed: Sequence[Event] = (),
        typed_marks: Collection[Mark] = (),
    ) -> None:
        self.ruled = ruled = retrial.ruled
        self.voice = voice
        self._retrial = retrial
        self._assumed = assumed
        self._typed_marks = typed_marks
        self.last = ruled[-1]
        self.game = self.last.at.game
        self.verdict = self.last.verdict
        self.state = self.last.after
        self.legal = self.verdict.legal
        self.entry = len(ruled)
        self.said: object = self.last.entry  # as it was given
        self.kept = 0  # entries before a refused one that stand, as they showed dice or cards
        self.firm = self.verdict.firm

    @cached_property
    def events(self) -> tuple[Event, ...]:
        """What the entry did, and what follows if no card answers. No hidden card is named."""
        return tuple(story(self.last)[1] + following(self.last)) if self.legal else ()

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return engine.rules_used(self.events) if self.legal else self.verdict.rules

    @cached_property
    def differences(self) -> Sequence[Difference[VerdictGist]]:
        return self._retrial.turning(self.rules if self.legal else ())

    @cached_property
    def turns_on(self) -> Sequence[str]:
        said = self.events if self.legal else (self.verdict,)
        marks = certainty.guessed_marks(self.last, said, self._typed_marks)
        return [*dict.fromkeys([*marks, *super().turns_on])]

    @property
    def grounds(self) -> Sequence[str]:
        stands_alone = self.verdict.why is not None and self.verdict.why.under_any_reading
        return self.rules[:1] if stands_alone else super().grounds

    def sureness(self, way: str | None) -> str:
        if not self.legal and self.rule in self.game.words:
            return self.voice(in_words_text.TO_KEEP_TRACK)
        if not self.legal and self.unchecked and way:
            return self.voice(in_words_text.MAY_ALLOW, way=way)
        claim = super().sureness(way)
        if self.unchecked or self.certainty not in (PRINTED, PUBLISHED):
            return claim
        return except_for_ours(self.voice, self.game, claim, self.events)

    @cached_property
    def differs_under(self) -> list[str]:
        return self._retrial.differs_under()

    @cached_property
    def assumptions(self) -> Sequence[Event]:
        return [*self._assumed, *(fact for each in self.ruled for fact in _cards_assumed(each))]

    @property
    def unchecked(self) -> list[str]:
        return [] if self.is_slip else [own.id for own in quoting.bearing_on(self.last)]

    @property
    def earlier(self) -> list[RuledEntry]:
        """The entries of the match that came before those ruled on."""
        return [*self._retrial.history[: self._retrial.earlier]]

    @property
    def is_checked(self) -> bool:
        """Whether no sentence of the owner's could bear on the entry."""
        return not (self.unchecked or quoting.has_unplaced_rules(self.game))

    @property
    def headline(self) -> Sentence:
        """The verdict in a word or two. What nobody has checked is not called legal."""
        if not self.legal:
            return screen_text.ILLEGAL
        return screen_text.LEGAL if self.is_checked else in_words_text.NOT_REFUSED

    @cached_property
    def position(self) -> dict[str, Any]:
        """The public facts of `state`, as in the JSON."""
        return position(self.state)

    @property
    def is_slip(self) -> bool:
        """Whether the refused entry is surely mistyped, so that no rule is really in question."""
        if self.legal:
            return False
        if self.verdict.why in (ending.IS_OVER, turn.NOBODY):
            return True
        match self.last.entry.act:
            case Roll(total=total, faces=faces):
                no_dice_show = total < 1 or not set(faces).issubset(FACES)
                return no_dice_show or self.last.likely_meant is not None
            case Move(source, target) | Place(source, target):
                return source == target or self.last.at.at(source) is None
            case Contrast(square) | Taker(square) | Sub(square):
                return self.last.at.at(square) is None
        return self.verdict.why is hands.NAME_IT

    @property
    def working(self) -> list[str]:
        facts = (fact for event in self.events for fact in event.facts.values())
        totals = dict.fromkeys(fact for fact in facts if isinstance(fact, Total))
        return [f"{t.value} = {self.voice.total(t)}" for t in totals if t.value != t.dice]

    @property
    def allow(self) -> str | None:
        """The entry that would overrule this refusal, if it rests on our guess or reading.

        One of the owner's sentences may overrule any rule.
        """
        is_firm = self.legal or self.firm or self.is_slip
        can = not is_firm and (self.certainty.is_ours or self.unchecked)
        return write(self.last.entry._replace(allow=True), self.voice.lang) if can else None

    @property
    def how_sure(self) -> str:
        if self.legal and not self.unchecked and not self.is_checked:
            return f"{self.sureness(None)} {self.voice(in_words_text.OTHERS_UNCHECKED)}"
        if self.allow is None:
            return self.sureness(None)
        entry = self.last.entry._replace(allow=True)
        with suppress(NotationError):  # the side is left out where the entry shows it
            if rule_on(self.last.before, entry._replace(side=None)).entry.side is entry.side:
                entry = entry._replace(side=None)
        return self.sureness(f"`{write(entry, self.voice.lang)}`")

    def text(self, voice: Voice) -> str:
        quotes = quoting.quotes(self.last, self.earlier) if self.unchecked else []
        if self.legal:
            return voice.story(quoting.with_quotes(self.last, self.events, quotes))
        said = [voice.tell(self.verdict), *map(voice.tell, quotes)]
        if meant := self.last.likely_meant:
            said.append(voice(notation_text.LIKELY_MEANT, entry=meant))
        if self.last.entry.allow:
            said.append(voice(basis_text.RULING_CANNOT_ALLOW))
        if other := _others_card(self.last):
            said.append(voice(basis_text.RULING_OTHER_SIDE, side=other.side, entry=other))
        return " ".join(said)

    def to_dict(self) -> dict[str, Any]:
        extra = {"allow": self.allow, "position": self.position}
        return {"legal": self.legal, "entry": self.entry} | super().to_dict() | extra

    def _repr_svg_(self) -> str:
        from calcio_zona.render.svg import dispute_picture

        return dispute_picture(self)


def story(ruled: RuledEntry, viewers: Iterable[Side] = ()) -> tuple[list[Event], list[Event]]:
    """The events of the stops that an accepted entry passed over, and its own.

    A card is named as it is drawn only if its coach is among `viewers`.
    """
    passed: list[Event] = []
    events: list[Event] = []
    rule_on(ruled.before, ruled.entry, passed=passed, events=events)
    if _gives_up_free_moves(ruled):
        events.append(note(basis_text.RULING_FREE_MOVES_OVER))
    return passed, [e for e in events if e.facts.get("secret") in (None, *viewers)]


def _gives_up_free_moves(ruled: RuledEntry) -> bool:
    """Whether a draw, a substitution or a card has ended a restart's free moves.

    Few coaches expect that, so the ruling says so.
    """
    is_aside = isinstance(ruled.entry.act, Draw | Sub | Play)
    return is_aside and ruled.before.due is FREE_MOVES and ruled.at.due is not FREE_MOVES


def following(ruled: RuledEntry) -> list[Event]:
    """What rolled dice will lead to, while a card can still answer them."""
    events: list[Event] = []
    if ruled.after.duel is not None and ruled.after.duel.phase is Phase.ROLLED:
        engine.settled(ruled.after, events)
    return [note(basis_text.RULING_UNLESS), *events] if events else []


def passages(
    ruled: Sequence[RuledEntry], viewers: Sequence[Side], earlier: Sequence[RuledEntry] = ()
) -> Iterator[list[Event]]:
    """The events of each entry of a run, as they are told while play goes on."""
    before = [*earlier]
    for each in ruled:
        passed, events = story(each, viewers)
        # What the first entry passed over was told last time, as what would follow.
        told = events if each is ruled[0] else passed + events
        if each is ruled[-1]:
            told += following(each)
        yield quoting.with_quotes(each, told, quoting.quotes(each, before))
        before.append(each)


def _others_card(ruled: RuledEntry) -> Entry | None:
    """The same card as the other coach's entry, if it was too late for one and is legal for him."""
    if ruled.verdict.rule not in TOO_LATE_FOR_A_CARD or ruled.entry.side is None:
        return None
    other = ruled.entry._replace(side=ruled.entry.side.other)
    return other if rule_on(views.view(ruled.before, None), other).verdict else None


def _cards_assumed(ruled: RuledEntry) -> list[Event]:
    """A note for each card that an entry played from a hand that the referee cannot see."""
    side = ruled.entry.side
    cards = ruled.entry.cards_spent
    if side is None or not ruled.verdict:
        return []
    trusted = (c for c in cards if c in ruled.at.game.cards and c not in ruled.at.hand(side))
    return [note(ask_text.ASSUMED_HOLDS, side=side, card=card) for card in trusted]
