"""`ruleset`: print a ruleset, or try one out."""

from textwrap import indent
from typing import TYPE_CHECKING, Any

from calcio_zona.cli.options import FileOption, MaybeFile, RulesetChoice, for_bots
from calcio_zona.cli.terminal import Terminal
from calcio_zona.sentences import check_text, screen_text
from calcio_zona.storage import files
from calcio_zona.storage.settings_files import ruleset_toml

if TYPE_CHECKING:
    from calcio_zona.simulation.trial import Trial


def ruleset(
    io: Terminal,
    file: MaybeFile = None,
    out: FileOption = None,
    check: bool = False,
    *,
    choice: RulesetChoice,
) -> int:
    choice.ruleset_file = file or choice.ruleset_file
    if check:
        return _check(io, choice)
    chosen = choice.load()
    if out is not None:
        files.write_text(out, ruleset_toml(chosen, io.voice), overwrite=False)
    if io.json:
        io.dump(chosen.to_dict())
    elif out is not None:
        io.say(screen_text.WRITTEN, path=out)
    else:
        io.write(ruleset_toml(chosen, io.voice))
    return 0


def _check(io: Terminal, choice: RulesetChoice) -> int:
    from calcio_zona.simulation.trial import STAGES, trial

    game = choice.game()
    custom = [rule for rule in game.rules if rule in game.custom]
    playable = for_bots(io, game.ruleset, guesses=True)
    with io.progress(check_text.PLAYING, STAGES, logged=not io.json) as advance:
        found = trial(playable, advance=advance)
    if io.json:
        io.dump(
            {"valid": not found.faults and not found.cut_short, "custom": custom}
            | _as_json(io, found)
        )
    elif found.faults:
        io.say(check_text.FAILED, path=choice.ruleset_file, rules=custom)
        _say_faults(io, found)
    elif found.cut_short:
        io.say(check_text.CUT_SHORT, scenes=found.scenes, entries=found.entries)
    else:
        sentence = check_text.VALID if choice.ruleset_file else check_text.LOADED
        io.say(sentence, path=choice.ruleset_file, rules=custom)
        _say_played(io, found)
    return 1 if found.faults else 2 if found.cut_short else 0


def _as_json(io: Terminal, found: "Trial") -> dict[str, Any]:
    faults = [
        {
            "check": fault.check,
            "message": io.voice.error(fault),
            "entries": fault.entries,
            "script": fault.script,
        }
        for fault in found.faults
    ]
    return vars(found) | {"broken": found.broken, "faults": faults}


def _say_faults(io: Terminal, found: "Trial") -> None:
    for fault in found.faults:
        io.say()
        io.say(check_text.FAULT, text=fault)
        if fault.script:
            io.say(check_text.REACH)
            io.write(indent(fault.script, "    ") + "\n")


def _say_played(io: Terminal, found: "Trial") -> None:
    io.say(check_text.PLAYED, matches=found.matches, entries=found.entries)
    counts = {name: found.reached[name] for name in ("contrasts", "shots", "restarts")}
    io.say(check_text.SCENES, scenes=found.scenes, played=found.reached["cards"], **counts)
    if found.stalled:
        io.say(check_text.STALLED, stalled=found.stalled)
    if found.unreached:
        io.say(check_text.UNREACHED, rules=found.unreached)
