"""Two coaches who take turns to choose words, under PettingZoo's AEC interface."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Final, SupportsIndex, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from calcio_zona import (
    CHANCE,
    Action,
    Ruleset,
    Side,
    State,
    apply,
    legal_actions,
    random_action,
    sample,
    to_act,
    view,
)
from calcio_zona.model.sides import SIDES
from calcio_zona.rl.observations import PLANES, Observer
from calcio_zona.rl.starts import Start, starter
from calcio_zona.rl.words import Words

AGENTS: Final = ("player_0", "player_1")
"""Home and away."""

Observation = dict[str, NDArray[Any]]

_TRIES: Final = 100
_Spelled = list[tuple[tuple[int, ...], Action]]


def env(
    ruleset: Ruleset | None = None,
    *,
    start: Start = None,
    max_turns: int | None = None,
    end_at_goal: bool = False,
    render_mode: str | None = None,
) -> "CalcioEnv":
    """Make an environment, in which a goal is worth 1 to its side and -1 to the other.

    The result is a `CalcioEnv` inside PettingZoo's wrapper, which refuses calls made out of order.

    Args:
        ruleset: The rules to play under. The spaces are sized to them.
        start: Where an episode begins: a name from `STARTS`, a state, a position's line, or a
            function from a `Random` to a state. The default is a new match.
        max_turns: The number of turns after which an episode is truncated.
        end_at_goal: Whether the first goal ends an episode.
        render_mode: "ansi" to return the board as text, or "human" to print it after each step.

    Examples:
        >>> corners = rl.env(start="corner", end_at_goal=True)
        >>> corners.reset(seed=1)
        >>> corners.agents
        ['player_0', 'player_1']
    """
    bare = CalcioEnv(ruleset, start, max_turns, render_mode, end_at_goal)
    return cast(CalcioEnv, OrderEnforcingWrapper(bare))  # the wrapper passes on every public name


class CalcioEnv(AECEnv):  # type: ignore[misc]
    """A match as a PettingZoo AEC environment. Make one with `env`.

    An action of the game is spelled in a few words, and each step chooses one word. The dice, the
    decks and any choice that has only one answer are played for the agents.

    Attributes:
        game_state: The engine's `State`. It has both hands, so keep it from an agent.
        words: The name of each word in the action space.
        planes: The name of each plane at the start of an observation.
        features: The name of each single number that follows the planes.
        board_shape: The number of planes, ranks and files.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "calcio_zona_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        ruleset: Ruleset | None = None,
        start: Start = None,
        max_turns: int | None = None,
        render_mode: str | None = None,
        end_at_goal: bool = False,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}.')
        if max_turns is not None and max_turns < 1:
            raise ValueError(f"max_turns is at least 1, not {max_turns}.")
        self.render_mode = render_mode
        self.max_turns = max_turns
        self.end_at_goal = end_at_goal
        self._start: Callable[[Random], State] = starter(start, ruleset)
        self._rng = Random()
        self._is_seeded = False
        self.game_state = self._start(Random(0))
        self.game_state.ruleset.playable()
        self._words = Words(self.game_state)
        self._observer = Observer(self.game_state, self._words)
        self.words = self._words.names
        self.features = self._observer.features
        self.planes = PLANES
        self.board_shape = (len(PLANES), *self._words.shape)
        self.possible_agents = list(AGENTS)
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.words),), np.int8),
            )
            for agent in AGENTS
        }

    if TYPE_CHECKING:  # PettingZoo defines these, but does not publish its types

        def agent_iter(self, max_iter: int = ...) -> Iterable[str]:
            """Yield the agent that is due, until the episode has ended for both."""

        def last(
            self, observe: bool = ...
        ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
            """Return the due agent's observation, reward, termination, truncation and info."""

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the space of `observation` and `action_mask`, which both agents share."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """Return the space with one number for each of `words`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin an episode. `options={"start": ...}` gives this one episode another start.

        A seed fixes this episode and those after it. Until one is given, every episode is random.
        """
        start = self._start
        options = options or {}
        # PettingZoo's `api_test` passes an option called "options" to every environment.
        if unknown := options.keys() - {"start", "options"}:
            raise ValueError(f'The only option of `reset` is "start", not {unknown.pop()!r}.')
        if "start" in options:
            start = starter(options["start"], self.game_state.ruleset)
        if seed is not None:
            self._rng = Random(int(seed))
            self._is_seeded = True
        elif not self._is_seeded:  # afresh each time, or else copies would all play alike
            self._rng = Random()
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        for _ in range(_TRIES):  # chance alone may end an episode, as when a shot is under way
            state = start(self._rng)
            if state.ruleset != self.game_state.ruleset:
                raise ValueError("Every start must be under the same ruleset.")
            self._first_turn = max(state.number, 1)
            self._first_score = state.score
            # With the clock running, even an arranged match comes to an end.
            state = state._replace(clock=state.clock._replace(running=True))
            self._play_on(sample(state, self._rng))
            if self._choices:
                return
        raise ValueError("From this start, the episode ends before a coach has a choice.")

    def step(self, action: SupportsIndex | None) -> None:
        """Choose a word, by its index in `words`. An agent whose episode has ended gives None."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_spaces[agent].contains(action):
            raise ValueError(f"An action is the index of a word in `env.words`, not {action!r}.")
        if int(action) not in self._choices:
            raise ValueError(f"The action mask does not allow {action}, {self.words[action]!r}.")
        before = self.game_state.score
        self._chosen.append(int(action))
        if (whole := self._offer(self._choices[int(action)])) is not None:
            self._play_on(apply(self.game_state, whole))
        gains = [self.game_state.score[side] - before[side] for side in SIDES]
        self.rewards = {AGENTS[side]: float(gains[side] - gains[side.other]) for side in SIDES}
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """Return what that agent's coach can see, and the mask of the words that he may choose."""
        side = SIDES[AGENTS.index(agent)]
        mask = np.zeros(len(self.words), np.int8)
        due = side is self.game_state.asked
        if due:
            mask[list(self._choices)] = 1
        seen = self._observer.observe(
            view(self.game_state, side), side, self._chosen if due else ()
        )
        return {"observation": seen, "action_mask": mask}

    def word_for(self, action: Action) -> int:
        """Return the next word of an engine action, so that a bot can play or be imitated."""
        spelling = self._words.spell(action, self.game_state.asked)
        if list(spelling[: len(self._chosen)]) != self._chosen:
            raise ValueError(f"{action!r} does not begin with the words already chosen.")
        return spelling[len(self._chosen)]

    def render(self) -> str | None:
        """Return or print the board as text, according to `render_mode`. No hand is shown."""
        board = str(view(self.game_state, None))
        if self.render_mode == "human":
            print(board)
        return board if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since the environment holds no resources."""

    def _play_on(self, state: State) -> None:
        """Go on to the next real choice, or to the episode's end."""
        while (who := to_act(state)) is not None and not self._why_over(state):
            if who is CHANCE:
                action = random_action(state, self._rng)
            elif len(actions := legal_actions(state)) == 1:
                action = actions[0]
            else:
                break
            state = apply(state, action)
        reason = self._why_over(state)
        cut = reason in ("stalled", "max-turns")
        ended = reason is not None and not cut
        self.infos = {AGENTS[side]: _info(state, side, reason) for side in Side}
        self.game_state = state
        self.agent_selection = AGENTS[state.asked]
        self.terminations = dict.fromkeys(AGENTS, ended)
        self.truncations = dict.fromkeys(AGENTS, cut)
        self._chosen: list[int] = []
        self._choices: dict[int, _Spelled] = {}
        if not (ended or cut):
            self._offer([(self._words.spell(each, state.asked), each) for each in actions])

    def _offer(self, spelled: _Spelled) -> Action | None:
        """Offer the next word in which these actions differ. If only one is left, return it."""
        while len(spelled) > 1:
            self._choices = defaultdict(list)
            for each in spelled:
                self._choices[each[0][len(self._chosen)]].append(each)
            if len(self._choices) > 1:
                return None
            self._chosen += self._choices
        return spelled[0][1]

    def _why_over(self, state: State) -> str | None:
        if self.end_at_goal and state.score != self._first_score:
            return "goal"
        if state.result is not None:
            return state.result.reason
        is_late = self.max_turns is not None and state.number - self._first_turn >= self.max_turns
        return "max-turns" if is_late else None


def _info(state: State, side: Side, reason: str | None) -> dict[str, Any]:
    """Public facts only, so that an agent may be shown them."""
    return {
        "goals_for": state.score[side],
        "goals_against": state.score[side.other],
        "turn": state.number,
        "due": str(state.due),
        "reason": reason,
    }
