"""The site that has no server, in Chromium: `python benchmarks/static_site.py`.

It measures the site's size, a return visit against bare Pyodide's start, and a tap against the
served page's. The two things compared take turns, so that a busy machine slows both alike. It
needs the extra `dev`, and all that site/build.py needs.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from web import STOPWATCH, served

from calcio_zona import Match

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))
from tests.web.hosting import Host, builder, open_record  # noqa: E402
from tests.web.page import PHONE, Page  # noqa: E402

EXAMPLE = ROOT / "examples" / "match.toml"
MOST_MB, MOST_START, MOST_TAP = 12, 1.5, 3
VISITS, STORED = 9, 10
FLAGS = ["--disable-gpu", "--disable-background-networking"]

BARE_PAGE = """<!doctype html><main></main><script type="module">
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    new Worker("bare/worker.js", {type: "module"}).onmessage = () =>
        document.querySelector("main").append(document.createElement("output"));
</script>"""
BARE_WORKER = """import createPyodideModule from "./pyodide.asm.js";
    import {loadPyodide} from "./pyodide.js";
    const indexURL = new URL(".", import.meta.url).href;
    postMessage((await loadPyodide({createPyodideModule, indexURL})).runPython("1"));
"""
READY_AT = """new MutationObserver(() => {
    if (document.querySelector("output, .tiles, .stage")) window.readyAt ??= performance.now();
}).observe(document, {childList: true, subtree: true});"""


def write_bare(out, pyodide):
    """Pyodide as npm has it, started in a worker, and kept by the site's own service worker."""
    folder = out / "bare"
    folder.mkdir(parents=True)
    for name, ours in (builder.PYODIDE_FILES | {"python_stdlib.zip": "python_stdlib.zip"}).items():
        shutil.copy(pyodide / name, folder / ours)
    (folder / "worker.js").write_text(BARE_WORKER)
    for place in (out, folder):
        (place / "index.html").write_text(BARE_PAGE)
    sizes = {path.name: path.stat().st_size for path in folder.iterdir()}
    (out / "service-worker.js").write_text(builder.service_worker("bare", sizes))


def verdict(figure, most):
    return f"at most {most}: {'yes' if figure <= most else 'NO'}"


def report_size(site):
    contents = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    plain = sum(map(len, contents)) / 1e6
    packed = sum(len(gzip.compress(data, 6)) for data in contents) / 1e6
    print(f"size: {packed:.1f} MB with gzip, {plain:.1f} without; {verdict(packed, MOST_MB)}")


def report_pair(what, ours, theirs, most):
    ratio = ours / theirs
    figures = f"{ours:.0f} ms against {theirs:.0f}, {ratio:.2f} times"
    print(f"{what}: {figures}; {verdict(ratio, most)}", flush=True)


def report_visits(context, what, url, bare_url):
    def visit(address):
        tab = context.new_page()
        tab.add_init_script(READY_AT)
        tab.goto(address)
        ready = tab.evaluate(
            "async () => { while (!window.readyAt) await new Promise(r => setTimeout(r, 100));"
            "return readyAt }"
        )
        tab.close()
        return ready

    pairs = [(visit(url), visit(bare_url)) for _ in range(VISITS + 1)][1:]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    report_pair(f"return to {what}", ours, bare, MOST_START)


def report_taps(context, url, scratch):
    """Enter the example match on both pages, each entry on one and then on the other."""
    example = Match.load(EXAMPLE)
    example.at(0).save(scratch / "unplayed.toml")
    on_site = Page(context, url)
    open_record(on_site, scratch / "unplayed.toml")
    with served(example.at(0)) as link:
        pages = on_site, Page(context, link)
        for page in pages:
            page.shows(".stage")
            # `Page` moves the events' own clock on, so that no tap is taken for an echo.
            page.tab.evaluate(STOPWATCH.replace("event.timeStamp", "performance.now()"))
        for ruled in example.history:
            for page in pages:
                page.tab.bring_to_front()  # a browser gives a tab behind less of the processor
                page.make(ruled.entry, ruled.at)
        ours, theirs = (page.tab.evaluate("times") for page in pages)
        for page in pages:
            page.tab.close()
    assert len(ours) == len(theirs) and min(*ours, *theirs) > 0
    medians = map(statistics.median, (ours, theirs))
    report_pair(f"median of {len(ours)} taps", *medians, MOST_TAP)
    slow = (statistics.quantiles(times, n=20)[-1] for times in (ours, theirs))
    report_pair("their 95th percentile", *slow, MOST_TAP)
    report_pair("the first of them", ours[0], theirs[0], MOST_TAP)


def store_matches(context, url, scratch):
    """Copies of the example match. Gives the address of the last."""
    page = Page(context, url)
    for n in range(STORED):
        (scratch / f"{n}.toml").write_text(f"# {n}\n{EXAMPLE.read_text('utf-8')}", "utf-8")
        page.tab.goto(f"{url}#/")
        open_record(page, scratch / f"{n}.toml")
    address = page.tab.url
    page.tab.close()
    return address


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        (scratch / "work").mkdir()
        builder.write_site(scratch / "www" / "site", builder.build_runtime(scratch / "work"))
        write_bare(scratch / "www" / "pyodide", scratch / "work" / "node_modules" / "pyodide")
        report_size(scratch / "www" / "site")
        host = Host(scratch / "www")
        url, bare_url = f"{host.url}site/", f"{host.url}pyodide/"
        # With a profile on disk, storing an entry costs what it does for a player.
        context = playwright.chromium.launch_persistent_context(
            scratch / "profile", executable_path=shutil.which("chromium"), args=FLAGS, **PHONE
        )
        report_visits(context, "the first page, with no match", url, bare_url)
        match_url = store_matches(context, url, scratch)
        report_visits(context, f"the first page, with {STORED} matches", url, bare_url)
        report_visits(context, "a whole match", match_url, bare_url)
        report_taps(context, url, scratch)
        context.close()
        host.close()


if __name__ == "__main__":
    main()
