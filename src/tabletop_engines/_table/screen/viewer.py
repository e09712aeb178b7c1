"""Someone at a table."""

from typing import Any, NamedTuple

from tabletop_engines import Game, Match, Wording

from ..table import Table


class Viewer(NamedTuple):
    """A seat, or a spectator, and the wording that they read."""

    table: Table
    seat: int | None
    wording: Wording

    @property
    def game(self) -> Game:
        return self.table.match.game

    def view(self) -> Any:
        return self.game.view(self.table.match.state, self.seat)

    def say(self, item: object) -> str:
        return self.game.describe(item, self.view(), wording=self.wording)

    def seats(self, match: Match) -> list[dict[str, Any]]:
        """List the seats of the score. One beyond the players is the game's own automaton."""
        view, kinds = match.game.view(match.state, self.seat), self.table.seating.kinds
        left = {forfeit.seat for forfeit in match.forfeits}
        return [
            {
                "name": match.game.seat_name(seat, view, wording=self.wording),
                "kind": kinds[seat] if seat < len(kinds) else "automaton",
                "left": seat in left,
            }
            for seat in range(len(view.seats))
        ]
