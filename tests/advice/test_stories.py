"""A story gets its rule and then a consultation. It never gets a yes or a no by itself."""

import pytest

from calcio_zona import ask


@pytest.mark.parametrize(
    ("question", "read", "choices", "legal"),
    [
        (
            "Tea is late. I've got a corner and rolled a minus. Can I cross?",
            "kick restart sign",
            "",
            False,
        ),
        (
            "Tom got a corner with a plus. Is he allowed to cross?",
            "kick restart sign",
            "cross",
            True,
        ),
        (
            "Corner, a plus, and I passed it short. Can I cross?",
            "kick restart sign",
            "later-cross",
            False,
        ),
        ("I played scatto this turn. Can I play tiro al volo?", "card", "turn 01l", False),
        (
            "I lost a tackle, then I moved. I have ricontrasta. Can I use it?",
            "card",
            "challenger action-since",
            False,
        ),
        (
            "Ho perso un contrasto. Ho ricontrasta in mano. Posso giocarla?",
            "card",
            "carrier just-after none",
            True,
        ),
        (
            "He shot and rolled 9. I have adrenalina. Is it too late?",
            "card",
            "keeper just-after none",
            True,
        ),
        ("It's my sister's turn. Can I play scatto?", "card", "other-turn", False),
        ("We argued all evening. Can I play a base card after the dice?", "card when", "", False),
        ("I have 2 cards, can I bring on the libero", "", "2", False),
    ],
)
def test_a_story_leads_to_its_answer_by_the_players_own_choices(question, read, choices, legal):
    reply = ask(question)
    asked = reply.consultation
    assert reply.yes is None and reply.covered
    assert [fact.name for fact in asked.given] == read.split()
    for value in choices.split():
        assert value in asked.question.values
        asked = asked.choosing(asked.question.fact, value)
    assert asked.answer.legal is legal


def test_with_nobody_to_ask_each_choice_has_its_answer():
    reply = ask("My aunt has a corner. Can she pass over a defender?")
    assert str(reply).splitlines()[-2:] == ["- Plus (+) -> Yes", "- Minus (-) -> No"]
    data = reply.to_dict()
    assert data["missing"] == ["sign"] and data["consultation"]["facts"] == {
        "restart": "Corner"
    } | {"kick": "Send the first kick over an opponent"}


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


@pytest.mark.slow
@pytest.mark.parametrize("truth", TRAPS)
def test_a_trap_never_gets_the_wrong_answer(truth):
    assert [question for question in TRAPS[truth] if ask(question).yes is (not truth)] == []
