"""Write the generated pages and pictures: `python docs/build.py`. A test keeps them current."""

from pathlib import Path

from calcio_zona.render import book
from calcio_zona.text.voice import Voice

DOCS = Path(__file__).parent


def generated():
    """The text of each generated file, by its path."""
    files = {}
    for lang, page in (("en", "rulebook.md"), ("it", "regolamento.md")):
        files[DOCS / page] = book.markdown(Voice(lang))
        for name, picture in book.diagrams(Voice(lang)).items():
            files[DOCS / "img" / f"{name}-{lang}.svg"] = picture
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
