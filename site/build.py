"""Build the page as a static site: `python site/build.py OUT [--ruleset FILE]`.

It needs calcio-zona's dependencies, pip, and Node.js with npm. See docs/site.md.
"""

import argparse
import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Final

HERE: Final = Path(__file__).resolve().parent
PACKAGE: Final = HERE.parent / "src" / "calcio_zona"
sys.path.insert(0, str(PACKAGE.parent))

from calcio_zona.model.errors import CalcioError  # noqa: E402
from calcio_zona.model.plain_text import LANGUAGES  # noqa: E402
from calcio_zona.sentences import site_text  # noqa: E402
from calcio_zona.storage.settings_files import load_ruleset  # noqa: E402
from calcio_zona.text.voice import Voice  # noqa: E402

# RapidFuzz has no wheel for the browser. Any other wheel holds its pure-Python fallback.
PLATFORMS: Final = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
PYTHON_VERSION: Final = "3.14"
RELEASE_FOLDER: Final = re.compile(r"release-[0-9a-f]{12}")
POLICY: Final = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
PAGE: Final = PACKAGE / "web" / "page"
PAGE_FILE: Final = re.compile(r"\w[\w-]*\.(html|css|js|svg)")  # not `.DS_Store`, or `main.js~`
# Some hosts do not know `.mjs`, and a browser will not run a script of an unknown type.
PYODIDE_FILES: Final = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}


class BuildError(Exception):
    """Something that the person who builds the site can put right."""


def run(*line: str | Path, cwd: Path) -> None:
    program = shutil.which(line[0])
    if program is None:
        raise BuildError(f"`{line[0]}` is not on the PATH. The build needs Node.js, with npm.")
    done = subprocess.run([program, *line[1:]], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"`{' '.join(map(str, line[:4]))}` failed:\n{done.stderr[-3000:]}")


def build_runtime(work: Path) -> Path:
    """Fetch and compile all that runs the referee, in an empty folder. This is the slow part."""
    for name in ("package.json", "package-lock.json", "pack.js", "pack.py"):
        shutil.copy(HERE / name, work)
    shutil.copy(PAGE / "icon.svg", work)
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=work)
    run(
        *(sys.executable, "-m", "pip", "install", "--requirement", HERE / "requirements.txt"),
        *("--target", "packages", "--no-deps", "--no-compile", "--only-binary", ":all:"),
        *("--python-version", PYTHON_VERSION, *(f"--platform={each}" for each in PLATFORMS)),
        cwd=work,
    )
    terminal_only = shutil.ignore_patterns("__pycache__", "cli", "rl", "testing")
    shutil.copytree(PACKAGE, work / "packages" / PACKAGE.name, ignore=terminal_only)
    runtime = work / "runtime"
    runtime.mkdir()
    run("node", "pack.js", cwd=work)
    for name, ours in PYODIDE_FILES.items():
        shutil.copyfile(work / "node_modules" / "pyodide" / name, runtime / ours)
    (runtime / "licences.txt").write_text(_licences(work / "packages"), "utf-8")
    return runtime


def _licences(packages: Path) -> str:
    parts = [
        "Pyodide is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide\n"
        "Python is under the PSF License: https://docs.python.org/3/license.html\n"
    ]
    for path in sorted(packages.glob("*.dist-info/licenses/*")):
        parts.append(f"== {path.parent.parent.stem} ==\n\n{path.read_text('utf-8')}")
    return "\n".join(parts)


def write_site(out: Path, runtime: Path, ruleset: Path | None = None) -> None:
    """Put the page and the runtime in `out`, in place of any earlier build.

    Nearly all goes into a folder that is named after its contents, so that no cache can mix the
    files of two releases.
    """
    sources = [path for path in PAGE.iterdir() if PAGE_FILE.fullmatch(path.name)]
    sources += runtime.iterdir()
    sources += (HERE / name for name in ("browser-check.js", "worker.js", "store.js", "site.css"))
    contents = {path.name: path.read_bytes() for path in sources}
    if ruleset is not None:
        contents["ruleset.toml"] = ruleset.read_bytes()
    contents["manifest.json"] = _manifest().encode()
    sizes = {name: len(contents[name]) for name in sorted(contents)}
    contents["index.html"] = _index(contents["index.html"].decode(), sizes).encode()
    digest = hashlib.sha256(service_worker("", sizes).encode())
    for name, data in sorted(contents.items()):
        digest.update(name.encode() + data)
    release = f"release-{digest.hexdigest()[:12]}"
    contents["index.html"] = contents["index.html"].replace(b'="/page/', f'="{release}/'.encode())

    (out / release).mkdir(parents=True, exist_ok=True)
    for name, data in contents.items():
        (out / release / name).write_bytes(data)
    (out / "index.html").write_bytes(contents["index.html"])
    (out / "service-worker.js").write_text(service_worker(release, sizes), "utf-8")
    for old in _releases_in(out):
        if old.name != release:
            shutil.rmtree(old)


def service_worker(folder: str, sizes: dict[str, int]) -> str:
    """The service worker of a release. It is one plain script, since Firefox long took no other."""
    keeping = (PAGE / "keeping.js").read_text("utf-8").replace("\nexport ", "\n")
    release = f"const RELEASE = {json.dumps({'folder': folder, 'sizes': sizes})};\n"
    return "\n".join([release, keeping, (HERE / "service-worker.js").read_text("utf-8")])


def _releases_in(out: Path) -> list[Path]:
    return [path for path in out.iterdir() if RELEASE_FOLDER.fullmatch(path.name)]


def _index(served: str, sizes: dict[str, int]) -> str:
    """The served page, told that it has no server, and given the words that it needs at once."""
    notices = site_text.NOTICES.items()
    words = {lang: {name: Voice(lang)(each) for name, each in notices} for lang in LANGUAGES}
    build = html.escape(json.dumps({"notices": words, "sizes": sizes}))
    added = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="calcio-zona-build" content="{build}">',
        '<link rel="stylesheet" href="/page/site.css">',
        '<link rel="manifest" href="/page/manifest.json">',
        '<link rel="apple-touch-icon" href="/page/icon-192.png">',
    )
    served = served.replace(
        'type="module" src="/page/main.js"', 'defer src="/page/browser-check.js"'
    )
    # This needs no script, so it is there whichever file is lost. A Home Screen has no Reload.
    reload = "<br>".join(each["reload"] for each in words.values())
    served = served.replace("</main>", f'</main><a id="reload" href="./">{reload}</a>')
    return served.replace("<title>", "\n    ".join([*added, "<title>"]), 1)


def _manifest() -> str:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    looks = {"display": "standalone", "background_color": "#ebe6d8", "theme_color": "#2c7436"}
    return json.dumps(
        {"name": "Calcio Zona", "start_url": "../", "scope": "../", "icons": icons, **looks}
    )


def build(out: Path, ruleset: Path | None = None) -> None:
    if out.exists() and any(out.glob("[!.]*")) and not _releases_in(out):
        raise BuildError(f"{out} holds other files, and is left alone. Name a new or empty folder.")
    if ruleset is not None:
        load_ruleset(ruleset)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        write_site(out, build_runtime(Path(work)), ruleset)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the referee's page as a static site.")
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or an earlier build")
    parser.add_argument("--ruleset", type=Path, metavar="FILE", help="the rules of new matches")
    given = parser.parse_args()
    try:
        build(given.out, given.ruleset)
    except (BuildError, CalcioError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {given.out}. Publish that folder on any static host, over HTTPS.")


if __name__ == "__main__":
    main()
