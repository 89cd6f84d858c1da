"""A contrast or a shot: what each side adds, each side's dice, and who wins."""

from functools import lru_cache, partial
from typing import Final

from calcio_zona.advice.ask.play import duels
from calcio_zona.advice.ask.play.duels import Duellist, Duellists
from calcio_zona.model import slots
from calcio_zona.model.actions import Contrast, Shoot
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side, with_side
from calcio_zona.rules.base import zones
from calcio_zona.rules.base.totals import Total
from calcio_zona.sentences import basis_text, companion_text
from calcio_zona.web import wire
from calcio_zona.web.companion import pictures
from calcio_zona.web.companion.consulting import Consultation, option

_WHO: Final = {False: ("carrier", "challenger"), True: ("shooter", "keeper")}
_PARTS_OF_A_SHOT: Final = (slots.SHOT, slots.ZONE_BONUS, slots.SAVE_BONUS, slots.SHOT_LOSS)


def consult(is_shot: bool, asked: Consultation) -> None:
    voice, game, who = asked.voice, asked.game, _WHO[is_shot]
    parts = _PARTS_OF_A_SHOT if is_shot else (slots.CONTRAST, slots.ZONE_BONUS)
    asked.quote_at(Shoot if is_shot else Contrast)
    asked.stand_aside_for(game.providers[slot] for slot in parts)
    asked.quote_about("zone")  # the table says who is in his zone, so the sum is still ours

    sides: Duellists = Duellist(), Duellist()
    for side in (AWAY, HOME):
        sides = with_side(sides, side, _adds(asked, side, is_shot))
        for card in sides[side].cards:
            asked.stand_aside_for_card(card)
        if is_shot and sides[AWAY].circled is None and not duels.next_to_roll(True, sides, game):
            break  # the goal is open, whoever shoots
    while (due := duels.next_to_roll(is_shot, sides, game)) is not None:
        side, rolls = due
        whose = _who(asked, side, is_shot)
        roll = asked.dice(f"{who[side]}-dice", voice(companion_text.DICE), rolls, who=whose)
        sides = with_side(sides, side, sides[side]._replace(roll=roll))

    answer = asked.answer(partial(duels.duel, is_shot, sides), only=("card.", "shot."))
    if not answer.legal:
        asked.rule(answer, "no", voice(companion_text.NO))
        return
    winner = answer.outcome["winner"]
    heading = voice(companion_text.TIE if winner is None else companion_text.WINS[who[winner]])
    sums, reason = answer.decision.besides["totals"], ""
    if winner is not None and sums and sums[HOME].value == sums[AWAY].value:
        reason = voice(companion_text.WINS_A_TIE[who[winner]])
    elif is_shot and winner is HOME and not sums and sides[AWAY].circled is None:
        reason = voice(companion_text.OPEN_GOAL)
    text = f"{reason} {answer.message}".strip()
    ruling = asked.rule(answer, "points" if winner is None else "yes", heading, text)
    ruling["totals"] = [
        {
            "label": _who(asked, side, is_shot)["label"],
            "value": total.value,
            "parts": _parts(asked, total),
            "wins": side is winner,
        }
        for side, total in zip(SIDES, sums, strict=False)
    ]
    if is_shot and ruling["totals"] and (most := game.ruleset.shot.full_strength):
        ruling["assumed"].append(voice(companion_text.NEAR_ENOUGH, most=most))


@lru_cache(maxsize=64)
def _contenders(side: Side, is_shot: bool, game: Game) -> tuple[int, list[Duellist]]:
    """The number of columns, one for each circled number; and a row for each choice of cards."""
    keeps_goal = is_shot and side is AWAY
    marks = (mark for mark in game.squad if not is_shot or keeps_goal == (mark.role == KEEPER))
    numbers = [None, *sorted({mark.bonus for mark in marks} - {0} or {0})]
    columns = [[Duellist(n), *duels.cards_that_add(side, is_shot, n, game)] for n in numbers]
    full = [column for column in columns if len(column) == len(columns[-1])]
    rows = [each for row in zip(*full, strict=True) for each in row]
    return len(full), rows + [each for column in columns if column not in full for each in column]


def _adds(asked: Consultation, side: Side, is_shot: bool) -> Duellist:
    """One tap gives both the circled number and any card."""
    voice, game, who = asked.voice, asked.game, _WHO[is_shot][side]
    columns, contenders = _contenders(side, is_shot, game)
    options = []
    for each in contenders:
        outside = voice(
            companion_text.OUT_OF_AREA if who == "keeper" else companion_text.OUT_OF_ZONE
        )
        badges: list[wire.Badge] = [
            {"kind": "other", "text": outside}
            if each.circled is None
            else {"kind": "circled", "text": str(each.circled)}
        ]
        badges += ({"kind": "card", "text": _card(asked, name)} for name in each.cards)
        zone = outside if each.circled is None else voice(companion_text.IN_ZONE, n=each.circled)
        label = ", ".join([zone, *(badge["text"] for badge in badges[1:])])
        value = " ".join(["out" if each.circled is None else str(each.circled), *each.cards])
        is_apart = contenders[:columns].count(each._replace(cards=())) == 0
        options.append((each, option(value, label, badges=badges, wide=is_apart)))
    roles = [KEEPER] if who == "keeper" else [r for r in game.roles if r != KEEPER]
    in_squad = {mark.role for mark in game.squad}
    key: list[wire.Legend] = [
        {"label": role, "picture": pictures.zone(game, role, voice(game.roles[role].name))}
        for role in roles
        if role in in_squad
        and asked.in_words.keys().isdisjoint((game.roles[role].rule, zones.SIZES.id))
    ]
    basis = voice(basis_text.LABELS[game.basis(zones.SIZES.id)])
    note = voice(companion_text.ZONES, text=basis) if key else ""
    how = {"who": _who(asked, side, is_shot), "columns": columns, "key": key, "note": note}
    prompt = companion_text.KEEPER_ADDS if who == "keeper" else companion_text.ADDS
    return asked.ask(who, voice(prompt), options, layout="adds", **how)


def _who(asked: Consultation, side: Side, is_shot: bool) -> wire.Legend:
    label = asked.voice(companion_text.WHO[_WHO[is_shot][side]])
    return {"label": label, "tone": "with-ball" if side is HOME else "without-ball"}


def _card(asked: Consultation, name: str) -> str:
    amount = 0 if asked.worded_card(name) else asked.game.cards[name].amount
    return f"{asked.voice.card(name)} {amount:+}" if amount else asked.voice.card(name)


def _parts(asked: Consultation, total: Total) -> list[wire.Badge]:
    parts: list[wire.Badge] = [{"kind": "dice", "text": str(total.dice)}]
    if total.bonus:
        parts.append({"kind": "circled", "text": str(total.bonus)})
    parts += ({"kind": "card", "text": _card(asked, name)} for name, _ in total.cards)
    if rest := total.thrown + sum(amount for _, amount in total.extras):
        parts.append({"kind": "other", "text": f"{rest:+}"})
    return parts
