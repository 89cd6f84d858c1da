"""The row under the controls: the decks to draw from, the cards, and the bench.

Nothing in the row is spent by one tap. The first tap says what the thing does.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal

from calcio_zona.model import actions as a
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import State, Stop
from calcio_zona.notation.card_names import names_footballer
from calcio_zona.notation.entries import Entry, write
from calcio_zona.rules.base import drawing, points
from calcio_zona.rules.base.substitution import may_replace
from calcio_zona.sentences import scene_text, term_text
from calcio_zona.text.voice import Voice
from calcio_zona.web import wire
from calcio_zona.web.choices import a_square, choice, explained, for_side, one_of
from calcio_zona.web.labels import action_label
from calcio_zona.web.offers import OfferBuilder
from calcio_zona.web.rule_help import card_help, rule_help


def row(offers: OfferBuilder) -> list[wire.CardButton]:
    """What could be used now is lit, and first. Before all come the cards that answer the dice."""
    answers = {play.card for stop, play in offers.each(a.Play) if stop.due is Stop.WINDOW}
    cards = [*_draws(offers), *_plays(offers)]
    if stops := {stop.asked: stop for stop, _ in offers.legal[a.Sub]}:
        cards.append(_lit("sub", "sub", substitution(stops, offers.voice)))
    return sorted(cards, key=lambda each: (each["name"] not in answers, not each["lit"]))


def _lit(kind: Literal["draw", "sub"], name: str, button: wire.Button) -> wire.CardButton:
    return {"choice": button, "kind": kind, "name": name, "lit": True, "count": 0}


def _draws(offers: OfferBuilder) -> Iterator[wire.CardButton]:
    voice = offers.voice
    game = offers.state.game
    sides: dict[a.Draw, dict[Side, None]] = defaultdict(dict)
    for stop, draw in offers.each(a.Draw):
        sides[draw][stop.asked] = None
    for draw, drawers in sides.items():
        label = voice(scene_text.OFFER_DRAW, deck=draw.deck)
        options = (for_side(voice, x, write(Entry(draw, x)), primary=True) for x in drawers)
        step = one_of(voice(scene_text.TAP_WHO_DRAWS, deck=draw.deck), options, always=True)
        if len(drawers) == 1:
            step["prompt"] = f"{label}?"
            step["options"][0]["label"] = voice(scene_text.OFFER_DRAW_IT)
        step["about"] = rule_help(drawing.DRAW.id, game, voice.lang)
        yield _lit("draw", f"draw {draw.deck}", choice(label, "", step))


def _plays(offers: OfferBuilder) -> Iterator[wire.CardButton]:
    state = offers.state
    coach = offers.coach
    game = offers.state.game
    held = Counter(state.hand(coach) if coach else ())
    plays: dict[str, dict[Side, list[a.Play]]] = defaultdict(lambda: defaultdict(list))
    for stop, play in offers.each(a.Play):
        # A card that the ruleset does not list would be taken for one played in the window.
        if play.card in game.cards or stop.due is state.due or state.due is not Stop.WINDOW:
            plays[play.card][stop.asked].append(play)
    names = [
        name
        for name, card in game.cards.items()
        if coach is None or name in held or card.deck in held
    ]
    names += (name for name in plays if name not in game.cards)
    for name in names:
        button = _card(offers, name, plays[name])
        lit = bool(plays[name])
        yield {"choice": button, "kind": "play", "name": name, "lit": lit, "count": held[name]}


def _card(offers: OfferBuilder, name: str, plays: dict[Side, list[a.Play]]) -> wire.Button:
    """The button of an unlit card only asks why it may not be played."""
    voice = offers.voice
    state = offers.state
    coach = offers.coach
    label = action_label(a.Play(name), state, voice)
    about = card_help(name, state.game, voice.lang)

    def whom(side: Side) -> list[wire.Step]:
        lit = [play.square for play in plays.get(side, ()) if play.square]
        squares = lit or [man.square for man in state.teams[side]]
        step = a_square(voice(scene_text.TAP_WHO_FOR, text=label), squares)
        return [{**step, "about": about}] if names_footballer(name, state.game) else []

    sides = list(plays) or ([coach] if coach else SIDES)
    options = [
        for_side(voice, side, write(Entry(a.Play(name), side)), *whom(side), primary=bool(plays))
        for side in sides
    ]
    # Where a lit card names a footballer, the tap on him is confirmation enough.
    confirmed = bool(plays and options[0]["steps"])
    whose = scene_text.TAP_WHOSE_CARD if plays else scene_text.TAP_WHY_NOT_FOR
    step = one_of(voice(whose, card=name), options, always=not confirmed)
    if len(options) == 1:
        step["prompt"] = label
        options[0]["label"] = voice(scene_text.OFFER_FOLLOW if plays else scene_text.OFFER_WHY_NOT)
    step["about"] = about
    # Out of a contrast or a shot, it goes without saying whose card it is.
    told = state.due is Stop.WINDOW and len(plays) == 1 and coach is None
    return choice(label, "", step, side=sides[0] if told else None, asks=not plays)


def substitution(sides: Mapping[Side, State], voice: Voice) -> wire.Button:
    """The steps are: which side, who goes off, who comes on, and with which cards."""
    options = (
        for_side(
            voice,
            side,
            f"{side} sub",
            a_square(voice(scene_text.TAP_WHO_OFF), (man.square for man in state.teams[side])),
            one_of(voice(scene_text.TAP_WHO_ON), _newcomers(state, side, voice), always=True),
        )
        for side, state in sides.items()
    )
    return choice(
        voice(scene_text.OFFER_SUB), "", one_of(voice(scene_text.TAP_WHICH_SIDE), options)
    )


def _newcomers(state: State, side: Side, voice: Voice) -> Iterator[wire.Button]:
    """Each footballer on the bench with his price, for those whose place he could take."""
    hand = state.hand(side)
    for mark in dict.fromkeys(state.benches[side]):
        leavers: dict[int, list[str]] = defaultdict(list)
        for man in state.teams[side]:
            if may_replace(mark, man.mark):
                leavers[points.cost(state, a.Sub(man.square, mark))].append(man.square)
        for price, squares in leavers.items():
            label = f"{voice(state.game.roles[mark.role].name)} {mark}"
            priced = f"{label} ({voice.count(price, term_text.NOUN_CARD)})"
            if not price:
                button = choice(label, mark)
            elif price > len(hand):
                text = voice(
                    scene_text.HOW_TOO_DEAR, mark=mark, price=price, side=side, n=len(hand)
                )
                button = explained(priced, text)
            else:
                cards = (
                    choice(voice.card(card) if card in state.game.cards else card.upper(), card)
                    for card in hand  # an unknown one goes by its deck
                )
                pay = one_of(voice(scene_text.TAP_PAY, n=price), cards, always=True)
                pay["count"] = price
                button = choice(priced, f"{mark} pay", pay)
            yield {**button, "after": squares}
