"""`rules`: look rules up."""

from pathlib import Path
from typing import Annotated

from rich.text import Text
from typer import Context, Option

from calcio_zona.advice import rulebook
from calcio_zona.advice.ask.find import search
from calcio_zona.advice.ask.lexicon.reading import language_of
from calcio_zona.cli.options import (
    Json,
    Lang,
    OutsideRules,
    Readings,
    RulesetChoice,
    RulesetFile,
    Words,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.basis import Basis
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import nearest
from calcio_zona.notation.words import MAX_LINE
from calcio_zona.storage import files
from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.voice import Voice


def rules(
    context: Context,
    words: Words = None,
    basis: Annotated[str | None, Option(metavar="BASIS")] = None,
    basics: Annotated[bool, Option("--basics")] = False,
    page: Annotated[Path | None, Option("--sheet", metavar="FILE.html")] = None,
    ruleset_file: RulesetFile = None,
    reading: Readings = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    choice = RulesetChoice(io, ruleset_file, reading)
    game, query = choice.game(), " ".join(words or ())
    if page is not None:
        others = {"WORDS": query, "--basis": basis, "--basics": basics}
        if given := [option for option, value in others.items() if value]:
            raise UsageError("box/one-job", options=[*given, "--sheet"])
        _write_sheet(io, game, page)
        return
    if basics:
        lines = rulebook.basics(game, io.voice)
        io.dump({"basics": lines}) if io.json else io.show("\n".join(lines))
        return
    voice = Voice(io.lang if lang else language_of(query[:MAX_LINE], io.lang))
    ids = search.find_rules(query, game, io.lang) if query else search.rule_ids(game)
    if not ids and search.is_beyond(query, game, io.lang):
        raise UsageError("reply/worded", text=voice("reply/silent"))
    if not ids:
        raise UsageError("rules/none", word=query, guess=nearest(query, search.rule_ids(game)))
    if not query:
        ids = [*game.in_words, *(each for each in ids if each not in game.in_words)]
    wanted = tuple(Basis) if basis is None else (_basis(basis),)
    found = [rulebook.rule(each, game, voice) for each in ids if game.basis(each) in wanted]
    if io.json:
        io.dump({"rules": [rule._asdict() for rule in found]})
        return
    for rule in found:
        label = f" ({voice(rulebook.caveat(rule.id, game) or f'basis/{rule.basis}')}) "
        io.say(Text.assemble((rule.id, "bold"), (label, "dim"), rule.text))
    if not found:
        io.say(voice("rules/no-such-basis"))
    whole = [rule for rule in found if not rulebook.caveat(rule.id, game)]
    for each in (b for b in Basis if any(rule.basis is b for rule in whole)):
        io.say(f"{voice(f'basis/{each}')}: {voice(f'meaning/{each}')}", "dim")
    if len(found) == 1 and found[0].overrule:
        io.say(voice("sure/overrule", ways=[found[0].overrule]), "dim")


def _write_sheet(io: Terminal, game: Game, path: Path) -> None:
    from calcio_zona.render import sheet

    made = sheet.sheet(game, io.voice)
    files.write_output(path, made.html, sheet.OURS)
    if io.json:
        io.dump({"file": str(path), "one_page": made.fits})
    else:
        io.say(io.voice("sheet/written" if made.fits else "sheet/written-long", path=path))


def _basis(text: str) -> Basis:
    for basis in Basis:
        if text.lower() in MESSAGES[f"basis/{basis}"]:
            return basis
    raise UsageError("value/choice", place="--basis", word=text, limit=list(Basis))
