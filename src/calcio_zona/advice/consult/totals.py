"""What a total comes to: a turn's points, a bonus, a shot against its save, a run's length."""

from typing import Any, Final

from calcio_zona import engine
from calcio_zona.advice.consult.cards import CARD
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts, quoting
from calcio_zona.advice.consult.restarts import parts
from calcio_zona.advice.consult.scenes import HALVES, TrialScene, anywhere, custom_rules
from calcio_zona.engine import queries
from calcio_zona.model import slots
from calcio_zona.model.actions import Play, Roll
from calcio_zona.model.cards import PlayedBy
from calcio_zona.model.corrections import AdjustTotal
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import note
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DUEL_ROLL
from calcio_zona.rules.base import movement, points, shot, zones
from calcio_zona.sentences import consult_text
from calcio_zona.setup.sketches import MAX_POINTS

ZONES: Final = ("own-goal", "midfield", "other-goal", "flank")
SHOT: Final = Fact("shot", consult_text.SHOT, quoting(consult_text.SHOT_OF))
SAVE: Final = Fact("save", consult_text.SAVE, quoting(consult_text.SAVE_OF))
MARK: Final = Fact("mark", consult_text.MARK, quoting(consult_text.THE_MARK))
WHERE: Final = Fact("where", consult_text.WHERE, consult_text.WHEREABOUTS)
PART: Final = Fact("part", consult_text.WHERE, consult_text.WHEREABOUTS)
_TOTALS: Final = range(31)


def turn_points(roll: Roll, game: Game) -> Decision:
    """The points that a roll gives in an ordinary turn."""
    scene = TrialScene(game)
    if not (verdict := scene.enter(roll)):
        return Decision.refused(verdict)
    total = scene.state.points or 0
    said = note(consult_text.WORKED_TURN, sum=parts(roll, total), points=total)
    return Decision(
        True, [said], (points.POINTS.id, *custom_rules(game, scene.rules)), {"points": total}
    )


def shot_and_save(facts: Facts, game: Game) -> Decision:
    """Does this shot go in? Both totals already hold any bonus, but not the card."""
    shot_total, saved = (int(facts.required(fact, _TOTALS)) for fact in (SHOT, SAVE))
    return save(shot_total, saved, facts.optional(CARD, game.cards), game)


def save(shot_total: int, saved: int, card: str | None, game: Game) -> Decision:
    wanted = {HOME: shot_total, AWAY: saved}
    player = AWAY
    hands = dict[str, Any]()
    if card is not None:
        is_the_keepers = game.effect_of(card).player(game.playable[card]) is PlayedBy.DEFENDER
        player = AWAY if is_the_keepers else HOME
        hands[f"{player}_hand"] = card
    scene = TrialScene.shot(game, **hands)
    if card is not None:
        man = scene.state.teams[player][-1].square if game.effect_of(card).on_footballer else None
        if not (verdict := scene.enter(Play(card, man), player)):
            return Decision.refused(verdict, player)
    if (duel := queries.duel(scene.state)) is None:
        return Decision(True, scene.events, scene.rules, withheld=True)
    totals = {side: queries.total(scene.state, duel, side) for side in wanted}
    added = {side: sum(amount for _, amount in totals[side].cards) for side in wanted}
    for _ in wanted:
        if rolls := scene.rolls():
            state = engine.settled(scene.state)
            side = state.asked
            short = wanted[side] + added[side] - totals[side].value - engine.throw(state).bonus
            roll = min(rolls, key=lambda each: abs(short - each.total))
            if short != roll.total:  # the rest is whatever bonus the asker counted
                scene.grant(AdjustTotal(side, short - roll.total))
            scene.grant(roll, side)
    state = engine.settled(scene.state, scene.events)
    rules = (shot.RESULT.id, *([game.card_rule(game.playable[card])] if card else ()))
    rules += custom_rules(game, scene.rules)
    final = {"shot": wanted[HOME] + added[HOME], "save": wanted[AWAY] + added[AWAY]}
    goal = None if state.due is DUEL_ROLL else state.score[HOME] > 0
    heading, sentence = consult_text.SHOT_ENDS[goal]
    said = [note(sentence, **final)]
    for side in filter(added.get, wanted):
        sentence = consult_text.SHOT_WITH if side is HOME else consult_text.SAVE_WITH
        said.append(note(sentence, card=card, sum=[wanted[side], added[side]]))
    assumed = [note(consult_text.ASSUMED_KEEPER_HOME)]
    outcome = {"goal": goal, **final}
    return Decision(True, said, rules, outcome, assumed=assumed, heading=note(heading))


def bonus(facts: Facts, game: Game) -> Decision:
    """What does this footballer add where he stands: to a contrast, or a keeper to a save?"""
    mark = game.known(Mark.parse(facts.required(MARK, game.squad)))
    # Ask by halves if they tell his bonus, and otherwise by zones.
    by_halves = all(len(_samples(mark, half, game)) < 2 for half in HALVES)
    places = HALVES if by_halves else ZONES
    where = facts.of(WHERE, (place for place in places if _samples(mark, place, game)))
    if len(_samples(mark, where, game)) > 1 and where not in places:
        where = facts.of(PART, (place for place in places if _samples(mark, place, game)))
    return bonus_there(mark, where, game)


def _samples(mark: Mark, place: str, game: Game) -> list[Square]:
    """A square for each bonus that the footballer may have in that part of the pitch."""
    state = TrialScene(game).state
    pitch = game.pitch
    saving = mark.role == KEEPER
    squares = pitch.halves[AWAY] if place == "other-half" else pitch.zones[HOME][place]
    room = Squares(squares & pitch.field)
    return [*{queries.bonus(state, HOME, mark, each, saving): each for each in room}.values()]


def bonus_there(mark: Mark, where: str, game: Game) -> Decision:
    pitch = game.pitch
    saving = mark.role == KEEPER
    role = game.roles[mark.role]

    def there(square: Square) -> Decision:
        scene = TrialScene.contrast(game, square, mark)
        if (duel := scene.state.duel) is None:
            raise ImpossiblePosition(consult_text.NO_SCENE)
        seen = duel._replace(carrier=AWAY, target=pitch.keeper_square(HOME)) if saving else duel
        total = queries.total(scene.state, seen, HOME)
        giver = game.providers[slots.SAVE_BONUS if saving else slots.ZONE_BONUS]
        rules = (giver, role.rule) if role.rule == zones.ROLES.id else (role.rule, giver)
        said = [
            note(
                consult_text.BONUS if total.value else consult_text.NO_BONUS,
                mark=mark,
                amount=total.value,
            )
        ]
        if isinstance(role.zone, str):
            said.append(note(consult_text.ZONES[role.zone]))
        extras = (rule for rule, _ in total.extras)
        heading = note(consult_text.PLUS if total.value else consult_text.NOTHING, n=total.value)
        return Decision(True, said, (*extras, *rules), {"bonus": total.value}, heading=heading)

    if not (squares := _samples(mark, where, game)):
        raise ImpossiblePosition(consult_text.NO_SCENE)
    return anywhere(game, map(there, squares))


def long_shot(squares: int, game: Game) -> Decision:
    """What a shot of so many squares loses from its total."""
    lost = queries.shot_loss(TrialScene(game).state, squares)
    said = note(consult_text.WORKED_LONG_SHOT, squares=squares, lost=lost)
    return Decision(True, [said], (shot.DISTANCE.id,), {"lost": lost})


def run_with(card: str, speed: int, game: Game) -> Decision:
    """How far a footballer with that limit may run, once the card is played on him."""
    square = Square.at(0, 3)
    scene = TrialScene(
        game, home=f"{Mark(speed, 'C', 0)}@{square}", points=MAX_POINTS, home_hand=card
    )
    if not scene.enter(Play(card, square)) or (man := scene.state.at(square)) is None:
        raise ImpossiblePosition(consult_text.NO_SCENE)
    most = queries.squares_left(scene.state, man)
    said = note(
        consult_text.WORKED_SCATTO, card=card, speed=speed, sum=[speed, most - speed], most=most
    )
    return Decision(True, [said], (*scene.rules, movement.LIMIT.id), {"squares": most})
