"""Whether a card may be played: at that moment, by that coach, after that other card."""

from itertools import product
from typing import Any, Final, NamedTuple

from calcio_zona import engine
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts, Proviso, quoting
from calcio_zona.advice.consult.scenes import (
    PLAIN,
    TrialScene,
    anywhere,
    ranks_to_try,
    touchlines_to_try,
)
from calcio_zona.engine import opening
from calcio_zona.engine.checking import citations
from calcio_zona.model.actions import Play
from calcio_zona.model.cards import BASE, Card, During, PlayedBy
from calcio_zona.model.errors import ImpossiblePosition, NotationError
from calcio_zona.model.events import Event, Sentence, Verdict, note
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.model.words import card_topic
from calcio_zona.rules.base import card_limit, card_timing
from calcio_zona.rules.expansion import palla_fuori
from calcio_zona.sentences import consult_text, notation_text
from calcio_zona.setup.sketches import MAX_POINTS

NONE: Final = "none"
MOMENTS: Final = ("turn", "other-turn", "carrier", "challenger", "shooter", "keeper")
_TIMES: Final = ("before-dice", "just-after", "action-since", "after-out")
_PARTS_OF_PLAY: Final = {
    During.TURN: MOMENTS[:1],
    During.CONTRAST: MOMENTS[2:4],
    During.SHOT: MOMENTS[4:],
    During.DUEL: MOMENTS[2:],
    During.ANY: ("turn", *MOMENTS[2:]),
}
_PLAYERS: Final = {
    PlayedBy.EITHER: MOMENTS,
    PlayedBy.CARRIER: ("turn", "carrier", "shooter"),
    PlayedBy.DEFENDER: ("turn", "challenger", "keeper"),
}
_TO_THE_PLAYER: Final[dict[Sentence | None, Sentence]] = {
    card_limit.SECOND_CARD: consult_text.SECOND_CARD,
    card_limit.OF_ANOTHER_DECK: consult_text.OF_ANOTHER_DECK,
    card_limit.SHARED: consult_text.SHARED_CARD,
    card_timing.OWN_TURN: consult_text.NOT_YOUR_TURN,
    card_timing.WHOSE: consult_text.NOT_YOUR_CARD,
    palla_fuori.NOT_THE_CARRIER: consult_text.YOU_HAD_THE_BALL,
}


def _earlier(name: str, question: Sentence, none: Sentence, some: Sentence) -> Fact:
    def label(cards: str) -> Event:
        return note(none) if cards == NONE else note(some, card=cards.split())

    return Fact(name, question, label)


CARD: Final = Fact("card", consult_text.CARD, quoting(consult_text.THE_CARD))
DURING: Final = Fact(
    "during",
    consult_text.DURING,
    consult_text.MOMENTS,
    {
        "contrast": MOMENTS[2:4],
        "shot": MOMENTS[4:],
        "no-contrast": (*MOMENTS[:2], *MOMENTS[4:]),
        "with-ball": ("turn", "carrier", "shooter"),
        "without-ball": ("other-turn", "challenger", "keeper"),
        "my-turn": ("turn", "challenger", "shooter"),
        "his-turn": ("other-turn", "carrier", "keeper"),
    },
)
WHEN: Final = Fact(
    "when",
    consult_text.WHEN,
    consult_text.TIMES,
    {"after-dice": _TIMES[1:], "answering-out": ("after-out",)},
)
PLAYED: Final = _earlier("played", consult_text.PLAYED, consult_text.I_NONE, consult_text.I_PLAYED)
OTHER_PLAYED: Final = _earlier(
    "other-played", consult_text.OTHER_PLAYED, consult_text.THEY_NONE, consult_text.THEY_PLAYED
)
DECKS: Final = Fact("decks", consult_text.DECKS, consult_text.TWO_DECKS)
_OF_THE_DECK: Final = Fact("which-card", consult_text.CARD, quoting(consult_text.THE_CARD))
_WINNER: Final = Fact("winner", consult_text.WINNER, consult_text.WINNERS)
_PLACE: Final = Fact("place", consult_text.PLACE, consult_text.PLACES)


class _Moment(NamedTuple):
    """The facts of one case. The asker is the coach who wants to play the card."""

    during: str
    when: str
    played: str = NONE  # by the asker, earlier this turn
    other_played: str = NONE
    winner: str = "them"  # on the dice of a contrast or a shot
    place: str = ""  # of the carrier for Palla fuori, or of the keeper for a save

    @property
    def asker(self) -> Side:
        """In the scene home has the ball, and away challenges or keeps goal."""
        return AWAY if self.during in ("challenger", "keeper") else HOME


def may_play(facts: Facts, game: Game) -> Decision:
    """May I play this card? A deck's name stands for any of its cards."""
    name = facts.required(CARD, _on_offer(game))
    card = game.playable[facts.of(_OF_THE_DECK, _members(name, game))]
    moment = _moment(facts, card, card.name == name, game)
    balls = _squares_to_try(facts, moment, game)
    decision = anywhere(game, (_played(card, moment, ball, game) for ball in balls))
    decision = decision._replace(topics=(card_topic(card.name),))
    return decision.saying(consult_text.MAY_PLAY, card=name) if decision.legal else decision


def second_card(facts: Facts, game: Game) -> Decision:
    """May I play two cards in a turn? Each deck's first card is tried at its usual moment."""
    of_one_deck = facts.of(DECKS, ("two-decks", "one-deck")) == "one-deck"
    decisions = []
    ball = Square.at(0, 3)
    for (deck, cards), earlier in product(game.decks.items(), game.decks):
        if cards and (deck == earlier) == of_one_deck:
            when = "just-after" if game.effects[cards[0].effect].answers_dice else "before-dice"
            moment = _Moment(_usual_moments(cards[0], game)[0], when)
            if _played(cards[0], moment, ball, game).legal:
                decisions.append(_played(cards[0], moment._replace(played=earlier), ball, game))
    if not decisions:
        raise ImpossiblePosition(consult_text.NO_SCENE)
    decision = anywhere(game, decisions)
    return decision.saying(consult_text.TWO_CARDS if decision.legal else consult_text.ONE_CARD)


def with_effect(effect: str, game: Game) -> str:
    """The name of a card that has that effect."""
    names = [card.name for card in game.cards.values() if card.effect == effect]
    if not names:
        raise NotationError(notation_text.CARD, word=effect)
    return effect if effect in names else names[0]


def refusal(verdict: Verdict, side: Side) -> Decision:
    """A card's refusal, told to the coach who wanted to play it."""
    refused = Decision.refused(verdict, side)
    said = _TO_THE_PLAYER.get(verdict.why)
    return refused.saying(said, **verdict.facts) if said else refused


def _on_offer(game: Game) -> list[str]:
    """The cards of the box. Those that we invented for its base deck are just "a base card"."""
    cards = sorted(game.cards.values(), key=lambda card: card.deck == BASE)
    is_invented = game.is_guess(game.deck_rule(BASE))
    return [BASE if is_invented and card.deck == BASE else card.name for card in cards]


def _members(name: str, game: Game) -> list[str]:
    if name in game.cards or (name == BASE and game.is_guess(game.deck_rule(BASE))):
        return [name]
    if not game.decks.get(name):
        raise NotationError(notation_text.NO_CARD)
    return [card.name for card in game.decks[name]]


def _usual_moments(card: Card, game: Game) -> tuple[str, ...]:
    effect = game.effects[card.effect]
    return tuple(m for m in _PARTS_OF_PLAY[effect.during] if m in _PLAYERS[effect.player(card)])


def _moment(facts: Facts, card: Card, is_named: bool, game: Game) -> _Moment:
    usual = _usual_moments(card, game)
    words = consult_text.IF_DURING.get(usual) if is_named else None
    # A no gives the reason of its first case, so the moments nearest to the card's own come first.
    its_own = _PARTS_OF_PLAY[game.effects[card.effect].during]
    moments = (*its_own, *(DURING.wider["my-turn"] if "turn" in its_own else ()), *MOMENTS)
    during = facts.of(DURING, moments, Proviso(usual, words or consult_text.IF_ITS_MOMENT))
    has_out = any(each.effect == palla_fuori.PALLA_FUORI.name for each in game.cards.values())
    times = _TIMES if has_out and during == "carrier" else _TIMES[:-1]
    in_time = Proviso(("before-dice", "just-after"), consult_text.IF_NOTHING_SINCE)
    if is_named and game.effects[card.effect].answers_dice:
        in_time = Proviso(("just-after",), consult_text.IF_JUST_ROLLED)
    when = facts.of(WHEN, times, in_time)
    earlier = [NONE, *game.decks]
    if card_limit.COUNTS.of(game) == "per-deck":
        earlier.append(" ".join(game.decks))
    moment = _Moment(
        during,
        when,
        facts.of(PLAYED, earlier, Proviso((NONE,), consult_text.IF_FIRST_CARD)),
        facts.of(OTHER_PLAYED, earlier, Proviso((NONE,), consult_text.IF_NOT_HIS_CARD)),
    )
    if during in MOMENTS[2:] and when != "before-dice":
        moment = moment._replace(winner=facts.of(_WINNER, consult_text.WINNERS))
    if is_named and card.effect == palla_fuori.PALLA_FUORI.name:
        by_a_line = Proviso(("by-a-line",), consult_text.IF_BY_A_LINE, is_never_asked=True)
        return moment._replace(place=facts.of(_PLACE, ("by-a-line", "infield"), by_a_line))
    if is_named and usual == (during,) == ("keeper",):
        at_home = Proviso(("in-goal",), consult_text.IF_IN_GOAL, is_never_asked=True)
        return moment._replace(place=facts.of(_PLACE, ("in-goal", "upfield"), at_home))
    return moment


def _squares_to_try(facts: Facts, moment: _Moment, game: Game) -> list[Square]:
    """Where the ball may be: by a touchline or further in, at each end of a half and between."""
    ranks = ranks_to_try(facts, game, moment.asker)
    pitch = game.pitch
    files = [*touchlines_to_try(game), *([pitch.files // 4] if game.ruleset.outside else [])]
    ranks_tried = sorted({ranks[0], ranks[len(ranks) // 2], ranks[-1]})
    squares = [Square.at(file, rank) for file in files for rank in ranks_tried]
    return [each for each in squares if moment.place != "by-a-line" or 1 in pitch.distances(each)]


def _played(card: Card, moment: _Moment, ball: Square, game: Game) -> Decision:
    side = moment.asker
    scene = _staged(card, moment, ball, game)
    effect = game.effects[card.effect]
    in_its_turn = _play_on(scene, moment)
    at = scene.state
    play = Play(card.name, at.teams[side][-1].square if effect.on_footballer else None)
    verdict = scene.enter(play, side)
    starts_his_turn = side is at.turn and effect.is_for_the_turn(in_a_duel=False)
    if at.number != in_its_turn.number and (verdict or starts_his_turn):
        # The turn is over. Whether the card could be played in the next one is another question.
        verdict = engine.check(in_its_turn, play, side)
        if verdict:
            raise ImpossiblePosition(consult_text.NO_SCENE)
    if not verdict:
        return refusal(verdict, side)
    rules = (*citations(at, side, play)[0], game.card_rule(card), *scene.rules)
    if moment.played == NONE:  # how the limit is counted is then no part of the question
        rules = tuple(rule for rule in rules if rule != card_limit.SCOPE.id)
    in_a_contrast = moment.during in DURING.wider["contrast"]
    restart = engine.settled(scene.state).restart if in_a_contrast else None
    return Decision(True, (), rules, asker=side, leads_to=restart)


def _staged(card: Card, moment: _Moment, ball: Square, game: Game) -> TrialScene:
    """The scene before its dice. Nothing in it but the stated facts can stand in the card's way."""
    side = moment.asker
    after_out = moment.when == "after-out"
    cards: dict[str, Any] = {
        f"{side}_hand": card.name,
        f"{side}_played": "" if moment.played == NONE else moment.played,
        f"{side.other}_hand": with_effect(palla_fuori.PALLA_FUORI.name, game)
        if after_out
        else BASE,
        f"{side.other}_played": "" if moment.other_played == NONE else moment.other_played,
    }
    centre = game.pitch.kick_off_squares(HOME)[0]
    ball = centre if moment.place == "infield" else ball
    if moment.during in DURING.wider["contrast"]:
        return TrialScene.contrast(game, ball, **cards)
    if moment.during in DURING.wider["shot"]:
        keeper = Square.at(0, centre.rank) if moment.place == "upfield" else None
        return TrialScene.shot(game, keeper, ball.rank if game.ruleset.outside else None, **cards)
    turn = HOME if moment.during == "turn" else AWAY
    points = None if moment.when == "before-dice" else MAX_POINTS
    home = f"{PLAIN}@{ball}"
    return TrialScene(game, home=home, ball=str(ball), turn=turn, points=points, **cards)


def _play_on(scene: TrialScene, moment: _Moment) -> State:
    """Take a scene to the stated time. Returns its last state before the dice were all rolled."""
    in_its_turn = scene.state
    winner = moment.asker if moment.winner == "me" else moment.asker.other
    if moment.when != "before-dice":
        for _ in SIDES:
            if rolls := scene.rolls():
                in_its_turn = scene.state
                # Neither side rolls an extreme, to which a rule may give a meaning of its own.
                quarters = 3 if engine.settled(scene.state).asked is winner else 1
                scene.grant(rolls[len(rolls) * quarters // 4])
    if moment.when == "after-out":
        scene.grant(Play(with_effect(palla_fuori.PALLA_FUORI.name, scene.state.game)), AWAY)
    if moment.when == "action-since":
        scene.state = opening.with_action_made(engine.settled(scene.state))
    return in_its_turn
