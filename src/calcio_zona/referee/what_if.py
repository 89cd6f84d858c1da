"""Trying something again under each other way that our guesses and readings could go."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from calcio_zona.model.errors import RulesetError
from calcio_zona.model.game import Game
from calcio_zona.model.settings import Choice, Setting

T = TypeVar("T")


class Alternative(NamedTuple):
    """The game with one setting changed; or, where a rule has no setting, without that rule."""

    rule: str
    game: Game
    setting: Setting[Any] | None = None

    @property
    def is_switch(self) -> bool:
        return self.setting is not None and self.setting.is_switch

    @property
    def is_left_to_us(self) -> bool:
        """Whether this is still our guess or reading, and not a value that the owner has chosen."""
        return self.setting is None or self.game.ruleset.leaves_to_us(self.setting)

    @property
    def choice(self) -> Choice | None:
        setting = self.setting
        return None if setting is None else setting.choices.get(setting.of(self.game))


class Difference(NamedTuple, Generic[T]):
    under: Alternative
    outcome: T


def differences(
    game: Game, alternatives: Iterable[Alternative], outcome: Callable[[Game], T | None]
) -> list[Difference[T]]:
    """The alternatives that give another outcome. `outcome` returns None for an impossible one."""
    ours = outcome(game)
    tried = ((each, outcome(each.game)) for each in alternatives)
    return [Difference(each, it) for each, it in tried if it is not None and it != ours]


@lru_cache(maxsize=256)
def _other_values(game: Game, setting: Setting[Any]) -> tuple[Alternative, ...]:
    found = []
    for value in setting.alternatives:
        if value != setting.of(game):
            with suppress(RulesetError):  # the other settings leave no room for it
                other = game.with_value(setting.path, value)
                found.append(Alternative(setting.rules[0], other, setting))
    return tuple(found)


def alternatives(game: Game, used: Iterable[str] = ()) -> Iterator[Alternative]:
    """The game with each other value of our settings, and without each `used` rule of ours."""
    for setting in game.settings.values():
        if game.rules[setting.rules[0]].basis.is_ours:
            yield from _other_values(game, setting)
    for rule in used:
        if game.basis(rule).is_ours and not game.settings_of(rule):
            yield Alternative(rule, game.without(rule))


def differing(game: Game, outcome: Callable[[Game], object]) -> list[str]:
    """The readings that give another outcome, written as `--reading` takes them."""
    others = (each for s in game.ruleset.switches.values() for each in _other_values(game, s))
    found = (each.under for each in differences(game, others, outcome))
    return [f"{s.key}={s.of(other)}" for _, other, s in found if s is not None]
