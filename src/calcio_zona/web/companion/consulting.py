"""One consultation: the taps so far, the next question, and the rulings that have been reached."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from calcio_zona.advice.ask.decisions import Answer, TypedQuestion
from calcio_zona.engine.in_words_topics import kinds_named
from calcio_zona.engine.standing_aside import explained_by
from calcio_zona.model.actions import Roll
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.sentences import companion_text
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import wire

T = TypeVar("T")


class Paused(Exception):
    """The topic can go no further: it waits for a tap, or has been left to the table."""


class Consultation:
    """A topic is a function that calls `ask` for each fact, and is run again at every tap.

    Its scenes are played with our rules in place of any in the owner's words. That shows which of
    those a ruling would rest on, and such a ruling is then left to the table.
    """

    def __init__(self, facts: Mapping[str, str], game: Game, voice: Voice) -> None:
        self.facts, self.voice, self.in_words = facts, voice, game.in_words
        self.game = game.ruleset.with_guesses().game
        self.help: wire.Help = {"quoted": [], "answered": [], "rulings": [], "question": None}

    def ask(
        self, fact: str, prompt: str, options: Sequence[tuple[T, wire.HelpOption]], **how: Any
    ) -> T:
        """What the tapped option stands for. `how` is the rest of the question, as its `layout`."""
        if len(options) == 1:
            return options[0][0]
        for meaning, option in options:
            if self.facts.get(fact) == option["value"]:
                label = option["label"]
                self.help["answered"].append(
                    {"fact": fact, "value": option["value"], "label": label}
                )
                return meaning
        question: Any = {"fact": fact, "prompt": prompt, "options": [each for _, each in options]}
        self.help["question"] = {"layout": "list"} | question | how
        raise Paused

    def choose(
        self, fact: str, question: Sentence, labels: Mapping[str, Sentence], **how: Any
    ) -> str:
        """Ask for one of some values, each with its label."""
        options = [(value, option(value, self.voice(labels[value]))) for value in labels]
        return self.ask(fact, self.voice(question), options, **how)

    def dice(self, fact: str, prompt: str, rolls: Iterable[Roll], **how: Any) -> Roll:
        signs = {None: "", "plus": " +", "minus": " \u2212"}
        labels = ((roll, f"{roll.total}{signs[roll.sign]}") for roll in rolls)
        options = [(roll, option(label, label)) for roll, label in labels]
        return self.ask(fact, prompt, options, layout="dice", **how)

    def quote(self, rules: Iterable[str]) -> bool:
        """Quote those of the rules that are in the owner's words, and say whether any is."""
        said = [self.in_words[rule] for rule in rules if rule in self.in_words]
        self.help["quoted"] = list(dict.fromkeys([*self.help["quoted"], *said]))
        return bool(said)

    def quote_about(self, *words: str) -> None:
        """Quote the owner's rules whose ids have one of these words, such as `contrast.foul`."""
        parts = {
            rule: {*rule.split("."), *rule.replace(".", "-").split("-")} for rule in self.in_words
        }
        self.quote(rule for rule in self.in_words if parts[rule].intersection(words))

    def quote_at(self, kind: type) -> None:
        """Quote the owner's rules that speak of that kind of action, as a ruling would."""
        rules = (rule for rule in self.in_words if not rule.startswith(("card.", "box.")))
        self.quote(rule for rule in rules if kind in kinds_named(rule, self.in_words[rule]))

    def stand_aside_for(self, rules: Iterable[str]) -> None:
        """Decide nothing, if one of the rules is in the owner's words."""
        if self.quote(rules):
            self.leave_to_the_table(companion_text.BY_YOUR_RULE)

    def stand_aside_for_card(self, name: str) -> None:
        self.stand_aside_for(self.worded_card(name))

    def worded_card(self, name: str) -> list[str]:
        """The rules in the owner's words that say what a card does."""
        card = self.game.cards[name]
        rules = (self.game.card_rule(card), *sorted(card.worded_as))
        return [rule for rule in rules if rule in self.in_words]

    def explaining(self, rule: str) -> list[str]:
        """The rules in the owner's words that say how that rule is applied."""
        ours = (self.game.rules[each] for each in self.in_words if each in self.game.rules)
        return [each.id for each in ours if explained_by(each) == rule]

    def leave_to_the_table(self, why: Sentence) -> None:
        heading, text = capital(self.voice(companion_text.TABLE_DECIDES)), self.voice(why)
        self.help["rulings"].append(
            {"tone": "table", "heading": heading, "text": text, "sure": "", "assumed": []}
        )
        raise Paused

    def answer(self, question: TypedQuestion, *, only: tuple[str, ...] = ("",)) -> Answer:
        """A typed question's answer. `only` gives how the ids begin of the rules that decide it."""
        answer = Answer(question, self.game, self.voice)
        self.stand_aside_for(rule for rule in answer.rules if rule.startswith(only))
        if not answer.legal:
            self.stand_aside_for(self.explaining(answer.rule))
        if answer.decision.withheld:
            self.leave_to_the_table(companion_text.BY_POSITION)
        return answer

    def rule(self, answer: Answer, tone: str, heading: str, text: str = "") -> wire.HelpRuling:
        """Give a ruling. Its text is the answer's, unless it has its own."""
        ruling: wire.HelpRuling = {
            "tone": tone,
            "heading": capital(heading),
            "text": text or answer.message,
            "sure": answer.sureness(""),
            "assumed": answer.assumed,
        }
        self.help["rulings"].append(ruling)
        return ruling


def option(value: object, label: str, **more: Any) -> wire.HelpOption:
    made: Any = {"value": str(value), "label": label, **more}
    return made  # type: ignore[no-any-return]
