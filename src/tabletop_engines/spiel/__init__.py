"""Any game for OpenSpiel's CFR, MCTS and exploitability. It needs the extra `spiel`."""

try:
    from ._game import game
except ModuleNotFoundError as missing:
    if missing.name != "pyspiel":
        raise
    raise ModuleNotFoundError(
        'tabletop_engines.spiel needs OpenSpiel: pip install "tabletop-engines[spiel]"',
        name=missing.name,
    ) from None

__all__ = ["game"]
