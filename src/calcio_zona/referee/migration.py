"""Rewriting the entries of an older record, so that today they play as they did then."""

from calcio_zona.storage.records import Record


def migrated(record: Record, version: int, lines: list[str]) -> list[str]:
    """The lines of a record's entries, comments included, as today's format spells them.

    `version` is the format that the file was saved in. Saving writes today's, so a record is
    migrated only once.
    """
    return lines
