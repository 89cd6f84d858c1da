"""A strategy for valid rulesets, derived from the settings and effects that the rules declare."""

from collections.abc import Iterable
from typing import Any, Final

from hypothesis import strategies as st

from calcio_zona.engine import deck_lists
from calcio_zona.engine.outside import Addition
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.cards import BASE, Effect
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.length import LENGTHS, Length
from calcio_zona.model.pitch_plans import GOAL, MAP_SIGNS, as_map
from calcio_zona.model.settings import Setting
from calcio_zona.model.validation import Table
from calcio_zona.rules.base import ending, pitch, squads, zones
from calcio_zona.rules.expansion import libero
from calcio_zona.rules.expansion.libero import LIBERO

_OUTFIELD: Final = [role.letter for role in zones.ROLES.roles if role.letter != KEEPER]
_NEW_DECK: Final = "09x"
_UNBOUNDED: Final = 12  # how far from its default a number with no limit goes


def rulesets(base: Ruleset = DEFAULT, *, rules: Addition = ()) -> st.SearchStrategy[Ruleset]:
    """A strategy for valid rulesets: `base` with `rules` added and any settings changed.

    Decks are changed too. A failing example shrinks towards `base` with those rules.
    """
    base = base.with_rules(rules)
    values = {path: _values(setting, base) for path, setting in base.settings.items()}
    values |= {f"decks.{name}": _deck(name, base) for name in (*dict(base.decks), _NEW_DECK)}
    values["box.confirmed"] = st.lists(st.sampled_from([*base.rules]), max_size=3).map(
        lambda more: [*base.confirmed, *more]
    )
    one = st.one_of([st.tuples(st.just(path), some) for path, some in values.items()])

    @st.composite
    def changed(draw: st.DrawFn) -> Ruleset:
        least = draw(st.sampled_from([0, 10, len(values)]))
        ruleset = _changed(base, dict(draw(st.lists(one, min_size=least))))
        return draw(_as_drawn(ruleset)) if draw(st.sampled_from([0, 0, 0, 1])) else ruleset

    return changed()


def _values(setting: Setting[Any], base: Ruleset) -> st.SearchStrategy[Any]:
    """What one setting may be. Free text has only the values that its rule calls plausible."""
    now = base.values[setting.path]
    limits = setting.limits
    likely = st.sampled_from([*dict.fromkeys((now, *setting.choices, *setting.alternatives))])
    if setting.tidy is squads.as_marks:
        return _squad(setting)
    if setting is ending.DEFAULT_LENGTH:
        return likely | st.sampled_from([*LENGTHS, Length(goals=1), Length(minutes=1)]).map(str)
    if type(now) is bool:
        return st.sampled_from([now, not now])
    if type(now) not in (int, float) or setting.choices:
        return likely
    least = limits.get("ge", limits.get("gt", now - _UNBOUNDED))
    most = limits.get("le", limits.get("lt", now + _UNBOUNDED))
    anywhere = st.integers(least, most) if type(now) is int else st.floats(least, most)
    return likely | anywhere


def _squad(setting: Setting[Any]) -> st.SearchStrategy[list[str]]:
    def marks(roles: Iterable[str]) -> st.SearchStrategy[str]:
        speeds = st.sampled_from([4, 0]) | st.integers(0, 9)
        return st.builds("{}{}{}".format, speeds, st.sampled_from([*roles]), st.integers(0, 9))

    least = setting.limits.get("min_length", 0)
    most = setting.limits.get("max_length")
    if setting is squads.STARTERS:
        others = st.lists(marks(_OUTFIELD), min_size=least - 1, max_size=most - 1 if most else None)
        return st.builds(lambda keeper, rest: [keeper, *rest], marks(KEEPER), others)
    roles = [LIBERO] if setting is libero.CALLED_UP else [*_OUTFIELD, KEEPER]
    return st.lists(marks(roles), min_size=least, max_size=most)


@st.composite
def _deck(draw: st.DrawFn, name: str, base: Ruleset) -> list[dict[str, Any]]:
    """The deck's own cards or none, and new kinds with any effect."""
    cards = deck_lists.as_tables(base.decks).get(name, []) if not draw(st.booleans()) else []
    effects = draw(st.lists(st.sampled_from([*base.effects.values()]), max_size=5))
    for letter, effect in zip("uvwxy", effects, strict=False):
        copies = draw(st.integers(1, 6))
        amount = draw(_amounts(effect))
        card = f"{name}-{effect.name[:12]}-{letter}{letter}"
        cards.append({"name": card, "copies": copies, "effect": effect.name, "amount": amount})
    if cards:  # enough for two opening hands
        short = (10 if name == BASE else 2) - sum(card["copies"] for card in cards)
        cards[0]["copies"] += max(short, 0)
    return cards


def _amounts(effect: Effect) -> st.SearchStrategy[int]:
    if effect.amounts is None:
        return st.sampled_from([card.amount for card in effect.cards] or [0])
    return st.sampled_from(sorted(filter(None, effect.amounts), key=lambda n: (abs(n), n < 0)))


@st.composite
def _as_drawn(draw: st.DrawFn, ruleset: Ruleset) -> Ruleset:
    """The same pitch as a map, with some squares in other zones."""
    rows = [[*row] for row in as_map(ruleset.game.pitch).splitlines()]
    zones = st.sampled_from(MAP_SIGNS.replace(GOAL, ""))
    places = [
        (f, r) for f, row in enumerate(rows) for r, sign in enumerate(row) if sign not in f"{GOAL} "
    ]
    for (file, rank), sign in draw(st.lists(st.tuples(st.sampled_from(places), zones))):
        rows[file][rank] = sign
    plain = {path: usual for path, usual in ruleset.defaults.items() if path.startswith("pitch.")}
    drawn = "".join(f"{''.join(row)}\n" for row in rows)
    return _fitted(ruleset, plain | {pitch.MAP.path: drawn}) or ruleset


def _changed(base: Ruleset, changes: Table) -> Ruleset:
    """With all the changes, or else with each that fits those before it."""
    if (whole := _fitted(base, changes)) is not None:
        return whole
    if len(changes) == 1:
        return base
    items = [*changes.items()]
    half = len(changes) // 2
    return _changed(_changed(base, dict(items[:half])), dict(items[half:]))


def _fitted(base: Ruleset, changes: Table) -> Ruleset | None:
    """Where an error names a number's limit, as for a flank too wide for the pitch, take that."""
    sections: dict[str, dict[str, Any]] = {}
    for path, value in changes.items():
        section, _, key = path.partition(".")
        if value or key != _NEW_DECK:
            sections.setdefault(section, {})[key] = value
    try:
        return base.with_settings(**sections)
    except RulesetError as error:
        place = error.facts.get("place", "")
        limit = error.facts.get("limit")
        now = changes.get(place, base.values.get(place))
        if type(limit) is int and type(now) is int and now > limit:
            return _fitted(base, {**changes, place: limit})
        return None
