"""`box`: ask an owner what his box says, and write it down as a ruleset."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from calcio_zona.advice.box.answers import Answers
from calcio_zona.advice.box.order import MAIN, QUESTIONS, READINGS, named, number_of
from calcio_zona.advice.box.progress import Standing
from calcio_zona.cli import default_ruleset
from calcio_zona.cli.default_ruleset import USUAL_FILE
from calcio_zona.cli.interactive.interview import Interview
from calcio_zona.cli.options import Lang, MaybeFile
from calcio_zona.cli.terminal import Terminal, UsageError, quote
from calcio_zona.model.errors import FileError
from calcio_zona.sentences import box_text, error_text
from calcio_zona.storage import files

_EVERY = (*QUESTIONS, *READINGS)
_STANDINGS = {
    Standing.UNKNOWN: box_text.STANDING_UNKNOWN,
    Standing.UNASKED: box_text.STANDING_UNASKED,
    Standing.OTHER: box_text.STANDING_OTHER,
}


def box(
    io: Terminal,
    file: MaybeFile = None,
    ask: Annotated[list[str] | None, Option(metavar="QUESTION")] = None,
    again: bool = False,
    readings: bool = False,
    listed: Annotated[bool, Option("--list")] = False,
    as_map: Annotated[bool, Option("--map")] = False,
    default: bool | None = None,
    lang: Lang = None,
) -> int:
    jobs = {
        "--ask": ask,
        "--again": again,
        "--readings": readings,
        "--list": listed,
        "--map": as_map,
        "--default": default,
        "--no-default": default is False,
    }
    if len(given := [option for option, wanted in jobs.items() if wanted]) > 1:
        raise UsageError(box_text.ONE_JOB, options=given)
    if io.json and (ask or again or readings):
        raise UsageError(box_text.ONE_JOB, options=[*given, "--json"])
    if default is False:
        return _set_default(io, None)
    path = file or _usual_file()
    if default:
        return _set_default(io, path)
    if file and (listed or io.json) and not files.exists(file):
        raise FileError(error_text.FILE_MISSING, path=file)
    answers = Answers(path, io.voice, io.rules)
    command = "calcio-zona box" + (f" {quote(str(file))}" if file else "")
    command += f" --lang {io.lang}" if lang else ""
    if as_map:
        answers.draw_map()
        answers.save()
    if io.json:
        io.dump(_as_json(answers))
    elif as_map:
        io.say(box_text.MAP_WRITTEN, path=path)
    elif listed:
        _list(io, answers)
    else:
        answers.check_ours()
        words = (word for each in ask or () for word in each.split(","))
        wanted = [question for word in words for question in named(word.strip())]
        chosen = READINGS if readings else answers.in_play() if again else wanted
        return Interview(io, path, command).run(chosen, only=bool(ask) or readings)
    return 0


def _usual_file() -> Path:
    """The box.toml in this folder, or else the user's default ruleset."""
    default = None if files.exists(USUAL_FILE) else default_ruleset.chosen()
    return default if default is not None and files.exists(default) else USUAL_FILE


def _set_default(io: Terminal, path: Path | None) -> int:
    default_ruleset.choose(path)
    if io.json:
        io.dump({"default": path and str(path.resolve())})
    else:
        io.say(box_text.DEFAULT_ON if path else box_text.DEFAULT_OFF, path=path)
    return 0


def _list(io: Terminal, answers: Answers) -> None:
    voice = io.voice
    settled = answers.those(Standing.ANSWERED, Standing.OTHER, among=_EVERY)
    rows = [question for question in _EVERY if question in MAIN or question in settled]
    width = max(len(question.label(voice)) for question in rows)
    for question in rows:
        standing = answers.standing(question)
        if standing is not Standing.ANSWERED:
            words = dict.fromkeys(f"\u00ab{own.text}\u00bb" for own in answers.own_words(question))
            said = " ".join(words) or voice(_STANDINGS[standing])
        elif answers.is_mapped(question):
            said = voice(box_text.AS_MAPPED)
        elif question.rules and not question.paths:
            said = voice(box_text.STANDING_ANSWERED)
        else:
            said = question.shown(answers.ruleset, voice)
        number = "" if question in READINGS else number_of(question)
        line = f"{number:<4} {question.label(voice):<{width}}  {said}"
        io.say(line, "" if question in settled else "dim")
    if (default := default_ruleset.chosen()) is not None:
        io.say(box_text.DEFAULT_IS, path=default)


def _as_json(answers: Answers) -> dict[str, Any]:
    default = default_ruleset.chosen()
    return {
        "file": str(answers.path),
        "default": default and str(default),
        "questions": [
            {
                "n": MAIN.index(question) + 1 if question in MAIN else None,
                "name": question.name,
                "rule": next(iter(question.rules), None),
                "standing": answers.standing(question),
            }
            for question in _EVERY
        ],
        "hidden_guesses": [question.name for question in answers.filled_in()],
        "ruleset": answers.ruleset.changes(),
    }
