"""`referee`: start or resume a refereed session."""

from calcio_zona.cli.commands.new import typed_match
from calcio_zona.cli.interactive.session import Session, no_json, resumed
from calcio_zona.cli.options import As, File, RulesetChoice, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.referee.match import Match
from calcio_zona.sentences import screen_text, setup_text
from calcio_zona.storage import files


def referee(
    io: Terminal, file: File, flip: bool = False, seen_by: As = None, *, choice: RulesetChoice
) -> int:
    no_json(io)
    if files.exists(file):
        match = resumed(io, choice, file)
    else:
        match = _by_asking(io, choice)
        viewer(seen_by, match)  # a bad one is refused before any file is made
        match.save(file, overwrite=False)
    session = Session(io, match, file)
    session.viewer = viewer(seen_by, match)
    session.flip = flip
    return session.run()


def _by_asking(io: Terminal, rules: RulesetChoice) -> Match:
    """A new match. Piped input is all entries, so it gets the defaults."""
    ruleset = rules.load()
    answers: dict[str, str] = {}
    match = Match.new(ruleset=ruleset, lang=io.lang)
    for key, option in setup_text.OPTIONS.items():
        if option.question is None or not io.interactive:
            continue
        facts = {
            "length": match.state.clock.length,
            "marks": " ".join(ruleset.squad.starters),
            "home": match.voice.label(HOME),
            "away": match.voice.label(AWAY),
        }
        if key == "home":
            io.say(screen_text.START_MARKS, "dim")
        while True:
            answers[key] = io.ask(match.voice(option.question, **facts))
            try:
                match = typed_match(answers, ruleset, io.lang)
            except CalcioError as error:
                # The question has said where, so the cause is enough.
                io.say(io.voice.error(error.facts.get("cause", error)), "yellow")
            else:
                break
    return match
