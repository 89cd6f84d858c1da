"""`serve`: the referee as a web page."""

import hashlib
import os
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

from rich.text import Text
from typer import Option

from calcio_zona.cli import match_files
from calcio_zona.cli.default_ruleset import settings_folder
from calcio_zona.cli.options import Lang, MaybeFile, RulesetChoice
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import FileError
from calcio_zona.referee.match import Match
from calcio_zona.sentences import error_text, web_text
from calcio_zona.storage import files

if TYPE_CHECKING:
    from calcio_zona.web.seats import Seat

PORT: Final = 8401
_NEEDS: Final = ("starlette", "uvicorn", "segno")


def serve(
    io: Terminal,
    file: MaybeFile = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535)] = PORT,
    no_browser: bool = False,
    lan: bool = False,
    address: Annotated[str | None, Option(metavar="IP")] = None,
    new_links: bool = False,
    *,
    choice: RulesetChoice,
    lang: Lang = None,
) -> None:
    if not all(map(find_spec, _NEEDS)):
        raise UsageError(web_text.SERVE_EXTRA)
    if not lan and address is not None:
        raise UsageError(error_text.USAGE_NEEDS, option="--address", other="--lan")
    from calcio_zona.web.app import WebApp
    from calcio_zona.web.folder import Folder
    from calcio_zona.web.keys import Keys
    from calcio_zona.web.seats import Seat
    from calcio_zona.web.server import LOOPBACK, Server, lan_address

    record = None if file is None else Path(os.path.realpath(file))
    place = Path.cwd() if record is None else record.parent
    folder = Folder(place, choice.load(), record.name if record else None)
    match = None
    if file is not None and files.exists(file):
        # The line that started a match must be able to resume it.
        match = match_files.load_whole(io, file)
        if choice.given and match.start.ruleset != folder.ruleset:
            raise UsageError(error_text.USAGE_MATCH_HAS_RULES)
    keys = Keys(_secret(io, place, renew=new_links))
    site = WebApp(folder, keys, io.lang, ask_browser=lang is None, on_lan=lan)
    server = Server(site, (address or lan_address()) if lan else LOOPBACK, port)
    if file is not None and match is None:
        match = Match.new(ruleset=folder.ruleset)
        match.save(file, overwrite=False)
    links = keys.links(server.url, record, match if lan else None)
    link = links[Seat.REFEREE]
    _print_links(io, links if lan else {Seat.REFEREE: link}, link)
    if not no_browser:
        # A text browser would not return until it is closed.
        ticket = site.ticket(link)
        threading.Thread(target=webbrowser.open, args=[ticket], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_until_stopped()


def _secret(io: Terminal, folder: Path, *, renew: bool) -> str:
    """The secret behind a folder's links.

    It is kept among the user's settings, since the folder itself may be shared.
    """
    from calcio_zona.web.keys import kept_secret, new_secret

    name = hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
    try:
        return kept_secret(settings_folder() / "links" / name, renew=renew)
    except FileError as error:
        if renew:  # the old links would work again at the next start
            raise
        io.warn(web_text.SERVE_NOT_KEPT, cause=error)
        return new_secret()


def _print_links(io: Terminal, links: dict["Seat", str], referees: str) -> None:
    if io.json:
        io.dump({"address": referees, "links": links})
        return
    if len(links) == 1:
        io.write(io.voice(web_text.SERVE_ADDRESS, url=referees) + "\n")
        io.write(io.voice(web_text.SERVE_LOCAL) + "\n")
        return
    import segno

    for seat, url in links.items():
        code = StringIO()
        segno.make(url).terminal(code, compact=True, border=2)
        io.write(f"{io.voice(web_text.SEATS[seat])}: {url}\n")
        # Its blocks are the light squares, whatever the terminal's own colours.
        io.draw(*(Text(line, "bright_white on black") for line in code.getvalue().splitlines()))
    io.write(io.voice(web_text.SERVE_SECRET) + "\n")
