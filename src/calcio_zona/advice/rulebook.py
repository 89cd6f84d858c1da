"""The rules in words, with the values of a ruleset."""

from typing import Any, Final, NamedTuple

from calcio_zona.model.cards import BASE, Effect
from calcio_zona.model.game import Game
from calcio_zona.model.length import Length
from calcio_zona.model.rule_ids import Basis
from calcio_zona.model.ruleset import SWITCH_RULES, SWITCHES
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.referee.sureness import overrule, settings_of
from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.voice import Voice

# Each chapter starts at this rule and runs to the next chapter.
CHAPTERS: Final = {
    "pitch.size": "pitch",
    "squad.size": "squads",
    "turn.order": "turn",
    "contrast.reach": "duels",
    "card.held": "cards",
    "out.awarded": "restarts",
}


class Rule(NamedTuple):
    id: str
    basis: Basis
    text: str
    settings: list[str]
    overrule: str | None  # for a stand-in: the setting or correction that overrules it


def rule(rule_id: str, game: Game, voice: Voice) -> Rule:
    text = voice(f"rule/{rule_id}", **values(game, voice))
    for switch, its_rule in SWITCH_RULES.items():
        if its_rule == rule_id:
            chosen = getattr(game.readings, switch)
            others = [f"{switch}={value}" for value in SWITCHES[switch] if value != chosen]
            said = [voice(f"reading/{switch}={chosen}"), text]
            said += (voice("rules/other", setting=s, text=voice(f"reading/{s}")) for s in others)
            text = " ".join(said)
    way = overrule(rule_id, voice.lang) if game.is_guess(rule_id) else None
    return Rule(rule_id, game.basis(rule_id), text, settings_of(rule_id), way)


def basics(game: Game, voice: Voice) -> list[str]:
    """The game on one screen."""
    facts = values(game, voice)
    return [voice(key, **facts) for key in MESSAGES if key.startswith("basics/")]


def values(game: Game, voice: Voice) -> dict[str, Any]:
    """Every value that a rule's text may quote."""
    ruleset, pitch = game.ruleset, game.pitch
    amounts = {card.effect: card.amount for card in game.cards.values()}

    def listed(decks: list[str]) -> list[str]:
        cards = (card for deck in decks for card in game.decks[deck])
        return [
            f"{c.copies} {voice.card(c.name)}" + (f" (+{c.amount})" if c.amount else "")
            for c in cards
        ]

    return {
        **vars(ruleset.pitch),
        **vars(ruleset.draw),
        **vars(ruleset.match),
        "length": Length.parse(ruleset.match.length),
        "called": len(game.starters) + len(game.reserves),
        "fielded": len(game.starters),
        "starters": game.starters,
        "bench": game.reserves,
        "liberos": game.liberos,
        "base": listed([BASE]),
        "expansion": listed([deck for deck in game.decks if deck != BASE]),
        "home_spot": pitch.kick_off_squares(HOME),
        "away_spot": pitch.kick_off_squares(AWAY),
        "reach": voice("value/diagonal" if ruleset.contrast.diagonal else "value/orthogonal"),
        "cost": ruleset.contrast.cost,
        "contrast_dice": ruleset.contrast.dice,
        "contrast_tie": voice(f"value/{ruleset.contrast.tie}"),
        "shot_range": voice(
            "value/range" if ruleset.shot.range else "value/any", n=ruleset.shot.range
        ),
        "shot_dice": ruleset.shot.dice,
        "shot_tie": voice(f"value/{ruleset.shot.tie}"),
        "goal_kick": ruleset.goal_kick.bonus,
        "scatto": amounts.get(Effect.SCATTO, 4),
        "adrenalina": amounts.get(Effect.ADRENALINA, 4),
    }
