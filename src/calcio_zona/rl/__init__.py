"""A PettingZoo environment, for reinforcement learning. It needs the extra `rl`."""

try:
    from calcio_zona.rl.environment import CalcioEnv, env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium", "numpy"):
        raise
    raise ModuleNotFoundError(
        'calcio_zona.rl needs PettingZoo. From a clone, install ".[rl]" with pip or uv.',
        name=error.name,
    ) from None

from calcio_zona.rl.starts import STARTS

__all__ = ["STARTS", "CalcioEnv", "env"]
