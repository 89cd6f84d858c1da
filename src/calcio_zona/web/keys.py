"""The secret keys in links.

The referee's key and the onlookers' hold for a whole folder. A coach's holds for one match.
"""

import hashlib
import hmac
import secrets
from http import HTTPStatus
from pathlib import Path
from typing import Final, NamedTuple
from urllib.parse import quote

from calcio_zona.model.errors import FileError
from calcio_zona.referee.coach import bot_side
from calcio_zona.referee.match import Match
from calcio_zona.sentences import error_text, web_text
from calcio_zona.storage import files
from calcio_zona.web.errors import RequestError
from calcio_zona.web.seats import Seat

_PROOF_LENGTH: Final = 32


class Holder(NamedTuple):
    """Whose key it is. For a coach, `match` is the identity of the one match that it opens."""

    role: Seat
    match: str = ""

    def may_open(self, identity: str | None) -> bool:
        return self.role.side is None or (bool(identity) and self.match == identity)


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
        raise RequestError(HTTPStatus.UNAUTHORIZED, web_text.KEY)

    def links(self, address: str, record: Path | None, match: Match | None) -> dict[Seat, str]:
        """A link for each seat. Coaches have them only for a `match` that is still being played."""
        holders = [Holder(seat) for seat in Seat if seat.side is None]
        if record is not None and match is not None and match.state.result is None:
            identity = _given_identity(record, match)
            bot = bot_side(match.setup)
            holders[1:1] = (Holder(s, identity) for s in Seat if s.side not in (None, bot))
        page = "" if record is None else f"#/match/{quote(record.name, safe='')}"
        return {holder.role: f"{address}?key={self.key(holder)}{page}" for holder in holders}


def identity_of(record: Path, match: Match) -> str:
    """What tells a match from every other, by its record's id.

    A copy of the record that is edited into a rematch has the same id, so more goes into it.
    """
    setup = match.setup
    facts = setup.id, record.name, setup.home_name, setup.away_name, setup.date, setup.seed
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16] if setup.id else ""


def _given_identity(record: Path, match: Match) -> str:
    """A record that has no id gets one by being saved."""
    if not match.setup.id:
        match = match.copy()
        with match.editing(record):
            match.save(record)
    return identity_of(record, match)


def new_secret() -> str:
    return secrets.token_hex(32)


def kept_secret(path: Path, *, renew: bool = False) -> str:
    """The secret behind the links, kept in a file so that they outlive a restart."""
    if not renew and files.exists(path) and len(kept := files.read_text(path, 1).strip()) >= 32:
        return kept
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(error_text.FILE_WRITE, path=path, why=error.strerror) from None
    secret = new_secret()
    files.write_text(path, secret, secret=True)
    return secret
