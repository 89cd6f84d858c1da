"""Write the generated pages, pictures and types: `python docs/build.py`. A test checks them."""

from pathlib import Path

from calcio_zona import Ruleset
from calcio_zona.render import book
from calcio_zona.text.voice import Voice

DOCS = Path(__file__).parent


SECTIONS = '''\
"""The types of a ruleset's sections. `python docs/build.py` writes this file from the rules."""

from calcio_zona.model.settings import Section
'''


def section_types():
    """A class for each section of the built-in settings, so that a type checker knows its keys."""
    ruleset, text, sections = Ruleset(), SECTIONS, ""
    for name in dict.fromkeys([*(each.section for each in ruleset.settings.values()), "box"]):
        title = f"{name.title().replace('_', '')}Section"
        text += f"\n\nclass {title}(Section):\n"
        for key, value in getattr(ruleset, name).items():
            kind = "tuple[str, ...]" if isinstance(value, tuple) else type(value).__name__
            text += f"    {key}: {kind}\n"
        sections += f"    {name}: {title}\n"
    about = '"""The built-in sections of a ruleset, as in `ruleset.pitch.files`."""'
    return f"{text}\n\nclass Sections:\n    {about}\n\n{sections}"


def generated():
    """The text of each generated file, by its path."""
    files = {DOCS.parent / "src/calcio_zona/engine/sections.py": section_types()}
    for lang, page in (("en", "rulebook.md"), ("it", "regolamento.md")):
        files[DOCS / page] = book.markdown(Voice(lang))
        for name, picture in book.diagrams(Voice(lang)).items():
            files[DOCS / "img" / f"{name}-{lang}.svg"] = picture
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
