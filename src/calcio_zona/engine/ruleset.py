"""The ruleset: the rules in play, and a value for each of their settings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, make_dataclass, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Final
from zlib import crc32

from calcio_zona.engine import deck_lists, outside, overlay, own_words, standing_aside
from calcio_zona.engine.outside import Addition
from calcio_zona.engine.sections import Sections
from calcio_zona.model.cards import Decks
from calcio_zona.model.errors import LeftToTheTable, RulesetError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Section, Setting
from calcio_zona.model.validation import Table, UserTable, refuse_unknown, validated
from calcio_zona.model.words import Topic
from calcio_zona.rules.base import pitch, squads
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.sentences import in_words_text, ruleset_text

_MOST_NAMED: Final = 6  # rules, in one message


class Ruleset(Sections):
    """The rules in play, and a value for each of their settings. A ruleset is immutable.

    Give only what differs from the defaults, section by section. Each section is then an attribute,
    as in `ruleset.pitch.files`. An unknown key or an impossible value raises `RulesetError`.

    Args:
        rules: Rules of your own, as for `with_rules`.
        defaults: The defaults that held when an older record was made. A value that equals its
            default does not make its rule custom.
        **sections: The values to change, as in a ruleset file.

    Attributes:
        rules: Every rule in play, by id.
        book: The built-in rules, by id.
        outside: The rules that were added from Python.
        words: The text of each of the owner's sentences, by id. `words.on(topic)` lists those
            on a topic, and `words.replaces(rule)` tells whether one turns off a rule of ours.
        as_well: Those of `words` that stand beside our rules.
        in_words: The others, which replace a rule of ours or say what a card does.
        settings: Every `Setting`, by its path, such as "pitch.files".
        values: The value of each setting, by its path.
        defaults: The default of each setting, by its path.
        effects: Every card `Effect`, by name.
        decks: Each deck's name, with its kinds of card.
        confirmed: The rules and settings that the owner has checked against the box.
        guessed: The rules and settings that remain our guesses, although the ruleset gives them.

    Examples:
        >>> ruleset = Ruleset(pitch={"files": 16})
        >>> ruleset.pitch.files, ruleset.changes()
        (16, {'pitch': {'files': 16}})
    """

    book: ClassVar[Mapping[str, Rule]] = BUILT_IN

    def __init__(
        self,
        *,
        rules: Addition = (),
        defaults: Table | None = None,
        **sections: Table | Decks,
    ) -> None:
        self.outside: Final = outside.gathered(rules)
        self._every_rule: Final = (*self.book.values(), *self.outside)  # the replaced ones too
        self._coded: Final = {rule.id: rule for rule in self._every_rule}
        self.settings: Final = _settings_of(self._every_rule)
        self.effects: Final = {e.name: e for rule in self._every_rule for e in rule.effects}
        self._older: Final = defaults or {}
        self.defaults: Final = {
            path: _frozen(self._older.get(setting.section, {}).get(setting.key, setting.default))
            for path, setting in self.settings.items()
        }
        known = dict.fromkeys(setting.section for setting in self.settings.values())
        refuse_unknown(sections, [*known, "decks", "box", *own_words.SECTIONS], "", RulesetError)
        values = dict(self.defaults)
        for name in known:
            values |= self._read(name, sections.get(name, {}), values)
        self.values: Final = MappingProxyType(values)
        self.words: Final = own_words.read(sections, self._coded)
        self.as_well: Final = self._sentences(as_well=True)
        self.in_words: Final = self._sentences(as_well=False)
        marks = (*values[squads.STARTERS.path], *values[squads.BENCH.path])
        self._worded: Final = standing_aside.worded_rules(
            self.words, self._coded, (Mark.parse(mark).role for mark in marks)
        )
        self.rules: Final = MappingProxyType(self._coded | self._worded)
        self.confirmed, self.guessed = self._box(sections.get("box", {}))
        self._printed: Final = deck_lists.brought_by(self.book.values(), self.outside)
        older = self._older.get("decks")
        self._default_decks: Final = (
            deck_lists.read(older, (), self.effects) if older else self._printed
        )
        self.decks: Final = deck_lists.with_their_cards(
            deck_lists.read(sections.get("decks", {}), self._default_decks, self.effects),
            self.outside,
        )
        self._check()

    def _sentences(self, *, as_well: bool) -> Mapping[str, str]:
        rules = self.words.rules.values()
        return MappingProxyType({rule.id: rule.text for rule in rules if rule.as_well is as_well})

    def _read(self, section: str, table: Any, values: Table) -> dict[str, Any]:
        """Return a section's values by path. A table of defaults skips pydantic, which is slow."""
        own = {s.key: s for s in self.settings.values() if s.section == section}
        given = dict(table) if isinstance(table, Mapping) else table
        usual = {key: _plain(values[setting.path]) for key, setting in own.items()}
        if not isinstance(given, dict) or not all(
            k in usual and _same(v, usual[k]) for k, v in given.items()
        ):
            read = validated(_schema(tuple(own.values())), _plain(given), section, RulesetError)
            given = {key: getattr(read, key) for key in given}
        found = {own[key].path: _frozen(value) for key, value in given.items()}
        derived = (s for key, s in own.items() if key not in given)
        return found | {
            s.path: s.unless_given({**values, **found}) for s in derived if s.unless_given
        }

    def _box(self, table: Any) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Read `[box]`: the names that the owner has confirmed, and those that remain guesses."""
        if not table or table == {"confirmed": []}:
            return (), ()
        given = validated(_Box, _plain(table), "box", RulesetError)
        confirmed, guessed = (
            tuple(sorted({each.strip().lower() for each in listed}))
            for listed in (given.confirmed, given.guessed)
        )
        names = {
            "box.confirmed": confirmed,
            "box.guessed": [each.partition(" ")[0] for each in guessed],
        }
        for place, listed in names.items():
            for name in listed:
                if name not in self.rules and name not in self.settings:
                    guess = nearest(name, self.rules)
                    raise RulesetError(ruleset_text.NO_RULE, place=place, word=name, guess=guess)
        return confirmed, guessed

    def _check(self) -> None:
        if self.values[pitch.MAP.path]:
            for path, value in self.values.items():
                is_a_size = path.startswith("pitch.") and path != pitch.MAP.path
                if is_a_size and value != self.defaults[path]:
                    raise RulesetError(ruleset_text.MAP_AND_SIZE, place=path)
        for check in self.game.plain.at(Point.CHECKS):
            check.function(self.game)

    @cached_property
    def game(self) -> Game:
        """This ruleset compiled for play. Equal rulesets share one."""
        return _compiled(self)

    def _section(self, section: str) -> Section:
        values = vars(self).get("values", {})
        found = {p.partition(".")[2]: v for p, v in values.items() if p.startswith(f"{section}.")}
        if section == "box":
            return Section({"confirmed": self.confirmed, "guessed": self.guessed})
        if not found:
            raise AttributeError(section)
        vars(self)[section] = made = Section(found)
        return made

    if not TYPE_CHECKING:  # a type checker knows only `Sections`, so it reports a misspelt name
        __getattr__ = _section

    @classmethod
    def from_dict(
        cls, table: Table, rules: Addition = (), defaults: Table | None = None
    ) -> "Ruleset":
        """Make a ruleset from a table of sections, such as a parsed TOML file."""
        refuse_unknown(table, {*table} - {"rules", "defaults"}, "", RulesetError)
        return cls(rules=rules, defaults=defaults, **table)

    def to_dict(self) -> dict[str, Any]:
        """Return every value, in the form that `from_dict` reads."""
        table: dict[str, Any] = {}
        for setting in self.settings.values():
            table.setdefault(setting.section, {})[setting.key] = _plain(self.values[setting.path])
        table["readings"] = table.pop("readings")
        table["decks"] = deck_lists.as_tables(self.decks)
        table["box"] = {"confirmed": [*self.confirmed]}
        if self.guessed:
            table["box"]["guessed"] = [*self.guessed]
        return table | {name: dict(s) for name in own_words.SECTIONS if (s := getattr(self, name))}

    def changes(self) -> dict[str, Any]:
        """Return only the values that differ from the defaults, in the form of `to_dict`."""
        ours = self.to_dict()
        usual = type(self)(rules=self.outside, defaults=self._older).to_dict()
        changed = {
            name: {key: v for key, v in section.items() if v != usual.get(name, {}).get(key)}
            for name, section in ours.items()
        }
        return {name: section for name, section in changed.items() if section}

    def with_settings(self, **sections: Table) -> "Ruleset":
        """Return a copy with some values changed.

        Examples:
            >>> Ruleset().with_settings(shot={"range": 8}).shot.range
            8
        """
        table = self.changes()
        for name, section in sections.items():
            table[name] = {**table.get(name, {}), **section}
        return self.from_dict(table, self.outside, self._older)

    def with_readings(self, *settings: str) -> "Ruleset":
        """Return a copy that reads the leaflet differently, as in "card_limit=per-deck"."""
        pairs = (setting.lower().partition("=") for setting in settings)
        readings = {name.strip().replace("-", "_"): value for name, _, value in pairs}
        return self.with_settings(readings=readings) if readings else self

    def with_rules(self, *rules: Addition) -> "Ruleset":
        """Return a copy with rules added. A rule replaces any other that has its id.

        Each argument may be a `Rule`, a card's `Effect`, a module that makes some, or a list of
        these.
        """
        return self.from_dict(self.changes(), (*self.outside, *rules), self._older)

    @property
    def unplayable(self) -> list[str]:
        """The rules of play that are given in words, and that no bot can follow."""
        beyond_play = self.words.on(Topic.BOX, Topic.TOURNAMENTS)
        return [rule.id for rule in self.words.rules.values() if rule not in beyond_play]

    def playable(self) -> "Ruleset":
        """Return this ruleset if bots can play all of it, or else raise `LeftToTheTable`."""
        if rules := self.unplayable:
            shown = [*rules[:_MOST_NAMED], "..."] if len(rules) > _MOST_NAMED else rules
            raise LeftToTheTable(in_words_text.NO_BOTS, rule=rules[0], rules=shown)
        return self

    def with_guesses(self) -> "Ruleset":
        """This ruleset with our own rules in place of those in words, so that bots can play it.

        A footballer whose role only the words explain becomes a midfielder.
        """
        return self._guessed_at if self.words else self

    @cached_property
    def _guessed_at(self) -> "Ruleset":
        table = {
            name: values
            for name, values in self.changes().items()
            if name not in own_words.SECTIONS
        }
        known = {role.letter for rule in self._every_rule for role in rule.roles}
        for key, typed in table.get("squad", {}).items():
            table["squad"][key] = [str(Mark.parse(mark).among(known)) for mark in typed]
        confirmed = [each for each in self.confirmed if each not in self.words]
        table["box"] = {"confirmed": confirmed, "guessed": [*self.guessed]}
        return self.from_dict(table, self.outside, self._older)

    @property
    def switches(self) -> dict[str, Setting[Any]]:
        """The places where the leaflet can be read in more than one way, by name."""
        return {s.key: s for s in self.settings.values() if s.is_switch}

    def other_readings(self) -> Iterator[str]:
        """Yield each reading that is not in force, in the form that `with_readings` takes."""
        for name, switch in self.switches.items():
            yield from (f"{name}={v}" for v in switch.choices if v != self.values[switch.path])

    def is_filled_in(self, path: str) -> bool:
        """Whether a value is one that `box` had to invent, and that the owner has not edited."""
        return bool(self.guessed) and stamp(path, self.values[path]) in self.guessed

    def _changes(self, setting: Setting[Any]) -> bool:
        if self.is_filled_in(setting.path):
            return False
        usual = setting.unless_given(self.values) if setting.unless_given else None
        return bool(self.values[setting.path] != (usual or self.defaults[setting.path]))

    def leaves_to_us(self, setting: Setting[Any]) -> bool:
        """Whether a value is still our guess or reading, even if the rest of its rule is not."""
        rule = self._coded[setting.rules[0]]
        return rule.basis.is_ours and (rule.id in self.guessed or not self._is_settled(setting))

    def is_the_owners(self, setting: Setting[Any]) -> bool:
        """Whether a value is in play, and the owner has changed or confirmed it."""
        return setting.rules[0] not in self.words and self._is_settled(setting)

    def _is_settled(self, setting: Setting[Any]) -> bool:
        is_confirmed = setting.rules[0] in self.confirmed or setting.path in self.confirmed
        return is_confirmed or self._changes(setting)

    def custom_rules(self) -> frozenset[str]:
        """The rules that this ruleset adds, replaces, confirms or changes a value of."""
        changed = (setting for setting in self.settings.values() if self._changes(setting))
        custom = (self.rules.keys() & self.confirmed) | {rule.id for rule in self.outside}
        custom |= self.words.keys()
        custom |= {rule for setting in changed for rule in setting.rules}
        sizes = (squads.STARTERS.path, squads.BENCH.path)
        if any(len(self.values[path]) != len(self.defaults[path]) for path in sizes):
            custom.add(squads.SIZE.id)
        disowned = (self.rules[each] for each in self.guessed if each in self.rules)
        custom -= {rule.id for rule in disowned if rule.basis.is_ours}
        return frozenset(
            custom | deck_lists.changed_rules(self.game, self._default_decks, self._printed)
        )

    @cached_property
    def _identity(self) -> tuple[Any, ...]:
        defaults = *self.defaults.values(), self._default_decks
        box = self.confirmed, self.guessed
        given = tuple(self.values.values()), self.decks, *box, *self.words.rules.values()
        return given, self._every_rule, defaults

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Ruleset) and self._identity == other._identity)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_dict, (self.to_dict(), outside.portable(self.outside), self._older)

    def __repr__(self) -> str:
        rules = {"rules": list(self.outside)} if self.outside else {}
        return f"Ruleset({', '.join(f'{k}={v!r}' for k, v in (self.changes() | rules).items())})"


def stamp(path: str, value: object) -> str:
    """Return a setting's path and its value's checksum, as `[box] guessed` lists them."""
    return f"{path} {crc32(''.join(str(value).split()).encode()):x}"


def _settings_of(rules: Iterable[Rule]) -> dict[str, Setting[Any]]:
    """Collect settings by path. A repeat with no limits or choices only changes the default."""
    settings: dict[str, Setting[Any]] = {}
    for setting in (setting for rule in rules for setting in rule.settings):
        first = settings.get(setting.path)
        if first is not None and not (setting.limits or setting.choices):
            given = {first.key: _plain(setting.default)}
            read = validated(_schema((first,)), given, first.section, RulesetError)
            setting = replace(first, default=getattr(read, first.key), unless_given=None)
        settings[setting.path] = setting
    return settings


def _plain(value: Any) -> Any:
    """A value as TOML would hold it."""
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value


def _same(typed: object, default: object) -> bool:
    """Whether two values are equal and of one type, so that `true` does not pass for 1."""
    return type(_plain(typed)) is type(default) and _plain(typed) == default


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


@lru_cache(maxsize=256)
def _schema(settings: tuple[Setting[Any], ...]) -> type[Any]:
    """Return the dataclass against which pydantic validates a section."""
    keys = [(s.key, s.annotation, field(default=s.default, metadata=s.limits)) for s in settings]
    return make_dataclass("Settings", keys, bases=(UserTable,))


@dataclass
class _Box(UserTable):
    confirmed: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()


@lru_cache(maxsize=64)
def _compiled(ruleset: Ruleset) -> Game:
    coded = [rule for rule in ruleset.outside if rule.id not in ruleset.words]
    behaviour = overlay.behaviour({**ruleset.book, **ruleset._worded}, coded)._replace(
        gives_way=standing_aside.giving_way(ruleset.words, ruleset._coded)
    )
    return Game(ruleset, dict(ruleset.values), behaviour)


DEFAULT: Final = Ruleset()


def game_of(ruleset: Ruleset | None = None) -> Game:
    if not isinstance(ruleset, Ruleset | None):
        raise TypeError(f"{ruleset!r} is not a Ruleset; see `load_ruleset` and `with_rules`")
    return (ruleset or DEFAULT).game
