"""Who wins a contrast or a shot, from each side's circled number, card and dice."""

from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts, Need, names, quoting
from calcio_zona.advice.consult.scenes import TrialScene, custom_rules
from calcio_zona.engine import queries
from calcio_zona.model import slots
from calcio_zona.model.actions import Contrast, Roll, Shoot
from calcio_zona.model.cards import BASE, During
from calcio_zona.model.corrections import AdjustTotal
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Event, note
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DUEL_ROLL, State
from calcio_zona.rules.base import discipline, totals
from calcio_zona.sentences import consult_text
from calcio_zona.setup.sketches import MAX_POINTS

OUT_OF_ZONE: Final = "out"
_CIRCLED: Final = (OUT_OF_ZONE, *range(10))
_USUAL_CARDS: Final = range(7)


class Duellist(NamedTuple):
    """The facts about one side of a contrast or a shot."""

    name: str
    circled: Fact
    card: Fact
    dice: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.circled, self.card, self.dice

    @classmethod
    def called(cls, who: str) -> "Duellist":
        name = consult_text.WHO[who]
        is_keeper = who == "keeper"

        def in_zone(value: str) -> Event:
            outside = consult_text.OUT_OF_AREA if is_keeper else consult_text.OUT_OF_ZONE
            inside = consult_text.IN_AREA if is_keeper else consult_text.IN_ZONE
            return note(outside if value == OUT_OF_ZONE else inside, who=name, n=value)

        def with_card(value: str) -> Event:
            label = consult_text.WITH_CARD if int(value) else consult_text.WITH_NO_CARD
            return note(label, who=name, n=int(value))

        def rolling(value: str) -> Event:
            return note(consult_text.HIS_DICE, who=name, n=value)

        return cls(
            who,
            Fact(who, consult_text.KEEPER_ADDS if is_keeper else consult_text.ADDS, in_zone),
            Fact(f"{who}-card", consult_text.CARD_ADDS, with_card),
            Fact(f"{who}-dice", consult_text.HE_ROLLS, rolling),
        )


# In the scene the first of each pair is home's.
IN_A_CONTRAST: Final = Duellist.called("carrier"), Duellist.called("challenger")
IN_A_SHOT: Final = Duellist.called("shooter"), Duellist.called("keeper")
LENGTH: Final = Fact("length", consult_text.LENGTH, quoting(consult_text.SO_LONG))


def contrast(facts: Facts, game: Game) -> Decision:
    """Who wins this contrast?"""
    challenger, carrier = (_adds(IN_A_CONTRAST[side], facts, game) for side in (AWAY, HOME))
    file = game.pitch.keeper_square(AWAY).file
    rank = game.pitch.ranks // 2
    ball = Square.at(file, rank)
    other = Square.at(file, rank + 1)
    home = f"{_at_home_on(ball, HOME, carrier.circled, game)}@{ball}"
    away = f"{_at_home_on(other, AWAY, challenger.circled, game)}@{other}"
    scene = _scene(game, home=home, away=away, ball=ball, turn=AWAY)
    scene.grant(Contrast(other))
    return _rolled(scene, IN_A_CONTRAST, (carrier.card, challenger.card), facts)


def shot(facts: Facts, game: Game) -> Decision:
    """Is this shot a goal?"""
    pitch = game.pitch
    keeper = _adds(IN_A_SHOT[AWAY], facts, game)
    goal = pitch.keeper_square(AWAY)
    halfway = Square.at(0, pitch.ranks // 2)
    ball = Square.at(goal.file, pitch.ranks - 1)
    away = f"{Mark(1, KEEPER, keeper.circled or 0)}@{halfway if keeper.circled is None else goal}"

    def shot_by(circled: int | None) -> TrialScene:
        home = f"{_at_home_on(ball, HOME, circled, game)}@{ball}"
        scene = _scene(game, home=home, away=away, ball=ball)
        scene.grant(Shoot(goal))
        return scene

    if not (unopposed := shot_by(None)).rolls():  # the goal is open, whoever shoots
        return _rolled(unopposed, IN_A_SHOT, (0, 0), facts)
    full_strength = game.ruleset.shot.full_strength or pitch.ranks
    lengths = Need(LENGTH, names(range(full_strength, pitch.ranks + 1)))
    shooter = _adds(IN_A_SHOT[HOME], facts, game, lengths)
    scene = shot_by(shooter.circled)
    length = int(facts.optional(LENGTH, lengths.values) or full_strength)
    lost = queries.shot_loss(scene.state, length)
    return _rolled(scene, IN_A_SHOT, (shooter.card, keeper.card), facts, lost)


class _Adds(NamedTuple):
    circled: int | None  # None outside his zone
    card: int


def _adds(who: Duellist, facts: Facts, game: Game, *beside: Need) -> _Adds:
    """We do not know the base cards, so any usual amount is on offer, besides the box's own."""
    cards = game.cards_for((During.CONTRAST, During.SHOT, During.DUEL))
    amounts = {*_USUAL_CARDS, *(card.amount for card in cards)}
    on_offer = Need(who.card, names(sorted(amounts, key=lambda n: (n < 0, abs(n)))))
    card = facts.optional(who.card, on_offer.values) or 0
    for need in beside:
        facts.optional(need.fact, need.values)
    circled = facts.required(who.circled, _CIRCLED, on_offer, *beside)
    return _Adds(None if circled == OUT_OF_ZONE else int(circled), int(card))


def _scene(game: Game, **sketch: object) -> TrialScene:
    """Each coach holds a card, so that the duel waits for the amounts of their cards."""
    return TrialScene(game, points=MAX_POINTS, home_hand=BASE, away_hand=BASE, **sketch)


def _at_home_on(square: Square, side: Side, circled: int | None, game: Game) -> Mark:
    """A footballer with that circled number, whose zone holds that square."""
    roles = [role for role in game.roles if role != KEEPER]
    fitting = [role for role in roles if game.in_zone(side, role, square)]
    if circled and not fitting:
        raise ImpossiblePosition(consult_text.NO_SCENE)
    return Mark(1, (fitting or roles)[0], circled or 0)


def _rolled(
    scene: TrialScene,
    sides: tuple[Duellist, Duellist],
    cards: tuple[int, int],
    facts: Facts,
    lost: int = 0,
) -> Decision:
    """The outcome's `winner` is the name of a duellist, or None if a tie needs more dice."""
    game = scene.state.game
    is_shot = sides is IN_A_SHOT
    rules = [game.providers[slots.SHOT if is_shot else slots.CONTRAST]]
    for side, amount in zip(SIDES, (cards[HOME] - lost, cards[AWAY]), strict=True):
        if amount and scene.rolls():
            scene.grant(AdjustTotal(side, amount))
    before = scene.state
    duel = queries.duel(scene.state)
    sums = list[totals.Total]()
    if duel is None:  # it needed no dice
        rules[:0] = scene.rules[1:2]
    else:
        for _ in SIDES:
            if rolls := scene.rolls():
                state = engine.settled(scene.state)
                side = state.asked
                dice = int(facts.required(sides[side].dice, (roll.total for roll in rolls)))
                thrown = with_side(duel.thrown, side, engine.throw(state).bonus)
                duel = duel._replace(rolls=with_side(duel.rolls, side, dice), thrown=thrown)
                if not (verdict := scene.enter(Roll(dice), side)):
                    return Decision.refused(verdict)
        used = (rule for side in SIDES for rule in totals.rules_of(before, duel, side))
        rules += (rule for rule in used if rule != discipline.CORRECTION.id)
        if None not in duel.rolls:
            sums = [queries.total(before, duel, side) for side in SIDES]
    after = engine.settled(scene.state, scene.events)
    side_that_won = _winner(is_shot, after)
    winner = None if side_that_won is None else sides[side_that_won].name
    said = _what_follows(before, after, is_shot)
    if winner is not None and sums and sums[HOME].value == sums[AWAY].value:
        said.insert(0, note(consult_text.WINS_A_TIE[winner]))
    elif duel is None:
        is_open_goal = is_shot and facts.used.get(sides[AWAY].circled) == OUT_OF_ZONE
        said.insert(0, note(consult_text.OPEN_GOAL if is_open_goal else consult_text.NO_DICE))
    if lost:
        rules.append(game.providers[slots.SHOT_LOSS])
    return Decision(
        True,
        said,
        (*rules, *custom_rules(game, scene.rules)),
        {"winner": winner},
        {"totals": sums, "cards": cards},
        heading=note(consult_text.TIE if winner is None else consult_text.WINS[winner]),
    )


def _winner(is_shot: bool, after: State) -> Side | None:
    if after.due is DUEL_ROLL:
        return None
    if is_shot:
        return HOME if after.score[HOME] else AWAY
    return after.side_at(after.ball) or after.turn


def _what_follows(before: State, after: State, is_shot: bool) -> list[Event]:
    if after.due is DUEL_ROLL:
        return [
            note(consult_text.ROLL_AGAIN if engine.throw(after).dice else consult_text.SIGN_DIE)
        ]
    if after.restart is not None and not any(after.score):
        return [note(consult_text.THEN_RESTART, restart=after.restart)]
    if not is_shot and after.turn is not before.turn:
        return [note(consult_text.TURN_OVER)]
    return []
