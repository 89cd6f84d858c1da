"""MkDocs hooks that add the API reference, and the source files that the manual links to.

The reference is made from each package's `__all__`, and from the types that those names mention, so
a new public name needs no entry here.
"""

import re
from functools import cache
from pathlib import Path

import griffe
from mkdocs.structure.files import File, InclusionLevel

ROOT = Path(__file__).parent.parent
LINK_OUT = re.compile(r"\]\(\.\./([^)#]+)\)")

# The names that the first page offers, by what the reader wants to do.
FIRST_NAMES = {
    "Referee a match": "Match Ruling IllegalAction judge",
    "Play on states": "new_game sketch State legal_actions random_action check apply Move Square",
    "Change the rules": "Ruleset Rule",
    "Test the rules": "testing.states testing.actions testing.rulesets testing.check_rules",
}
# Each page's title, its page in the manual, and the modules whose public names it shows.
# A name goes to the first page that has its module.
TOPICS = {
    "Matches and rulings": ("library.md#the-referee", "referee.match referee advice"),
    "Playing a state": (
        "library.md#the-engine",
        "setup engine.applying engine.listing engine.checking engine.views notation",
    ),
    "States and squares": (
        "library.md#reading-a-state",
        "model.state model.sides model.squares model.footballers model.pitch model.events",
    ),
    "Actions": ("library.md#the-engine", "model.actions"),
    "Corrections": ("library.md#the-engine", "model.corrections"),
    "Asking about a position": ("library.md#asking-about-a-position", "engine.queries model.lines"),
    "Rulesets": ("library.md#rulesets", "engine.ruleset storage engine.outside model.basis"),
    "Errors": ("library.md#errors", "model.errors"),
    "Writing rules": ("your-rules.md", "model.rule model"),
}
PACKAGES = {
    "bots": "bots.md",
    "simulation": "simulation.md",
    "rl": "rl.md",
    "testing": "testing.md",
}
OPTIONS = {
    "Game": "members: false",  # its members serve the engine
    **dict.fromkeys(("Match", "Ruling", "Pitch"), "merge_init_into_class: false"),  # never called
    **dict.fromkeys(("Restart", "Sign", "PlayedBy"), "show_if_no_docstring: true"),
}


@cache
def reference():
    """The title and the text of each page of the reference, by its path."""
    package = griffe.load("calcio_zona", search_paths=[ROOT / "src"])
    left = {str(name): package[str(name)].final_target for name in package.exports}
    pages = {"Start here": first_page(package)}
    for title, (manual, modules) in TOPICS.items():
        names = []
        for module in modules.split():
            found = [
                n for n, each in left.items() if each.path.startswith(f"calcio_zona.{module}.")
            ]
            names += sorted(found, key=lambda name: source_order(left.pop(name)))
        pages[title] = page(title, manual, "calcio_zona", names)
    if left:
        raise LookupError(f"no page of the reference has the module of {', '.join(left)}")
    for name, manual in PACKAGES.items():
        title = f"calcio_zona.{name}"
        pages[title] = page(title, manual, title, map(str, package[name].exports))
    pages["Other types"] = other_types(package)
    return {f"reference/{slug(title)}.md": (title, text) for title, text in pages.items()}


def first_page(package):
    parts = ["# Start here", "Most programs need only these names. The other pages have the rest."]
    for title, names in FIRST_NAMES.items():
        rows = (
            f"| [`{name}`][calcio_zona.{name}] | {package[name].docstring.lines[0]} |"
            for name in names.split()
        )
        parts += [f"## {title}", "\n".join(["| name | |", "| --- | --- |", *rows])]
    return "\n\n".join(parts)


def other_types(package):
    """A page with each type that a public signature mentions, and that has no entry elsewhere."""
    packages = [package, *(package[name] for name in PACKAGES)]
    public = [resolved(each[str(name)]) for each in packages for name in each.exports]
    waiting, found = [each for each in public if each.name != "Game"], {}
    while waiting:
        for each in mentioned(package, waiting.pop()):
            if each not in public and each.path not in found:
                found[each.path] = each
                waiting += [each] if each.is_attribute else []  # an alias stands for other types
    parts = [
        "# Other types",
        "You meet these in signatures, and seldom need to name them. They are not imported from "
        "`calcio_zona`, and may move between versions.",
    ]
    for each in sorted(found.values(), key=lambda each: each.name):
        # A class with methods of its own serves the package, so its docstring is enough.
        has_methods = any(m.is_function and m.name[0] != "_" for m in each.members.values())
        options = ["show_if_no_docstring: true", "merge_init_into_class: false"]
        options += ["inherited_members: false", "members: false"] if has_methods else []
        parts.append("\n      ".join([f"::: {each.path}\n    options:", *options]))
    return "\n\n".join(parts)


def mentioned(package, definition):
    """Yield the package's own types that a definition's signatures name."""
    for annotation in annotations(definition):
        for part in annotation.iterate() if isinstance(annotation, griffe.Expr) else ():
            path = part.canonical_path if isinstance(part, griffe.ExprName) else ""
            if path.startswith("calcio_zona."):
                found = resolved(package[path.partition(".")[2]])
                if not found.is_module and "TypeVar(" not in str(getattr(found, "value", "")):
                    yield found


def resolved(member):
    return member.final_target if member.is_alias else member


def annotations(definition):
    if definition.is_function:
        return [definition.returns, *(each.annotation for each in definition.parameters)]
    if definition.is_attribute:
        is_an_alias = definition.parent.is_module and not definition.name.isupper()
        return [definition.annotation, definition.value if is_an_alias else None]
    members = definition.all_members.items() if definition.is_class else ()
    shown = (each for name, each in members if not name.startswith("_") or name == "__init__")
    return [found for each in shown for found in annotations(each)]


def source_order(definition):
    return definition.module.path, definition.lineno or 0


def slug(title):
    return title.removeprefix("calcio_zona.").lower().replace(" ", "-")


def page(title, manual, package, names):
    parts = [f"# {title}", f"Import these from `{package}`. See also [the manual](../{manual})."]
    for name in names:
        options = f"\n    options:\n      {OPTIONS[name]}" if name in OPTIONS else ""
        parts.append(f"::: {package}.{name}{options}")
    return "\n\n".join(parts)


def on_config(config):
    config.nav.append({"API reference": [{title: at} for at, (title, _) in reference().items()]})


def on_files(files, config):
    manual = [file.content_string for file in files.documentation_pages()]
    for path in {path for text in manual for path in LINK_OUT.findall(text)}:
        code = (ROOT / path).read_text("utf-8")
        text = f"# {path}\n\n````{Path(path).suffix[1:]}\n{code}````\n"
        unlisted = InclusionLevel.NOT_IN_NAV
        files.append(File.generated(config, f"source/{path}.md", content=text, inclusion=unlisted))
    for path, (_, text) in reference().items():
        files.append(File.generated(config, path, content=text))


def on_page_markdown(markdown, page, **_):
    """A link that leaves docs/ leads to that file's copy on the site."""
    return markdown if page.file.generated_by else LINK_OUT.sub(r"](source/\1.md)", markdown)
