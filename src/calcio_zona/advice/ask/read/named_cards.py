"""Questions about a card, by its own name: what it does, and when and by whom it is played."""

from contextlib import suppress
from typing import Final

from calcio_zona.advice.ask.answers import Decision
from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L
from calcio_zona.advice.ask.play.cards import PLAYERS, Moment, at_some_time, second_card
from calcio_zona.advice.ask.read import whereabouts
from calcio_zona.advice.ask.read.sentence import Sentence
from calcio_zona.advice.ask.read.unread import Unread
from calcio_zona.advice.ask.read.work import Work, is_legal
from calcio_zona.model.cards import UNLISTED, During
from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.model.events import Sentence as Phrase
from calcio_zona.model.game import Game
from calcio_zona.referee.rulings import note
from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.catalogue.permissions import phrase

_FILLERS: Final = "may me my own myself play played still place"
_ME: Final = "may me|me may"
_HIM: Final = "may (?:him|(?:my )?opponent)|(?:him|opponent) may"
_SAME_TURN: Final = "(?:(?:same|1|only|each) )*turn"


def _lacking(words: Sentence, game: Game) -> Work | None:
    named = (at for at in words.find("01l-card") if at not in words.cards)
    if (card := next((words[at].concept for at in named), None)) is None:
        return None
    said = note("worked/no-such-card", card=card)
    return Work(lambda _: Decision(False, [said], (game.deck_rule("01l"),)), whole=True)


def _what_it_does(words: Sentence, game: Game) -> Work | None:
    names = set(words.cards.values()) - set(CARDS_01L)  # each of those has a rule of its own
    if len(names) != 1 or words.has("may") or not words.about("card add"):
        return None
    card = game.cards[names.pop()]
    key, rules = f"worked/adds-to-{card.effect}", [game.deck_rule(card.deck)]
    if key not in MESSAGES:
        key = "worked/by-hand" if card.effect == UNLISTED.effect else "worked/by-its-rule"
        rules.insert(0, game.effects[card.effect].rule.id)
    said = note(key, card=card.name, amount=card.amount)
    return Work(lambda _: Decision(True, [said], tuple(rules)), whole=True)


def _second_card(words: Sentence, game: Game) -> Work | None:
    text = Unread(words)
    two = text.take("(?:2|second|extra 1|again) card") and text.has("play|played")
    text.take(_SAME_TURN)
    if not (two and text.has("may") and text.is_read("may me play played")):
        return None
    return Work(second_card, whole=True, yes_if=is_legal)


def _members(name: str, game: Game) -> list[str]:
    """The cards that a name stands for. "A base card" is one that the ruleset need not list."""
    return [name] if name in game.playable else [card.name for card in game.decks.get(name, ())]


def _place(name: str, game: Game) -> During:
    """What the card belongs to; for a deck of several kinds, anything."""
    places = {game.effect_of(card).during for card in _members(name, game)}
    return places.pop() if len(places) == 1 else During.ANY


def _player(text: Unread, place: During) -> str | None:
    """Which coach would play it, if the question says."""
    mine, his = bool(text.has(_ME)), bool(text.has(_HIM))
    roles = {"carrier": "carrier", "opponent": "who defend"}
    if place is During.SHOT:
        roles = {"carrier": "striker", "opponent": "keeper"}
    for role, who in roles.items():
        if text.take(f"may (?:my )?{who} play|(?<!me )(?<!him ){who} may play|may play {who}"):
            text.take("(?:add )?his")
            return role
    if mine != his and (holder := text.take("(me|him|opponent)(?: me| 1)? carrier")):
        text.take(_HIM)
        return PLAYERS[(holder[1] == "me") != mine]
    return None


def _moment(text: Unread, game: Game) -> Moment | None:
    """The facts of a question about one card. What could mean two things is left unread."""
    earlier = text.take(rf"me (?:after )?played @(\S+)(?: {_SAME_TURN})?|after @(\S+)")
    pair = text.take(rf"@(\S+) (?:and|plus)(?: 1)? @(\S+) {_SAME_TURN}")
    if (named := pair or text.take(r"@(\S+)")) is None:
        return None
    card = named[2] if pair else named[1]
    moment, place = Moment(card, played=pair[1] if pair else ""), _place(card, game)
    if pair:
        text.take("1")
    if earlier and (first := earlier[1] or earlier[2]):
        if first == "palla-fuori" and earlier[2] and place is During.CONTRAST:
            moment = moment._replace(after_out=True)
        elif first in game.playable and {place, _place(first, game)} == {During.TURN}:
            moment = moment._replace(played=first)
            text.take(_SAME_TURN)
        else:  # it may have been another coach's, or in another turn
            return None
    its = {During.CONTRAST: "contrast", During.SHOT: "shot|save", During.TURN: "turn"}
    dice = rf"(?:me )?(after|before)(?: me| we| after)*(?: dice)+(?: (?:{its.get(place, '_')}))?"
    if when := text.take(dice):
        moment = moment._replace(when=f"{when[1]}-dice")
    elif place is During.CONTRAST and text.take("me (?:after )?lose(?: contrast| dice)+"):
        moment = moment._replace(when="after-dice")
    if place is During.TURN:
        acted = text.take("after(?: me)? (?:move|pass)")
        during = text.which(
            {
                "other-turn": "(?:during )?(?:(?:my )?opponent turn|turn opponent)",
                "contrast": "during contrast",
            }
        )
        if during == "other-turn" and text.has(_HIM):
            return None  # "the opponent's turn" may then be his own
        if during and (moment.when or acted):
            return None  # the contrast or the other's turn may be over by then
        return moment._replace(during=during, action_since=bool(acted))
    if place is During.ANY:
        return moment
    mine, by = bool(text.has(_ME)), _player(text, place)
    if mine and by is None and text.take("(?:add )?my shot"):
        return moment._replace(during="shot", by="carrier")
    on = "(?:(?:during|inside|add|again) )?"
    places = {"turn": "(?:without|outside) contrast"} if place is During.CONTRAST else {}
    places["contrast"] = f"{on}contrast"
    if by or place is During.CONTRAST:  # for a card that belongs to a shot, whose it is decides
        places["shot"] = f"{on}(?:save|shot)"
    during = text.which(places)
    return moment._replace(during=during, by=by)


def _may_be_played(words: Sentence, game: Game) -> Work | None:
    text = Unread(words)
    asks = text.has("may") or text.take("is-valid")
    moment = _moment(text, game) if asks else None
    if moment is not None and not (moment.by or moment.played or text.has(_ME)):
        text.take(_HIM)
    if moment is None or moment == Moment(moment.card) or not text.is_read(_FILLERS):
        return None
    name = moment.card or ""
    cases = [moment._replace(card=card) for card in _members(name, game)]
    if moment.when and not moment.during and name in game.cards and game.effect_of(name).with_shot:
        cases.append(moment._replace(during="shot"))  # "the dice" may be the turn's or the shot's

    def played(game: Game) -> Decision:
        decisions = [at_some_time(case, game) for case in cases]
        if len({(each.legal, each.withheld) for each in decisions}) != 1:
            raise NotationError("ask/no-scene")
        key = "may/card" if decisions[0].legal else "may/not-card"
        return decisions[0].saying(key, card=name, how=_in_words(moment), first_card=moment.played)

    return Work(played, whole=True, yes_if=is_legal, by_its_words=True)


def _in_words(moment: Moment) -> Phrase:
    facts = (
        moment.by and f"by-{moment.by}",
        moment.during and f"in-{moment.during}",
        moment.when,
        moment.action_since and "after-action",
        moment.after_out and "after-out",
        moment.played and "after-card",
    )
    return phrase(f"may/{fact}" for fact in facts if fact)


def _wrong_coach(words: Sentence, game: Game) -> Work | None:
    """If the asker has the ball and the card is not the carrier's, that rule comes first."""
    text = Unread(words)
    holder = "me(?: me| 1)?|my (?:footballer|defender|striker|midfielder|wing-back)"
    if not (text.has(f"(?:{holder}) carrier") and whereabouts.asker_plays(words)):
        return None
    for card in set(words.cards.values()):
        with suppress(CalcioError):
            his, other = (at_some_time(Moment(card, by=by), game) for by in PLAYERS)
            if other.legal and not his.legal:
                return Work(rules=his.rules[:1], urgent=True, whole=True)
    return None


KINDS: Final = (_lacking, _what_it_does, _second_card, _may_be_played, _wrong_coach)
