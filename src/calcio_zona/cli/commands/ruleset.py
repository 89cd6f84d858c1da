"""`ruleset`: print a ruleset, or try one out."""

from typer import Context

from calcio_zona.cli.options import (
    FileOption,
    Json,
    Lang,
    OutsideRules,
    Readings,
    RulesetChoice,
    RulesetFile,
)
from calcio_zona.cli.terminal import Terminal
from calcio_zona.storage import files
from calcio_zona.storage.settings_files import ruleset_toml


def ruleset(
    context: Context,
    out: FileOption = None,
    check: FileOption = None,
    ruleset_file: RulesetFile = None,
    reading: Readings = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> int:
    io: Terminal = context.obj
    choice = RulesetChoice(io, ruleset_file, reading)
    if check is not None:
        return _check(io, choice._replace(path=check))
    chosen = choice.load()
    if out is not None:
        files.write_text(out, ruleset_toml(chosen, io.voice), overwrite=False)
    if io.json:
        io.dump(chosen.to_dict())
    elif out is not None:
        io.say(io.voice("print/written", path=out))
    else:
        io.write(ruleset_toml(chosen, io.voice))
    return 0


def _check(io: Terminal, choice: RulesetChoice) -> int:
    from calcio_zona.simulation.trial import trial

    game = choice.game()
    result, custom = trial(game.ruleset), [rule for rule in game.rules if rule in game.custom]
    if io.json:
        io.dump({"valid": not result.broken, "custom": custom} | result._asdict())
        return bool(result.broken)
    io.say(io.voice("check/valid", path=choice.path, rules=custom))
    io.say(io.voice("check/broken" if result.broken else "check/played", **result._asdict()))
    if result.stalled:
        io.say(io.voice("check/stalled", **result._asdict()))
    return bool(result.broken)
