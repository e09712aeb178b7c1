"""What bots and hints are asked. The answers are worked out in worker processes."""

from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

from tabletop_engines import Game, Match, bots


class Decision(NamedTuple):
    """All that the deciding seat knows, and a seed that nobody at the table can predict."""

    game: Game
    view: Any
    actions: tuple[Any, ...]
    seed: int

    @classmethod
    def at(cls, match: Match) -> "Decision":
        game, state = match.game, match.state
        secret = sha256(f"{state.chance.seed:x} {match.token}".encode()).digest()
        view = game.view(state, match.to_act)
        return cls(game, view, game.legal_actions(state), int.from_bytes(secret[:16]))

    def random(self) -> Any:
        return Random(self.seed).choice(self.actions)

    def fair(self) -> Any:
        return self.game.bot(self.view, self.actions, Random(self.seed))

    def strong(self) -> Any:
        return bots.strong(self.game)(self.view, self.actions, Random(self.seed))

    def hint(self) -> Any:
        return bots.hints(self.game, self.view, seed=self.seed)[0].action
