import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calcio_zona import Rule, Ruleset
from calcio_zona.advice.ask.asking import ask
from calcio_zona.advice.ask.find import search
from calcio_zona.advice.ask.lexicon.languages import languages
from calcio_zona.engine.ruleset import game_of


def under(**settings):
    return Ruleset(**settings)


def verdict(reply):
    return (found := re.match(r"(Yes|Sì|No)\b", reply.message)) and found[1]


@pytest.mark.parametrize(
    ("question", "says", "why"),
    [
        ("can I play a base card after the dice", "No", "must come before its dice"),
        ("posso giocare una carta base prima dei dadi", "Sì", "non hai giocato altre carte"),
        ("can I play an expansion card after rolling", "Yes", "play has not moved on"),
        ("can I play ricontrasta before the dice", "No", "both must roll first"),
        ("posso crossare con il più", "Sì", "se è un calcio d'angolo"),
        ("may I cross on a minus", "No", "A cross is not allowed"),
        ("can I cross on a plus from a throw-in", "No", "A cross is not allowed"),
        ("posso usare adrenalina in un contrasto?", "No", "nessun tiro"),
        ("can I play adrenalina on my shot", "No", "only your opponent"),
        ("can I play adrenalina on a shot", "Yes", "if the shot is at your goal"),
        ("can I play ricontrasta after palla fuori", "No", "cannot answer Palla fuori"),
        ("can I play two cards in a turn", "No", "second card"),
        ("can I play two 01L cards in a turn", "No", "second card"),
        ("can the carrier play palla fuori", "No", "You had the ball"),
        ("can I play scatto during a contrast", "No", "during a contrast"),
        ("can I play adrenalina on his shot", "Yes", "keeper is in his area"),
        ("can I shoot straight from a throw-in", "No", "with the first kick"),
    ],
)
def test_a_short_question_gets_its_yes_or_no_with_any_conditions(question, says, why):
    reply = ask(question)
    assert verdict(reply) == says and why in reply.opening and reply.consultation is None


def test_two_01l_cards_are_refused_by_the_leaflet_and_any_two_by_our_reading():
    assert ask("can I play two 01L cards in a turn").certainty == "printed"
    assert ask("can I play two cards in a turn").certainty == "reading"


@pytest.mark.parametrize(
    "question",
    [
        "can't I cross on a minus",
        "can I cross on a minus or a plus",
        "can I zzyzx a cross on a plus",
        "must I cross on a plus",
        "how can I cross on a plus",
        "perché posso crossare con il più",
        "nn posso crossare col meno",
        "can I start without a libero",
        "can I start with a libero and five cards",
        "can I start with a libero on the bench",
        "can I roll the dice after a base card",
        "can I play scatto after the dice and after moving",
        "can I play two 01L cards after the dice",
        "can I play a 01L card before the dice",
        "ho due carte base e una 01L in mano, posso far entrare il libero",
        "quanto costa il libero",
        "can I play scatto to tackle him",
        "can I play adrenalina after tiro al volo",
        "can I shoot at a throw-in",
        "can I cross",
        "do defenders get to move before a corner too?",
        "can I use adrenalina to shoot",
        "can I shoot from a corner",
        "I played scatto, can he play tiro al volo",
        "can we play two cards in a turn",
        "can I pass over an opponent at a corner",
        "can I run past an opponent",
        "can I only pass diagonally",
        "I can run diagonally, is that nonsense?",
        "can I move before the throw-in",
        "può giocare adrenalina sul mio tiro",
        "can adrenalina be played on my shot",
        "can you play scatto in my turn",
        "possiamo giocare due carte in un turno",
        "can I pass over my defender at a corner with a minus",
        "can I play volley after a pass",
    ],
)
def test_with_a_word_left_unread_it_states_the_rule(question):
    reply = ask(question)
    assert reply.covered and not verdict(reply)


def test_a_shots_sum_says_that_it_added_no_bonus():
    assert "as the totals" in ask("shot 3 and 4, save 5 and 1").opening
    assert "Without the card it is a goal." in ask("shot 12 save 9 adrenalina").opening


def test_the_cards_in_hand_are_read_and_shown():
    asked = ask("Ho solo due carte in mano e voglio far entrare il libero. Posso?").consultation
    assert not asked.answer.legal and "Carte in mano: 2" in asked.summary


@pytest.mark.parametrize(
    "question",
    [
        "I had seven points unspent when I forced the throw. Do I get them back afterwards?",
        "he shot, i rolled the save n came 1 short. got a base save in hand. can i drop it now",
    ],
)
def test_a_number_in_a_story_is_not_taken_for_a_roll(question):
    assert ask(question).worked is None


@pytest.mark.parametrize(
    "question",
    [
        "can I play adrenalina outside my turn",
        "can I play scatto before my opponent's turn",
        "can I play a base card on a shot after rolling for the turn",
        "can the carrier's opponent play palla fuori",
        "posso giocare scatto se tiro",
    ],
)
def test_no_moment_is_read_from_a_clause_with_a_word_left_over(question):
    reply = ask(question)
    assert reply.yes is None and [*reply.consultation.stated] == ["card"] and reply.missing


@pytest.mark.parametrize(
    "question",
    [
        "not a corner, I rolled 3 and 4, how many points",
        "after his throw-in I rolled 3 and 4, how many points",
        "before the corner I rolled 3 and 4, how many points",
        "I rolled 3 and 4 near the corner, how many points",
    ],
)
def test_a_sum_takes_no_restart_or_sign_that_is_only_mentioned(question):
    assert ask(question).worked is None


def test_a_sign_that_is_denied_is_not_read():
    assert "cross" not in ask("corner 3 4 no plus").to_dict()


def test_a_shot_is_not_decided_if_its_totals_may_not_settle_it():
    assert ask("shot 10, save 9 without the bonus").worked is None
    assert ask("tiro 8 parata 9 portiere fuori area").worked is None


def test_a_card_that_may_not_have_been_played_saves_only_if_it_was():
    assert ask("shot 12, save 9, I forgot to play adrenalina").opening.startswith("Saved if")


def test_a_direct_shot_from_a_goal_kick_is_refused_by_our_guess():
    reply = ask("can I shoot straight from a goal kick")
    assert (reply.yes, reply.rule, reply.certainty) == (False, "goal-kick.procedure", "stand-in")


def test_a_direct_shot_from_a_corner_is_refused_only_without_a_card():
    assert "without a card that bends" in ask("can I shoot directly from a corner").opening


def test_the_carrier_is_given_no_restart_for_his_own_palla_fuori():
    reply = ask("1 from the touchline, 1 from the goal line, the carrier plays palla fuori")
    assert not reply.worked.legal


def test_the_shooter_is_not_given_the_keepers_card():
    reply = ask("shot 12, save 9, shooter plays adrenalina")
    assert reply.worked is None and reply.rule == "card.adrenalina"


def test_the_sources_are_called_silent_only_on_the_word_that_they_lack():
    reply = ask("what does it cost to bring on the libero for an injured player")
    assert 'do not speak of "injured"' in str(reply) and "three cards" in str(reply)


def test_a_sentence_on_the_turns_points_does_not_decide_a_cross():
    own = under(in_words={"turn.points": "Roll three dice and drop the lowest."})
    assert ask("may I cross on a plus", own).rule == "corner.cross"


def test_a_persons_name_is_not_taken_for_a_slip():
    assert ask("Rimessa per Paolo, quanti punti ha?").rule == "throw-in.points"  # not "palo"
    assert ask("what does Scato do").rule == "card.scatto"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("question", "outcome"),
    [
        ("rimessa 4 5", {"points": 15}),
        ("rimessa 4-5", {"points": 15}),
        ("rimessa: 4, 5", {"points": 15}),
        ("rimessa 3+4", {"points": 13}),
        ("throw in, rolled a 9", {"points": 15}),
        ("corner double 6", {"points": 18}),
        ("angolo, due 5", {"points": 16}),
        ("angolo due e cinque", {"points": 13}),
        ("angolo 3 4 più", {"points": 13, "cross": True}),
        ("corner 3 4 -", {"points": 13, "cross": False}),
        ("we're 2-1 down and I rolled 1 and 3 at a corner, how many points", {"points": 10}),
        ("most points at a corner", {"points": 18}),
        ("goal kick 3 4", {"points": 7}),
        ("I rolled 4 and 5, how many points do I have", {"points": 9}),
        ("shot 12 save 9", {"goal": True}),
        ("shot 12 save 9 adrenalina", {"goal": False, "save": 13}),
        ("9 di parata e 14 di tiro, gioco adrenalina +4", {"goal": True, "shot": 14, "save": 13}),
        ("tiro 11 contro 11", {"goal": False}),
        ("save 8 shot 11 without adrenalina", {"save": 8}),
        ("shot 13, my keeper got 8 + 2 bonus, is adrenalina enough", {"save": 14}),
        ("keeper rolled 3 and 4, shot is 10", {"save": 7}),
        ("parata 11 più adrenalina", {"save": 15}),
        ("how much weaker is a shot from 15 squares", {"lost": 3}),
        ("5T1 with scatto, how far", {"squares": 9}),
        ("palla fuori 2 from the touchline and 7 from the goal line", {"restart": "throw-in"}),
        ("palla fuori 2 from both lines", {"restart": "throw-in"}),
        ("palla fuori 1 from the touchline", {"restart": "throw-in"}),
        ("touchline 2 goal line 1 own", {"restart": "corner"}),
        ("seconda casella dalla laterale, prima dal proprio fondo", {"restart": "corner"}),
        ("2 from her own goal line and 7 from the touchline", {"restart": "corner"}),
        ("palla fuori 3 from the touchline, 3 from the goal line", {"rule": "out.band"}),
    ],
)
def test_arithmetic(question, outcome):
    found = ask(question).to_dict()
    assert found | outcome == found


@pytest.mark.parametrize(
    ("scene", "restart"),
    [
        ("his striker is 1 from my goal line{}, I play palla fuori", None),
        ("his defender is 1 from his goal line{}, I play palla fuori", None),
        ("I have the ball 1 from my goal line{}, he plays palla fuori", None),
        ("I have the ball 1 from his goal line{}, he plays palla fuori", None),
        ("my defender tackles him 1 from my goal line{}, I play palla fuori", None),
        ("palla fuori: my defender is 1 from his own goal line{}", "corner"),
        ("palla fuori: my defender is 1 from his goal line{}", None),
        ("palla fuori 1 from my goal line{}", None),
        ("palla fuori 1 from the goal line he attacks{}", "goal-kick"),
    ],
)
def test_whose_goal_line_it_is_is_read_only_where_it_is_said_of_the_carrier(scene, restart):
    reply = ask(scene.format(" and 4 from the touchline"))
    assert reply.to_dict().get("restart") == restart
    assert list(reply.missing) == ([] if restart else ["end"])


@pytest.mark.parametrize(
    "question",
    [
        "is a throw in 2 dice + 6",
        "do I add 6 on a throw-in",
        "throw in 6 points?",
        "can I move 2 or 4 players on a corner",
        "corner: 4 and 4 moves?",
        "angolo due sei",
        "rimessa 7 8",
        "rimessa 3 4 angolo 5 6",
        "can I play 2 adrenalina on one save",
        "4A2 shoots 9, save 10",
        "tiro 13, parata 12 già con adrenalina, è gol?",
        "tiro 11, parata 8, ho finito le adrenalina: è gol?",
        "shot 11, save 8, adrenalina was played last turn, goal?",
        "siamo 2 a 1, rimessa laterale, quanti punti ho?",
        "we are 3-2, corner for me, how many points do I get",
        "after the throw-in, next turn I rolled 3 and 4, how many points",
        "throw-in -3 4",
        "shot 9 from 15 squares, save 8",
        "shot 9, save 8 and a base card",
        "throw-in, rolled 6 3 4",
        "I have 5 points and scatto, how many squares",
        "scatto +4 quante caselle",
        "ho palla a 1 dal mio fondo e 3 dalla laterale, posso giocare palla fuori",
    ],
)
def test_a_number_that_is_not_a_fact_is_not_worked_on(question):
    reply = ask(question)
    assert reply.covered and reply.worked is None


@pytest.mark.parametrize(
    ("question", "ends"),
    [
        ("corner with 1 and 1 plus scatto, how many points", "gives 8 points."),
        ("throw-in, rolled 4 and 4 and spent 5, how many points are left", "Spending 5 leaves 9."),
        ("shot 12 save 9 adrenalina", "with any bonus already added."),
        ("what does base-move do", "+2 to the turn's points."),
    ],
)
def test_what_is_worked_out_claims_no_more_than_was_said(question, ends):
    assert ask(question).opening.endswith(ends)


@pytest.mark.parametrize(
    ("question", "readings", "rule"),
    [
        ("can I play two cards in a turn", {"card_limit": "per-deck"}, "card.limit-scope"),
        ("posso iniziare con due liberi", {"two_starters": "allowed"}, "squad.two-starters"),
        ("can I play a base card before the dice if I played scatto", {}, "card.one-per-turn"),
        ("can I play a card after the dice", {}, "card.base-timing"),
        ("hand size", {}, "hand.opening"),
        ("out of bounds", {}, "out.awarded"),
    ],
)
def test_a_rule_that_could_reverse_the_answer_is_shown(question, readings, rule):
    assert rule in [each.rule for each in ask(question, under(readings=readings)).answers]


def test_the_cards_are_the_rulesets():
    grinta = {"name": "grinta", "copies": 20, "effect": "contrast", "amount": 3}
    scatto = {"name": "scatto", "copies": 4, "effect": "scatto", "amount": 6}
    game = under(decks={"base": [grinta], "01l": [scatto]})
    assert "+3 to the total of a contrast" in ask("what does grinta do", game).opening
    assert "no Ricontrasta card" in ask("what does ricontrasta do", game).opening
    assert "no Palla fuori card" in ask("palla fuori 1 from the touchline", game).opening
    assert ask("5T1 with scatto, how far", game).to_dict()["squares"] == 11


def test_a_rule_that_only_shares_words_with_the_question_comes_with_a_caveat():
    assert ask("does the referee shuffle at a corner kick").opening.startswith(
        "I found no rule on exactly that"
    )
    assert ask("libero").opening == ""


def test_a_bonus_is_added_only_in_the_zone():
    assert "9 in his own zone, and 7 outside" in ask("my 4A2 rolled 7 on a shot, total?").opening


def test_a_missing_fact_is_named_after_the_rule():
    reply = ask("palla fuori 2 from the touchline")
    assert reply.covered and reply.missing == ["goal-line"]
    assert reply.consultation.outlook == {"1": "It depends", "2": "Throw-in", "3+": "Throw-in"}


@pytest.mark.parametrize(
    "question",
    [
        "is there offside",
        "supplementari",
        "quanto costa la scatola",
        "zzyzx",
        "???",
        "a che ora chiude la pizzeria",
        "can I look at my opponent's cards",
    ],
)
def test_a_gap_points_to_the_box(question):
    reply = ask(question)
    assert (reply.covered, reply.rule, reply.certainty) == (False, None, None)
    assert re.search("in the box|nella scatola", reply.message)


@pytest.mark.slow
def test_a_guess_is_never_given_as_the_authors_rule():
    reply = ask("tie in a contrast")
    assert reply.message.endswith("(our guess)")
    assert reply.certainty == "stand-in"
    assert ask("shot 12 save 9 adrenalina").certainty == "stand-in"
    assert ask("rimessa 4 5").certainty == "printed"
    assert ask("palla fuori 1 from the touchline and 5 from the goal line").certainty == "printed"
    assert ask("touchline 2 goal line 1 own").certainty == "printed"


def test_the_sources_are_called_silent_only_on_a_point_known_to_be_outside_them():
    assert "do not speak of" in ask("is there offside").opening
    assert "do not say" not in ask("zzyzx").opening
    assert "four Liberos" in ask("how many miniatures are in the box").answers[0].text


def test_no_sentence_comes_twice():
    twins = [Rule(f"house.{n}", f"Hooligans end the turn. They throw {n} seats.") for n in (1, 2)]
    assert str(ask("hooligans", Ruleset().with_rules(*twins))).count("end the turn") == 1


def test_a_question_that_names_things_of_the_game_is_never_denied_flatly():
    assert ask("tiro a giro cm funziona").rule in ("card.tiro-ad-effetto", "card.curl-shape")
    assert ask("my son is injured at home, how many dice at a corner?").rule == "corner.points"
    aside = "My sister plays Sunday league. Does a volley need a pass first?"
    assert ask(aside).rule == "card.volley-how"
    reply = ask("can I score with a header from a cross")
    assert "A cross is allowed only at a corner" in reply.message
    assert 'do not speak of "header"' in reply.opening


def test_the_certainty_is_that_of_the_rule_that_answers():
    reply = ask("Posso fare tiro al volo se ho finito i punti?")
    assert ([each.rule for each in reply.answers], reply.certainty) == (
        ["card.tiro-al-volo"],
        "printed",
    )
    padded = ask("I've just drawn scatto, how many squares does it add?")
    assert (padded.rule, padded.certainty) == ("card.scatto", "printed")
    assert "The leaflet does not say" not in padded.message


def test_an_owners_rule_comes_before_our_guess():
    rule = Rule("house.tie", "A tie in a contrast goes to the challenger.")
    assert ask("tie in a contrast", Ruleset().with_rules(rule)).rule == rule.id


def test_the_rule_on_who_plays_a_card_comes_first_for_the_wrong_coach():
    reply = ask("my winger has the ball by the line, can I play palla fuori to get a throw-in?")
    assert reply.rule == "out.who" and reply.yes is not True


def test_a_clear_question_gets_one_statement():
    assert [each.rule for each in ask("libero zone").answers] == ["zone.libero"]


def test_it_answers_under_the_askers_ruleset():
    both = ask("can I start with 2 liberos", under(readings={"two_starters": "allowed"}))
    assert "may both start" in both.message
    assert ask("goal kick 3 4", under(goal_kick={"bonus": 5})).to_dict()["points"] == 12
    reply = ask("how big is the pitch", under(pitch={"files": 16}))
    assert "16" in reply.message and reply.answers[0].basis == "custom"


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "it"])
def test_every_rule_is_found_by_its_id_and_by_its_statement(lang):
    for rule in search.rule_ids(game_of()):
        (statement,) = ask(rule, lang=lang).answers
        assert rule in search.find_rules(statement.text, game_of(), lang)


OFFSIDE = Rule("pass.offside", "A pass may not reach a team-mate who is beyond the last defender.")
FATIGUE = Rule("mia.regola", it="Un calciatore stanco corre una casella in meno.")
HOOLIGANS = Rule("house.x", "On a double the hooligans invade, and the turn ends.", words="riot")


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("is there offside", OFFSIDE),
        ("c'è il fuorigioco?", OFFSIDE),
        ("can I pass to a striker who is offsdie", OFFSIDE),
        ("can I pass to someone beyond the last defender", OFFSIDE),
        ("do players get tired", FATIGUE),
        ("what about the hooligan invasion", HOOLIGANS),
        ("when is there a riot", HOOLIGANS),
        ("house.x", HOOLIGANS),
    ],
)
def test_a_users_rule_is_found_from_its_own_words(question, rule):
    reply = ask(question, Ruleset().with_rules(OFFSIDE, FATIGUE, HOOLIGANS))
    assert (reply.rule, reply.answers[0].basis) == (rule.id, "custom")
    assert ask(question).rule != rule.id


def test_a_users_rules_leave_other_answers_and_gaps_alone():
    game = Ruleset().with_rules(OFFSIDE, FATIGUE, HOOLIGANS)
    assert not ask("is there extra time", game).covered
    assert ask("can I pass to an empty square", game).rule == "pass.target"
    assert ask("how far can a player run", game).rule == "move.limit"
    assert search.find_rules("fuorigioco", game.game) == [OFFSIDE.id]


WORDS = sorted({word for each in languages("en") for word in each.words if len(word) > 2})
FIGURES = [
    "0",
    "1",
    "2",
    "3",
    "6",
    "12",
    "99",
    "+4",
    "+",
    "-",
    ",",
    "4L2",
    "from",
    "touchline",
    "fondo",
    "corner",
    "shot",
    "save",
    "adrenalina",
]


@pytest.mark.slow
@given(
    st.lists(st.sampled_from(WORDS) | st.sampled_from(FIGURES) | st.text(max_size=5), max_size=14)
)
def test_any_words_get_a_reply(words):
    assert ask(" ".join(["?", *words])).to_dict()["message"]


def test_a_card_of_ones_own_is_not_taken_for_a_word_like_it():
    deck = [{"name": "volata", "copies": 12, "effect": "move", "amount": 3}]
    assert "+3" in ask("what does volata do", under(decks={"base": deck})).opening


CARDS = ("palla fuori", "ricontrasta", "adrenalina", "scatto", "tiro al volo", "tiro ad effetto")


@pytest.mark.parametrize(
    ("question", "answers"),  # for each of the cards: yes, no, or neither
    [
        ("can I play {} before the dice", "ynyyyy"),
        ("can I play {} after the dice", "yyyyyy"),
        ("can I play {} during a contrast", "yynnnn"),
        ("can I play {} on a shot", "nnyn--"),
        ("can I play {} without a contrast", "nnyyyy"),
        ("can I play {} in my opponent's turn", "--ynnn"),
        ("can I play {} after a pass", "---y--"),
        ("can I play {} after palla fuori", "nn----"),
        ("can I play {} after scatto", "---nnn"),
        ("can the carrier play {}", "nynyyy"),
        ("I have the ball, can I play {}", "------"),
    ],
)
def test_every_card_at_every_moment(question, answers):
    given = (ask(question.format(card)).yes for card in CARDS)
    assert "".join({True: "y", False: "n", None: "-"}[yes] for yes in given) == answers


@pytest.mark.parametrize(
    "question",
    [
        "ho la palla, mi può giocare palla fuori?",
        "mi si può giocare palla fuori se ho la palla",
        "me la possono giocare adrenalina se ho la palla",
        "can the opponent play scatto in the opponent's turn",
        "l'avversario può giocare scatto nel turno dell'avversario",
    ],
)
def test_what_the_other_coach_may_do_is_not_denied_as_the_askers(question):
    assert ask(question).to_dict()["yes"] is not False


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("rigore come si tira", "penalty.procedure"),
        ("how does a free kick work", "free-kick.procedure"),
        ("when is it a foul", "referee.correction"),
    ],
)
def test_a_foul_a_free_kick_and_a_penalty_are_told_apart(question, rule):
    assert ask(question).rule == rule
