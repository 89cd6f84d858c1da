"""`accept`: let a record stand as it is now, though it is not the match that was saved."""

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import File
from calcio_zona.cli.terminal import Terminal
from calcio_zona.referee.comments import MAX_COMMENT
from calcio_zona.referee.loading import Cautions
from calcio_zona.sentences import saved_text
from calcio_zona.storage import files


def accept(io: Terminal, file: File) -> None:
    with files.locked(file):
        match = match_files.load_whole(io, file, accept=True)
        mismatch = match.mismatch
        needed = mismatch is not None or any(Cautions.of(match.record))
        if mismatch is not None:
            match.comment(f"accepted: {mismatch}"[:MAX_COMMENT])
        if needed:
            match.save(file)
    if io.json:
        io.dump({"accepted": needed} | printing.standing(match))
        return
    if mismatch is not None:
        io.say(io.voice.error(mismatch))
    sentence = saved_text.ACCEPT_DONE if needed else saved_text.ACCEPT_NEEDLESS
    io.say(sentence, path=file, score=match.position["score"], n=len(match.history))
