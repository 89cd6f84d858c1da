"""The built site, and a plain static host for it on loopback."""

import runpy
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

from tests.scene import ROOT

builder = SimpleNamespace(**runpy.run_path(str(ROOT / "site" / "build.py")))


class Host:
    """Serves a folder's files, and keeps every path in `asked`.

    Files that are `missing` get a 404, those that are `cut` break off, and `types` are by suffix.
    """

    def __init__(self, folder):
        self.folder, self.asked, self.missing = folder, [], set()
        self.cut, self.types = set(), {}
        host = self

        class Files(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                del self.headers["If-Modified-Since"]  # two builds may fall in one second
                if self.path.rpartition("/")[2] in host.missing:
                    self.send_error(404)
                else:
                    super().do_GET()

            def guess_type(self, path):
                return host.types.get(path.rpartition(".")[2]) or super().guess_type(path)

            def copyfile(self, source, out):
                is_cut = self.path.rpartition("/")[2] in host.cut
                with suppress(ConnectionError):  # the browser has given up
                    out.write(source.read(100_000 if is_cut else -1))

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
