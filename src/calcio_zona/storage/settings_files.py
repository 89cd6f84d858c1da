"""Ruleset and position files."""

from typing import TYPE_CHECKING, Any, Final

from calcio_zona.engine.outside import Addition
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.events import Sentence
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.settings import Setting
from calcio_zona.notation.positions import is_position
from calcio_zona.sentences import basis_text, book_text, box_text, in_words_text
from calcio_zona.setup.sketches import Sketch
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice

if TYPE_CHECKING:
    from tomlkit.items import Table

_QUOTES: Final = "\"'`\u2018\u2019\u201c\u201d\u00ab\u00bb"


def load_ruleset(path: files.FilePath, rules: Addition = ()) -> Ruleset:
    """Read a ruleset file, which lists only what differs from the default.

    `rules` are any from outside, whose settings and card effects it may then use.
    """
    return parse_ruleset(files.read_text(path, files.MAX_SETTINGS_KB), path, rules)


def parse_ruleset(text: str, path: files.FilePath, rules: Addition = ()) -> Ruleset:
    """The ruleset in a file's text. An error names the file as `path`."""
    table = files.parse_toml(text, path)
    with files.contents(path):
        return Ruleset.from_dict(table, rules)


def load_position(path: files.FilePath) -> Sketch:
    """The position in a file, which holds TOML or one line."""
    text = files.read_text(path, files.MAX_SETTINGS_KB)
    if (line := _as_line(text)) is not None:
        return line
    table = files.parse_toml(text, path)
    with files.contents(path):
        return Sketch.from_dict(table)


def read_position(given: files.FilePath) -> Sketch:
    """A position written as one line, or the one in that file."""
    line = _as_line(given) if isinstance(given, str) else None
    return load_position(given) if line is None else line


def _as_line(text: str) -> Sketch | None:
    """A position's line, without the quotation marks and line breaks that pasting may add."""
    line = " ".join(text.strip().strip(_QUOTES).split())
    return Sketch(line=line) if is_position(line) else None


def ruleset_tables(ruleset: Ruleset, voice: Voice | None = None) -> dict[str, "Table"]:
    """Every value of a ruleset, by section. With a voice, each has a comment."""
    import tomlkit

    game, values = ruleset.game, ruleset.to_dict()
    tables = {section: tomlkit.table() for section in values}

    def explain(section: str, text: Sentence, rule: str = "", more: str = "") -> None:
        if voice is not None:
            cited = f" [{rule}, {voice(basis_text.NAMES[game.basis(rule)])}]" if rule else ""
            tables[section].add(tomlkit.comment(harmless(f"{voice(text)}{more}{cited}")))

    for setting in ruleset.settings.values():
        value = values[setting.section][setting.key]
        explain(setting.section, setting.comment, setting.rules[0], _range(setting, voice))
        drawn = isinstance(value, str) and "\n" in value
        tables[setting.section].add(
            setting.key, tomlkit.string(f"\n{value}", multiline=True) if drawn else value
        )
    for deck, cards in values["decks"].items():
        rows = tomlkit.array()
        for card in cards:
            row = tomlkit.inline_table()
            row.update({key: value for key, value in card.items() if value})
            rows.append(row)
        rule = game.deck_rule(deck)
        explain("decks", book_text.DECKS.get(rule, book_text.ANOTHER_DECK), rule)
        tables["decks"].add(deck, rows.multiline(True))
    for section, comment in in_words_text.SECTIONS.items():
        if section in values:
            explain(section, comment)
            tables[section].update(values[section])
    explain("box", book_text.SETTING_CONFIRMED)
    tables["box"].add("confirmed", values["box"]["confirmed"])
    if ruleset.guessed:
        explain("box", box_text.GUESSED)
        tables["box"].add("guessed", values["box"]["guessed"])
    return tables


def _range(setting: Setting[Any], voice: Voice | None) -> str:
    """Return a setting's choices or bounds, such as " (1-4)", to follow its comment."""
    if isinstance(setting.default, str) and setting.choices:
        italian = voice is not None and voice.lang == "it"
        names = (
            f"{name} = {c.italian}" if italian and c.italian != name else name
            for name, c in setting.choices.items()
        )
        return f" ({' | '.join(names)})"
    limits = setting.limits
    return f" ({limits['ge']}-{limits['le']})" if {"ge", "le"} <= {*limits} else ""


def ruleset_toml(ruleset: Ruleset, voice: Voice) -> str:
    """A ruleset as commented TOML, to edit."""
    import tomlkit

    document = tomlkit.document()
    for line in voice(book_text.SETTING_HEADING).splitlines():
        document.add(tomlkit.comment(line))
    document.update(ruleset_tables(ruleset, voice))
    return tomlkit.dumps(document)
