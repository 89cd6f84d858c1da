"""`box`: ask an owner what his box says, and write it down as a ruleset."""

from pathlib import Path
from shlex import quote
from typing import Annotated, Any

from typer import Argument, Context, Option

from calcio_zona.advice.box.answers import Answers, Standing
from calcio_zona.advice.box.questions import QUESTIONS, named, number_of
from calcio_zona.cli import default_ruleset
from calcio_zona.cli.default_ruleset import USUAL_FILE
from calcio_zona.cli.interactive.interview import Interview
from calcio_zona.cli.options import Json, Lang, OutsideRules
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import FileError
from calcio_zona.model.plain_text import harmless
from calcio_zona.storage import files


def box(
    context: Context,
    file: Annotated[Path | None, Argument(metavar="[FILE]", readable=False)] = None,
    ask: Annotated[list[str] | None, Option("--ask", metavar="QUESTION")] = None,
    again: Annotated[bool, Option("--again")] = False,
    listed: Annotated[bool, Option("--list")] = False,
    as_map: Annotated[bool, Option("--map")] = False,
    default: Annotated[bool | None, Option("--default/--no-default")] = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> int:
    io: Terminal = context.obj
    jobs = {"--ask": ask, "--again": again, "--list": listed, "--map": as_map}
    jobs["--default" if default else "--no-default"] = default is not None
    if len(given := [option for option, wanted in jobs.items() if wanted]) > 1:
        raise UsageError("box/one-job", options=given)
    if io.json and (ask or again):
        raise UsageError("box/one-job", options=[*given, "--json"])
    if default is False:
        return _set_default(io, None)
    path = file or _usual_file()
    if default:
        return _set_default(io, path)
    if file and (listed or io.json) and not files.exists(file):
        raise FileError("file/missing", path=file)
    answers = Answers(path, io.voice, io.rules)
    command = "calcio-zona box" + (f" {quote(str(file))}" if file else "")
    command += f" --lang {io.lang}" if lang else ""
    if as_map:
        answers.draw_map()
        answers.save()
    if io.json:
        io.dump(_as_json(answers))
    elif as_map:
        io.say(io.voice("box/map-written", path=path))
        if hidden := answers.hidden_guesses():
            io.say(answers.listing("box/left-hidden", hidden), "yellow")
    elif listed:
        _list(io, answers)
    else:
        answers.check_ours()
        words = (word for each in ask or () for word in each.split(","))
        wanted = (
            QUESTIONS if again else [question for word in words for question in named(word.strip())]
        )
        return Interview(io, path, command).run(wanted, only=bool(ask))
    return 0


def _usual_file() -> Path:
    """The one here, or else the user's default from wherever it was written."""
    default = None if files.exists(USUAL_FILE) else default_ruleset.chosen()
    return default if default is not None and files.exists(default) else USUAL_FILE


def _set_default(io: Terminal, path: Path | None) -> int:
    default_ruleset.choose(path)
    if io.json:
        io.dump({"default": path and str(path.resolve())})
    else:
        io.say(io.voice("box/default-on", path=path) if path else io.voice("box/default-off"))
    return 0


def _list(io: Terminal, answers: Answers) -> None:
    voice = io.voice
    width = max(len(question.label(voice)) for question in QUESTIONS)
    for question in QUESTIONS:
        standing = answers.standing(question)
        known = standing is Standing.ANSWERED
        if not known:
            said = voice(f"box/standing/{standing}")
            said += f": {harmless(words)}" if (words := answers.own_words(question)) else ""
        elif answers.is_mapped(question):
            said = voice("box/as-mapped")
        else:
            said = question.value(answers.ruleset, voice)
            said = options[int(said) - 1] if (options := question.options(voice)) else said
        line = f"{number_of(question):>2} {question.label(voice):<{width}}  {said}"
        io.say(line, "" if known else "dim")
    if hidden := answers.hidden_guesses():
        io.say(answers.listing("box/left-hidden", hidden), "yellow")
    if (default := default_ruleset.chosen()) is not None:
        io.say(voice("box/default-is", path=default))


def _as_json(answers: Answers) -> dict[str, Any]:
    default = default_ruleset.chosen()
    return {
        "file": str(answers.path),
        "default": default and str(default),
        "questions": [
            {"n": number_of(q), "name": q.name, "rule": q.rule, "standing": answers.standing(q)}
            for q in QUESTIONS
        ],
        "hidden_guesses": [question.name for question in answers.hidden_guesses()],
        "ruleset": answers.ruleset.changes(),
    }
