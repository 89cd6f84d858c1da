"""The secret keys in links.

The referee's key and the onlookers' hold for a whole folder. A coach's holds for one match.
"""

import hashlib
import hmac
import re
import secrets
from http import HTTPStatus
from pathlib import Path
from typing import Final, NamedTuple
from urllib.parse import quote

from calcio_zona.model.errors import FileError
from calcio_zona.referee.coach import bot_side
from calcio_zona.referee.match import Match
from calcio_zona.storage import files
from calcio_zona.web.errors import RequestError
from calcio_zona.web.seats import Seat

_PROOF_LENGTH: Final = 32
_MARK: Final = "# The coaches' links are for match "
_MARKED: Final = re.compile(f"^{_MARK}([0-9a-f]+)", re.MULTILINE)


class Holder(NamedTuple):
    """Whose key it is. For a coach, `match` is the identity of the one match that it opens."""

    role: Seat
    match: str = ""

    def may_open(self, identity: str | None) -> bool:
        return self.role.side is None or self.match == identity


class Keys(NamedTuple):
    secret: str

    def key(self, holder: Holder) -> str:
        said = f"{holder.role}{holder.match}".encode()
        proof = hmac.new(self.secret.encode(), said, "sha256").hexdigest()
        return proof[:_PROOF_LENGTH] + holder.match

    def holder(self, key: str) -> Holder:
        for seat in Seat:
            holder = Holder(seat, key[_PROOF_LENGTH:])
            if hmac.compare_digest(self.key(holder).encode(), key.encode()):
                return holder
        raise RequestError(HTTPStatus.UNAUTHORIZED, "web/key")

    def links(self, address: str, record: Path | None, match: Match | None) -> dict[Seat, str]:
        """A link for each seat. Coaches have them only for a `match` that is still being played."""
        holders = [Holder(seat) for seat in Seat if seat.side is None]
        if record is not None and match is not None and match.state.result is None:
            identity, bot = _marked_identity(record, match), bot_side(match.setup)
            holders[1:1] = (Holder(s, identity) for s in Seat if s.side not in (None, bot))
        page = "" if record is None else f"#/match/{quote(record.name, safe='')}"
        return {holder.role: f"{address}?key={self.key(holder)}{page}" for holder in holders}


def identity_of(record: Path, match: Match) -> str | None:
    """What tells a match from every other. It has none until its coaches are given links."""
    marked = _MARKED.search(match.record.text or "")
    return marked and _identity(record, match, marked[1])


def _marked_identity(record: Path, match: Match) -> str:
    """A new match may have an old one's file name and set-up, so its record gets a random mark."""
    with files.locked(record):
        text = files.read_text(record, files.MAX_RECORD_KB)
        if marked := _MARKED.search(text):
            return _identity(record, match, marked[1])
        mark = secrets.token_hex(16)
        files.write_text(record, f"{_MARK}{mark}.\n{text}", secret=match.setup.deal)
    return _identity(record, match, mark)


def _identity(record: Path, match: Match, mark: str) -> str:
    # A copy of the record that is edited into a rematch has the mark too.
    setup = match.setup
    facts = mark, record.name, setup.home_name, setup.away_name, setup.date, setup.seed
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def new_secret() -> str:
    return secrets.token_hex(32)


def kept_secret(path: Path, *, renew: bool = False) -> str:
    """The secret behind the links, kept in a file so that they outlive a restart."""
    if not renew and files.exists(path) and len(kept := files.read_text(path, 1).strip()) >= 32:
        return kept
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError("file/write", path=path, why=error.strerror) from None
    secret = new_secret()
    files.write_text(path, secret, secret=True)
    return secret
