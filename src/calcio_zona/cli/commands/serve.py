"""`serve`: the referee as a web page."""

import hashlib
import os
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from typing import Annotated, Final

import typer
from rich.text import Text
from typer import Argument, Context, Option

from calcio_zona.cli import damage
from calcio_zona.cli.options import Json, Lang, OutsideRules, Readings, RulesetChoice, RulesetFile
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.referee.match import Match
from calcio_zona.storage import files

PORT: Final = 8401
_NEEDS: Final = ("starlette", "uvicorn", "segno")


def serve(
    context: Context,
    file: Annotated[Path | None, Argument(metavar="FILE", readable=False)] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535)] = PORT,
    no_browser: Annotated[bool, Option("--no-browser")] = False,
    lan: Annotated[bool, Option("--lan")] = False,
    address: Annotated[str | None, Option(metavar="IP")] = None,
    new_links: Annotated[bool, Option("--new-links")] = False,
    ruleset_file: RulesetFile = None,
    reading: Readings = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    if not all(map(find_spec, _NEEDS)):
        raise UsageError("serve/extra")
    if not lan and (address is not None or new_links):
        option = "--new-links" if address is None else "--address"
        raise UsageError("usage/needs", option=option, other="--lan")
    from calcio_zona.web.app import Site, match_address
    from calcio_zona.web.folder import Folder
    from calcio_zona.web.seats import Keys, Seat
    from calcio_zona.web.server import LOOPBACK, Server, kept_secret, lan_address

    choice = RulesetChoice(io, ruleset_file, reading)
    record = None if file is None else Path(os.path.realpath(file))
    place = Path.cwd() if record is None else record.parent
    folder = Folder(place, choice.load(), None if record is None else record.name)
    if file is not None and files.exists(file):
        # The line that started a match must be able to resume it.
        ruleset = damage.load_whole(io, file).start.ruleset
        if choice.given and ruleset != folder.ruleset:
            raise UsageError("usage/match-has-rules")
    keys = Keys(kept_secret(_secret_file(place), renew=new_links) if lan else None)
    listen_on = (address or lan_address()) if lan else LOOPBACK
    server = Server(Site(folder, keys, io.lang, ask_browser=lang is None), listen_on, port)
    if file is not None and not files.exists(file):
        Match.new(ruleset=folder.ruleset).save(file, overwrite=False)
    page = "" if record is None else match_address(record.name)
    links = {str(seat): keys.link(server.url, seat) + page for seat in Seat}
    _print_links(io, links if lan else {"referee": links["referee"]})
    if not no_browser:
        # A text browser would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[links["referee"]], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_until_stopped()


def _secret_file(folder: Path) -> Path:
    """One for each folder, among the user's settings: the folder itself may be shared."""
    name = hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
    return Path(typer.get_app_dir("calcio-zona")) / "links" / name


def _print_links(io: Terminal, links: dict[str, str]) -> None:
    if io.json:
        io.dump({"address": links["referee"], "links": links})
        return
    if len(links) == 1:
        io.write(io.voice("serve/address", url=links["referee"]) + "\n")
        io.write(io.voice("serve/local") + "\n")
        return
    import segno

    for seat, url in links.items():
        code = StringIO()
        segno.make(url).terminal(code, compact=True, border=2)
        io.write(f"{io.voice(f'seat/{seat}')}: {url}\n")
        # Its blocks are the light squares, whatever the terminal's own colours.
        io.draw(*(Text(line, "bright_white on black") for line in code.getvalue().splitlines()))
    io.write(io.voice("serve/secret") + "\n")
