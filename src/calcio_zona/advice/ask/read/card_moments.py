"""Whether a card may be played: by whom, when, and after what.

Each fact has the values that the question and its story leave open. The scene is played for each of
them, and there is a yes or a no only if they all agree.
"""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any, Final

from calcio_zona.advice.ask.decisions import Decision
from calcio_zona.advice.ask.play.cards import PLAYERS, WHEN, CardFacts, at_some_time, second_card
from calcio_zona.advice.ask.read.interpretation import Interpretation, in_every_case, yes_or_no
from calcio_zona.advice.ask.read.unread import Concepts, Unread
from calcio_zona.model.cards import BASE, During
from calcio_zona.model.events import Sentence as Phrase
from calcio_zona.model.game import Game
from calcio_zona.rules.base.card_limit import SCOPE
from calcio_zona.sentences import may_text

_FILLERS: Final = "may is-valid me my him own myself play played still place add answer got extra"
_ME: Final = "may me|me may"
_HIM: Final = "may (?:him|(?:my )?opponent)|(?<!turn )(?:him|opponent) may"
_SAME_TURN: Final = "(?:(?:same|1|only|each) )*turn"
_NEW_TURN: Final = "throw-in|corner|goal-kick"
_INFIELD: Final = "midfield|circle|distance|square|third|area|half|[0-9] from"
_AWAY: Final = "outside|midfield|distance|half|circle|go-off|move|area|empty"
_MOST_CASES: Final = 8
_THIS_TURN: Final = re.compile(r"\b(?:this|questo|stesso|same) (?:turn|turno)\b")
_MY_TURN: Final = re.compile(r"\b(?:my (?:own )?turn|mio turno|tocca a me)\b")
_HIS_TURN: Final = re.compile(r"\b(?:(?:s|his|her) turn|suo turno|turno (?:di|del\w*)|tocca a)\b")
_HAS_ACTED: Final = re.compile(r"\b(?:moved|passed|mosso|passato|spostato|(?:fatto|made) \w+ pass)")
_TACKLES: Final = re.compile(r"\b(?:i|io|l[oa]|just) (?:tackled?|challenged?|contrasto)\b")

Facts = dict[str, Sequence[Any]]
"""For a field of a `CardFacts`, the values that it may have."""


def _second_card(text: Unread, game: Game) -> Interpretation | None:
    two = text.take("(?:2|second|extra 1|again) card") and text.has("play|played")
    text.take(_SAME_TURN)
    plain = two and text.asks_leave and not text.story and text.is_read("may me play played")
    return yes_or_no(second_card, search_picks_rule=False) if plain else None


def _members(name: str, game: Game) -> list[str]:
    """The cards that a name stands for. "A base card" is one that the ruleset need not list."""
    return [name] if name in game.playable else [card.name for card in game.decks.get(name, ())]


def _place(name: str, game: Game) -> During:
    """The part of play that a card belongs to. For a deck with mixed cards, it is `During.ANY`."""
    places = {game.effect_of(card).during for card in _members(name, game)}
    return places.pop() if len(places) == 1 else During.ANY


def _player(text: Unread, place: During) -> str | None:
    """Which coach would play it, if the question says."""
    roles = {"carrier": "carrier", "opponent": "who defend"}
    if place is During.SHOT:
        roles = {"carrier": "striker", "opponent": "keeper"}
    for role, who in roles.items():
        asked = f"may (?:my )?{who} play|(?<!me )(?<!him ){who} may play|play (?:who )?{who}"
        if text.take(asked):
            text.take("(?:add )?his")
            return role
    if text.who and (holder := text.take("(me|him|opponent)(?: me| 1)? carrier")):
        return PLAYERS[(holder[1] == "me") != (text.who == "me")]
    return None


def _asked(text: Unread, game: Game) -> CardFacts | None:
    """The facts in the question itself. What could mean two things is left unread."""
    earlier = text.take(rf"me played @(\S+)(?: {_SAME_TURN})?|(?:after|against) @(\S+)")
    pair = text.take(rf"@(\S+) (?:and|plus)(?: 1)? @(\S+) {_SAME_TURN}")
    held = {card for each in text.story if not each.has("played|not") for card in each.all("@.*")}
    if named := pair or text.take(r"@(\S+)"):
        card = named[2] if pair else named[1]
    elif len(held) == 1 and text.has("play|answer|place|is-valid|_"):
        card = held.pop()[1:]
    else:
        return None
    moment, place = CardFacts(card, played=pair[1] if pair else ""), _place(card, game)
    text.take("1" if pair else "_")
    if earlier and (first := earlier[1] or earlier[2]):
        if first == "palla-fuori" and earlier[2] and place is During.CONTRAST:
            moment = moment._replace(after_out=True)
        elif first in game.playable and {place, _place(first, game)} == {During.TURN}:
            moment = moment._replace(played=first)
            text.take(_SAME_TURN)
        else:  # it may have been another coach's, or in another turn
            return None
    its = {During.CONTRAST: "contrast", During.SHOT: "shot|save", During.TURN: "turn"}
    if when := text.take(rf"(?:after|before)-dice(?: (?:{its.get(place, '_')}))?"):
        moment = moment._replace(when=when[0].split()[0])
    elif place is During.CONTRAST and text.take("(?:me|after)(?: after)? lose(?: contrast| dice)+"):
        moment = moment._replace(when="after-dice")
    if place is During.TURN:
        acted = text.take("after(?: me)? (?:move|pass)")
        other_turn = "(?:during )?(?:(?:my )?opponent turn|turn opponent)"
        during = text.which({"other-turn": other_turn, "contrast": "(?:during|midfield) contrast"})
        if during == "other-turn" and text.who == "him":
            return None  # "the opponent's turn" may then be his own
        if during and (moment.when or acted):
            return None  # the contrast or the other's turn may be over by then
        return moment._replace(during=during, action_since=bool(acted))
    if place is During.ANY:
        return moment
    if place is During.CONTRAST and text.take("after(?: me)? (?:move|pass)"):
        return moment._replace(action_since=True)
    by = _player(text, place)
    if text.who == "me" and by is None and text.take("(?:add )?my shot"):
        return moment._replace(during="shot", by="carrier")
    on = "(?:(?:during|inside|add|again) )?"
    places = {"turn": "(?:without|outside) contrast"} if place is During.CONTRAST else {}
    places["contrast"] = f"{on}contrast"
    if by or place is During.CONTRAST:  # for a card that belongs to a shot, whose it is decides
        places["shot"] = f"{on}(?:take )?(?:save|shot)(?: again)?"
    return moment._replace(during=text.which(places), by=by)


def _earlier_cards(text: Unread, card: str, game: Game) -> Facts | None:
    """A card that the story tells of as played. None, if that cannot be made out."""
    facts: Facts = {}
    turns = (each.typed for each in text.story if each.has("turn|whose"))
    this_turn = all(map(_THIS_TURN.search, turns)) and not text.tells(_NEW_TURN)
    for clause in text.story:
        names = [name[1:] for name in clause.all("@.*")] or [BASE] * bool(clause.has("card"))
        if card in names and clause.has("not|none-left|end"):
            return None  # he may not hold it
        others = [name for name in names if name != card or clause.has("played")]
        if not others or clause.has("not|hand|hold") or (clause.is_denied and clause.has("card")):
            continue
        if facts or len(others) > 1 or (first := others[0]) not in game.playable:
            return None
        is_sure = this_turn and clause.is_fact and clause.has("played") and clause.who and text.who
        if first == "palla-fuori":
            answers = is_sure and clause.who != text.who and _place(card, game) is During.CONTRAST
            return {"after_out": [True]} if answers else None
        whose = "other_played" if is_sure and clause.who != text.who else "played"
        facts[whose] = [first] if is_sure else ["", first]
    return facts


def _roles(story: Sequence[Concepts], who: str, place: During) -> list[str]:
    """Whether the coach who would play the card brought the ball into the contrast or the shot."""
    carriers = set()
    for clause in (each for each in story if each.who and each.is_fact):
        other = "him" if clause.who == "me" else "me"
        if place is During.SHOT and clause.has("my keeper"):
            carriers.add("him" if who == "me" else "")
        elif clause.has("(?<!who )carrier" + "|(?<!his )shot" * (place is During.SHOT)):
            carriers.add(clause.who)
        elif place is not During.SHOT and _TACKLES.search(clause.typed):
            carriers.add(other)
    known = who and len(carriers) == 1 and "" not in carriers
    return [PLAYERS[carriers != {who}]] if known else list(PLAYERS)


def _last(story: Sequence[Concepts], pattern: str) -> int:
    return max((n for n, each in enumerate(story) if each.has(pattern)), default=-1)


def _has_acted(story: Sequence[Concepts]) -> list[bool]:
    if any(
        each.is_fact and _HAS_ACTED.search(each.typed) and not each.has("'.*?") for each in story
    ):
        return [True]
    return [False, True] if _last(story, "move|pass|carry") >= 0 else [False]


def _turns(story: Sequence[Concepts], who: str) -> list[str | None]:
    """What may be going on, for a card that belongs to its coach's own turn."""
    turns = [each.typed for each in story if each.has("turn|whose")]
    own = [each for each in turns if _THIS_TURN.search(each) or _MY_TURN.search(each)]
    if who == "me" and turns and not own and all(map(_HIS_TURN.search, turns)):
        return ["other-turn"]
    acts = "shot|carry|carrier|move|pass|dice|contrast|played"
    he_acts = any(each.who != who and each.has(acts) for each in story)
    is_own = own == turns and not he_acts and (who == "me" or not any(map(_MY_TURN.search, turns)))
    duels = [each for each in ("contrast", "shot") if _last(story, each) >= 0]
    return [None, *["other-turn"] * (not is_own), *duels]


def _told(text: Unread, card: str, game: Game) -> Facts | None:
    """The possible values of each fact, from the story. A fact left unclear gets every value."""
    if text.may_have_moved_on or (facts := _earlier_cards(text, card, game)) is None:
        return None
    story, place = [each for each in text.story if not each.is_denied], _place(card, game)
    if place is During.TURN:
        return facts | {"during": _turns(story, text.who), "action_since": _has_acted(story)}
    duel = _last(story, "contrast|shot|save")
    dice = "dice|after-dice" + "|win|lose" * (duel >= 0 and place is not During.ANY)
    rolled = _last(story, dice)
    is_rolled = rolled >= max(duel, 0) and (duel >= 0 or story[rolled].who == text.who)
    is_rolled |= card in game.cards and game.effect_of(card).answers_dice
    in_doubt = any(each.has(f"{dice}|before-dice") and not each.is_fact for each in text.story)
    facts["when"] = WHEN[1:] if is_rolled and not in_doubt else WHEN
    if place is During.ANY:
        return facts
    infield = any(each.has("line|touchline|edge") and each.is_denied for each in text.story)
    if card == "palla-fuori" and (infield or text.tells(_INFIELD)):
        return None
    if place is During.SHOT and any(each.has("keeper") and each.has(_AWAY) for each in text.story):
        return None  # there may be no save to play it on
    since = _has_acted(story[duel + 1 :])
    kinds = [kind for kind in ("contrast", "shot") if text.tells(kind)]
    return facts | {
        "action_since": since if duel >= 0 else [*{False, *since}],
        "during": [*kinds] if kinds else (None,),
        "by": _roles(story, text.who, place),
    }


def _may_be_played(text: Unread, game: Game) -> Interpretation | None:
    if text.has(_HIM) and not text.has(_ME):
        text.who = "him"
        text.take("opponent(?= may)|(?<=may )(?:my )?opponent")
    asked = _asked(text, game) if text.asks_leave or text.has("(?:after|before)-dice") else None
    if asked is None or asked.card is None or not text.is_read(_FILLERS):
        return None
    name, facts = asked.card, dict[str, Sequence[Any]]()
    if any(each.left.split() for each in text.story):
        if (told := _told(text, name, game)) is None:
            return None
        facts = {field: values for field, values in told.items() if not getattr(asked, field)}
    if asked.when and not asked.during and name in game.cards and game.effect_of(name).with_shot:
        facts["during"] = [None, "shot"]  # "the dice" may be the turn's or the shot's
    facts["card"] = _members(name, game)
    cases = [
        asked._replace(**dict(zip(facts, each, strict=True))) for each in product(*facts.values())
    ]
    known = asked._replace(
        **{field: values[0] for field, values in facts.items() if len(values) == 1}
    )
    if not (how := _in_words(known)) or not cases or len(cases) > _MOST_CASES:
        return None

    def played(game: Game) -> Decision:
        decision = in_every_case(at_some_time(case, game) for case in cases)
        if decision.legal and not (known.played or known.other_played):  # no limit is in question
            decision = decision._replace(rules=tuple(r for r in decision.rules if r != SCOPE.id))
        sentence = may_text.CARD if decision.legal else may_text.NOT_CARD
        return decision.saying(
            sentence,
            card=name,
            how=may_text.joined(how),
            first_card=known.played or known.other_played,
        )

    if not text.story:
        return yes_or_no(played, text.is_turned)
    # A story's words point to many rules, so there the scene says which of them answer.
    decision = played(game)
    rules = decision.rules[: None if decision.legal else 1]
    return yes_or_no(played, text.is_turned, search_picks_rule=False)._replace(rules=rules)


def _in_words(moment: CardFacts) -> list[Phrase]:
    facts = (
        moment.by and may_text.BY_WHOM[moment.by],
        moment.during and may_text.DURING[moment.during],
        not (moment.action_since or moment.after_out) and may_text.WHEN.get(moment.when or ""),
        moment.action_since and may_text.AFTER_ACTION,
        moment.after_out and may_text.AFTER_OUT,
        moment.played and may_text.AFTER_CARD,
        moment.other_played and may_text.AFTER_HIS_CARD,
    )
    return [fact for fact in facts if fact]


KINDS: Final = (_second_card, _may_be_played)
