"""Ruleset and position files."""

from typing import TYPE_CHECKING

from calcio_zona.model.game import deck_rule, game_of
from calcio_zona.model.ruleset import SWITCHES, Ruleset, settings
from calcio_zona.setup.sketches import Sketch
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice

if TYPE_CHECKING:
    from tomlkit.items import Table


def load_ruleset(path: files.FilePath) -> Ruleset:
    """Read a ruleset file, which lists only what differs from the default."""
    table = files.read_settings(path)
    with files.contents(path):
        return Ruleset.from_dict(table)


def load_position(path: files.FilePath) -> Sketch:
    table = files.read_settings(path)
    with files.contents(path):
        return Sketch.from_dict(table)


def ruleset_tables(ruleset: Ruleset, voice: Voice | None = None) -> dict[str, "Table"]:
    """Every value of a ruleset, by section. With a voice, each has a comment."""
    import tomlkit

    game, values = game_of(ruleset), ruleset.to_dict()
    tables = {section: tomlkit.table() for section in values}

    def explain(section: str, key: str, rule: str, more: str = "") -> None:
        if voice is not None:
            basis = voice(f"basis/{game.basis(rule)}")
            tables[section].add(tomlkit.comment(f"{voice(key)}{more} [{rule}, {basis}]"))

    for section, key, rule in settings():
        choices = f" ({' | '.join(SWITCHES[key])})" if section == "readings" else ""
        explain(section, f"setting/{section}.{key}", rule, choices)
        tables[section].add(key, values[section][key])
    for deck, cards in values["decks"].items():
        rows = tomlkit.array()
        for card in cards:
            row = tomlkit.inline_table()
            row.update({key: value for key, value in card.items() if value})
            rows.append(row)
        explain("decks", f"setting/{deck_rule(deck)}", deck_rule(deck))
        tables["decks"].add(deck, rows.multiline(True))
    return tables


def ruleset_toml(ruleset: Ruleset, voice: Voice) -> str:
    """A ruleset as commented TOML, to edit."""
    import tomlkit

    document = tomlkit.document()
    for line in voice("setting/heading").splitlines():
        document.add(tomlkit.comment(line))
    document.update(ruleset_tables(ruleset, voice))
    return tomlkit.dumps(document)
