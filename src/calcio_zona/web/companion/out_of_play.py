"""Palla fuori: where the carrier stood, which restart follows, its steps, and its dice."""

from functools import lru_cache, partial
from typing import Final

from calcio_zona import engine
from calcio_zona.advice import rulebook
from calcio_zona.advice.ask.decisions import Decision, TypedQuestion
from calcio_zona.advice.ask.play import restarts
from calcio_zona.engine import queries
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.basis import CUSTOM
from calcio_zona.model.errors import NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.sentences import basis_text, companion_text, term_text
from calcio_zona.web import wire
from calcio_zona.web.companion import pictures
from calcio_zona.web.companion.consulting import Consultation, option

_DECIDING: Final = ("out.", "card.")
_NEAR: Final = 3  # squares from each line that the picture shows: the band, and one beyond it
_NO_RESTART: Final = "none"
# A step may also put other rules into words than the one that it is filed under.
_ALSO_STATES: Final = {"restart.free-moves": ("restart.order", "restart.free-reach")}
_EXPLAINING: Final = ("restart.taker-extra", "corner.sign")


def consult(asked: Consultation) -> None:
    voice, game = asked.voice, asked.game
    if not (cards := [card for card in game.cards.values() if card.effect == "palla-fuori"]):
        raise NotationError(companion_text.NO_PALLA_FUORI)
    asked.quote_about("out", "palla-fuori")
    asked.stand_aside_for((*map(game.card_rule, cards), "out.awarded", "out.band", "out.band-how"))
    answer = asked.answer(_where(asked), only=_DECIDING)
    if "restart" not in answer.outcome:
        asked.rule(answer, _NO_RESTART, voice(companion_text.OUT_NONE))
        return
    kind, to = Restart(answer.outcome["restart"]), answer.outcome["to"]
    asked.quote_about(str(kind), *["restart"] * (game.restarts[kind].taker == "anyone"))
    ruling = asked.rule(
        answer, str(kind), voice(term_text.RESTARTS[kind]), voice(companion_text.AWARDED_TO[to])
    )
    ruling["steps"], ruling["assumed"] = _steps(asked, answer.decision), []
    _dice(asked, kind)


@lru_cache(maxsize=16)
def _squares(game: Game) -> tuple[list[int], list[tuple[str, int, int, TypedQuestion, Decision]]]:
    """The picture's files, and its squares row by row from the end that the carrier attacks."""
    pitch, post = game.pitch, game.pitch.goal_files[0]
    files = sorted({*range(min(max(post, _NEAR), _NEAR + 2)), max(post - 1, 0), post})
    near = range(1, _NEAR + 1)
    rows = [*(("other", n) for n in near), ("own", max(pitch.ranks // 2, _NEAR + 1))]
    rows += (("own", n) for n in reversed(near))
    squares = []
    for end, rank in rows:
        for file in files:
            question: TypedQuestion = partial(
                restarts.out, file + 1, rank, end, False, file >= post
            )
            squares.append((end, rank, file + 1, question, question(game)))
    return files, squares


def _where(asked: Consultation) -> TypedQuestion:
    voice, (files, squares) = asked.voice, _squares(asked.game)
    options, tones = [], dict[str, None]()
    for end, rank, file, question, decision in squares:
        theirs = any(r in asked.in_words and r.startswith(_DECIDING) for r in decision.rules)
        tone = "table" if theirs else decision.outcome.get("restart", _NO_RESTART)
        where = end if rank <= _NEAR else "middle"
        label = voice(companion_text.SQUARES[where], touchline=file, goal_line=rank)
        options.append((question, option(f"{end} {rank} {file}", label, tone=tone)))
        tones[tone] = None
    names = {"table": companion_text.TABLE_DECIDES, _NO_RESTART: companion_text.OUT_NONE}
    key: list[wire.Legend] = [
        {"tone": tone, "label": voice(names.get(tone) or term_text.RESTARTS[Restart(tone)])}
        for tone in tones
    ]
    goal_from = files.index(asked.game.pitch.goal_files[0])
    how = {"layout": "pitch", "columns": len(files), "goal_from": goal_from, "key": key}
    return asked.ask("square", voice(companion_text.SQUARE), options, **how)


def _steps(asked: Consultation, decision: Decision) -> list[wire.HelpStep]:
    voice, game, steps = asked.voice, asked.game, list[wire.HelpStep]()
    for step in restarts.with_steps(decision, game).steps:
        rule = step.uses[0]
        if asked.quote((rule, *_ALSO_STATES.get(rule, ()))):
            text, label = voice(companion_text.STEP_BY_YOUR_RULE), basis_text.LABELS[CUSTOM]
        else:
            text = voice.tell(step) if step.why else rulebook.rule(rule, game, voice).statement
            label = basis_text.LABELS[step.facts.get("basis", game.basis(rule))]
            if step.facts.get("in_part") if step.why else game.is_partly_a_guess(rule):
                label = basis_text.LABEL_IN_PART
        if not steps or steps[-1]["text"] != text:
            steps.append({"text": text, "basis": voice(label), "to_do": rule not in _EXPLAINING})
    return steps


def _dice(asked: Consultation, kind: Restart) -> None:
    voice, game = asked.voice, asked.game
    state = restarts.about_to_roll(kind, game).state
    throw = engine.throw(state)
    if asked.quote([throw.rule]) or not throw.dice:
        return
    roll = asked.dice("dice", voice(companion_text.RESTART_DICE), map(Roll, throw.faces))
    if throw.sign:
        sign = asked.choose("sign", companion_text.SIGN, companion_text.SIGNS, layout="tiles")
        roll = Roll(roll.total, Sign(sign))
    answer = asked.answer(partial(restarts.points, kind, roll))
    ruling = asked.rule(
        answer, "points", voice.count(answer.outcome["points"], term_text.NOUN_MOVEMENT_POINT)
    )
    if answer.outcome["cross"] and (way := [state.ball, *queries.cross_way(state)])[1:]:
        ruling["picture"] = _cross(asked, way)


def _cross(asked: Consultation, way: list[Square]) -> wire.PitchPart:
    pitch = asked.game.pitch
    area = pitch.goal_zones[AWAY] & pitch.field
    rows = max(pitch.ranks - square.rank for square in (*way, *area)) + 1
    return pictures.picture(pitch, asked.voice(companion_text.CROSS), area, way, rows)
