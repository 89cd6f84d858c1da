"""Seeded rulesets and openings. A value that a release does not know is left out."""

from contextlib import suppress

from calcio_zona import CalcioError, Match, Ruleset

BOTH = (True, False)
SETTINGS = {
    "pitch.files": (6, 8, 10, 13, 16, 26),
    "pitch.ranks": (8, 14, 16, 21, 26, 60),
    "pitch.goal_width": (2, 3, 6),
    "pitch.goal": ("on-pitch",),
    "pitch.flank": (1, 2),
    "pitch.goal_zone": (2, 4),
    "pitch.map": (" --------------\n ,,,........,,,\n :::........:::\n#:::...oo...:::#\n"
                  "#:::...oo...:::#\n :::........:::\n ,,,........,,,\n --------------\n",),
    "squad.starters": (["1P3", "9D0", "6C4", "5A1"], ["3P1", "0D2", "2T2", "4C1", "4C1", "7A3"]),
    "squad.bench": ([], ["3P0", "6A4"]),
    "squad.liberos": ([], ["5L1"]),
    "match.length": ("2 goals", "6 goals"),
    "match.turns_per_minute": (1,),
    "match.stall_turns": (6, 15),
    "match.deal": ("before-toss",),
    "turn.dice": (1, 3),
    "turn.ball_cost": (0, 2),
    "turn.hoarding": (0, 2, 3),
    "draw.hand_limit": (0, 3, 8),
    "draw.per_turn": (0, 2),
    "draw.when": ("any-time", "end-of-turn"),
    "move.diagonal": BOTH,
    "move.straight": BOTH,
    "move.repeat": BOTH,
    "ball.into_space": BOTH,
    "ball.blocked_by": ("everyone", "nobody", "sign-die"),
    "substitution.limit": (1, 3),
    "substitution.when": ("any-time", "restart"),
    "contrast.diagonal": BOTH,
    "contrast.cost": (0, 3),
    "contrast.once": BOTH,
    "contrast.dice": (1, 3),
    "contrast.tie": ("challenger", "sign-die"),
    "contrast.lost": ("ends-turn",),
    "shot.range": (4, 9),
    "shot.wall": ("blocks",),
    "shot.dice": (1, 3),
    "shot.tie": ("shooter",),
    "shot.keeper_away": ("no-bonus",),
    "shot.after_save": ("play-on",),
    "shot.full_strength": (0, 3),
    "goal_kick.bonus": (2, 6),
    "goal_kick.sign": BOTH,
    "readings.two_starters": ("allowed",),
    "readings.card_limit": ("per-deck", "shared"),
    "readings.turn_cards": ("before-action",),
    "readings.scatto": ("paid",),
    "readings.goal_mouth": ("refused",),
    "readings.taker": ("counted",),
    "readings.shot_after_throw_in": ("forbidden",),
    "readings.corner_sign": ("first-kick",),
    "readings.corner_kick": ("first",),
    "readings.libero_off": ("paid",),
    "readings.short_hand": ("any-deck",),
    "readings.restart_cards": ("kept",),
}  # fmt: skip
EFFECTS = (
    *("move", "contrast", "shot", "save", "manual", "reroll", "scatto", "ricontrasta"),
    *("tiro-al-volo", "tiro-ad-effetto", "adrenalina", "palla-fuori"),
)
CARD_NAMES = (
    *("sprint", "Sprint 3", "Fallo tattico", "parata", "tiro", "cross perfetto", "Più forza"),
    *("volo", "contropiede", "casa dolce casa", "muro", "dribbling", "rigore", "end", "run"),
)
# What `box` wrote for one sentence at each of its questions, and ids as owners chose them.
IN_WORDS = (
    *("zone.roles zone.sizes", "match.toss kickoff.setup kickoff.squares kickoff.after-goal"),
    *("turn.order turn.points", "move.path move.way", "pass.target ball.blocked"),
    *("contrast.reach contrast.once contrast.result", "goal-kick.procedure", "card.draw"),
    *("shot.target shot.wall shot.distance shot.result zone.keeper", "sub.when sub.free"),
    *("fouls free-kick.procedure", "penalty.procedure", "match.length", "match.bookings"),
    *("offside", "extra.1", "box.offside", "shots", "shot.tied", "keeper.1", "contrasts.1"),
)
TEAM_NAMES = ("", "", "", "Rossi", "Città", "Real Casa", "away", "home")


def ruleset(rng, rules):
    sections = {}
    made = Ruleset()
    changes = [
        (*path.split("."), rng.choice(SETTINGS[path]))
        for path in rng.sample(sorted(SETTINGS), rng.choice((0, 0, 4, 12, 25)))
    ]
    changes += [("decks", deck, _deck(rng, deck)) for deck in ("base", "01l", "02l", "extra")]
    for section, key, value in changes:
        if section != "decks" or rng.random() < 0.25:
            tried = sections | {section: sections.get(section, {}) | {key: value}}
            with suppress(CalcioError, TypeError):
                made, sections = Ruleset(**tried), tried
    for rule in _worded(rng, made) if hasattr(made, "in_words") and rng.random() < 0.7 else ():
        with suppress(CalcioError):
            made = made.with_settings(in_words={rule: f"As my book has {rule}."})
    with suppress(CalcioError):
        made = made.with_rules(rules) if rules else made
    return made


def _worded(rng, made):
    """The ids of some rules to give in words: of a topic, of any one rule, or of a card."""
    cards = [f"{rng.choice(('card.', ''))}{name.lower()}" for name in card_names(made)]
    return [
        *" ".join(rng.sample(IN_WORDS, rng.choice((0, 1, 3, 8)))).split(),
        *rng.sample(sorted(made.rules), rng.choice((0, 1, 4, 20))),
        *rng.sample(cards, rng.choice((0, 1, 3))),
    ]


def _deck(rng, deck):
    effects = rng.sample(EFFECTS, rng.randint(3, 5))
    named = rng.random() < 0.4
    names = rng.sample(CARD_NAMES, len(effects)) if named else [f"{deck}x-{e}" for e in effects]
    return [
        {"name": name, "copies": rng.randint(4, 6), "effect": effect, "amount": rng.randint(0, 12)}
        for name, effect in zip(names, effects, strict=True)
    ]


def match(rng, rules):
    """A match at a table, with a seed or dealt; from the line-ups or from a position."""
    chosen = ruleset(rng, rules)
    while True:
        options = rng.choice(({}, {"seed": rng.randrange(999)}))
        options |= {
            "deal": bool(options) and rng.random() < 0.6,
            "length": rng.choice((None, None, None, "2 goals", "6 goals", "45 minutes")),
            "clock": rng.random() < 0.2,
            "home_name": rng.choice(TEAM_NAMES),
            "away_name": rng.choice(TEAM_NAMES),
        }
        with suppress(CalcioError):
            if rng.random() < 0.5:
                options["position"] = _position(rng, Match.new(ruleset=chosen).state)
            else:
                options["kick_off"] = rng.choice((None, "home", "away"))
                options |= {side: _line_up(rng, chosen) for side in ("home", "away")}
            return Match.new(ruleset=chosen, **options)


def _line_up(rng, chosen):
    marks = list(chosen.squad.starters)
    for libero in chosen.squad.liberos[: rng.choice((0, 0, 0, 1, 2))]:
        marks[rng.randrange(1, len(marks))] = libero
    return rng.choice(("", " ".join(marks)))


def _position(rng, opening):
    """Footballers crowded round the ball, so that contrasts and shots come soon."""
    chosen = opening.ruleset
    centre = rng.choice([man.square for team in opening.teams for man in team] + [opening.ball])
    squares = [
        f"{chr(ord('a') + file)}{rank}"
        for file in range(max(centre.file - 3, 0), centre.file + 4)
        for rank in range(max(centre.rank - 3, 1), centre.rank + 4)
    ]
    rng.shuffle(squares)
    cards = [*deck_names(chosen), *card_names(chosen)]
    position = {"ball": squares[-1], "turn": rng.choice(("home", "away"))}
    men = []
    for side in ("home", "away"):
        marks = [mark for mark in chosen.squad.starters if "P" not in mark]
        marks = rng.sample(marks + list(chosen.squad.liberos[:1]), rng.randint(2, len(marks)))
        men += (places := [squares.pop() for _ in marks])
        position[side] = " ".join(map("{}@{}".format, marks, places))
        if rng.random() < 0.5:
            position[f"{side}_hand"] = " ".join(rng.choices(cards, k=rng.randint(0, 5)))
    extras = {
        "points": rng.randint(0, 14),
        "score": rng.choice(("1-0", "0-1", "1-2")),
        "booked": " ".join(men[:: rng.choice((1, 2))]),
        "challenged": rng.choice(men),
        "run": {rng.choice(men): 1},
        "scatto": {rng.choice(men): 3},
        "acted": True,
        "restart": rng.choice(("free-kick", "kick-off", "throw-in", "penalty")),
        "home_played": rng.choice(cards),
        "away_played": rng.choice(cards),
    }
    return position | {k: v for k, v in extras.items() if rng.random() < 0.2}


def deck_names(chosen):
    return [deck for deck, cards in chosen.decks if cards]


def card_names(chosen):
    return [card.name for _, cards in chosen.decks for card in cards]
