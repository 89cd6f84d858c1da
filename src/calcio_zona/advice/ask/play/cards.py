"""Whether a card may be played: at that moment, by that coach, after that other card."""

from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.advice.ask.decisions import Decision, needed
from calcio_zona.advice.ask.play.scenes import PLAIN, TrialScene, anywhere
from calcio_zona.engine import opening
from calcio_zona.engine.checking import citations
from calcio_zona.model.actions import Play
from calcio_zona.model.cards import BASE, Card, During, PlayedBy
from calcio_zona.model.errors import NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base.card_limit import SCOPE
from calcio_zona.rules.expansion.palla_fuori import PALLA_FUORI
from calcio_zona.sentences import ask_text, notation_text
from calcio_zona.setup.sketches import MAX_POINTS

WHEN: Final = ("before-dice", "after-dice")
DURING: Final = ("turn", "other-turn", "contrast", "shot")
PLAYERS: Final = ("carrier", "opponent")
_ALSO_CITED: Final = {
    "out.who": ("out.wins", "out.band"),
    "card.ricontrasta": ("card.ricontrasta-how",),
}


class CardFacts(NamedTuple):
    """The facts of the question. The asker is the coach who wants to play the card."""

    card: str | None = None
    when: str | None = None
    during: str | None = None  # by default, where the card belongs
    by: str | None = None  # in a contrast or a shot: who the asker is
    action_since: bool = False
    after_out: bool = False  # in answer to palla fuori
    played: str = ""  # by the asker, earlier this turn
    other_played: str = ""


def card_question(moment: CardFacts, game: Game) -> Decision:
    if moment.when is None and not (moment.action_since or moment.after_out):
        before, after = (card_question(moment._replace(when=when), game) for when in WHEN)
        if before.legal != after.legal:
            needed(moment.when, "when", WHEN)
        return after
    name = needed(moment.card, "card", tuple(game.cards))
    if name not in game.playable:
        raise NotationError(notation_text.NO_CARD)
    card, ranks = game.playable[name], (3, game.pitch.ranks - 2)
    return anywhere(game, (_played(moment, card, Square.at(0, rank), game) for rank in ranks))


def at_some_time(moment: CardFacts, game: Game) -> Decision:
    """As `card_question`, but with no time given, a yes means before or after the dice."""
    effect, times = game.effect_of(moment.card or BASE), [moment.when] if moment.when else [*WHEN]
    if moment.when is None and moment.during == "contrast" and effect.during is During.TURN:
        del times[1:]  # after the dice it would close the contrast, and not be played in it
    decisions = [card_question(moment._replace(when=when), game) for when in times]
    # A refusal after the dice may be only for lateness, and one before them for earliness.
    return next((each for each in decisions if each.legal), decisions[-effect.answers_dice])


def with_effect(effect: str, game: Game) -> str:
    """The name of a card that has that effect."""
    names = [card.name for card in game.cards.values() if card.effect == effect]
    if not names:
        raise NotationError(notation_text.CARD, word=effect)
    return effect if effect in names else names[0]


def _played(moment: CardFacts, card: Card, ball: Square, game: Game) -> Decision:
    during = moment.during or _usual_place(moment, card, game)
    side = _asker(moment, card, during, game)
    scene = _staged(moment, card, side, during, ball, game)
    runner = scene.state.teams[side][-1].square if game.effects[card.effect].on_footballer else None
    play, at = Play(card.name, runner), scene.state
    if not (verdict := scene.enter(play, side)):
        return Decision.refused(verdict, side)
    assumed = [] if moment.played else [note(ask_text.ASSUMED_FIRST_CARD)]
    if card.effect == PALLA_FUORI.name:
        assumed.append(note(ask_text.ASSUMED_IN_BAND))
    timing, own = citations(at, side, play)[0], game.card_rule(card)
    rules = (*sorted(timing, key=lambda rule: rule != SCOPE.id), own, *_ALSO_CITED.get(own, ()))
    return Decision(
        True, [note(ask_text.CARD_YES, card=card.name)], rules, assumed=assumed, asker=side
    )


def _usual_place(moment: CardFacts, card: Card, game: Game) -> str:
    during = game.effects[card.effect].during
    if during in (During.CONTRAST, During.DUEL) or moment.after_out:
        return "contrast"
    return "shot" if during is During.SHOT else "turn"


def _asker(moment: CardFacts, card: Card, during: str, game: Game) -> Side:
    """In the scene home has the ball, and away challenges or keeps goal."""
    if during in ("turn", "other-turn"):
        return HOME
    if moment.by is not None:
        return HOME if moment.by == "carrier" else AWAY
    player = game.effects[card.effect].player(card)
    if during == "contrast":
        return HOME if moment.after_out or player is PlayedBy.CARRIER else AWAY
    return AWAY if player is PlayedBy.DEFENDER else HOME


def _staged(
    moment: CardFacts, card: Card, side: Side, during: str, ball: Square, game: Game
) -> TrialScene:
    """A position in which nothing but the card's timing is in question."""
    rolled = moment.when != "before-dice" or moment.action_since
    other = with_effect(PALLA_FUORI.name, game) if moment.after_out else BASE
    cards = {
        f"{side}_hand": card.name,
        f"{side}_played": moment.played,
        f"{side.other}_hand": other,
        f"{side.other}_played": moment.other_played,
    }
    if during == "contrast":
        scene = TrialScene.contrast(game, ball, PLAIN, **cards)
    elif during == "shot":
        scene = TrialScene.shot(game, PLAIN, "1P0", **cards)
    else:
        turn, points = HOME if during == "turn" else AWAY, MAX_POINTS if rolled else None
        home = f"{PLAIN}@{ball}"
        scene = TrialScene(game, home=home, ball=str(ball), turn=str(turn), points=points, **cards)
    # One side rolls low and the other high, so that no tie is rolled again. Neither rolls an
    # extreme, to which a rule may give a meaning of its own, such as a foul.
    for quarters in (1, 3, 1) if rolled else ():
        if rolls := scene.rolls():
            scene.grant(rolls[len(rolls) * quarters // 4])
    if moment.after_out:
        scene.grant(Play(other), side.other)
    if moment.action_since:
        scene.state = opening.with_action_made(engine.settled(scene.state))
    return scene


def second_card(game: Game) -> Decision:
    """Whether a coach who has played a card this turn may play another, of that deck or any."""
    firsts = {deck: cards[0] for deck, cards in game.decks.items()}
    verdicts: dict[bool, list[Decision]] = {True: [], False: []}
    for deck, card in firsts.items():
        if at_some_time(CardFacts(card.name), game).legal:
            for earlier in firsts:
                decision = at_some_time(CardFacts(card.name, played=earlier), game)
                verdicts[earlier == deck].append(decision)
    if not verdicts[True]:
        raise NotationError(ask_text.NO_SCENE)
    if any(len({each.legal for each in some}) > 1 for some in verdicts.values()):
        return anywhere(game, (*verdicts[True], *verdicts[False]))
    same, other = verdicts[True][0], (verdicts[False] or verdicts[True])[0]
    if same.legal == other.legal:
        return same.saying(ask_text.SECOND_CARD if same.legal else ask_text.NO_SECOND_CARD)
    decision = same if same.legal else other
    return decision.saying(ask_text.SECOND_SAME_DECK if same.legal else ask_text.SECOND_OTHER_DECK)
