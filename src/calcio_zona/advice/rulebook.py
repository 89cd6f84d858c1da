"""The rules in words, with the values of a ruleset."""

from functools import lru_cache
from typing import Any, Final, NamedTuple

from calcio_zona.engine.contracts import refuse_missing_facts
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.basis import Basis
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import HookDecorators, Point
from calcio_zona.model.settings import Setting
from calcio_zona.referee.certainty_wording import overrule, settings_of
from calcio_zona.rules.base import (
    card_limit,
    card_timing,
    contrast,
    drawing,
    ending,
    flight,
    movement,
    points,
    shot,
    squads,
    turn,
    zones,
)
from calcio_zona.rules.expansion import (
    adrenalina,
    corner,
    late_cards,
    libero,
    palla_fuori,
    ricontrasta,
    scatto,
    set_pieces,
    throw_in,
    tiro_ad_effetto,
    tiro_al_volo,
)
from calcio_zona.sentences import basis_text, book_text
from calcio_zona.setup.first_state import new_game
from calcio_zona.text.voice import Voice


class StatedRule(NamedTuple):
    id: str
    basis: Basis
    statement: str  # as it is played under this ruleset
    text: str  # the statement, and what any other reading would say
    words: str  # further words to find it by
    settings: list[str]
    overrule: str | None  # for a stand-in: the setting or correction that overrules it


def rule(rule_id: str, game: Game, voice: Voice) -> StatedRule:
    made, facts = game.rules[rule_id], _facts(rule_id, game)
    refuse_missing_facts(made, made.source, made.statement.facts - facts.keys())
    statement = voice(made.statement, **facts)
    others = [
        voice(book_text.RULES_OTHER, setting=f"{switch.key}={value}", text=_worded(switch, value))
        for switch in made.settings
        if switch.is_switch and rule_id not in game.words
        for value in switch.choices
        if value != switch.of(game)
    ]
    way = overrule(rule_id, game, voice.lang) if game.is_guess(rule_id) else None
    text = " ".join([statement, *others])
    return StatedRule(
        rule_id, game.basis(rule_id), statement, text, made.words, settings_of(rule_id, game), way
    )


def caveat(rule_id: str, game: Game) -> Sentence | None:
    """The label for an owner's rule that the referee does not wholly have from him."""
    if rule_id in game.words:
        return basis_text.LABEL_IN_WORDS
    return basis_text.LABEL_IN_PART if game.is_partly_a_guess(rule_id) else None


def _worded(setting: Setting[Any], value: Any) -> object:
    choice = setting.choices.get(value)
    return value if choice is None else Sentence(choice.en, choice.it)


@lru_cache(maxsize=1024)
def _facts(rule_id: str, game: Game) -> dict[str, Any]:
    """What a rule's statement may quote: its settings, and whatever it adds, such as a rule."""
    own = {setting.key: setting for setting in game.settings_of(rule_id)}
    facts = {key: setting.of(game) for key, setting in own.items()}
    for hook in game.plain.at(Point.QUOTES):
        if hook.rule == rule_id:
            facts |= hook.function(game)
    for key, fact in facts.copy().items():
        if isinstance(fact, HookDecorators):
            facts |= _facts(fact.id, game) | {key: game.rules[fact.id].statement}
    return {key: _worded(own[key], v) if key in own else v for key, v in facts.items()}


# Each paragraph of the basics, and the rules that it sums up.
_BASICS: Final = {
    "aim": (ending.LENGTH, ending.USUAL_LENGTH, squads.SIZE),
    "marks": (movement.LIMIT, zones.BONUS, zones.ROLES, libero.ZONE),
    "turn": (
        turn.ORDER,
        points.POINTS,
        drawing.DRAW,
        movement.PATH,
        movement.WAY,
        flight.LINE,
        flight.BLOCKED,
    ),
    "contrast": (contrast.REACH, contrast.RESULT),
    "shot": (shot.TARGET, shot.RESULT),
    "cards": (
        card_limit.ONE_PER_TURN,
        card_timing.BASE_TIMING,
        late_cards.WINDOW_RULE,
        scatto.RULE,
        ricontrasta.RULE,
        tiro_al_volo.RULE,
        tiro_ad_effetto.RULE,
        adrenalina.RULE,
        palla_fuori.BAND,
        palla_fuori.WINS,
    ),
    "restarts": (throw_in.POINTS, corner.POINTS, set_pieces.FREE_MOVES_RULE),
}


def basics(game: Game, voice: Voice, *, usual_length: bool = True) -> list[str]:
    """The game on one screen. Where rules have changed, their statements are given instead.

    A match that has its own length is not told the `usual_length`.
    """

    def starred(rule_id: str) -> str:
        is_ours = game.is_guess(rule_id) or game.is_partly_a_guess(rule_id)
        return rule(rule_id, game, voice).statement + ("*" if is_ours else "")

    def stated(heading: str, ids: list[str]) -> str:
        marked = dict.fromkeys(map(starred, ids))
        return f"{heading.rstrip('*')}: {' '.join(marked)}"

    paragraphs, usual, start = [], game_of(), new_game(ruleset=game.ruleset)
    for name, listed in _BASICS.items():
        ids = [each.id for each in listed]
        facts = {key: fact for each in ids for key, fact in _facts(each, usual).items()}
        short = voice(book_text.BASICS[name], **facts)
        as_usual = game.custom.isdisjoint(ids)
        if ending.USUAL_LENGTH.id in ids and not (
            usual_length and ending.keeps_to_its_length(start)
        ):
            ids.remove(ending.USUAL_LENGTH.id)
            as_usual = False
        paragraphs.append(short if as_usual else stated(short.partition(":")[0], ids))
    summed_up = [each.id for listed in _BASICS.values() for each in listed]
    added = dict.fromkeys([*(each.id for each in game.ruleset.outside), *game.words])
    quoted = {game.words[each] for each in summed_up if each in game.words}
    if others := [r for r in added if r not in summed_up and game.words.get(r) not in quoted]:
        paragraphs.append(stated(voice(book_text.BASICS_ALSO), others))
    return [*paragraphs, voice(book_text.BASICS_STAND_IN)]
