"""`rules`: look rules up."""

from pathlib import Path
from typing import Annotated

from rich.text import Text
from typer import Option

from calcio_zona.advice import rulebook
from calcio_zona.advice.ask.find import search
from calcio_zona.advice.ask.lexicon.terms import language_of
from calcio_zona.cli.options import Lang, RulesetChoice, Words
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.basis import Basis
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import nearest
from calcio_zona.notation.word_stream import MAX_LINE
from calcio_zona.sentences import (
    basis_text,
    book_text,
    box_text,
    error_text,
    reply_text,
    sheet_text,
)
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice


def rules(
    io: Terminal,
    words: Words = None,
    basis: Annotated[str | None, Option(metavar="BASIS")] = None,
    basics: bool = False,
    sheet: Annotated[Path | None, Option(metavar="FILE.html")] = None,
    *,
    choice: RulesetChoice,
    lang: Lang = None,
) -> None:
    game = choice.game()
    query = " ".join(words or ())
    if sheet is not None:
        others = {"WORDS": query, "--basis": basis, "--basics": basics}
        if given := [option for option, value in others.items() if value]:
            raise UsageError(box_text.ONE_JOB, options=[*given, "--sheet"])
        _write_sheet(io, game, sheet)
        return
    if basics:
        lines = rulebook.basics(game, io.voice)
        if io.json:
            io.dump({"basics": lines})
        else:
            io.console.print("\n".join(lines))
        return
    voice = Voice(io.lang if lang else language_of(query[:MAX_LINE], io.lang))
    ids = search.find_rules(query, game, io.lang) if query else search.rule_ids(game)
    if not ids and search.is_beyond(query, game, io.lang):
        raise UsageError(reply_text.WORDED, text=voice(reply_text.SILENT, text=query))
    if not ids:
        raise UsageError(
            book_text.RULES_NONE, word=query, guess=nearest(query, search.rule_ids(game))
        )
    if not query:
        ids = [*game.words, *(each for each in ids if each not in game.words)]
    wanted = [*Basis] if basis is None else [_basis(basis)]
    found = [rulebook.rule(each, game, voice) for each in ids if game.basis(each) in wanted]
    if io.json:
        io.dump({"rules": [rule._asdict() for rule in found]})
        return
    for rule in found:
        label = f" ({voice(rulebook.caveat(rule.id, game) or basis_text.NAMES[rule.basis])}) "
        io.say(Text.assemble((rule.id, "bold"), (label, "dim"), rule.text))
    if not found:
        io.say(voice(book_text.RULES_NO_SUCH_BASIS))
    bases = {rule.basis for rule in found if not rulebook.caveat(rule.id, game)}
    for each in (basis for basis in Basis if basis in bases):
        io.say(f"{voice(basis_text.NAMES[each])}: {voice(basis_text.MEANINGS[each])}", "dim")
    if len(found) == 1 and found[0].overrule:
        io.say(voice(basis_text.SURE_OVERRULE, ways=[found[0].overrule]), "dim")


def _write_sheet(io: Terminal, game: Game, path: Path) -> None:
    from calcio_zona.render import sheet

    made = sheet.sheet(game, io.voice)
    files.write_output(path, made.html, sheet.OURS)
    if io.json:
        io.dump({"file": str(path), "one_page": made.fits})
    else:
        io.say(sheet_text.WRITTEN if made.fits else sheet_text.WRITTEN_LONG, path=path)


def _basis(text: str) -> Basis:
    for basis in Basis:
        if text.lower() in basis_text.NAMES[basis].texts:
            return basis
    raise UsageError(error_text.VALUE_CHOICE, place="--basis", word=text, limit=list(Basis))
