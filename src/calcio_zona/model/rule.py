"""What a rule is: an id, a basis, a statement, and all that it brings to the game.

Our rules and a user's are made in the same way.
"""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final, Literal, TypeVar, Unpack, overload

from calcio_zona.model.basis import CUSTOM, Basis
from calcio_zona.model.cards import Card, During, Effect, PlayedBy, Traits
from calcio_zona.model.events import News, Refusal, Sentence
from calcio_zona.model.footballers import Role, Zone
from calcio_zona.model.hooks import Decorator, Joins, When
from calcio_zona.model.memory import Memory, V
from calcio_zona.model.pitch import ZONES
from calcio_zona.model.restarts import Parts, Procedure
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


class Rule(Joins):
    """One rule. `Rule("pass.offside", "A pass may not…")` starts one of your own.

    The statement, in one language or both, may quote a setting as `{key}`. `words` are any
    further words that `ask` should find it by, and `cues` the questions that it answers best.
    A rule that only explains what another does is a `clause_of` that one. `question` is how `box`
    asks about it.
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
        clause_of: "Rule | str" = "",
        question: BoxQuestion | None = None,
    ) -> None:
        if not RULE_ID.fullmatch(id):
            raise ValueError(f"{id!r} is not a rule's id, such as 'pass.offside'")
        super().__init__(id, [], When())
        self.basis, self.words, self.cues = basis, words, cues
        self.clause_of, self.question = str(clause_of), question
        self.statement = self._sound(Sentence(en, it))
        self.settings: list[Setting[Any]] = []
        self.memories: list[Memory[Any]] = []
        self.effects: list[Effect] = []
        self.roles: list[Role] = []
        self.restarts: list[tuple[Restart, Parts]] = []
        self.provided: dict[RuleSlot[Any], Any] = {}
        # The module that makes it, or what `load_rules` was given: a record notes it.
        self.source = str(sys._getframe(1).f_globals.get("__name__"))

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Rule {self.id}>"

    @property
    def acts(self) -> bool:
        """Whether it brings anything to the game but its statement."""
        things = self.settings, self.effects, self.roles, self.restarts, self.provided
        return bool(self.hooks) or any(things)

    def setting(
        self,
        path: str,
        default: T,
        en: str = "",
        it: str = "",
        *,
        choices: Mapping[T, Choice] | Iterable[T] = (),
        question: BoxQuestion | None = None,
        of: "Rule | None" = None,
        also: Iterable[str] = (),
        plausible: tuple[T, ...] | None = None,
        tidy: Callable[[Any], Any] | None = None,
        unless_given: Callable[[Mapping[str, Any]], T] | None = None,
        **limits: int,
    ) -> Setting[T]:
        """A value that a ruleset may change, as `"section.key"`. `ge` and `le` bound a number.

        `question` is how `box` asks for it. `of` is the rule that states it, if not this one.
        """
        if not _PATH.fullmatch(path):
            raise ValueError(f"{path!r} is not a setting's name, such as 'offside.margin'")
        if not isinstance(choices, Mapping):
            choices = {value: Choice(str(value), str(value)) for value in choices}
        comment, rules = self._sound(Sentence(en or it or path, it)), ((of or self).id, *also)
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
        """A number, flag, side or square that the state keeps for this rule."""
        made = Memory(name, start, per, lasts)
        self.memories.append(made)
        return made

    def refusal(
        self,
        en: str = "",
        it: str = "",
        *,
        firm: bool = False,
        final: bool = False,
        alone: bool = False,
    ) -> Refusal:
        """A fault that it can find. See `Refusal` for the flags; a final one is firm too."""
        message = self._sound(Refusal(self.id, en, it))
        message.firm, message.final, message.alone = firm or final, final, alone
        return message

    def news(self, en: str = "", it: str = "", *, routine: bool = False) -> News:
        """Something that it can report."""
        message = self._sound(News(self.id, en, it))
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
        """A card effect. With `deck` and `copies`, that many cards join the deck.

        They have the effect's name, unless `card` gives another.
        """
        cards = (Card(card or name, deck, name, amount, copies),) if deck and copies else ()
        made = Effect(name, self, During(during), PlayedBy(by), cards=cards, **traits)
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
        marks: "str | Callable[[Game], Iterable[str]]" = "",
    ) -> Role:
        """A role: its letter, its zone and its name. `marks` join each side's bench."""
        if not re.fullmatch("[A-Z]", letter):
            raise ValueError(f"{letter!r} is not a role's letter, from A to Z")
        if not callable(zone) and zone not in ZONES:
            raise ValueError(f"{zone!r} is not a zone: give a function, or one of {ZONES}")
        name, eagerness = Sentence(en or it or letter, it), kicks_off or depth
        made = Role(letter, zone, name, depth, eagerness, marks, self.id)
        self.roles.append(made)
        return made

    def restart(self, *kinds: Restart | str, **parts: Unpack[Parts]) -> None:
        """Give parts of those restarts' procedures. `Procedure` says what each part is."""
        if unknown := parts.keys() - set(Procedure._fields[1:-1]):
            raise TypeError(f"a restart has no part {unknown.pop()!r}")
        if not kinds or Restart.KICK_OFF in kinds:
            raise ValueError("name a restart other than the kick-off, such as 'penalty'")
        self.restarts += [(Restart(kind), parts) for kind in kinds]

    @overload
    def provides(self, slot: ValueSlot[T], /) -> Decorator[Callable[["Game"], T]]: ...  # type: ignore[overload-overlap]
    @overload
    def provides(self, slot: RuleSlot[T], /) -> Callable[[T], T]: ...
    @overload
    def provides(self, slot: RuleSlot[T], value: T, /) -> T: ...
    def provides(self, slot: RuleSlot[Any], /, *value: Any) -> Any:
        """Fill a slot, with a value or as a decorator."""
        if not isinstance(slot, RuleSlot):
            raise TypeError("name the slot first, as in @rule.provides(slots.CONTRAST)")
        if not value:
            return lambda function: self.provides(slot, function)
        self.provided[slot] = value[0]
        return value[0]

    def _sound(self, sentence: Said) -> Said:
        """Raise `ValueError` for a stray brace now, while the line can be named."""
        if self.basis is CUSTOM:  # the others' sentences are held by a test, which spares start-up
            _ = sentence.facts
        return sentence
