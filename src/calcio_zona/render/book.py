"""The rulebook as Markdown, with diagrams that the engine itself works out."""

from typing import Final

from calcio_zona.advice import rulebook
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.basis import Basis
from calcio_zona.model.sides import HOME
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.referee.judging import judge
from calcio_zona.render import svg
from calcio_zona.rules.chapters import CHAPTERS
from calcio_zona.rules.expansion.palla_fuori import CarrierSpot
from calcio_zona.sentences import basis_text, book_text
from calcio_zona.setup.sketches import sketch
from calcio_zona.text.voice import Voice

_DIAGRAMS: Final = {"cards": ("curl",), "restarts": ("bands", "cross")}
_SOURCES: Final = (
    "Regolamento Calciotto zonAction: <https://it.scribd.com/document/719950608/Regolamento-Calciotto-zonAction>",
    "<https://www.goblins.net/articoli/giochi-presentati-dall-editore-calciotto>",
    "<https://goblins.net/recensioni/calciotto>",
)


def markdown(voice: Voice) -> str:
    basis = voice(book_text.BASIS)
    lines = [f"# {voice(book_text.TITLE)}", "", voice(book_text.INTRO), ""]
    lines += [f"| {basis} | {voice(book_text.MEANING)} |", "| --- | --- |"]
    lines += (
        f"| {voice(basis_text.NAMES[each])} | {voice(basis_text.MEANINGS[each])} |"
        for each in Basis
    )
    for chapter, rules in CHAPTERS.items():
        lines += ["", f"## {voice(book_text.CHAPTERS[chapter])}", ""]
        for name in _DIAGRAMS.get(chapter, ()):
            lines += [f"![{voice(book_text.CAPTIONS[name])}](img/{name}-{voice.lang}.svg)", ""]
        lines += [f"| id | {basis} | {voice(book_text.RULE)} |", "| --- | --- | --- |"]
        for rule in (rulebook.rule(each.id, game_of(), voice) for each in rules):
            lines.append(f"| `{rule.id}` | {voice(basis_text.NAMES[rule.basis])} | {rule.text} |")
    lines += ["", f"## {voice(book_text.SOURCES)}", "", voice(book_text.SOURCES_NOTE), ""]
    return "\n".join([*lines, *(f"- {source}" for source in _SOURCES), ""])


def diagrams(voice: Voice) -> dict[str, str]:
    """Each diagram's SVG, by name."""
    rulings = {
        "cross": judge(
            "cross h3",
            home="D@e3 D@g5",
            away="T@a1 A@h3",
            ball="a1",
            restart="corner",
            points=13,
            sign="plus",
            turn="away",
        ),
        "curl": judge(
            "play tiro-ad-effetto",
            "shoot f23",
            home="A@e19",
            away="D@e21",
            ball="e19",
            turn="home",
            points=7,
        ),
    }
    pictures = {
        name: svg.picture(r.last.at, voice, r.last.way, caption=voice(book_text.CAPTIONS[name]))
        for name, r in rulings.items()
    }
    state, labels = bands(voice)
    pictures["bands"] = svg.picture(state, voice, labels=labels, caption=voice(book_text.BANDS))
    return pictures


def bands(voice: Voice) -> tuple[State, dict[Square, str]]:
    """An empty pitch, and for each square the letter of the restart that Palla fuori gives."""
    state = sketch(ball="g11", turn=HOME)
    pitch = state.pitch
    kinds = (Restart.THROW_IN, Restart.CORNER, Restart.GOAL_KICK)
    letters = dict(zip(kinds, voice(book_text.LETTERS), strict=True))
    return state, {
        square: letters[spot.restart(pitch.half_of(square) is HOME)]
        for square in pitch.field
        if (spot := CarrierSpot.of(pitch, square)).fault(state.game) is None
    }
