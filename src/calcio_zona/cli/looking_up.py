"""`rules` looks rules up; `ruleset` prints or tries a ruleset."""

from typing import Annotated

from rich.text import Text
from typer import Option

from calcio_zona.cli.options import FileOption, RulesetChoice, Words
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.language.catalogue import MESSAGES
from calcio_zona.model.rule_ids import BASIS, Basis
from calcio_zona.model.validation import nearest
from calcio_zona.referee import files, rulebook
from calcio_zona.referee.rulesets import ruleset_toml


def rules(
    io: Terminal,
    choice: RulesetChoice,
    words: Words = None,
    basis: Annotated[str | None, Option(metavar="BASIS")] = None,
    basics: Annotated[bool, Option("--basics")] = False,
) -> None:
    box, query = choice.box(), " ".join(words or ())
    if basics:
        lines = rulebook.basics(box, io.voice)
        io.dump({"basics": lines}) if io.json else io.show("\n".join(lines))
        return
    ids = rulebook.find(query, box) if query else list(BASIS)
    if not ids:
        raise UsageError("rules/none", word=query, guess=nearest(query, BASIS))
    wanted = tuple(Basis) if basis is None else (_basis(basis),)
    found = [rulebook.rule(each, box, io.voice) for each in ids if box.basis(each) in wanted]
    if io.json:
        io.dump({"rules": [rule._asdict() for rule in found]})
        return
    for rule in found:
        label = f" ({io.voice(f'basis/{rule.basis}')}) "
        io.say(Text.assemble((rule.id, "bold"), (label, "dim"), rule.text))
    if not found:
        io.say(io.voice("rules/no-such-basis"))
    for each in (b for b in Basis if any(rule.basis is b for rule in found)):
        io.say(f"{io.voice(f'basis/{each}')}: {io.voice(f'meaning/{each}')}", "dim")
    if len(found) == 1 and found[0].overrule:
        io.say(io.voice("sure/overrule", ways=[found[0].overrule]), "dim")


def _basis(text: str) -> Basis:
    for basis in Basis:
        if text.lower() in MESSAGES[f"basis/{basis}"]:
            return basis
    raise UsageError("value/choice", place="--basis", word=text, limit=list(Basis))


def ruleset(
    io: Terminal,
    choice: RulesetChoice,
    out: FileOption = None,
    check: FileOption = None,
) -> int:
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

    box = choice.box()
    result, custom = trial(box.ruleset), [rule for rule in BASIS if rule in box.custom]
    if io.json:
        io.dump({"valid": not result.broken, "custom": custom} | result._asdict())
        return bool(result.broken)
    io.say(io.voice("check/valid", path=choice.path, rules=custom))
    io.say(io.voice("check/broken" if result.broken else "check/played", **result._asdict()))
    if result.stalled:
        io.say(io.voice("check/stalled", **result._asdict()))
    return bool(result.broken)
