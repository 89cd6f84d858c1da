"""What a rule is: an id, a basis, a statement, and all that it brings to the game.

Our rules and a user's are made in the same way.
"""

from __future__ import annotations  # so that `help` shows the types by their short names

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final, Literal, TypeVar, Unpack, overload

from calcio_zona.model.basis import CUSTOM, Basis
from calcio_zona.model.cards import Card, During, Effect, PlayedBy, Traits
from calcio_zona.model.events import News, Refusal, Sentence
from calcio_zona.model.footballers import Role, Zone
from calcio_zona.model.hooks import Decorator, HookDecorators, When
from calcio_zona.model.memory import Memory, V
from calcio_zona.model.pitch import ZONES
from calcio_zona.model.restarts import Procedure, RestartParts
from calcio_zona.model.settings import BoxQuestion, Choice, Setting
from calcio_zona.model.slots import RuleSlot, ValueSlot
from calcio_zona.model.state import Restart

if TYPE_CHECKING:
    from calcio_zona.model.game import Game

T = TypeVar("T")
Said = TypeVar("Said", bound=Sentence)

RULE_ID: Final = re.compile(r"[a-z0-9][a-z0-9.-]{0,59}")
_PATH = re.compile(r"[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*")

WORKINGS: Final = "workings"
"""For `clause_of`: the rule only describes what the engine does, or values of the ruleset."""


def call_up_setting(role: str) -> str:
    """Return the name of the setting that says whether a user's role belongs to an expansion."""
    return f"call_ups.{role.lower()}"


class Rule(HookDecorators):
    """One rule of the game: its statement, and everything that it adds to play.

    Make a rule, declare its sentences and settings, and attach functions with its decorators. Then
    give the rule to `Ruleset.with_rules`. A rule with the id of a built-in rule replaces that rule.

    Args:
        id: A name such as "pass.offside".
        en: The statement in English. It may quote one of the rule's settings as `{key}`.
        it: The statement in Italian. Either language stands in for a missing one.
        basis: Where the rule comes from.
        words: Further words by which `ask` should find the rule.
        cues: The questions that it answers best, written as in `advice/ask/find/cues.py`.
        about: For a guess or a reading, what it is a guess at, in English and Italian.
        clause_of: The rule whose behaviour this one only explains.
        question: How `box` asks an owner of the game about the rule.

    Attributes:
        statement: The rule in words, in both languages.
        source: The module or file that made the rule, which a match's record names.
        refusals: What `refusal` has declared.
        hooks: The functions that its decorators have attached.
        settings: What `setting` has declared.
        memories: What `memory` has declared.
        effects: What `effect` has declared.
        roles: What `role` has declared.
        restarts: What `restart` has declared.
        provided: What `provides` has put in each slot.

    Examples:
        >>> short = Rule("pass.short", "A pass goes at most three squares.")
        >>> TOO_LONG = short.refusal("That pass is too long.")
        >>> @short.forbids(Pass)
        ... def too_long(state, side, action):
        ...     return TOO_LONG() if distance(state.ball, action.target) > 3 else None
        >>> ruleset = Ruleset().with_rules(short)
        >>> judge("pass g14", home="4A2@g9", ball="g9", points=7, ruleset=ruleset).message
        'That pass is too long.'
    """

    def __init__(
        self,
        id: str,
        en: str = "",
        it: str = "",
        *,
        basis: Basis = CUSTOM,
        words: str = "",
        cues: str = "",
        about: tuple[str, str] | None = None,
        clause_of: Rule | str = "",
        question: BoxQuestion | None = None,
    ) -> None:
        if not RULE_ID.fullmatch(id):
            raise ValueError(f"{id!r} is not a rule's id, such as 'pass.offside'")
        super().__init__(id, [], When())
        self.basis = basis
        self.words = words
        self.cues = cues
        self.about = about
        self.clause_of = str(clause_of)
        self.question = question
        self.statement = self._checked(Sentence(en, it))
        self.refusals: list[Refusal] = []
        self.settings: list[Setting[Any]] = []
        self.memories: list[Memory[Any]] = []
        self.effects: list[Effect] = []
        self.roles: list[Role] = []
        self.restarts: list[tuple[Restart, RestartParts]] = []
        self.provided: dict[RuleSlot[Any], Any] = {}
        # The calling module's name. `load_rules` replaces it with the name that it was given.
        self.source = str(sys._getframe(1).f_globals.get("__name__"))

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Rule {self.id}>"

    @property
    def acts(self) -> bool:
        """Whether the rule adds anything to the game besides its statement."""
        return any(
            (self.hooks, self.settings, self.effects, self.roles, self.restarts, self.provided)
        )

    def setting(
        self,
        path: str,
        default: T,
        en: str = "",
        it: str = "",
        *,
        choices: Mapping[T, Choice] | Iterable[T] = (),
        question: BoxQuestion | None = None,
        of: Rule | None = None,
        also: Iterable[str] = (),
        plausible: tuple[T, ...] | None = None,
        tidy: Callable[[Any], Any] | None = None,
        unless_given: Callable[[Mapping[str, Any]], T] | None = None,
        **limits: int,
    ) -> Setting[T]:
        """Declare a value that a ruleset may change.

        Args:
            path: The setting's name, as "section.key".
            default: Its usual value, which also fixes its type.
            en: The comment that explains it in a ruleset file.
            it: The same in Italian.
            choices: The values that it may take.
            question: How `box` asks for it.
            of: The rule that states it, if that is another rule.
            also: The ids of other rules that a changed value makes custom.
            plausible: The values under which a ruling is tried again, to see whether it depends on
                this one.
            tidy: A function that reads the value as people type it.
            unless_given: A function that works the value out from the other settings.
            **limits: Bounds on a number, such as `ge=0` and `le=5`.

        Examples:
            >>> offside = Rule("pass.offside", "A forward may be {margin} ranks ahead.")
            >>> margin = offside.setting("offside.margin", 0, ge=0, le=5)
            >>> margin(new_game(ruleset=Ruleset(rules=offside, offside={"margin": 2})))
            2
        """
        if not _PATH.fullmatch(path):
            raise ValueError(f"{path!r} is not a setting's name, such as 'offside.margin'")
        if not isinstance(choices, Mapping):
            choices = {value: Choice(str(value), str(value)) for value in choices}
        comment = self._checked(Sentence(en or it or path, it))
        rules = ((of or self).id, *also)
        made = Setting(
            path, default, comment, rules, limits, choices, plausible, tidy, unless_given, question
        )
        self.settings.append(made)
        return made

    def memory(
        self,
        name: str,
        start: V,
        *,
        per: Literal["side", "footballer"] | None = None,
        lasts: Literal["match", "turn"] = "match",
    ) -> Memory[V]:
        """Declare a number, flag, side or square that the state keeps for this rule.

        The value begins as `start`. With `per`, each side or each footballer has a value. With
        `lasts="turn"`, the value starts afresh each turn.
        """
        made = Memory(name, start, per, lasts)
        self.memories.append(made)
        return made

    def refusal(
        self,
        en: str = "",
        it: str = "",
        *,
        impossible: bool = False,
        stops_checking: bool = False,
        under_any_reading: bool = False,
    ) -> Refusal:
        """Declare a sentence that refuses an action. Call the result with the sentence's facts.

        Args:
            en: The sentence in English, with `{placeholders}` for its facts.
            it: The same in Italian.
            impossible: Whether no position could follow, as when two footballers would share a
                square. Even the referee cannot allow such an action: see `Verdict.firm`.
            stops_checking: Whether no later rule is asked about the action, as when it names an
                empty square. This implies `impossible`.
            under_any_reading: Whether the refusal is as certain as its own rule, however the other
                rules that it cites are read.
        """
        message = self._checked(Refusal(self.id, en, it))
        message.impossible = impossible or stops_checking
        message.stops_checking = stops_checking
        message.under_any_reading = under_any_reading
        self.refusals.append(message)
        return message

    def news(self, en: str = "", it: str = "", *, routine: bool = False) -> News:
        """Declare a sentence that reports an event. A hook calls it with its facts and yields it.

        A `routine` event is left out where the story reads better without it.
        """
        message = self._checked(News(self.id, en, it))
        message.routine = routine
        return message

    def effect(
        self,
        name: str,
        during: During | str = During.TURN,
        by: PlayedBy | str = PlayedBy.EITHER,
        *,
        deck: str = "",
        copies: int = 0,
        amount: int = 0,
        card: str = "",
        **traits: Unpack[Traits],
    ) -> Effect:
        """Declare what a kind of card does. Attach its behaviour with `when(card=...)`.

        With `deck` and `copies`, that many cards join that deck. They have the effect's name,
        unless `card` gives another. `Effect` explains the other arguments.
        """
        cards = (Card(card or name, deck, name, amount, copies),) if deck and copies else ()
        made = Effect(name, self, During(during), PlayedBy(by), cards=cards, **traits)
        if made.during is During.TURN and (made.by is not PlayedBy.EITHER or made.answers_dice):
            raise ValueError(
                "a card for the turn is played by the coach whose turn it is, so `by` and "
                "`answers_dice` need during='contrast', 'shot' or 'duel'"
            )
        if bool(deck) != bool(copies):
            raise ValueError("to bring cards of its own, an effect needs both `deck` and `copies`")
        self.effects.append(made)
        return made

    def role(
        self,
        letter: str,
        zone: Zone,
        en: str = "",
        it: str = "",
        *,
        depth: float = 0.5,
        kicks_off: float | None = None,
        marks: str | Callable[[Game], Iterable[str]] = "",
    ) -> Role:
        """Declare a role that a footballer's mark may have.

        Args:
            letter: The role's capital letter in a mark.
            zone: Where its bonus counts: a key of `Pitch.zones`, or a function from the pitch and a
                side to squares.
            en: The role's name in English.
            it: The same in Italian.
            depth: How far up its own half the role lines up, from 0 to 1.
            kicks_off: The two footballers with the highest value kick off. The default is `depth`.
            marks: The footballers that join each side's bench, such as "4X2 4X2". They count as
                expansion footballers, unless a ruleset sets the letter to false in `[call_ups]`.
        """
        if not re.fullmatch("[A-Z]", letter):
            raise ValueError(f"{letter!r} is not a role's letter, from A to Z")
        if not callable(zone) and zone not in ZONES:
            raise ValueError(f"{zone!r} is not a zone: give a function, or one of {ZONES}")
        name = Sentence(en or it or letter, it)
        made = Role(letter, zone, name, depth, kicks_off or depth, marks, self.id)
        self.roles.append(made)
        if marks and not self.source.startswith("calcio_zona."):
            self.setting(
                call_up_setting(letter),
                True,
                f"Whether a footballer of role {letter} counts as one of an expansion",
                f"Se un calciatore di ruolo {letter} conta come calciatore delle espansioni",
                plausible=(),
            )
        return made

    def restart(self, *kinds: Restart | str, **parts: Unpack[RestartParts]) -> None:
        """Replace parts of how those restarts are taken, such as their spot or their dice.

        The manual's page "Rules of your own" lists the parts.
        """
        if unknown := parts.keys() - set(Procedure._fields[1:-1]):
            raise TypeError(f"a restart has no part {unknown.pop()!r}")
        if not kinds or Restart.KICK_OFF in kinds:
            raise ValueError("name a restart other than the kick-off, such as 'penalty'")
        self.restarts += [(Restart(kind), parts) for kind in kinds]

    @overload
    def provides(self, slot: ValueSlot[T], /) -> Decorator[Callable[[Game], T]]: ...  # type: ignore[overload-overlap]
    @overload
    def provides(self, slot: RuleSlot[T], /) -> Callable[[T], T]: ...
    @overload
    def provides(self, slot: RuleSlot[T], value: T, /) -> T: ...
    def provides(self, slot: RuleSlot[Any], /, *value: Any) -> Any:
        """Fill one of the `slots` with a value, or as a decorator with a function.

        Examples:
            >>> free = Rule("move.free", "A run may go diagonally.")
            >>> free.provides(slots.DIAGONAL, True)
            True
        """
        if not isinstance(slot, RuleSlot):
            raise TypeError("name the slot first, as in @rule.provides(slots.CONTRAST)")
        if not value:
            return lambda function: self.provides(slot, function)
        self.provided[slot] = value[0]
        return value[0]

    def _checked(self, sentence: Said) -> Said:
        """Raise `ValueError` for a stray brace now, while the traceback shows the user's line."""
        if self.basis is CUSTOM:  # a test checks the built-in sentences, which spares start-up time
            _ = sentence.facts
        return sentence


Rules = Mapping[str, Rule]
"""Rules by their ids."""
