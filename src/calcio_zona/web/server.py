"""Listening: on loopback, or on the machine's address in the local network."""

import ipaddress
import os
import secrets
import socket
from pathlib import Path
from types import FrameType
from typing import Final

import uvicorn

from calcio_zona.model.errors import CalcioError, FileError
from calcio_zona.storage import files
from calcio_zona.web.app import Site

LOOPBACK: Final = "127.0.0.1"
MAX_CONNECTIONS: Final = 256
_NOWHERE: Final = ("192.0.2.1", 9)  # an address kept for documentation


class ServerError(CalcioError):
    """An address or a port that cannot be listened on."""


def lan_address() -> str:
    """The address of the default route. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        raise ServerError("web/no-network") from None


def kept_secret(path: Path, *, renew: bool = False) -> str:
    """The secret behind the links, kept in a file so that they outlive a restart."""
    if not renew and files.exists(path) and len(kept := files.read_text(path, 1).strip()) >= 32:
        return kept
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError("file/write", path=path, why=error.strerror) from None
    secret = secrets.token_hex(32)
    files.write_text(path, secret, secret=True)
    return secret


class Server(uvicorn.Server):
    """It has its port as soon as it is made, so that a browser may be sent there at once."""

    def __init__(self, site: Site, address: str, port: int) -> None:
        try:
            ip = ipaddress.IPv4Address(address)
        except ValueError:
            raise ServerError("web/address", word=address) from None
        if ip.is_unspecified:
            raise ServerError("web/address", word=address)
        try:
            self.socket = socket.create_server((address, port))
        except OSError as error:
            why = os.strerror(error.errno or 0)
            raise ServerError("web/listen", place=f"{address}:{port}", why=why) from None
        # Without it, the body of a reply waits for the headers to be acknowledged.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.site, self.url = site, f"http://{address}:{self.socket.getsockname()[1]}/"
        hosts = {address, "localhost"} if ip.is_loopback else {address}
        config = uvicorn.Config(
            site.app(hosts),
            lifespan="off",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=MAX_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        self.run([self.socket])

    def stop(self) -> None:
        self.site.closing = self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.site.closing = True
        super().handle_exit(sig, frame)
