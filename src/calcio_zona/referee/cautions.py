"""What to tell the reader of a record that opens, but may not replay as it was played."""

from typing import NamedTuple, Self

from calcio_zona.sentences import saved_text
from calcio_zona.storage.files import FilePath
from calcio_zona.storage.formats import FIRST_WITH_CHECK
from calcio_zona.storage.records import Record
from calcio_zona.text.voice import Voice


class Cautions(NamedTuple):
    missing_settings: tuple[str, ...]
    unverified: bool  # it was played under `--rules`, and is too old to have a check

    @classmethod
    def of(cls, record: Record) -> Self:
        unverified = record.version < FIRST_WITH_CHECK and bool(record.ruleset.outside)
        return cls(record.missing_settings, unverified)

    def worded(self, voice: Voice, path: FilePath) -> dict[str, str]:
        """A sentence for each, under its id."""
        said = {}
        if self.missing_settings:
            named, rest = self.missing_settings[:3], self.missing_settings[3:]
            settings = voice(saved_text.AND_MORE, settings=named, n=len(rest)) if rest else named
            said["part-of-ruleset"] = voice(
                saved_text.PART_OF_RULESET, path=path, settings=settings
            )
        if self.unverified:
            said["unverified"] = voice(saved_text.UNVERIFIED, path=path)
        return said
