"""The page in WebKit, the engine of Safari, through the few WebDriver commands needed here."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from time import monotonic, sleep

import httpx

from tests.web.conftest import missing
from tests.web.page import MIDDLE

PROGRAMS = ("xvfb-run", "WebKitWebDriver")
PATIENCE_SECONDS = 90  # WebKit is slow to start Pyodide
# WebKitGTK's driver has no finger, so its mouse is passed off as one.
_AS_A_PHONE = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    Object.defineProperty(PointerEvent.prototype, "pointerType", {value: "touch"});
"""


def patiently(attempt, what):
    """Try until the attempt gives something true, and return that."""
    end = monotonic() + PATIENCE_SECONDS
    while monotonic() < end:
        with suppress(httpx.ConnectError):
            if value := attempt():
                return value
        sleep(0.05)
    raise TimeoutError(f"still waiting for {what}")


class WebKit:
    def __init__(self, http):
        self.http, self.session = http, ""
        patiently(lambda: http.get("/status").is_success, "the driver")
        self.session = f"/{self.command('', capabilities={})['sessionId']}"
        self.command("/window/rect", width=420, height=760)

    def command(self, path, **body):
        response = self.http.post(f"/session{self.session}{path}", json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def run(self, script, *arguments):
        return self.command("/execute/sync", script=script, args=arguments)

    def open(self, url):
        self.command("/url", url=url)
        self.run(_AS_A_PHONE)

    def shows(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])]
            .some(node => node.textContent.includes(arguments[1]))"""
        patiently(lambda: self.run(script, selector, text), f"{selector} with {text!r}")

    def type(self, selector, text):
        """Type into a field, or give a file's path to a field that asks for a file."""
        self.shows(selector)
        (element,) = self.command("/element", using="css selector", value=selector).values()
        self.command(f"/element/{element}/value", text=text)

    def tap(self, selector):
        sleep(0.65)  # at a person's pace, so that the zoom has ended and no tap is an echo
        x, y = patiently(lambda: self.run(f"return ({MIDDLE})(arguments[0])", selector), selector)
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self.command("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])


@contextmanager
def webkit():
    """A browser on a screen of its own, with its driver on a free port of loopback."""
    if not all(map(shutil.which, PROGRAMS)):
        missing(f"this test needs {' and '.join(PROGRAMS)} on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    line = [
        PROGRAMS[0],
        "--auto-servernum",
        "-s",
        "-screen 0 1024x900x24",
        PROGRAMS[1],
        f"--port={port}",
    ]
    settings = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANGUAGE": "en"}
    with (
        subprocess.Popen(line, env=settings, start_new_session=True) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=90) as http,
    ):
        try:
            page = WebKit(http)
            yield page
            http.delete(f"/session{page.session}")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
