"""What a total comes to: a turn's points, a bonus, a shot against its save, a run's length."""

from typing import Any, Final

from calcio_zona import engine
from calcio_zona.advice.ask.decisions import Decision, needed
from calcio_zona.advice.ask.play.cards import CardFacts, card_question
from calcio_zona.advice.ask.play.restarts import parts
from calcio_zona.advice.ask.play.scenes import TrialScene, anywhere, custom_rules
from calcio_zona.engine import queries
from calcio_zona.model import slots
from calcio_zona.model.actions import Play, Roll
from calcio_zona.model.corrections import AdjustTotal
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DUEL_ROLL
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base import movement, points, shot, zones
from calcio_zona.sentences import ask_text, reply_text
from calcio_zona.setup.sketches import MAX_POINTS

ZONES: Final = ("own-goal", "midfield", "other-goal", "flank")
HALVES: Final = ("own-half", "other-half")


def turn_points(roll: Roll, game: Game) -> Decision:
    """The points that a roll gives in an ordinary turn."""
    scene = TrialScene(game)
    if not (verdict := scene.enter(roll)):
        return Decision.refused(verdict)
    total = scene.state.points or 0
    said = note(reply_text.WORKED_TURN, sum=parts(roll, total), points=total)
    return Decision(
        True, [said], (points.POINTS.id, *custom_rules(game, scene.rules)), {"points": total}
    )


def save(shot_total: int | None, saved: int | None, card: str | None, game: Game) -> Decision:
    """Whether a shot goes in. Both totals already hold any bonus, but not the card."""
    wanted = {HOME: needed(shot_total, "shot"), AWAY: needed(saved, "save")}
    player, hands = AWAY, dict[str, Any]()
    if card is not None:
        if not (played := card_question(CardFacts(card, "before-dice", "shot"), game)).legal:
            return played
        player, hands = played.asker, {f"{played.asker}_hand": card}
    scene = TrialScene.shot(game, **hands)
    if (duel := queries.duel(scene.state)) is None:
        return Decision(True, scene.events, scene.rules, withheld=True)
    if card is not None:
        scene.grant(Play(card), player)
    duel = scene.state.duel or duel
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
    said = [
        note({True: ask_text.GOAL, False: ask_text.SAVED, None: ask_text.MORE_DICE}[goal], **final)
    ]
    for side in filter(added.get, wanted):
        sentence = ask_text.SHOT_WITH if side is HOME else ask_text.SAVE_WITH
        said.append(note(sentence, card=card, sum=[wanted[side], added[side]]))
    assumed = [note(ask_text.ASSUMED_KEEPER_HOME)]
    return Decision(True, said, rules, {"goal": goal, **final}, assumed=assumed)


def bonus(mark: Mark | None, where: str | None, game: Game) -> Decision:
    """What a footballer adds where he stands: to a contrast, or a keeper to a save."""
    mark = game.known(needed(mark, "mark"))
    state, pitch, saving = TrialScene(game).state, game.pitch, mark.role == KEEPER
    role = game.roles[mark.role]

    def samples(place: str) -> list[Square]:
        """A square for each bonus that he may have there."""
        squares = pitch.halves[AWAY] if place == "other-half" else pitch.zones[HOME][place]
        room = Squares(squares & pitch.field)
        return [*{queries.bonus(state, HOME, mark, each, saving): each for each in room}.values()]

    if where is None or len(samples(where)) != 1:
        settling = (each for each in (HALVES, ZONES) if all(len(samples(p)) < 2 for p in each))
        if (choices := next(settling, None)) or where is None or not samples(where):
            where = needed(None, "where", choices or ZONES)

    def there(square: Square) -> Decision:
        scene = TrialScene.contrast(game, square, mark)
        if (duel := scene.state.duel) is None:
            raise NotationError(ask_text.NO_SCENE)
        seen = duel._replace(carrier=AWAY, target=pitch.keeper_square(HOME)) if saving else duel
        total = queries.total(scene.state, seen, HOME)
        giver = game.providers[slots.SAVE_BONUS if saving else slots.ZONE_BONUS]
        rules = (giver, role.rule) if role.rule == zones.ROLES.id else (role.rule, giver)
        said = [
            note(
                ask_text.BONUS if total.value else ask_text.NO_BONUS, mark=mark, amount=total.value
            )
        ]
        if isinstance(role.zone, str):
            said.append(note(ask_text.ZONES[role.zone]))
        return Decision(True, said, (*(r for r, _ in total.extras), *rules), {"bonus": total.value})

    return anywhere(game, map(there, samples(where or "")))


def long_shot(squares: int, game: Game) -> Decision:
    """What a shot of so many squares loses from its total."""
    lost = queries.shot_loss(TrialScene(game).state, squares)
    said = note(reply_text.WORKED_LONG_SHOT, squares=squares, lost=lost)
    return Decision(True, [said], (shot.DISTANCE.id,), {"lost": lost})


def run_with(card: str, speed: int, game: Game) -> Decision:
    """How far a footballer with that limit may run, once the card is played on him."""
    square = Square.at(0, 3)
    scene = TrialScene(
        game, home=f"{Mark(speed, 'C', 0)}@{square}", points=MAX_POINTS, home_hand=card
    )
    if not scene.enter(Play(card, square)) or (man := scene.state.at(square)) is None:
        raise NotationError(ask_text.NO_SCENE)
    most = queries.squares_left(scene.state, man)
    said = note(
        reply_text.WORKED_SCATTO, card=card, speed=speed, sum=[speed, most - speed], most=most
    )
    return Decision(True, [said], (*scene.rules, movement.LIMIT.id), {"squares": most})
