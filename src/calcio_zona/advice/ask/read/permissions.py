"""Questions of the form "may I" and "does it cost", about anything but a card's moment.

The answer is a yes or a no only when no word of the question was left unread.
"""

from contextlib import suppress
from typing import Final

from calcio_zona.advice.ask.answers import Decision
from calcio_zona.advice.ask.play import squads, totals
from calcio_zona.advice.ask.play.attempts import WAYS, Attempt, attempt
from calcio_zona.advice.ask.read.sentence import Sentence
from calcio_zona.advice.ask.read.unread import Unread
from calcio_zona.advice.ask.read.work import Work, is_legal
from calcio_zona.model.actions import Sign
from calcio_zona.model.cards import During
from calcio_zona.model.errors import ImpossiblePosition, NotationError
from calcio_zona.model.events import Sentence as Phrase
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.text.catalogue.permissions import phrase

_MAY_I: Final = "may me my still"
_OPPONENT: Final = "opponent(?: footballer)?|footballer opponent|(?:his )?defender|his footballer"
_WAYS: Final = {
    "past-team-mate": "(?:through|over) (?:my )?team-mate",
    "past-opponent": f"(?:over )*(?:through|over) (?:{_OPPONENT})",
    "to-team-mate": (
        "2 footballer (?:(?:may|place) )*(?:same|split|1) square|same square (?:my )?team-mate"
    ),
    "to-empty": "(?:inside )?(?:square empty|empty(?: square| empty)?)",
    "diagonal": "(?:from )?diagonal(?: square)?",
    "bent": "bend",
    "own-half": "from (?:my |own )+half",
    "again": "again",
}
_ACTS: Final = {
    "run": "move",
    "pass": "pass|kick",
    "cross": "cross",
    "shot": "shot(?: shot)?(?: goal)?",
    "contrast": "contrast",
}
_ROLES: Final = {
    "L": "libero",
    "D": "defender",
    "A": "striker",
    "C": "midfielder",
    "T": "wing-back",
}
_RESTARTS: Final = "(after |from |points )?(throw-in|corner|goal-kick)"


def _asks_leave(words: Sentence, concepts: str) -> bool:
    """Whether it is a plain "may I", in no words but these and numbers."""
    text = Unread(words)
    numbers = " ".join(str(number) for _, number in words.numbers())
    return bool(text.has("may")) and text.is_read(f"{_MAY_I} {concepts} {numbers}")


def _attempts(text: Unread, game: Game) -> list[Attempt]:
    """What the question may mean. None of it, if a phrase does not fit the rest."""
    open_play = text.take("(?:during )?action|from flank") or (
        not text.has(r"@\S+") and text.take("play")
    )
    restart, sign = text.take(_RESTARTS), text.take("(?:got )?(?:dice )?(plus|minus)(?: dice)?")
    by_the_ball, over = text.has("ball"), text.has("over")
    way, act = text.which(_WAYS) or "", text.which(_ACTS)
    card = named[1] if (named := text.take(r"(?:play )?@(\S+)")) else ""
    broke = bool(text.take("(?:me )?(?:none-left|0 points)(?: left-over)?"))
    if card:
        if card not in game.cards or (effect := game.effect_of(card)).during is not During.TURN:
            return []
        act = act or ("shot" if effect.with_shot else "run" if effect.on_footballer else None)
        if (way and act != "pass") or not (way or broke):
            return []  # the scene may not be one in which the card can help
    if way == "to-team-mate":
        act = act or "run"
        text.take("place|block")
    elif (over and sign) or (restart and restart[2] == "throw-in" and way):
        act = act or "pass"
    elif way == "diagonal" and text.has("footballer"):
        act = act or "run"
    if act is None or way not in WAYS[act] or (open_play and (restart or sign)):
        return []
    if act in ("run", "contrast") and (by_the_ball or restart or sign or over):
        return []  # it may be about a free move, or about the ball's flight
    if way == "again" and not text.take("same (?:footballer|defender)"):
        return []
    if (act, way) == ("pass", "past-team-mate") and not (by_the_ball or over):
        return []  # to "pass through" him may be to run
    tried = Attempt(act, way, None, Sign(sign[1]) if sign else None, False, card, broke)
    if not (restart or sign):
        if act == "cross" and not open_play:
            return [tried, tried._replace(restart=Restart.CORNER, sign=Sign.PLUS)]
        return [tried] if way or broke or act == "cross" else []
    lead = (restart[1] or "").strip() if restart else ""
    first = text.take("directly") or (lead == "from" and not text.has("after"))
    later = lead in ("after", "points") or text.take("after")
    if (first and later) or (later and act != "shot"):
        return []
    if act == "shot" and not later and not (restart and restart[2] == "throw-in"):
        return []  # whether the goal is in line from there turns on the board
    stages = (True,) if later else (False,) if first or act != "shot" else (False, True)
    tried = tried._replace(restart=Restart(restart[2]) if restart else Restart.CORNER)
    return [tried._replace(later=each) for each in stages]


def _in_every_case(cases: list[Attempt], game: Game) -> Decision:
    """One answer, if it is the same whatever the question leaves unsaid."""
    decisions = []
    for case in cases:
        for sign in (case.sign,) if case.sign or not case.restart else (None, *Sign):
            with suppress(ImpossiblePosition):  # that restart has a sign, or has none
                decisions.append(attempt(case._replace(sign=sign), game))
    if len({(each.legal, each.withheld) for each in decisions}) != 1:
        raise NotationError("ask/no-scene")
    return decisions[-1]


def _in_words(cases: list[Attempt]) -> Phrase:
    tried, parts = cases[0], [cases[0].act, cases[0].way]
    if len(cases) == 1 and tried.restart and tried.act == "shot":
        parts.append("later" if tried.later else "at-once")
    if tried.restart or (len(cases) == 1 and (tried.act == "cross" or "past" in tried.way)):
        parts.append(f"at-{tried.restart or 'play'}")
    parts += [tried.sign or "", "with-card" * bool(tried.card), "broke" * tried.broke]
    return phrase(f"may/{part}" for part in parts if part)


def _action(words: Sentence, game: Game) -> Work | None:
    text = Unread(words)
    cases = _attempts(text, game) if text.has("may") else []
    if cases and (cases[0].later or cases[0].way == "again"):
        text.take("(?:same |1 )?turn")
        text.take("no-card")
    text.take("may him|him may")
    if not cases or not text.is_read(f"{_MAY_I} footballer ball got"):
        return None
    return _tried(cases)


def _tried(cases: list[Attempt]) -> Work:
    def tried(game: Game) -> Decision:
        decision = _in_every_case(cases, game)
        key = "may/act" if decision.legal else "may/not-act"
        return decision.saying(key, how=_in_words(cases), card=cases[0].card)

    return Work(tried, whole=True, yes_if=is_legal, by_its_words=True)


def _blocked(words: Sentence, game: Game) -> Work | None:
    text = Unread(words)
    found = text.take("(?:my )?(team-mate|opponent) (?:may )?(?:block )+(?:my )?(pass|shot)")
    if found is None or not text.is_read(""):
        return None
    work = _tried([Attempt(found[2], f"past-{found[1]}")])
    return work._replace(yes_if=lambda decision: not decision.legal)


def _has_bonus(words: Sentence, game: Game) -> Work | None:
    places = {
        "other-half": "(?:inside )?(?:(?:opponent|other) half|half opponent)",
        "own-half": "(?:inside )?(?:(?:his |my )?own|my) half",
        "flank": "flank",
        "midfield": "midfield",
    }
    text = Unread(words)
    role, where = text.which(_ROLES), text.which(places)
    mark = next((mark for mark in game.squad if mark.role == role and mark.bonus), None)
    if mark is None or where is None or not text.take("bonus"):
        return None
    if not text.is_read("may me my his still add apply got keep count"):
        return None

    def has_it(game: Game) -> Decision:
        decision = totals.bonus(mark, where, game)
        key = "may/bonus" if decision.outcome.get("bonus") else "may/no-bonus"
        return decision.saying(key, mark=mark, how=phrase([f"may/where-{where}"]))

    return Work(has_it, whole=True, yes_if=lambda decision: bool(decision.outcome["bonus"]))


def _cost(words: Sentence, game: Game) -> Work | None:
    """What can be done with no points left costs none."""
    text = Unread(words)
    free = bool(text.take("free"))
    if not free and not (text.take("(?:must )?cost") and text.take("points")):
        return None
    card = named[1] if (named := text.take(r"@(\S+)")) and named[1] in game.cards else ""
    if card and game.effect_of(card).on_footballer and text.take("(?:4 )?square"):
        text.take("extra")
        tried = Attempt("run", card=card)
    elif card and game.effect_of(card).with_shot:
        tried = Attempt("shot", card=card)
        text.take("shot")
    elif not named and text.take("throw-in") and text.take("pass|take"):
        tried = Attempt("pass", restart=Restart.THROW_IN)
    elif not named and not words.has("throw-in") and text.take("contrast"):
        tried = Attempt("contrast")
    else:
        return None
    if not text.is_read("me my and dice from points"):
        return None

    def priced(game: Game) -> Decision:
        if not _in_every_case([tried], game).legal:
            raise NotationError("ask/no-scene")
        decision = _in_every_case([tried._replace(broke=True)], game)
        key = "may/free" if decision.legal else "may/not-free"
        return decision.saying(key, how=_in_words([tried]), card=card)

    return Work(priced, whole=True, yes_if=lambda it: it.legal == free, by_its_words=True)


def _after_the_roll(words: Sentence, game: Game) -> Work | None:
    text = Unread(words)
    act = text.which({"draw": "draw(?: card)?", "sub": "(?:got )?sub(?: footballer)?"})
    when = text.take("(after|before)(?: me| after)*(?: dice)+")
    if not (act and when and text.has("may") and text.is_read(_MAY_I)):
        return None

    def timed(game: Game) -> Decision:
        decision = squads.in_his_turn(act, when[1] == "after", game)
        how = phrase((f"may/{act}", f"may/{when[1]}-dice"))
        return decision.saying("may/act" if decision.legal else "may/not-act", how=how)

    return Work(timed, whole=True, yes_if=is_legal, by_its_words=True)


def _for_the_keeper(words: Sentence, game: Game) -> Work | None:
    text = Unread(words)
    role = text.which(_ROLES) if text.take("(?:sub|swap|change) (?:my )?keeper") else None
    on = next((mark for mark in game.squad if mark.role == role), None)
    if on is None or not (text.has("may") and text.is_read(_MAY_I)):
        return None
    keeper = next(mark for mark in game.starters if mark.role == KEEPER)
    return Work(lambda game: squads.sub(on, keeper, None, game), whole=True, yes_if=is_legal)


def _starting(words: Sentence, game: Game) -> Work | None:
    topic = "libero start starter match pitch play both from"
    if not words.has("libero") or not words.has("start starter"):
        return None
    plain = _asks_leave(words, topic)
    if not plain and not (words.has("how-many") and words.has("card")):
        return None
    if not plain and not words.about(f"{topic} card hand draw deal"):
        return None
    libero = words.find("libero")[0]
    counts = [number for at, number in words.numbers() if at == libero - 1]
    plural = words[libero].words in ("liberos", "liberi", "sweepers")
    liberos = counts[0] if counts else 2 if words.has("both") else None if plural else 1
    if liberos not in (1, 2) or len(counts) < len(list(words.numbers())):
        return None
    if words.has("without not") or words[libero].words.startswith("senza"):
        return None

    def start(game: Game) -> Decision:
        decision = squads.hand(liberos, game)
        key = "worked/start" if decision.legal else "worked/no-start"
        return decision.saying(key, liberos=liberos, cards=decision.outcome.get("cards"))

    return Work(start, whole=True, yes_if=is_legal if plain else None)


def _substitution(words: Sentence, game: Game) -> Work | None:
    told = list(words.numbers())
    if len(told) != 1 or not (game.called_up and words.has("libero") and words.has("come-on")):
        return None
    at, held = told[0]
    if not words.is_(at + 1, "card") or words.is_(at - 1, "cost discard need"):
        return None
    if not (words.has("hand") or words.is_(words.past(at, "only", -1), "me hold keep")):
        return None
    topic = "libero come-on card hand hold only bench pitch"
    if len(words.find("card")) > 1 or not words.about(f"{topic} keep left-over after cost got"):
        return None  # there may be more cards than those that were counted

    def substitute(game: Game) -> Decision:
        decision = squads.sub(game.called_up[0], None, held, game)
        if (price := decision.outcome.get("cost")) is None:
            return decision  # it is refused for some other reason
        key = "worked/sub" if decision.legal else "worked/no-sub"
        return decision.saying(key, held=held, price=price, left=held - price)

    return Work(substitute, whole=True, yes_if=is_legal if _asks_leave(words, topic) else None)


KINDS: Final = (
    _action,
    _blocked,
    _cost,
    _has_bonus,
    _after_the_roll,
    _for_the_keeper,
    _starting,
    _substitution,
)
