"""Putting into words how sure a ruling is, and how to overrule what is only our guess."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from calcio_zona.model import corrections as c
from calcio_zona.model.basis import CUSTOM, READING, STAND_IN, Basis
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.model.rule import Rule
from calcio_zona.notation import vocabulary
from calcio_zona.rules.base import (
    discipline,
    flight,
    kick_off,
    movement,
    passing,
    points,
    restarts,
    substitution,
    turn,
)
from calcio_zona.rules.expansion import corner, libero, ricontrasta, scatto
from calcio_zona.sentences import basis_text
from calcio_zona.text.voice import Voice

# The correction that overrules each guess that has no setting. For the others it is `ref allow`.
_CORRECTION: Final[dict[str, type]] = {
    turn.ORDER.id: c.SetTurn,
    points.POINTS.id: c.SetPoints,
    movement.WAY.id: c.Put,
    passing.POSSESSION.id: c.SetBall,
    flight.BLOCKED.id: c.SetBall,
    passing.TARGET.id: c.SetBall,
    kick_off.SQUARES.id: c.Put,
    kick_off.AFTER_GOAL.id: c.Award,
    kick_off.TOSS_TIE.id: c.Award,
    restarts.SQUARE_TAKEN.id: c.Put,
}


# What a rule of ours puts into a sentence on the author's rule, by the fact that it fills.
_DETAILS: Final = {
    (points.POINTS.id, "cost"): basis_text.THE_COST,
    (scatto.COST.id, "cost"): basis_text.SCATTOS_COST,
    (ricontrasta.HOW.id, "ball"): basis_text.WHO_HAS_THE_BALL,
    (corner.SQUARE.id, "spot"): basis_text.WHICH_CORNER,
    (restarts.SQUARE_TAKEN.id, "target"): basis_text.STEPPING_ASIDE,
}


def settings_of(rule: str, game: Game) -> list[str]:
    """The keys of a ruleset file that change a rule."""
    decks = [f"decks.{deck}" for deck in game.decks if game.deck_rule(deck) == rule]
    return decks + [setting.path for setting in game.settings_of(rule)]


def overrule(rule: str, game: Game, lang: str) -> str:
    """The setting or the correction that overrules a stand-in."""
    if keys := settings_of(rule, game):
        section = keys[0].partition(".")[0]
        return f"[{section}] " + "/".join(key.partition(".")[2] for key in keys)
    return correction_for(rule, lang)


def correction_for(rule: str, lang: str) -> str:
    column = LANGUAGES.index(lang)
    verb = vocabulary.CORRECTIONS[_CORRECTION.get(rule, c.Allow)][column]
    return f"`{vocabulary.REFEREE[column]} {verb}`"


def in_short(voice: Voice, rule: str, weakest: Rule, basis: Basis, way: str | None) -> str:
    """One sentence for a player. `way` is the entry that overrules a refusal; "" names none."""
    if rule == discipline.CORRECTION.id:
        return voice(basis_text.REFEREE)
    if basis not in (READING, STAND_IN):
        return voice(basis_text.CLAIMS[basis])
    if weakest.id == rule:
        claim = voice(basis_text.CLAIMS[basis])
    elif weakest.about:
        claim = voice(basis_text.RESTS_ON_TOPIC[basis], text=Sentence(*weakest.about))
    else:
        claim = voice(basis_text.RESTS_ON[basis])
    if rule == libero.COST.id and weakest.id == substitution.WHEN.id:
        claim = voice(basis_text.PRICE_IS_PRINTED)
    if way:
        return voice(basis_text.ALLOW[basis], text=claim, way=way)
    if way is None and basis is STAND_IN and weakest.id in _CORRECTION:
        return voice(basis_text.CORRECT, text=claim, way=correction_for(weakest.id, voice.lang))
    return voice(basis_text.MAY_DIFFER[basis], text=claim)


def except_for_ours(voice: Voice, game: Game, claim: str, events: Iterable[Event]) -> str:
    """The claim that a ruling is the author's, less each figure or step in it that is ours."""
    filled = {
        (rule, fact)
        for event in events
        for rule in (event.rule, *event.uses)
        for fact in (event.why.facts if event.why else ())
    }
    details = [
        f"{voice(words)} ({voice(basis_text.LABELS[game.basis(rule)])})"
        for (rule, fact), words in _DETAILS.items()
        if (rule, fact) in filled and game.basis(rule).is_ours
    ]
    if details:
        return voice(basis_text.EXCEPT, text=claim.removesuffix("."), details=details)
    return claim


def sureness(
    voice: Voice,
    game: Game,
    bases: Mapping[str, Basis],
    switches: Sequence[str],
    firm: bool,
    weakest: str,
) -> str:
    """The long form: the weakest rule, the deciding one, and others that are not the author's."""
    rules = list(bases)
    said = [voice(basis_text.IN_FULL[bases[weakest]], rule=weakest)]
    if weakest != rules[0]:
        basis_word = voice(basis_text.NAMES[bases[rules[0]]])
        said.append(voice(basis_text.SURE_APPLIED, rule=rules[0], text=basis_word))
    rest = [rule for rule in rules[1:] if rule != weakest]
    for basis in (READING, CUSTOM, STAND_IN):
        if others := [rule for rule in rest if bases[rule] is basis]:
            said.append(voice(basis_text.ALSO[basis], rules=others))
    guesses = [r for r in rules if bases[r] is STAND_IN and r != discipline.CORRECTION.id]
    if firm:  # `ref allow` would be refused too
        guesses = [rule for rule in guesses if rule in _CORRECTION or settings_of(rule, game)]
    if guesses:
        ways = dict.fromkeys(overrule(rule, game, voice.lang) for rule in guesses)
        said.append(voice(basis_text.SURE_OVERRULE, ways=list(ways)))
    if switches:
        said.append(voice(basis_text.SURE_DIFFERS, switches=list(switches)))
    return " ".join(said)
