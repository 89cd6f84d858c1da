"""Entries said as sentences: a subject first, and small words between."""

from random import Random

import pytest

from calcio_zona import AmbiguousEntry, IllegalAction, Match, NotationError, Ruleset, judge
from calcio_zona.notation.entries import write
from calcio_zona.notation.reader import read_entry
from calcio_zona.notation.shorthand import understand
from tests.scene import BEFORE, CONTRAST, DUEL, GOAL_KICK, OPEN, SHOT, STRIKER, Scene

NAMES = {"home_name": "Bari", "away_name": "The Reds"}
CROWD = OPEN.but(home="4A2@g9 4C2@j9 4C2@g6 3D2@c9")
FREE_KICK = OPEN.then("fallo")
ROLLED = CONTRAST.then("roll 12; roll 2")
EMPTY_HANDED = BEFORE.but(home_hand="")


def written(scene, text, names=NAMES):
    match = scene.match(**names)
    count = len(match.entries)
    match.enter(text)
    return "; ".join(match.entries[count:])


def each(*rows):
    return [
        pytest.param(scene, text.strip(), outcome, id=text.strip())
        for scene, outcome, texts in rows
        for text in texts.split("|")
    ]


SAID = each(
    (
        OPEN,
        "home pass j9",
        """g9 passa a j9 | g9 passes to j9 | g9 passa la palla a j9 | passa a j9 da g9
        | il Bari passa a j9 | l'attaccante passa al centrocampista | g9 passa da g9 a j9
        | the striker on g9 passes the ball to the midfielder on j9 | 4A2 passa a 4C2
        | Bari's striker passes to j9 | l'attaccante del Bari passa in j9 | I pass it to j9
        | passa l'attaccante a j9 | passo al centrocampista | g9 calcia verso j9
        | g9 al centrocampista | g9 to the midfielder""",
    ),
    (
        OPEN,
        "home move j9 j11",
        """j9 va in j11 | j9 runs to j11 | il centrocampista si sposta nella casella j11
        | muovi a j11 da j9 | move to j11 from j9 | sposto il centrocampista in j11
        | j9 corre fino a j11 | Bari: j9 goes to j11 | j9 del Bari va in j11""",
    ),
    (CROWD, "home pass c9", "passa al difensore"),
    (
        DUEL,
        "away contrast g12",
        """g12 contrasta g11 | g12 contrasta | g12 tackles g11 | g12 contrasta il centrocampista
        | il centrocampista contrasta g11 | contrasto g12 contro g11 | contrasta g11 da g12
        | the Reds' midfielder challenges""",
    ),
    (
        STRIKER,
        "home shoot g23",
        """tira in porta | tiro in porta | g19 tira | g19 tira in porta | g19 in porta
        | shoot at goal | the striker shoots at the goal | calcia in porta | tira da g19
        | tira l'attaccante | il Bari tira in porta""",
    ),
    (
        STRIKER.but(home="4A2@a19", ball="a19"),
        "home play tiro-ad-effetto; home shoot f23",
        "tira in porta con effetto | a19 tira ad effetto | tiro ad effetto in porta",
    ),
    (OPEN, "home play scatto j9", "j9 scatta | j9 gioca lo scatto | gioco la carta scatto su j9"),
    (
        OPEN,
        "home play scatto g9; home move g9 g13",
        """g9 scatta in g13 | l'attaccante scatta fino a g13 | l'attaccante in g9 scatta in g13
        | g9 runs to g13 with a sprint""",
    ),
    (SHOT, "away play adrenalina", "il portiere gioca adrenalina | the Reds play the adrenaline"),
    (ROLLED, "home play ricontrasta", "g11 gioca ricontrasta | il Bari gioca una ricontrasta"),
    (ROLLED, "away play ricontrasta", "g12 ricontrasta"),
    (BEFORE, "home sub g9 4L2 pay base base base", "4L2 g9 base base base"),
    (
        Scene(home="3D2@b8", away="5T1@c8", ball="b8", turn="away", points=5),
        "away contrast c8; away play palla-fuori",
        "b8 palla fuori | c8 contrasta b8 con palla fuori",
    ),
    (
        EMPTY_HANDED,
        "home draw 01l",
        """pesco una carta 01L | pesco dal mazzo 01L | il Bari pesca una carta dal mazzo 01l
        | I draw an 01L card | draw a card from the 01L deck""",
    ),
    (BEFORE, "home play base", "gioco una carta base | play a base card"),
    (
        BEFORE,
        "home roll 3 4",
        "I rolled a 3 and a 4 | il Bari tira i dadi: 3 e 4 | lancio i dadi un 3 e un 4",
    ),
    (BEFORE, "home roll 3 4", "ho fatto 3 e 4 | il Bari fa 3 4 | I got 3 and 4"),
    (DUEL, "away contrast g12", "g12 entra in scivolata su g11"),
    (OPEN, "home end", "il Bari passa il turno | Bari ends the turn"),
    (FREE_KICK, "home taker g0", "batte il portiere | the keeper takes it | il portiere batte"),
    (FREE_KICK, "home taker j9", "j9 batte | batte il centrocampista"),
    (GOAL_KICK.then("3 4 +"), "home pass g4", "il portiere passa al difensore"),
    (
        CONTRAST,
        "ref won home",
        """vince il Bari | il Bari vince | ha vinto il Bari | Bari wins the contrast
        | vince il contrasto il Bari | g11 vince | vince g11""",
    ),
    (DUEL, "ref book g12", "g12 è ammonito | g12 is booked | ammonito il centrocampista dei Reds"),
    (DUEL, "ref restart free-kick home g11", "g12 fa fallo su g11 | g12 fouls g11"),
    (DUEL, "ref restart free-kick home", "i Reds commettono fallo | il terzino fa fallo"),
    (DUEL, "home resign", "il Bari abbandona | abbandona il Bari"),
    (DUEL, "ref turn away", "ref turn to the Reds | arbitro turno ai Reds"),
    (DUEL, "ref goal home", "ref goal home | arbitro gol per il Bari"),
    (DUEL, "ref restart goal-kick home", "ref goal kick home"),
)


@pytest.mark.parametrize(("scene", "text", "entries"), SAID)
def test_a_sentence_is_recorded_as_its_entry(scene, text, entries):
    assert written(scene, text) == entries


CONTRADICTED = each(
    (OPEN, "The ball is on g9, not on j9", "j9 passa a j12 | il centrocampista tira in porta"),
    (OPEN, "two squares, g9 and j9", "g9 passa da j9 a j12 | g9 va da j9 a j11"),
    (OPEN, "left over", "g9 gioca scatto su j9 | g9 passa a j9 a j12 | g9 va j9 j11"),
    (OPEN, "fits nobody", "il difensore in g9 passa a j9 | g9 dei Reds va in g10 | j9 gioca volo"),
    (OPEN, "fits nobody", "the attacker on i13 runs to i9"),
    (OPEN, "square is missing", "g9 passa | passa da g9 | passa l'attaccante | j9 va"),
    (OPEN, "not a square", "passa in porta | muovi g9 e g10 | g9 muove la palla in g10"),
    (OPEN, "left over", "Bari fischio finale"),
    (OPEN, "not a square", "g9 non passa a j9"),
    (DUEL, "The ball is on g11, not on h11", "g12 contrasta h11"),
    (DUEL, "left over", "g12 ammonito h11 | i Reds ammonito g11"),
    (CONTRAST, "fits nobody", "h11 vince | h11 gioca ricontrasta | vince il portiere"),
    (CONTRAST, "not a side", "vince contro il Bari | vince sul Bari"),
    (SHOT, "left over|not a side", "il Bari vince il contrasto"),
    (BEFORE, "not a number|not understood", "dadi uno 4 | uno 4 | e 4"),
)


@pytest.mark.parametrize(("scene", "text", "says"), CONTRADICTED)
def test_no_word_that_matters_is_dropped(scene, text, says):
    with pytest.raises(NotationError, match=says):
        written(scene, text)


@pytest.mark.parametrize(
    ("scene", "text"),
    [(DUEL, "g11 contrasta"), (OPEN, "i Reds passa a j9"), (SHOT, "g19 gioca adrenalina")],
)
def test_a_subject_who_may_not_do_it_is_refused(scene, text):
    with pytest.raises(IllegalAction):
        written(scene, text)


UNCLEAR = each(
    (CROWD, "j9 or g6|g6 or j9", "passa al centrocampista | il centrocampista va in h8"),
    (DUEL, "g0 or h23", "ammonito il portiere"),
    (STRIKER, "f23, g23 or h23", "tira in porta con effetto"),
    (STRIKER.but(home="4A2@c15", ball="c15"), "f23, g23, h23 or i23", "ref allow tira in porta"),
    (CONTRAST, "won home.*won away", "ho vinto"),
)


@pytest.mark.parametrize(("scene", "text", "choices"), UNCLEAR)
def test_words_that_fit_two_squares_ask_which(scene, text, choices):
    with pytest.raises(AmbiguousEntry, match=choices):
        written(scene, text)


@pytest.mark.parametrize("scene", [OPEN, ROLLED, FREE_KICK])
def test_a_square_that_was_said_is_never_dropped(scene):
    """It is in the record, or else it is the ball's or that of a footballer in the last duel."""
    rng, state = Random(1), scene.match().state
    squares = ["g9", "j9", "g10", "g11", "g12", "h11", "g19", "g23", "c3"]
    verbs = "passa va tira contrasta batte scatta gioca vince ammonito volo ricontrasta fine"
    others = "a da in con il porta palla portiere attaccante Bari del e 3"
    implied = {state.ball, *(state.duel.squares if state.duel else ())}
    accepted = 0
    for _ in range(300):
        words = [rng.choice(verbs.split()), *rng.sample(squares, rng.randint(1, 3))]
        words += rng.sample(others.split(), rng.randint(0, 2))
        rng.shuffle(words)
        try:
            entries = understand(" ".join(words), state, ("Bari", "Lecce"))
        except NotationError:
            continue
        accepted += 1
        recorded = " ".join(map(write, entries)).split()
        assert set(words) & set(squares) <= {*recorded, *implied}, words
    assert accepted > 10


def test_naming_the_keeper_at_a_goal_kick_is_told_that_he_takes_it_anyway():
    ruling = GOAL_KICK.match().judge("batte il portiere")
    assert "no need to name a taker: the footballer on g0 takes it" in ruling.message


def test_a_shot_at_goal_that_no_square_allows_is_refused_for_its_real_fault():
    assert STRIKER.but(points=2).match().judge("tira in porta").rule == "turn.points"


@pytest.mark.parametrize("name", ["Porta Romana", "La Spezia", "Libero Football Club", "The Card"])
def test_a_teams_name_does_not_take_over_the_words_in_it(name):
    assert written(STRIKER, "the striker tira in porta", {"away_name": name}) == "home shoot g23"
    assert written(STRIKER, f"{name} abbandona", {"away_name": name}) == "away resign"


@pytest.mark.parametrize("name", ["la-mano", "mazzo", "portiere", "va", "the-deck", "segna"])
def test_a_card_may_be_named_with_small_words(name):
    ruleset = Ruleset(decks={"base": [{"name": name, "copies": 20, "effect": "manual"}]})
    for text in (name, f"home {name}", f"play {name}", f"gioco la carta {name}"):
        match = Match.new(position=BEFORE.sketch, ruleset=ruleset)
        match.enter(text)
        assert match.entries == [f"home play {name}"]
    assert read_entry(f"home draw base {name}", match.state.game).card == name


def test_a_dispute_takes_its_turn_from_the_subject():
    assert judge("g12 contrasta", home="4C2@g11", away="4C2@g12", ball="g11", points=3).legal
    assert judge("g4 tira in porta", away="4A2@g4", ball="g4", points=6).legal


@pytest.mark.parametrize("replaced", ["corner.cross", "ball.line", "restart.free-kick"])
def test_only_a_corner_asks_whether_a_kick_is_a_cross(replaced):
    scene = Scene(home="4A2@k12 4C2@k6", ball="k12", turn="home", points=7)
    free_kick = scene.under(in_words={replaced: "As we like."}).then("fallo; taker k12; roll 7")
    assert written(free_kick, "k12 k6") == "home pass k6"
