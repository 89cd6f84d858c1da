"""Keeping other sites out: the `Host` and `Origin` checks, and the headers of every response."""

from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus
from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from calcio_zona.sentences import web_text
from calcio_zona.text.voice import Voice

HEADERS: Final = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # a page's address holds its key
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass
class HostGuard:
    """Answers only to the server's own names, and only to its own page."""

    app: ASGIApp
    hosts: Collection[str]
    voice: Voice

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self.app
        if scope["type"] == "http" and (why := self._objection(scope)) is not None:
            body = {"error": "RequestError", "message": why}
            app = JSONResponse(body, HTTPStatus.FORBIDDEN)
        await app(scope, receive, with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        # Any port will do, so that a forwarded one works. It is the name that a rebinding fakes.
        name, colon, port = host.rpartition(":")
        if (name if colon and port.isdigit() else host) not in self.hosts:
            return self.voice(web_text.HOST, word=host)
        own = f"http://{host}"
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        # A link from elsewhere may open the page, which by itself holds nothing.
        if headers.get("origin", own) != own or (foreign and scope["path"] != "/"):
            return self.voice(web_text.ORIGIN)
        return None
