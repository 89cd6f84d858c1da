"""Questions that want a yes or a no, about anything but a card's moment.

There is an answer only when no word of the question, and no setting of its story, was left unread.
"""

from contextlib import suppress
from functools import partial
from typing import Final

from calcio_zona.advice.ask.decisions import Decision
from calcio_zona.advice.ask.play import squads, totals
from calcio_zona.advice.ask.play.attempts import WAYS, TriedAction, attempt
from calcio_zona.advice.ask.play.situations import situation
from calcio_zona.advice.ask.read.interpretation import Interpretation, in_every_case, yes_or_no
from calcio_zona.advice.ask.read.unread import ROLES, Unread
from calcio_zona.model.actions import Sign
from calcio_zona.model.cards import During
from calcio_zona.model.errors import ImpossiblePosition, NotationError
from calcio_zona.model.events import Sentence as Phrase
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.sentences import ask_text, may_text, reply_text

_MAN: Final = f"footballer|{ROLES}"
_FILLERS: Final = f"may is-valid me we my him his still got and {_MAN.replace('|', ' ')}"
_WAYS: Final = {
    "past-team-mate": "(?:through|over) team-mate",
    "past-opponent": "(?:over )*(?:through|over) (?:opponent|defender|wall)",
    "to-team-mate": "2 footballer (?:(?:may|place|split) )*(?:same|1|split) square"
    "|same square (?:my )?team-mate",
    "to-empty": "(?:inside )?(?:square empty|empty(?: square| empty)*)",
    "to-opponent": "(?:end|land) opponent",
    "diagonal": "(?:from )?diagonal(?: square)?",
    "bent": "bend",
    "backwards": "backwards",
    "own-half": "from (?:(?:my |own )+half|midfield)",
    "again": "again",
    "with-ball": "carry(?: ball)?|carrier(?= .*throw-in| .*corner)|(?<=start )carrier",
}  # fmt: skip
_ACTS: Final = {
    "run": "move",
    "pass": "pass|kick",
    "cross": "cross",
    "shot": "shot(?: shot)?(?: goal)?",
    "contrast": "contrast",
}
_MARKS: Final = dict(zip("DACTL", (*ROLES.split("|"), "libero"), strict=True))
_PLACES: Final = {
    "other-half": "(?:inside )?(?:(?:opponent|other) half|half opponent)",
    "own-half": "(?:inside )?(?:(?:his |my )?own|my) half",
    "flank": "flank",
    "midfield": "midfield",
}
_SET_PIECE: Final = "throw-in|corner"
_HINDRANCES: Final = "dice|after-dice|card|hand|turn|move"  # to a draw or a substitution
_HIS: Final = "(?: from| his| my| own)*"
_KICKED: Final = r"pass|cross|kick|played|'\S+|my (?:footballer|team-mate|striker|wing-back)"
_SUB: Final = "sub|change|swap"
# How each situation is asked about: the phrases that it needs, in any order, and after a slash the
# other concepts that it may have. With a "!" a yes says that the situation is not so.
_ASKED: Final = (
    ("share-points", "split|move, points|dice, (?:again|extra|different|2) footballer / during"),
    ("keep-points", "left-over|next|turn after, points, keep / next turn after left-over"),
    ("carrying-costs", "carry, cost, extra|double / ball points move"),
    ("run-after-pass", f"move, (?:same (?:{_MAN})|him) again / move pass after turn"),
    ("stand-in-goal", f"{ROLES}|footballer, goal square|inside goal|square goal / place move"),
    ("leave-zone", f"may, {_MAN}, (?:outside|go-off){_HIS} zone / move"),
    ("kick-off-half", "may, kick-off, (?:opponent|other) half|half opponent / place inside start"),
    ("shot-ends-turn", "shot, end, turn / after goal"),
    ("loss-ends-turn", "lose, contrast, end, turn / after"),
    ("tie-is-goal", "shot, save|keeper, tie, score / total"),
    ("tie-is-goal", "! keeper, win, tie / shot save"),
    ("drawn-match", "may, match, tie / end"),
    ("keep-cards", "keep, card, after score / hand"),
    ("bonus-outside", f"bonus, outside{_HIS} zone|anywhere / when add apply count keep pitch"),
    ("bonus-inside", "bonus, zone, shot|contrast / add apply count inside own"),
    ("any-taker", f"may, (?<!his )(?:{ROLES})|anyone, take, {_SET_PIECE} / anyone team-mate"),
    ("taker-counts", "taker, count|cost, free-move|move|2|4 / 1 2 4 move free-move "
     "during throw-in corner"),
    ("sign-rolled", f"sign, {_SET_PIECE} / dice kick play need must"),
    ("choose-deck", "choose|01l, deck|@01l, draw / from which card all"),
    ("draw-sixth", "may, draw, 5 card|6 / card hand hold again extra 1"),
    ("draw-before-dice", "may, draw, before-dice / card"),
    ("draw-after-dice", "may, draw, after-dice / card"),
    ("one-deck", "shuffle, base|@base|2 deck|inside 1 / 01l @01l all deck card"),
    ("card-not-held", "may, play, card, not(?: me)? (?:hand|hold) /"),
    ("card-in-his-turn", "may, play, card, opponent turn|turn opponent / during"),
    ("card-after-his", "may me, him played card / play turn card"),
    ("out-in-midfield", "may|is-valid, @palla-fuori, midfield|(?:third|3) square (?:from )?line"
     " / play distance from line pitch"),
    ("ricontrasta-costs", "@ricontrasta, cost / points 1 other different extra play"),
    ("ricontrasta-costs", "! @ricontrasta, free /"),
    ("volley-unassisted", "! need|must, pass, @tiro-al-volo / before first play"),
    ("volley-unassisted", "may, without pass, @tiro-al-volo / play shot before"),
    ("volley-saved", "may|keeper, save, @tiro-al-volo / keeper"),
    ("curl-twice", "may, @tiro-ad-effetto, bend again|2 square / bend move ball"),
    ("sub-before-dice", "may, sub, before-dice /"),
    ("sub-after-dice", "may, sub, after-dice /"),
    ("sub-returns", "sub|go-off, return / 1 come-on pitch"),
    ("sub-for-keeper", f"may, (?:{_SUB}|go-off) (?:my )?keeper, {_MAN}|libero / different come-on"),
    ("libero-off-costs", "go-off, libero, cost / card pitch from again"),
    ("sub-costs", f"{_SUB}, cost / card different base other"),
    ("sub-costs", "! sub, free / base"),
    ("pay-with-base", "may|is-valid, libero, @base|deck base|anyone deck"
     " / 3 card cost discard come-on play"),
)  # fmt: skip


def _situation(text: Unread, game: Game) -> Interpretation | None:
    text.add_setting()
    whole, named = text.left, text.has(_SET_PIECE)
    kinds = [Restart(named[0])] if named else [Restart.THROW_IN, Restart.CORNER]
    for name, asked in _ASKED:
        text.left, (needed, _, others) = whole, asked.partition("/")
        phrases = (each.strip("! ") for each in needed.split(","))
        if all(map(text.take, phrases)) and text.is_read(f"{_FILLERS} {others}"):
            if name.startswith(("choose", "draw-b", "sub-b", "pay")) and text.tells(_HINDRANCES):
                return None
            question = partial(_in_a_situation, name, kinds)
            return yes_or_no(
                question, asked.startswith("!") != text.is_turned, search_picks_rule=False
            )
    return None


def _in_a_situation(name: str, kinds: list[Restart], game: Game) -> Decision:
    decision = in_every_case(situation(name, kind, game) for kind in kinds)
    if name in may_text.ALLOWED:
        sentence = may_text.ACT if decision.legal else may_text.NOT_ACT
        return decision.saying(sentence, how=may_text.ALLOWED[name], restart=kinds[0])
    facts = may_text.IS_SO if decision.legal else may_text.IS_NOT_SO
    return decision.saying(facts[name], restart=kinds[0])


def _attempts(text: Unread, game: Game) -> list[TriedAction]:
    """Each action that the question may mean. The list is empty if a phrase does not fit."""
    text.add_setting()
    open_play = text.take("(?:during )?action") or (not text.has(r"@\S+") and text.take("play"))
    open_play = text.take("(?:from )?flank") or open_play
    kick = "(?: me| him)? (?:take|kick|pass)"
    ahead = text.take(f"before{kick}|before(?= (?:throw-in|corner))|first")
    restart = text.take("(after |from |points )?(?:take )?(throw-in|corner|goal-kick)(?: turn)?")
    sign = text.take("(?:got )?(?:dice )?(plus|minus)(?: dice)?")
    by_the_ball, over, by_running = text.has("ball"), text.has("over"), text.has("move")
    way, act = text.which(_WAYS) or "", text.which(_ACTS)
    card = named[1] if (named := text.take(r"(?:play )?@(\S+)")) else ""
    no_points = bool(text.take("(?:none-left|0 points)(?: left-over)?"))
    if card:
        if card not in game.cards or (effect := game.effect_of(card)).during is not During.TURN:
            return []
        act = act or ("shot" if effect.with_shot else "run" if effect.on_footballer else None)
        if (way and act != "pass") or not (way or no_points) or text.tells("played"):
            return []  # the scene may not be one in which the card can help
    if way in ("to-team-mate", "with-ball"):
        act = act or "run"
        text.take("place|block|start|during")
    elif (way and by_the_ball) or (over and sign) or (restart and restart[2] == "throw-in" and way):
        act = act or "pass"
    elif way == "diagonal" and text.has("footballer"):
        act = act or "run"
    if act == "run" and by_running and way.startswith("past"):
        text.take("pass")  # as in "passare attraverso un avversario correndo"
    if act is None or way not in WAYS[act] or (open_play and (restart or sign)):
        return []
    tried = TriedAction(act, way, None, Sign(sign[1]) if sign else None, False, card, no_points)
    if act == "run" and restart and restart[2] != "goal-kick" and way in ("", "with-ball"):
        # Before the dice it would be a free move, which only a corner's points match.
        rolled = text.take("after-dice|points") or text.tells("dice") or restart[2] == "corner"
        is_first = (ahead and rolled) or (way and text.take("(?:throw-in )?taker|directly"))
        return [tried._replace(restart=Restart(restart[2]))] if is_first else []
    if ahead or (act in ("run", "contrast") and (by_the_ball or restart or sign or over)):
        return [tried] if way == "with-ball" and not (ahead or restart) else []
    if way == "again" and not text.take(f"same (?:{_MAN})"):
        return []
    if (act, way) == ("pass", "past-team-mate") and not (by_the_ball or over):
        return []  # to "pass through" him may be to run
    if not (restart or sign):
        if act == "cross" and not open_play:
            return [tried, tried._replace(restart=Restart.CORNER, sign=Sign.PLUS)]
        return [tried] if way or no_points or act == "cross" else []
    lead = (restart[1] or "").strip() if restart else ""
    first = text.take("directly") or (lead == "from" and not text.has("after"))
    later = lead in ("after", "points") or text.take("after|second")
    if (first and later) or (act == "shot" and not later and restart and restart[2] != "throw-in"):
        return []  # whether the goal is in line from there turns on the board
    kicked = any(each.has(_KICKED) for each in text.story if each.is_of_the_game)
    unsure = not first and (act == "shot" or kicked)
    stages = (True,) if later else (False, True) if unsure else (False,)
    tried = tried._replace(restart=Restart(restart[2]) if restart else Restart.CORNER)
    return [tried._replace(later=each) for each in stages]


def _with_each_sign(cases: list[TriedAction], game: Game) -> Decision:
    decisions = []
    for case in cases:
        for sign in (case.sign,) if case.sign or not case.restart else (None, *Sign):
            with suppress(ImpossiblePosition):  # that restart has a sign, or has none
                decisions.append(attempt(case._replace(sign=sign), game))
    return in_every_case(reversed(decisions))


def _in_words(cases: list[TriedAction]) -> Phrase:
    tried = cases[0]
    parts = [may_text.ACTS[tried.act], may_text.WAYS.get(tried.way)]
    if len(cases) == 1 and tried.restart and (tried.later or tried.act in ("shot", "run")):
        early = may_text.AT_ONCE if tried.act == "shot" else may_text.FIRST
        parts.append(may_text.LATER if tried.later else early)
    if tried.restart or (len(cases) == 1 and (tried.act == "cross" or "past" in tried.way)):
        parts.append(may_text.AT_RESTART[tried.restart] if tried.restart else may_text.AT_PLAY)
    parts.append(may_text.SIGNS[tried.sign] if tried.sign else None)
    parts += [may_text.WITH_CARD] * bool(tried.card) + [may_text.BROKE] * tried.no_points
    return may_text.joined(filter(None, parts))


def _tried(cases: list[TriedAction], game: Game) -> Decision:
    decision = _with_each_sign(cases, game)
    sentence = may_text.ACT if decision.legal else may_text.NOT_ACT
    return decision.saying(sentence, how=_in_words(cases), card=cases[0].card)


def _action(text: Unread, game: Game) -> Interpretation | None:
    turned = text.is_turned
    if found := text.take("(?:my )?(team-mate|opponent) (?:may )?(?:block )+(?:my )?(pass|shot)"):
        text.add_setting()
        cases, turned = [TriedAction(found[2], f"past-{found[1]}")], True
    elif (
        text.has("throw-in") and text.has("must") and text.take("(?:first|before) pass|pass first")
    ):
        text.take("must(?: must)?")
        text.take("throw-in")
        cases, turned = [TriedAction("run", restart=Restart.THROW_IN)], True
    elif cases := _attempts(text, game):
        if cases[0].later or cases[0].way == "again":
            text.take("(?:same |1 )?turn")
            text.take("no-card")
        if any(each.has("points") and not each.has("left-over|keep|[1-9]") for each in text.story):
            cases += [each._replace(no_points=True) for each in cases]
        if cases[0].way not in ("to-team-mate", "past-opponent", "past-team-mate"):
            cases *= not text.tells("block|wall|occupied")  # that may be what is asked about
    if not cases or not text.is_read(f"{_FILLERS} ball"):
        return None
    return yes_or_no(partial(_tried, cases), turned)


def _has_bonus(text: Unread, game: Game) -> Interpretation | None:
    if text.story and text.has("my half"):
        return None  # he may be the other coach's footballer
    told = {name for name, role in _MARKS.items() for each in text.story[:1] if each.has(role)}
    role = text.which(_MARKS) or (told.pop() if len(told) == 1 else None)
    mark = next((mark for mark in game.squad if mark.role == role and mark.bonus), None)
    if mark is None or (where := text.which(_PLACES)) is None or not text.take("bonus"):
        return None

    def has_it(game: Game) -> Decision:
        decision = totals.bonus(mark, where, game)
        sentence = may_text.BONUS if decision.outcome.get("bonus") else may_text.NO_BONUS
        return decision.saying(sentence, mark=mark, how=may_text.WHERE[where])

    read = text.is_read("may is-valid me my his him still add apply got keep count")
    return (
        Interpretation(has_it, True, lambda decision: bool(decision.outcome["bonus"]))
        if read
        else None
    )


def _cost(text: Unread, game: Game) -> Interpretation | None:
    """Whether an action costs points, which is tested by trying it with no points left."""
    text.add_setting()
    free = bool(text.take("free"))
    if not free and not text.take("(?:must )?cost"):
        return None
    card = named[1] if (named := text.take(r"@(\S+)")) and named[1] in game.cards else ""
    if card and game.effect_of(card).on_footballer and text.has("square|points"):
        text.take("(?:extra )?(?:4 )?(?:_ )?square(?: extra)?")
        text.take("extra")
        tried = TriedAction("run", card=card)
    elif card and game.effect_of(card).with_shot:
        tried = TriedAction("shot", card=card)
        text.take("shot")
    elif not named and text.take("throw-in"):
        tried = TriedAction("pass", restart=Restart.THROW_IN)
        text.take("pass|take")
    elif not named and (act := text.which(_ACTS)) not in (None, "cross"):
        tried = TriedAction(act)
    else:
        return None

    def priced(game: Game) -> Decision:
        if not _with_each_sign([tried], game).legal:
            raise NotationError(ask_text.NO_SCENE)
        decision = _with_each_sign([tried._replace(no_points=True)], game)
        sentence = may_text.FREE if decision.legal else may_text.NOT_FREE
        return decision.saying(sentence, how=_in_words([tried]), card=card)

    wants_a_figure = text.typed.endswith("cost") and not text.typed.startswith("do")
    plain = text.is_read("me my and dice from points") and not wants_a_figure
    return yes_or_no(priced, not free) if plain else None


def _starting(text: Unread, game: Game) -> Interpretation | None:
    plural = any(word in text.typed.split() for word in ("liberos", "liberi", "sweepers"))
    liberos = 2 if text.take("both|2(?= libero)") else 1 if text.take("1") or not plural else 0
    if not (liberos and text.take("libero") and text.has("start|starter")):
        return None
    counting = text.take("how-many") and text.has("card")
    others = "card hand draw deal must" if counting else ""
    if not text.is_read(f"{_FILLERS} start starter match pitch play place from {others}"):
        return None

    def start(game: Game) -> Decision:
        decision = squads.hand(liberos, game)
        sentence = reply_text.WORKED_START if decision.legal else reply_text.WORKED_NO_START
        return decision.saying(sentence, liberos=liberos, cards=decision.outcome.get("cards"))

    if counting:
        return Interpretation(start, is_complete=True)
    return yes_or_no(start, search_picks_rule=False) if text.asks_leave else None


def _substitution(text: Unread, game: Game) -> Interpretation | None:
    """Whether the cards in a hand will pay for a Libero."""
    every = [text, *text.story]
    his = (each for each in every if each.who in ("", text.who) and not each.has("draw|cost|need"))
    counts = [found for each in his if (found := each.take("([0-9]) card"))]
    if text.tells("dice|turn|whose") or text.may_have_moved_on:
        return None  # it may not be the moment for a substitution
    if len(counts) != 1 or any(each.has(r"card|@\S+|base|01l|not") for each in every):
        return None  # there may be more cards than those that were counted
    if not (game.called_up and any(each.has("libero") for each in every) and text.take("come-on")):
        return None
    held, counting = int(counts[0][1]), text.take("how-many")
    others = "keep left-over after cost" if counting else "left-over"
    if not text.is_read(f"{_FILLERS} libero hand hold only bench pitch {others}"):
        return None

    def substitute(game: Game) -> Decision:
        decision = squads.sub(game.called_up[0], None, held, game)
        if (price := decision.outcome.get("cost")) is None:
            return decision  # it is refused for some other reason
        sentence = reply_text.WORKED_SUB if decision.legal else reply_text.WORKED_NO_SUB
        return decision.saying(sentence, held=held, price=price, left=held - price)

    return (
        Interpretation(substitute, True)
        if counting
        else yes_or_no(substitute, search_picks_rule=False)
    )


KINDS: Final = (_situation, _action, _cost, _has_bonus, _starting, _substitution)
