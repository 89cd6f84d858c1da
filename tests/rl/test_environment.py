import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from calcio_zona import Ruleset, format_position, legal_actions, load_rules, rl, sketch, view
from calcio_zona.bots import GreedyBot
from calcio_zona.rl.words import Words
from tests.bots.test_soundness import BOXES
from tests.scene import ROOT

# PettingZoo warns of any observation that is a dict, though it is its own way to give a mask.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
STRIKER = {"home": "4A2@g19", "away": "3D2@a12", "ball": "g19", "turn": "home", "points": 4}


def started(*arguments, seed=0, **options):
    env = rl.env(*arguments, **options)
    env.reset(seed=seed)
    return env


def allowed(env):
    return {env.words[n] for n in np.flatnonzero(env.last()[0]["action_mask"])}


def say(env, *words):
    for word in words:
        env.step(env.words.index(word))


@pytest.mark.parametrize("start", [None, "corner", "shot"])
def test_pettingzoos_own_tests(start):
    api_test(rl.env(start=start), num_cycles=100)
    seed_test(lambda: rl.env(start=start), num_cycles=50)


@pytest.mark.parametrize("box", BOXES)
def test_under_other_boxes(box):
    api_test(rl.env(Ruleset.from_dict(BOXES[box]), start="spend", max_turns=6), num_cycles=60)


def test_under_the_example_rules():
    files = [path for path in (ROOT / "examples").glob("*.py") if "= Rule(" in path.read_text()]
    ruleset = Ruleset().with_rules(*(rule for path in files for rule in load_rules(path)))
    assert files
    api_test(rl.env(ruleset, start="contrast", max_turns=6), num_cycles=60)


@pytest.mark.parametrize("start", rl.STARTS)
def test_every_legal_action_has_its_own_words_and_no_step_is_forced(start):
    env, rng = started(start=start), Random(0)
    for _ in range(12):
        state, mask = env.game_state, env.last()[0]["action_mask"]
        words, actions = Words(state), legal_actions(state)
        assert len({words.spell(action, state.asked) for action in actions}) == len(actions)
        assert mask.sum() > 1
        env.step(rng.choice(np.flatnonzero(mask)))


def test_a_run_is_two_squares_and_a_shot_with_one_target_is_one_word():
    env = started(start=sketch(**STRIKER, home_hand="", away_hand=""))
    assert allowed(env) == {"g0", "g19", "pass", "shoot", "end"} and len(env.words) < 400
    say(env, "g19", "g20")
    assert (env.game_state.ball, env.game_state.points) == ("g20", 3)
    say(env, "shoot")  # from g20 no diagonal reaches the goal
    assert env.game_state.number > 1


def test_away_sees_the_same_position_the_same_way():
    hands = {"home_hand": "", "away_hand": ""}
    turned = {"away": "4A2@h4", "home": "3D2@n11", "ball": "h4", "turn": "away", "points": 4}
    home, away = (started(start=sketch(**each, **hands)).last()[0] for each in (STRIKER, turned))
    assert all(np.array_equal(home[key], away[key]) for key in ("observation", "action_mask"))


def test_an_observation_shows_his_own_cards_and_not_the_others():
    def seen(agent, **hands):
        env = started(start=sketch(**STRIKER, **hands))
        return env.observe(agent)["observation"].tolist()

    one = {"home_hand": "scatto", "away_hand": "adrenalina"}
    other = one | {"away_hand": "palla-fuori"}
    assert seen("player_0", **one) == seen("player_0", **other)
    assert seen("player_1", **one) != seen("player_1", **other)


def test_the_rewards_of_a_match_add_up_to_its_goal_difference():
    env, rng, rewards = started(Ruleset(match={"length": "3 goals"})), Random(0), {}
    state = action = None
    for agent in env.agent_iter():
        _, reward, over, cut, _ = env.last(observe=False)
        rewards[agent] = rewards.get(agent, 0) + reward
        if not over and env.game_state is not state:
            state = env.game_state
            action = GreedyBot().choose(view(state, state.asked), rng)
        env.step(None if over or cut else env.word_for(action))
    home, away = env.game_state.score
    assert home + away == 3 and rewards == {"player_0": home - away, "player_1": away - home}


def test_max_turns_truncates():
    env = started(start=sketch(**STRIKER), max_turns=1, render_mode="ansi")
    say(env, "end")
    assert env.last()[2:4] == (False, True) and "4A" in env.render()


@pytest.mark.parametrize(
    "start", [None, "corner", sketch(**STRIKER), format_position(sketch(**STRIKER))]
)
def test_an_environment_pickles(start):
    env = started(start=start)
    assert allowed(pickle.loads(pickle.dumps(env))) == allowed(env)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="throw-in"):
        rl.env(start="throw in")
    with pytest.raises(ValueError, match=r"mask does not allow \d+, 'contrast'"):
        say(started(start=sketch(**STRIKER)), "contrast")
    with pytest.raises(ValueError, match="index of a word"):
        started().step("end")
    with pytest.raises(ValueError, match="another ruleset"):
        rl.env(Ruleset(turn={"dice": 3}), start=sketch(**STRIKER))


def test_without_the_extra_the_import_says_how_to_install_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import calcio_zona.rl"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'install ".[rl]" with pip or uv' in done.stderr


def test_copies_play_their_own_episodes_unless_seeded():
    def first_positions(env):
        copies = [pickle.loads(pickle.dumps(env)) for _ in range(3)]
        for each in copies:
            each.reset()
        return {format_position(each.game_state) for each in copies}

    assert len(first_positions(rl.env(start="spend"))) == 3
    assert len(first_positions(started(start="spend"))) == 1


def test_reset_takes_a_start_for_one_episode():
    env = rl.env(start="corner")
    env.reset(seed=0, options={"start": sketch(**STRIKER)})
    assert (env.game_state.ball, env.game_state.restart) == ("g19", None)
    env.reset()
    assert env.game_state.restart == "corner"
    with pytest.raises(ValueError, match="start is one of"):
        env.reset(options={"start": "cornet"})


@pytest.mark.parametrize("end_at_goal", [True, False])
def test_an_episode_can_end_at_a_goal_and_info_says_so(end_at_goal):
    env = rl.env(start=sketch(**STRIKER), end_at_goal=end_at_goal)
    for seed in range(30):
        env.reset(seed=seed)
        assert env.last()[4]["due"] == "spend" and env.last()[4]["reason"] is None
        say(env, "shoot")
        if "g23" in allowed(env):
            say(env, "g23")
        while env.game_state.due == "card-window":
            say(env, "done")
        if env.rewards["player_0"]:
            break
    home, away = env.infos["player_0"], env.infos["player_1"]
    assert (home["goals_for"], home["goals_against"], away["goals_against"]) == (1, 0, 1)
    assert home["reason"] == ("goal" if end_at_goal else None)
    assert env.terminations["player_1"] is end_at_goal and not env.truncations["player_1"]


def test_a_misspelt_option_is_refused():
    with pytest.raises(ValueError, match="not 'strat'"):
        rl.env().reset(options={"strat": "corner"})
