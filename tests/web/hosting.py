"""The built site, and a plain static host for it on loopback."""

import runpy
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

from tests.scene import ROOT

builder = SimpleNamespace(**runpy.run_path(str(ROOT / "site" / "build.py")))


class Host:
    """Serves a folder's files. `asked` keeps every path, and those in `missing` get a 404."""

    def __init__(self, folder):
        self.folder, self.asked, self.missing = folder, [], set()
        host = self

        class Files(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                del self.headers["If-Modified-Since"]  # two builds may fall in one second
                if self.path.rpartition("/")[2] in host.missing:
                    self.send_error(404)
                else:
                    super().do_GET()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def choose_file(page, button, path):
    with page.tab.expect_file_chooser() as chooser:
        page.tab.get_by_role("button", name=button).click()
    chooser.value.set_files(path)


def open_record(page, path):
    """From the first page."""
    choose_file(page, "Open a record", path)
    page.shows(".stage")
