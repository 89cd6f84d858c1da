"""The match record: set-up, whole ruleset and entries. It replays with no random numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Final, NamedTuple

from calcio_zona import engine
from calcio_zona.engine import opening
from calcio_zona.engine.outside import Addition, gathered
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import ImpossiblePosition, RecordError, RulesNeeded
from calcio_zona.model.footballers import Mark
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import Clock, State
from calcio_zona.model.validation import Table, UserTable, WholeNumber, refuse_unknown, validated
from calcio_zona.notation.word_stream import WordStream
from calcio_zona.rules.base import hands
from calcio_zona.sentences import error_text, ruleset_text, saved_text
from calcio_zona.setup.first_state import new_game, read_length
from calcio_zona.setup.line_ups import impossible, reading, typed_marks
from calcio_zona.setup.sketches import Sketch, build
from calcio_zona.storage import files, integrity
from calcio_zona.storage.formats import DEFAULTS, FORMAT, WRITTEN

MAX_NAME: Final = 60
_TABLES: Final = ("setup", "ruleset", "position", "rules")
_KEYS: Final = ("format", "first_format", "check", "entries", *_TABLES)


@dataclass(frozen=True)
class Setup(UserTable):
    """How a match began."""

    home_name: str = ""
    away_name: str = ""
    date: str = ""  # as 2027-03-14
    event: str = ""
    length: str = ""
    seed: WholeNumber | None = None
    deal: bool = False  # the referee deals, and so knows both hands
    clock: bool = False  # match.stall applies
    kick_off: str = ""  # empty: there is a toss
    home: str = ""
    away: str = ""
    typed_marks: str = ""  # those that the user gave; any other is our guess
    home_hand: str = ""  # the opening cards of a dealt match
    away_hand: str = ""
    bot: str = ""  # in a match against a bot: its name and its side
    bot_side: str = ""
    id: str = field(default="", compare=False)  # random, from the first save; its copies share it

    def __post_init__(self) -> None:
        for key in ("home_name", "away_name", "event"):
            if len(getattr(self, key)) > MAX_NAME:
                raise ImpossiblePosition(error_text.VALUE_LONG, place=key, limit=MAX_NAME)
        if self.date and not _is_date(self.date):
            raise ImpossiblePosition(error_text.VALUE_DATE, place="date", word=self.date)
        if self.seed is not None and not 0 <= self.seed < 2**63:
            error = ImpossiblePosition(
                error_text.POSITION_RANGE, word=self.seed, least=0, most=2**63 - 1
            )
            raise ImpossiblePosition(error_text.AT, place="seed", cause=error)


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


class Record(NamedTuple):
    """All of a record except its entries. `text` is the file as read, with its comments."""

    setup: Setup
    ruleset: Ruleset
    position: Sketch | None = None
    text: str | None = None
    version: int = FORMAT  # the format of `text`
    table: Mapping[str, Any] = {}  # `text`, parsed

    @property
    def missing_settings(self) -> tuple[str, ...]:
        """The settings that its file should spell out, and does not."""
        if self.text is None:
            return ()
        expected = WRITTEN[self.version]
        if integrity.lacks_settings(self.table):
            expected = (*self.ruleset.settings, *expected)
        found = integrity.settings_in(self.table)
        return tuple(path for path in dict.fromkeys(expected) if path not in found)

    def first_state(self) -> State:
        setup = self.setup
        game = self.ruleset.game
        if self.position is not None:
            clock = Clock(read_length(game, setup.length), setup.clock)
            return build(self.position, game, [], clock, recorded=True)
        state = self.before_dealing()
        on_top: dict[str, list[str]] = {deck: [] for deck in game.decks}
        for side, hand in zip(SIDES, (setup.home_hand, setup.away_hand), strict=True):
            with reading(f"{side}_hand"):
                decks = [deck for to, deck in state.deals if to is side and deck]
                cards = WordStream(hand).cards(game) or decks
                if sorted(map(game.deck_of, cards)) != sorted(decks):
                    raise ImpossiblePosition(error_text.POSITION_HAND, decks=decks)
                for card in cards:
                    pile = on_top[game.deck_of(card)]
                    pile.append(card if card in game.cards else "")
                    if card in game.cards and pile.count(card) > game.cards[card].copies:
                        raise impossible(hands.exhausted(state, card))
        # They lie on the decks until the deal, which may follow the toss.
        for deck, pile in on_top.items():
            state = opening.stacked(state, deck, pile)
        return engine.opening_cards_dealt(state)

    @property
    def typed_marks(self) -> frozenset[Mark]:
        sketch = self.position or Sketch()
        return typed_marks(self.setup.typed_marks, sketch.home, sketch.away)

    def before_dealing(self) -> State:
        setup = self.setup
        return new_game(
            home=setup.home,
            away=setup.away,
            kick_off=setup.kick_off,
            length=setup.length,
            ruleset=self.ruleset,
            clock=setup.clock,
        )

    def begins_as(self, other: "Record") -> bool:
        mine = self.setup, self.ruleset, self.position
        return mine == (other.setup, other.ruleset, other.position)

    def with_setup(self, **changes: Any) -> "Record":
        return self._replace(setup=replace(self.setup, **changes))


def loads(text: str, path: files.FilePath, rules: Addition = ()) -> tuple[Record, list[str]]:
    """A record, and the lines of its entries, comments included. Errors name `path`.

    Of `rules`, it uses those that the record names.
    """
    table = files.parse_toml(text, path)
    with files.contents(path, RecordError):
        version = table.get("format")
        entries = table.get("entries", "")
        if isinstance(version, str):
            raise RecordError(error_text.VALUE_NUMBER, place="format", word=version)
        if type(version) is not int or version < 1:
            raise RecordError(saved_text.RECORD_FORMAT)
        if version > FORMAT:
            raise RecordError(saved_text.RECORD_NEWER, n=version, most=FORMAT)
        refuse_unknown(table, _KEYS, "", RecordError)
        first = table.get("first_format", version)
        if type(first) is not int or not 1 <= first <= version:
            error = RecordError(error_text.POSITION_RANGE, word=first, least=1, most=version)
            raise RecordError(error_text.AT, place="first_format", cause=error)
        if not isinstance(entries, str):
            raise RecordError(error_text.VALUE_TEXT, place="entries", word=entries)
        for key in _TABLES:
            if not isinstance(table.get(key, {}), dict):
                raise RecordError(error_text.VALUE_TABLE, place=key, word=table[key])
            if key not in table and key in ("setup", "ruleset"):
                raise RecordError(error_text.VALUE_MISSING, place=f"[{key}]")
        position = Sketch.from_dict(table["position"]) if "position" in table else None
        if isinstance(table["setup"].get("date"), date):  # written by hand, without quotes
            table["setup"]["date"] = table["setup"]["date"].isoformat()
        setup = validated(Setup, table["setup"], "setup", RecordError)
    outside = _outside_rules(table.get("rules", {}), rules)
    # A record that lacks these settings was played when a user's role cost nothing to field.
    free = {s.key: False for rule in outside for s in rule.settings if s.section == "call_ups"}
    settings = {"call_ups": free} | table["ruleset"] if free else table["ruleset"]
    with files.contents(path, RecordError):
        ruleset = Ruleset.from_dict(settings, outside, DEFAULTS[first])
    record = Record(setup, ruleset, position, text, version, table)
    return record, entries.removesuffix("\n").split("\n") if entries else []


def _outside_rules(named: Table, given: Addition) -> list[Rule]:
    """Pick the rules that a record names from those given. A record never loads code itself."""
    at_hand = {rule.id: rule for rule in gathered(given)}
    if missing := [rule for rule in named if rule not in at_hand]:
        sources = dict.fromkeys(str(named[rule]) for rule in missing)
        raise RulesNeeded(ruleset_text.OUTSIDE_NEEDED, rules=missing, sources=list(sources))
    return [at_hand[rule] for rule in named]
