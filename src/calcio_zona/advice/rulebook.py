"""The rules in words, with the values of a ruleset."""

from functools import lru_cache
from typing import Any, Final, NamedTuple

from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.basis import Basis
from calcio_zona.model.errors import RuleError
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import HookDecorators, Point
from calcio_zona.model.settings import Setting
from calcio_zona.referee.certainty_wording import overrule, settings_of
from calcio_zona.rules.base import ending
from calcio_zona.sentences import basis_text, book_text, ruleset_text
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
    if missing := made.statement.facts - facts.keys():
        raise RuleError(
            ruleset_text.OUTSIDE_FACT, rule=rule_id, place=made.source, why=sorted(missing)
        )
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
    for key, other in [
        (key, fact.id) for key, fact in facts.items() if isinstance(fact, HookDecorators)
    ]:
        facts |= _facts(other, game) | {key: game.rules[other].statement}
    return {key: _worded(own[key], v) if key in own else v for key, v in facts.items()}


# Each paragraph of the basics, and the rules that it sums up.
_BASICS: Final = {
    "aim": "match.length match.default-length squad.size",
    "marks": "move.limit zone.bonus zone.roles zone.libero",
    "turn": "turn.order turn.points card.draw move.path move.way ball.line ball.blocked",
    "contrast": "contrast.reach contrast.result",
    "shot": "shot.target shot.result",
    "cards": """card.one-per-turn card.base-timing card.window card.scatto card.ricontrasta
        card.tiro-al-volo card.tiro-ad-effetto card.adrenalina out.band out.wins""",
    "restarts": "throw-in.points corner.points restart.free-moves",
}


def basics(game: Game, voice: Voice, *, usual_length: bool = True) -> list[str]:
    """The game on one screen. Where rules have changed, their statements are given instead.

    A match that has its own length is not told the `usual_length`.
    """

    def stated(heading: str, ids: list[str]) -> str:
        guesses = [each for each in ids if game.is_guess(each) or game.is_partly_a_guess(each)]
        marked = dict.fromkeys(rule(r, game, voice).statement + "*" * (r in guesses) for r in ids)
        return f"{heading.rstrip('*')}: {' '.join(marked)}"

    paragraphs, usual, start = [], game_of(), new_game(ruleset=game.ruleset)
    for name, listed in _BASICS.items():
        ids = listed.split()
        facts = {key: fact for each in ids for key, fact in _facts(each, usual).items()}
        short = voice(book_text.BASICS[name], **facts)
        as_usual = game.custom.isdisjoint(ids)
        if ending.USUAL_LENGTH.id in ids and not (
            usual_length and ending.keeps_to_its_length(start)
        ):
            ids.remove(ending.USUAL_LENGTH.id)
            as_usual = False
        paragraphs.append(short if as_usual else stated(short.partition(":")[0], ids))
    summed_up = " ".join(_BASICS.values()).split()
    added = dict.fromkeys([*(each.id for each in game.ruleset.outside), *game.words])
    quoted = {game.words[each] for each in summed_up if each in game.words}
    if others := [r for r in added if r not in summed_up and game.words.get(r) not in quoted]:
        paragraphs.append(stated(voice(book_text.BASICS_ALSO), others))
    return [*paragraphs, voice(book_text.BASICS_STAND_IN)]
