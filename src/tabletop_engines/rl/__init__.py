"""Any game as a PettingZoo environment. It needs the extra `rl`."""

try:
    from ._env import Env, env
except ModuleNotFoundError as missing:
    if missing.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f'tabletop_engines.rl needs {missing.name}: pip install "tabletop-engines[rl]"',
        name=missing.name,
    ) from None

__all__ = ["Env", "env"]
