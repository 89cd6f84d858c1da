"""Pack Python's library and the referee into archives. `pack.js` runs this under Pyodide.

Compiling is most of what Pyodide does as it starts. So a rehearsal finds the modules that the page
uses, and those are packed as bytecode. The rest stay as source, which is smaller and still works.
"""

import json
import marshal
import sys
import tempfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGES = Path("/work/packages")
RUNTIME = Path("/work/runtime")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
UNCHECKED_BYTECODE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # the header of PEP 552
PACKED = ("*.py", "*-emscripten.so", "weights.json")
NEVER_IMPORTED = ("pydantic/v1/", "pydantic/mypy.py")


def rehearse() -> None:
    """Use the referee as the page does. The build fails here if the referee cannot run."""
    from calcio_zona.web.worker import Worker

    worker = Worker(tempfile.mkdtemp())

    def call(path: str, body: object = None) -> dict[str, str]:
        message = {"path": path, "query": {"lang": "en"}, "body": body and json.dumps(body)}
        answer = json.loads(worker.answer(json.dumps(message)))
        assert answer["status"] == 200, answer
        worker.confirm()
        return dict(answer["reply"])

    call("site")
    match = f"matches/{call('matches', {'kind': 'bot', 'bot': 'search'})['name']}"
    call(match, {"version": call(match)["version"], "request": {"do": "enter", "text": "resign"}})
    call("matches")
    call("ask", {"question": "can the goalkeper take a corner?"})
    call("sketch", {"men": {"g11": {"side": "home", "mark": "4A2"}}, "ball": "g11"})


def pack(name: str, contents: dict[str, bytes], origin: str | Path, used: set[str]) -> None:
    with ZipFile(RUNTIME / name, "w") as archive:
        for path, data in sorted(contents.items()):
            ours = path.startswith("calcio_zona/")
            if path.endswith(".py") and (ours or f"{origin}/{path}" in used):
                # The libraries' docstrings are a large part of their size.
                code = compile(data, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
                path, data = f"{path}c", UNCHECKED_BYTECODE + marshal.dumps(code)
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)  # undated, so builds are alike


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    rehearse()
    used = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    with ZipFile(LIBRARY) as library:
        pack("python.zip", {name: library.read(name) for name in library.namelist()}, LIBRARY, used)
    found = (path for kind in PACKED for path in PACKAGES.rglob(kind))
    contents = {str(path.relative_to(PACKAGES)): path.read_bytes() for path in found}
    # Python imports straight from an archive, except for a package with a compiled part.
    native = {path: data for path, data in contents.items() if path.startswith("pydantic_core/")}
    pure = {
        path: data
        for path, data in contents.items()
        if path not in native and not path.startswith(NEVER_IMPORTED)
    }
    pack("native.zip", native, PACKAGES, used)
    pack("referee.zip", pure, PACKAGES, used)


main()
