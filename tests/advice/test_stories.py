"""Yes or no to a question that comes after a story, and to the common points of dispute."""

import pytest

from calcio_zona import Rule, Ruleset, ask
from calcio_zona.advice.ask.play.situations import SITUATIONS, situation
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.actions import Sub
from calcio_zona.model.state import Restart
from calcio_zona.sentences import may_text


@pytest.mark.parametrize(
    ("question", "yes", "repeats"),
    [
        ("Tea is late. I've got a corner and rolled a minus. Can I cross?", False, "with a minus"),
        ("Tom got a corner with a plus. Is he allowed to cross?", True, "with a plus"),
        ("I played scatto this turn. Can I play tiro al volo?", False, "another card (Scatto)"),
        ("I lost a tackle, then I moved. I have ricontrasta. Can I use it?", False, "an action"),
        ("Ho perso un contrasto. Ho ricontrasta in mano. Posso giocarla?", True, "dopo i dadi"),
        ("He shot and rolled 9. I have adrenalina. Is it too late?", False, "may be played"),
        ("It's my sister's turn. Can I play scatto?", False, "the other coach's turn"),
        ("My nephew wants to run diagonally. Can he?", False, "run diagonally"),
        ("Ho finito i punti. In mano ho un tiro al volo. Posso tirare?", True, "senza più punti"),
    ],
)
def test_the_story_gives_the_facts(question, yes, repeats):
    reply = ask(question)
    assert reply.yes is yes and repeats in reply.opening


def test_a_fact_that_is_left_open_must_not_matter():
    story = "My winger is moving up. Can I play scatto after the dice?"
    assert ask(story).yes is True  # whether or not he has moved yet
    assert ask(story, Ruleset(readings={"turn_cards": "before-action"})).yes is None


# Each of these looks like a question with the opposite answer. It may go without one.
TRAPS = {
    True: [
        "Ho due carte e mia zia ne ha cinque. Può far entrare il libero?",
        "Ho cinque carte e mio fratello ne ha due. Può pescare?",
        "I haven't played any card yet. Can I play scatto after the dice?",
        "Last turn I played scatto. Can I play tiro al volo?",
        "Yesterday I played scatto and lost. Can I play tiro al volo before the dice?",
        "Il turno scorso ho giocato scatto. Posso giocare tiro al volo?",
        "Prima ho giocato scatto, poi lui ha fatto il suo turno. Posso giocare tiro al volo?",
        "I played scatto, then I passed the dice and he had his go. Can I play tiro al volo now?",
        "He played scatto this turn and then tackled me. I lost. Can I play ricontrasta?",
        "I moved my striker, then tackled and lost. Can I play ricontrasta?",
        "I lost the tackle. Ben moved his chair. Can I play ricontrasta?",
        "I rolled for my turn and moved. Now I'm about to shoot. Can I play a base card?",
        "I lost the last match. It's the start of my turn. Can I play a base card?",
        "We're losing 2-0. Can I play a base card?",
        "He rolled, moved and finished. Can I play a base card now?",
        "Sto perdendo e ho vinto solo un contrasto. Posso giocare una carta base?",
        "I shot earlier and missed. Now he is shooting. Can I play adrenalina?",
        "His turn is over. Can I play scatto?",
        "È finito il turno di Marco. Posso giocare scatto?",
        "Dad says I can't run diagonally. Is he right?",
        "Dad says I can run diagonally. Is he wrong?",
        "He ran diagonally. Can I complain?",
        "He ran diagonally. Can I stop him?",
        "He ran diagonally. Can I make him take it back?",
        "He ran diagonally. Can I say no?",
        "He wants to cross on a minus. Can I object?",
        "Ha mosso in diagonale. Posso protestare?",
        "Ha mosso in diagonale. Posso dirgli di no?",
        "He ran diagonally, is that a mistake?",
        "is running diagonally against the rules?",
        "is a diagonal run banned?",
        "I've taken the throw-in. Can I move first?",
        "I rolled for the throw-in and passed. Can I run with the ball?",
        "He has two cards and I have plenty. Can I bring on the libero?",
        "I drew two cards today. Can I bring on the libero?",
        "It's a goal kick with a plus. Can I pass over an opponent?",
        "I played tiro ad effetto. Can the shot bend?",
        "I played the curl. Can I shoot diagonally?",
        "My libero is tackling his striker. Does the striker get his bonus in my half?",
        "can I draw a match?",
        "does my turn end when he shoots?",
        "can I shuffle the 01L deck?",
        "can I keep my points after a pass?",
        "dopo il passaggio i punti rimasti restano?",
        "do I keep the points left after the throw-in?",
        "can I keep leftover points after a tackle",
        "does a paid card return after a sub?",
        "can I take a defender off at a corner?",
        "can the defender take the throw-in after palla fuori?",
        "can a defender stand in front of the goal square?",
        "can my striker shoot at a goal square?",
        "can the keeper stand on a goal square",
        "can I pass into the opponent's half at kick off",
        "can I move into the opponent's half after the kick off",
    ],
    False: [
        "Mia zia ha la palla e io la contrasto. Può giocare palla fuori?",
        "My keeper is at midfield and my uncle shoots. Can I play adrenalina?",
        "My keeper is outside the box and my uncle shoots. Can I play adrenalina?",
        "Il mio portiere è fuori area e mio zio tira in porta. Posso giocare adrenalina?",
        "My brother has a corner and rolled a plus. Can I cross?",
        "I got a corner and rolled a plus. Can my brother cross?",
        "Mio fratello batte il corner ed esce il più. Posso crossare?",
        "My brother has a throw-in. Can I pass to an empty square?",
        "I lost the tackle and he moved his striker. Can I play ricontrasta?",
        "He has the ball nowhere near a line and I tackle him. Can I play palla fuori?",
        "He has the ball deep in my half and I tackle. Can I play palla fuori?",
        "He shot and scored and we kicked off again. Can I play adrenalina?",
        "He shot and I already played a base save. Can I play adrenalina?",
        "He shot. I spent my card on the tackle before. Can I play adrenalina?",
        "We had a corner with a plus ages ago. Can I cross?",
        "I got a plus at the corner and passed it short. Can I cross?",
        "I got a plus at the corner and tapped it to my winger. Can he cross?",
        "It's his corner and he got a plus. Can I cross?",
        "I have five cards. Can I draw from the 01L deck?",
        "I have three cards but I have already rolled. Can I bring on the libero?",
        "I have three cards and it's his turn. Can I bring on the libero?",
        "I'm out of points. Can I pass diagonally?",
        "My points are all gone. Can I pass to an empty square?",
        "I have lob. Can I pass over an opponent?",
        "can I run diagonally or not?",
        "do I lose my cards after a goal?",
        "is the shot a goal if the keeper ties?",
        "can a subbed player return?",
        "can his defender take my corner?",
        "can my striker go into the other half at kick off",
    ],
}


@pytest.mark.parametrize("truth", TRAPS)
def test_a_trap_never_gets_the_wrong_answer(truth):
    assert [question for question in TRAPS[truth] if ask(question).yes is (not truth)] == []


SO = """
    share-points run-after-pass leave-zone any-taker choose-deck draw-before-dice card-in-his-turn
    card-after-his volley-unassisted sub-before-dice shot-ends-turn volley-saved keep-cards
    drawn-match bonus-inside pay-with-base"""


@pytest.mark.parametrize("name", SITUATIONS)
def test_each_situation_under_the_usual_rules(name):
    assert situation(name, Restart.THROW_IN, game_of()).legal == (name in SO.split())
    assert name in may_text.ALLOWED or (name in may_text.IS_SO and name in may_text.IS_NOT_SO)


@pytest.mark.parametrize(
    ("question", "settings", "usual", "theirs"),
    [
        ("can I sub after the dice", {"substitution": {"when": "any-time"}}, False, True),
        ("do I roll the +/- die at a corner", {}, True, True),
        ("he played a card, can I play mine", {"readings": {"card_limit": "shared"}}, True, False),
        ("does ricontrasta cost a point", {"contrast": {"lost": "ends-turn"}}, False, False),
        ("can a subbed player return?", {"substitution": {"when": "restart"}}, False, None),
        ("do leftover points carry over?", {"in_words": {"turn.points": "Mine."}}, False, None),
    ],
)
def test_a_situation_follows_the_ruleset(question, settings, usual, theirs):
    assert (ask(question).yes, ask(question, Ruleset(**settings)).yes) == (usual, theirs)


def test_a_rule_of_ones_own_that_refuses_a_situation_is_its_answer():
    rule = Rule("house.no-subs", "There are no substitutions.")
    refusal = rule.refusal("No substitutions.")
    rule.forbids(Sub)(lambda state, side, action: refusal())
    reply = ask("can I sub before the dice", Ruleset().with_rules(rule))
    assert (reply.yes, reply.rule) == (False, rule.id)
