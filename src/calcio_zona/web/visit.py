"""What every handler is given."""

from typing import NamedTuple

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.state import State
from calcio_zona.sentences import web_text
from calcio_zona.text.voice import Voice
from calcio_zona.web.errors import forbidden
from calcio_zona.web.folder import Folder
from calcio_zona.web.keys import Holder
from calcio_zona.web.open_match import OpenMatch
from calcio_zona.web.requests import Query
from calcio_zona.web.seats import Seat


class Visit(NamedTuple):
    """Who asks, and about what. `name` is the record that the request's path names, if any."""

    folder: Folder
    holder: Holder
    query: Query
    voice: Voice
    name: str = ""

    def need_referee(self) -> None:
        if self.holder.role is not Seat.REFEREE:
            raise forbidden(web_text.REFEREE_ONLY)

    def open_match(self) -> OpenMatch:
        return self.folder.open(self.name)

    def ruleset(self) -> Ruleset:
        """The rules of the match that is named, or else those of a new one."""
        return self.start().ruleset if self.name else self.folder.ruleset

    def start(self) -> State:
        """The first state of the match that is named, if the visitor's link opens that match."""
        opened = self.open_match()
        with opened.reading(self.voice.lang) as match:
            opened.seat_of(self.holder)
            return match.start
