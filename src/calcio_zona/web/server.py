"""Listening: on loopback, or on the machine's address in the local network."""

import asyncio
import ipaddress
import socket
import time
from types import FrameType
from typing import Final

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from calcio_zona.model.errors import CalcioError
from calcio_zona.sentences import web_text
from calcio_zona.web.app import WebApp

LOOPBACK: Final = "127.0.0.1"
MAX_CONNECTIONS: Final = 200  # macOS lets a program have 256 files open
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
        raise ServerError(web_text.NO_NETWORK) from None


class Connection(H11Protocol):
    """When there are too many, the one that has been silent for longest gives way to a new one.

    Uvicorn's own limit would turn the new one away, and it never closes one that says nothing.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        if len(self.connections) >= MAX_CONNECTIONS:
            others = (each for each in self.connections if isinstance(each, Connection))
            idlest = min(others, key=lambda each: (each.is_being_answered, each.since))
            self.connections.discard(idlest)
            idlest.transport.abort()
        self.since = time.monotonic()
        super().connection_made(transport)

    def on_response_complete(self) -> None:
        self.since = time.monotonic()
        super().on_response_complete()

    @property
    def is_being_answered(self) -> bool:
        return self.cycle is not None and not self.cycle.response_started


class Server(uvicorn.Server):
    """It has its port as soon as it is made, so that a browser may be sent there at once."""

    def __init__(self, site: WebApp, address: str, port: int) -> None:
        try:
            ip = ipaddress.IPv4Address(address)
        except ValueError:
            raise ServerError(web_text.ADDRESS, word=address) from None
        if ip.is_unspecified:
            raise ServerError(web_text.ADDRESS, word=address)
        try:
            self.socket = socket.create_server((address, port))
        except OSError as error:
            # Python appends the address. `os.strerror` does not know Windows' socket errors.
            why = str(error.strerror).partition(" (while")[0].rstrip(".")
            raise ServerError(web_text.LISTEN, place=f"{address}:{port}", why=why) from None
        # Without it, the body of a reply waits for the headers to be acknowledged.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.site, self.url = site, f"http://{address}:{self.socket.getsockname()[1]}/"
        hosts = {address, "localhost"} if ip.is_loopback else {address}
        config = uvicorn.Config(
            site.app(hosts),
            lifespan="off",
            http=Connection,
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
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
