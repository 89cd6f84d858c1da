"""Plays seeded matches under whichever release is on the path, and keeps each with its trail."""

import re
import sys
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import calcio_zona as cz
from tests.releases import facts, spellings, starts

RESTARTS = ("throw-in", "corner", "goal-kick", "kick-off", "free-kick", "penalty")
OPTIONAL_STOPS = ("line-up", "free-moves", "before-roll", "card-window")
TAPS = {"goal": 6, "book": 12, "send-off": 2, "start": 4, "stop": 2, "half-time": 2, "undo": 4}
TAPS["full-time"] = 0.5
ENTRIES = re.compile(r"(?<=^entries = '''\n).*?(?=''')", re.M | re.S)


class Coach(Random):
    """Random choices with a taste. In each match a few verbs are common, so that they meet."""

    def __init__(self, seed):
        super().__init__(seed)
        self.taste = defaultdict(lambda: self.choice((0.1, 1, 1, 10)))

    def favourite(self, entries, context):
        weights = [self.taste[context, entry.split()[0]] for entry in entries]
        return self.choices(entries, weights)[0]


def play(rng, match):
    """Try entries one after another. Whatever the release accepts is in the record."""
    correcting = rng.choice((0, 0.1, 0.3, 0.5, 0.7))
    for _ in range(rng.choice((20, 80, 160))):
        state = match.state
        if state.due == "over":
            return
        with suppress(cz.CalcioError):
            if rng.random() < 0.01:
                match.undo(rng.randint(1, 3))
            elif rng.random() < correcting:
                match.enter(_correction(rng, state))
            elif rng.random() < 0.1:
                match.enter(_any_action(rng, state))
            else:
                entry = _legal_entry(rng, state)
                if rng.random() < 0.2:
                    entry = spellings.respelled(rng, entry, spellings.SHORTENINGS)
                match.enter(entry)
                if state.due == "duel-roll" != match.state.due and rng.random() < correcting:
                    _dispute(rng, match)


def _dispute(rng, match):
    """Corrections to a contrast or a shot just rolled, which may open it again or cut it short."""
    man = _somebody(rng, match.state, 2)
    while match.state.due == "card-window" and rng.random() < 0.8:
        match.enter("done")
    for _ in range(rng.randint(1, 5)):
        side, card = rng.choice(facts.SIDES), rng.choice(starts.card_names(match.state.ruleset))
        entries = (
            f"total {side} {rng.randint(-3, 3):+}",
            f"book {man}",
            f"allow {side} play {card}",
            rng.choice((f"send-off {man}", f"put {man} {_near(rng, man, 2)}", "points 9")),
        )
        with suppress(cz.CalcioError):
            match.enter(f"ref {rng.choices(entries, (3, 4, 2, 1))[0]}")


def _legal_entry(rng, state):
    """A legal action, here or after stops that people pass over unsaid."""
    while state.due in OPTIONAL_STOPS and rng.random() < 0.4 / max(rng.taste[state.due], 1):
        state = cz.apply(state, cz.Done())
    if state.due == "spend" and state.points == 0 and rng.random() < 0.5:
        state = cz.apply(state, cz.End())
    if state.due in ("over", "deal"):
        return "done"
    if cz.to_act(state) is cz.CHANCE:
        if question := getattr(cz, "next_question", lambda _: None)(state):
            return cz.format_entry(rng.choice(question.answers or [cz.Roll(9)]), state)
        roll = rng.choice(cz.chance_outcomes(state))[0]
        faces = cz.Roll.of(roll.total // 2, (roll.total + 1) // 2, sign=roll.sign)
        return cz.format_entry(faces if cz.check(state, faces) else roll, state)
    kinds = {}
    for action in cz.legal_actions(state):
        kinds.setdefault(type(action), []).append(action)
    usual = {cz.Contrast: 6, cz.Shoot: 3, cz.Move: 2, cz.Play: 2, cz.Place: 4}
    weights = [usual.get(kind, 1) * rng.taste[kind] for kind in kinds]
    (actions,) = rng.choices(list(kinds.values()), weights)
    if isinstance(actions[0], cz.Move) and rng.random() < 0.6:
        actions = sorted(actions, key=lambda run: _apart(run.target, state.ball))[:3]
    return cz.format_entry(rng.choice(actions), state)


def _apart(one, other):
    return abs(one.file - other.file) + abs(one.rank - other.rank)


def _near(rng, square, reach):
    file = min(max(square.file + rng.randint(-reach, reach), 0), 25)
    return f"{chr(ord('a') + file)}{max(square.rank + rng.randint(-reach, reach), 0)}"


def _somebody(rng, state, nearest=None):
    """A footballer's square, most often near the ball."""
    squares = sorted(
        (man.square for team in state.teams for man in team), key=lambda at: _apart(at, state.ball)
    )
    return rng.choice(squares[: nearest or rng.choice((2, 4, None))])


def _card(rng, state, side):
    held = state.hand(side) if rng.random() < 0.6 else ()
    decks = starts.deck_names(state.ruleset) if rng.random() < 0.2 else ()
    return rng.choice(decks or held or starts.card_names(state.ruleset))


def _any_action(rng, state):
    """Any kind of action by either side, whatever is due."""
    side = rng.choice((state.asked, *facts.SIDES))
    man, other = _somebody(rng, state), _somebody(rng, state)
    goal = _near(rng, state.keeper(side.other).square, rng.choice((0, 0, 2)))
    card = rng.choice((_card(rng, state, side), rng.choice(starts.card_names(state.ruleset))))
    pay = " ".join(rng.sample(state.hand(side), min(len(state.hand(side)), rng.choice((2, 3, 3)))))
    mark = rng.choice((*state.benches[side], "4L2"))
    dice = " ".join(str(rng.randint(1, 6)) for _ in range(rng.choice((1, 2, 2, 2, 3))))
    words = (
        f"roll {dice}",
        f"roll {rng.choice((dice, rng.randint(0, 20)))} {rng.choice(('', 'plus', 'minus'))}",
        f"move {man} {_near(rng, man, rng.choice((1, 6)))}",
        f"place {man} {_near(rng, man, rng.choice((1, 12)))}",
        f"pass {rng.choice((other, _near(rng, state.ball, 4)))}",
        f"cross {rng.choice((other, _near(rng, state.ball, 6)))}",
        f"shoot {goal}",
        f"contrast {man}",
        f"taker {man}",
        f"play {card}",
        f"play {card} {rng.choice(('', man))}",
        rng.choice(("play base", 'play base "fallo tattico"', "done", "end", "end")),
        f"draw {rng.choice((card, *starts.deck_names(state.ruleset)))}",
        f"sub {man} {mark} {rng.choice(('', f'pay {pay}'))}",
    )
    return f"{side} {rng.favourite(words, 'action')}"


def _correction(rng, state):
    if rng.random() < 0.55:
        return f"ref allow {_any_action(rng, state)}"
    side, man = rng.choice(facts.SIDES), _somebody(rng, state)
    if rng.random() < 0.01:
        return rng.choice(("ref full-time", f"{side} resign"))
    square = rng.choice((_near(rng, state.ball, 2), _near(rng, man, 12)))
    words = (
        f"put {man} {square}",
        f"ball {rng.choice((man, man, square))}",
        f"points {rng.randint(0, 20)}",
        f"turn {side}",
        f"score {rng.randint(0, 2)} {rng.randint(0, 1)}",
        *[f"total {side} {rng.randint(-9, 9):+}"] * 3,
        f"give {side} {rng.choice(starts.card_names(state.ruleset))}",
        f"give {side} {_card(rng, state, side)}",
        f"take {side} {_card(rng, state, side)}",
        f"book {man}",
        rng.choice((f"won {side}", f"cost {rng.randint(0, 4)}", "half-time")),
        f"send-off {man}",
        f"restart {rng.choice(RESTARTS)} {side} {rng.choice(('', square))}",
    )
    return f"ref {rng.favourite(words, 'correction')}"


def keep_the_score(rng):
    """A match as the companion screen records it: taps on a scoreboard, while a clock runs."""
    from calcio_zona.web.companion import scoreboard
    from calcio_zona.web.errors import RequestError
    from calcio_zona.web.requests import NewScore, ScoreChange

    now = datetime(2026, 5, 1, 18, tzinfo=UTC)
    length = rng.choice(("4 goals", "first to 3", "45 minutes", "2 halves of 30 minutes"))
    new = NewScore(home_name="Bianchi", away_name="Blu", length=length)
    match = scoreboard.new_match(new, starts.ruleset(rng, []), now)
    for _ in range(rng.choice((5, 20, 40))):
        now += timedelta(seconds=rng.randint(1, 200))
        side = rng.choice(facts.SIDES)
        keeper, *others = (str(man.square) for man in match.state.teams[side])
        square = rng.choice([keeper, *others[:3]])
        tap = ScoreChange(
            do=rng.choices(list(TAPS), list(TAPS.values()))[0],
            seen=len(match.history),
            side=str(side),
            square=square,
            substitute=rng.choice((None, None, None, *map(str, match.state.benches[side][-1:]))),
            leaves=others[-1] if others and square == keeper and rng.random() < 0.5 else None,
        )
        with suppress(cz.CalcioError, RequestError):
            scoreboard.change(match, tap, now)
    return match


def retype(rng, match, path, load):
    """Respell some lines of a saved record, as far as the release still opens it."""
    text = path.read_text("utf-8")
    saved = ENTRIES.search(text)[0].splitlines()
    lines = saved.copy()
    places = [place for place, line in enumerate(saved) if not line.startswith("#")]
    for count, place in enumerate(places):
        typed = spellings.respelled(rng, spellings.respelled(rng, saved[place]))
        typed = rng.choice((typed, spellings.respelled(rng, saved[place]), saved[place]))
        with suppress(cz.CalcioError):
            if match.judge(typed.partition("  #")[0], viewer="referee", at=count):
                lines[place] = typed
    while lines != saved:
        path.write_text(ENTRIES.sub(lambda _: "\n".join([*lines, ""]), text), "utf-8")
        try:
            load(path)
            return
        except cz.CalcioError as error:
            failed = places[int(re.search(r"[Ee]ntry (\d+)", str(error))[1]) - 1]
        last = max(n for n in range(failed + 1) if lines[n] != saved[n])
        lines[last] = saved[last]
    path.write_text(text, "utf-8")


def main(folder, examples, count, seed, begun=""):
    """With `begun`, the matches are those of that folder, played on."""
    examples = [Path(examples, f"{name}.py") for name in facts.EXAMPLE_RULES]
    rules = [cz.load_rules(path) for path in examples if path.exists()]

    def load(path):
        return cz.Match.load(path, **({"rules": rules} if rules else {}))

    has_a_companion = Path(cz.__file__).with_name("web").joinpath("companion").is_dir()
    earlier = sorted(Path(begun).glob("*.toml")) if begun else []
    for number in range(min(int(count), len(earlier)) if begun else int(count)):
        rng, path = Coach(f"{seed} {number}"), Path(folder, f"{seed}-{number:04}.toml")
        try:
            if begun:
                play(rng, match := load(earlier[number]))
            elif has_a_companion and number % 10 == 0:
                match = keep_the_score(rng)
            else:
                match = starts.match(rng, [each for each in rules if rng.random() < 0.12])
                play(rng, match)
            match.save(path, overwrite=True)
            if rng.random() < 0.25 and not begun:
                retype(rng, match, path, load)
            facts.write_trail(path, facts.trail(load(path)))
        except Exception as error:  # The release itself crashed, or cannot open what it saved.
            print(f"{path.name} is left out: {error!r}", file=sys.stderr)
            path.unlink(missing_ok=True)
    for lock in Path(folder).glob(".*.lock"):
        lock.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
