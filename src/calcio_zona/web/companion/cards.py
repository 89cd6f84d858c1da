"""May I play this card? After the card and the moment, only what turns the answer is asked."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final

from calcio_zona.advice.ask.decisions import Answer
from calcio_zona.advice.ask.play.cards import CardFacts, card_question
from calcio_zona.model.actions import Play
from calcio_zona.model.cards import BASE, Card
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Sentence
from calcio_zona.model.hooks import Point
from calcio_zona.rules.base import card_limit, card_timing
from calcio_zona.rules.expansion import palla_fuori
from calcio_zona.sentences import ask_text, companion_text
from calcio_zona.web import wire
from calcio_zona.web.companion.consulting import Consultation, option

_Verdict = Callable[[CardFacts], object]

_DURING: Final[dict[str, dict[str, Any]]] = {
    "turn": {"during": "turn"},
    "other-turn": {"during": "other-turn"},
    "carrier": {"during": "contrast", "by": "carrier"},
    "challenger": {"during": "contrast", "by": "opponent"},
    "shooter": {"during": "shot", "by": "carrier"},
    "keeper": {"during": "shot", "by": "opponent"},
}
_WHEN: Final[dict[str, dict[str, Any]]] = {
    "before-dice": {"when": "before-dice"},
    "after-dice": {"when": "after-dice"},
    "action-since": {"when": "after-dice", "action_since": True},
    "after-out": {"when": "after-dice", "after_out": True},
}
_TO_THE_PLAYER: Final[dict[Sentence, Sentence]] = {
    card_limit.SECOND_CARD: companion_text.SECOND_CARD,
    card_limit.OF_ANOTHER_DECK: companion_text.OF_ANOTHER_DECK,
    card_limit.SHARED: companion_text.SHARED_CARD,
    card_timing.OWN_TURN: companion_text.NOT_YOUR_TURN,
    card_timing.WHOSE: companion_text.NOT_YOUR_CARD,
    palla_fuori.NOT_THE_CARRIER: companion_text.YOU_HAD_THE_BALL,
}


def consult(asked: Consultation) -> None:
    voice, game = asked.voice, asked.game
    cards = sorted(game.cards.values(), key=lambda card: card.deck)
    options = [(card, option(card.name, voice.card(card.name), tone=card.deck)) for card in cards]
    card = asked.ask("card", voice(companion_text.CARD), options, layout="tiles")
    asked.stand_aside_for_card(card.name)

    @cache
    def verdict(moment: CardFacts) -> object:
        """None where no turn could go so, as when a coach has played more cards than he may."""
        try:
            decision = card_question(moment, game)
        except ImpossiblePosition:
            return None
        return decision.legal, decision.withheld, asked.in_words.keys().isdisjoint(decision.rules)

    during = asked.choose("during", companion_text.DURING, companion_text.MOMENTS, layout="tiles")
    moment = CardFacts(card.name, **_DURING[during])
    moment = _with_earlier_cards(asked, _with_its_time(asked, moment, verdict), verdict)
    answer = asked.answer(partial(card_question, moment))
    if answer.legal:
        asked.stand_aside_for(_timing_rules(asked, card))
    tone, heading = ("yes", companion_text.YES) if answer.legal else ("no", companion_text.NO)
    text = voice(companion_text.MAY_PLAY, card=card.name) if answer.legal else _why_not(answer)
    ruling = asked.rule(answer, tone, voice(heading), text)
    ruling["assumed"] = [
        each for each in answer.assumed if each != voice(ask_text.ASSUMED_FIRST_CARD)
    ]


def _why_not(answer: Answer) -> str:
    """A refusal that names a side is said again to the player, since no teams have been named."""
    refusal = answer.decision.said[0]
    if refusal.why is None or refusal.why not in _TO_THE_PLAYER:
        return answer.message
    return answer.voice(_TO_THE_PLAYER[refusal.why], **refusal.facts)


def _with_its_time(asked: Consultation, moment: CardFacts, verdict: _Verdict) -> CardFacts:
    has_out = any(card.effect == "palla-fuori" for card in asked.game.cards.values())
    may_answer_out = has_out and (moment.during, moment.by) == ("contrast", "carrier")
    times = {when: moment._replace(**facts) for when, facts in _WHEN.items()}
    if not may_answer_out:
        del times["after-out"]
    if len(set(map(verdict, times.values()))) == 1:
        answers_dice = asked.game.effect_of(moment.card or "").answers_dice
        return times["after-dice" if answers_dice else "before-dice"]
    labels = {time: companion_text.TIMES[time] for time in times}
    return times[asked.choose("when", companion_text.WHEN, labels)]


def _with_earlier_cards(asked: Consultation, moment: CardFacts, verdict: _Verdict) -> CardFacts:
    """Each coach's earlier cards are asked about only where they matter."""
    voice, decks = asked.voice, list(asked.game.decks)
    options: list[tuple[CardFacts, wire.HelpOption]] = []
    for whose in ("played", "other_played"):
        every: list[dict[str, Any]] = [{whose: each} for each in {*decks, " ".join(decks)}]
        earlier = {facts[whose]: moment._replace(**facts) for facts in every}
        possible = sorted(cards for cards in earlier if verdict(earlier[cards]) is not None)
        if all(verdict(earlier[cards]) == verdict(moment) for cards in possible):
            continue
        for cards in possible:
            label = voice(companion_text.PLAYED_BY[whose], decks=cards.split())
            options.append((earlier[cards], option(f"{whose} {cards}", label)))
    anyone = any(each.other_played for each, _ in options)
    none = option(
        "none", voice(companion_text.NOBODY_PLAYED if anyone else companion_text.NOT_PLAYED)
    )
    return asked.ask("played", voice(companion_text.EARLIER), [(moment, none), *options])


def _timing_rules(asked: Consultation, card: Card) -> list[str]:
    """The rules that could have refused the card. In its owner's words, one of them still might."""
    return [
        rule.id
        for rule in asked.game.rules.values()
        for hook in rule.hooks
        if hook.when.card in ("", card.effect)
        and (card.deck == BASE or rule.id != "card.base-timing")
        and (hook.point is Point.TIMES or (hook.point is Point.FORBIDS and Play in hook.kinds))
    ]
