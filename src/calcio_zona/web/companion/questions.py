"""A consultation's question, laid out to be answered by one tap."""

from dataclasses import replace
from typing import Final

from calcio_zona.advice.consult import cards, duels, kicks, out_of_play, totals
from calcio_zona.advice.consult.consultation import Consultation
from calcio_zona.advice.consult.facts import Need
from calcio_zona.advice.consult.out_of_play import DISTANCES, FURTHER
from calcio_zona.advice.consult.scenes import HALVES
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.sides import SIDES
from calcio_zona.model.words import Topic
from calcio_zona.rules.base import zones
from calcio_zona.sentences import basis_text, consult_text
from calcio_zona.web import wire
from calcio_zona.web.companion import pictures

_AS_TILES: Final = (cards.CARD, cards.DURING, kicks.SIGN, totals.MARK, totals.WHERE)
_DUELLISTS: Final = {
    fact: who for who in (*duels.IN_A_CONTRAST, *duels.IN_A_SHOT) for fact in who.facts
}


def question(asked: Consultation, need: Need) -> wire.HelpQuestion:
    if need.fact is out_of_play.TOUCHLINE and out_of_play.GOAL_LINE not in asked.given:
        return _bands(asked)
    fact = need.fact
    are_numbers = need.values[-1].lstrip("-").isdigit()
    made: wire.HelpQuestion = {
        "fact": fact.name,
        "prompt": asked.voice(fact.question),
        "layout": "numbers" if are_numbers else "tiles" if fact in _AS_TILES else "list",
        "options": [_option(asked, need, value) for value in need.values],
    }
    if (who := _DUELLISTS.get(fact)) is not None:
        has_ball = who in (duels.IN_A_CONTRAST[0], duels.IN_A_SHOT[0])
        label = asked.voice(consult_text.WHO[who.name])
        made["who"] = {"label": label, "tone": "with-ball" if has_ball else "without-ball"}
        if fact is who.circled:
            made["layout"] = "adds"
            made["beside"] = [_beside(asked, each) for each in need.beside if each.values[1:]]
            made["key"], made["note"] = _zones(asked, who.name == "keeper")
    return made


def _option(asked: Consultation, need: Need, value: str) -> wire.HelpOption:
    fact = need.fact
    game = asked.game
    who = _DUELLISTS.get(need.fact)
    option: wire.HelpOption = {"facts": {fact.name: value}, "label": asked.label(fact, value)}
    if who is not None and fact is who.card:
        option["face"] = f"{int(value):+}" if int(value) else asked.voice(consult_text.NO_CARD)
    elif value.isdigit():
        option["face"] = value
    elif fact is cards.CARD:
        option["tone"] = game.deck_of(value)
    elif fact is totals.WHERE and value in HALVES:
        half = game.pitch.halves[SIDES[HALVES.index(value)]]
        option["picture"] = pictures.picture(game.pitch, option["label"], half)
    return option


def _beside(asked: Consultation, need: Need) -> wire.HelpRow:
    chosen = asked.chosen.get(need.fact.name)
    options = [_option(asked, need, value) for value in need.values]
    if need.fact is duels.LENGTH:  # any shorter shot is as strong
        options[0]["face"] = f"\u2264{need.values[0]}"
    return {
        "prompt": asked.voice(need.fact.question),
        "options": options,
        "chosen": need.values.index(chosen) if chosen in need.values else 0,
    }


def _zones(asked: Consultation, is_keeper: bool) -> tuple[list[wire.Legend], str]:
    """A picture of each role's zone, and how sure we are of them. None of the owner's own zones."""
    voice = asked.voice
    game = asked.game
    if game.words.on(Topic.ZONES):
        return [], ""
    in_the_squad = {mark.role for mark in game.squad}
    roles = [role for role in game.roles if role in in_the_squad and (role == KEEPER) == is_keeper]
    key: list[wire.Legend] = [
        {"label": role, "picture": pictures.zone(game, role, voice(game.roles[role].name))}
        for role in roles
    ]
    basis = voice(basis_text.LABELS[game.basis(zones.SIZES.id)])
    return key, voice(consult_text.ZONE_SIZES, text=basis)


def _bands(asked: Consultation) -> wire.HelpQuestion:
    """One side of the pitch, from the end that the carrier attacks. A tap gives several facts."""
    rows = [(rank, "other") for rank in DISTANCES[:-1]] + [(FURTHER, "")]
    rows += ((rank, "own") for rank in reversed(DISTANCES[:-1]))
    columns = [(file, "no") for file in DISTANCES] + [(FURTHER, "yes")]
    options: list[wire.HelpOption] = []
    key: dict[str, wire.Legend] = {}
    for rank, end in rows:
        for file, in_front in columns:
            facts = {"touchline": file, "goal-line": rank, "end": end, "in-front": in_front}
            there = replace(asked, chosen={**asked.chosen, **facts})
            tone = _colour(there)
            options.append({"facts": facts, "label": there.summary, "tone": tone})
            key.setdefault(tone, {"tone": tone, "label": there.heading})
    return {
        "fact": out_of_play.TOUCHLINE.name,
        "prompt": asked.voice(consult_text.TAP_HIS_SQUARE),
        "layout": "pitch",
        "options": options,
        "columns": len(columns),
        "key": [*key.values()],
        "note": asked.voice(consult_text.FURTHER_IN),
    }


def _colour(there: Consultation) -> str:
    if there.answer is None or there.answer.decision.withheld:
        return "table"
    return str(there.answer.outcome.get("restart", "none"))
