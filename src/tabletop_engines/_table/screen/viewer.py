"""Someone at a table. The methods run a game's code, so they are called within a job."""

from typing import Any, NamedTuple

from tabletop_engines import Game, Match, Wording

from ..table import Table


def view_of(match: Match, seat: int | None) -> Any:
    """Return the frame's view, which knows of forfeits, as the game's own does not."""
    return match.frame(seat, last=0).view


class Viewer(NamedTuple):
    """A seat, or a spectator, and the wording that they read."""

    table: Table
    seat: int | None
    wording: Wording

    @property
    def game(self) -> Game:
        return self.table.match.game

    def view(self, match: Match) -> Any:
        return view_of(match, self.seat)

    def say(self, item: object, view: Any) -> str:
        return self.game.describe(item, view, wording=self.wording)

    def seats(self, match: Match, view: Any) -> list[dict[str, Any]]:
        """List the seats of the score. One beyond the players is the game's own automaton."""
        kinds, left = self.table.seating.kinds, {forfeit.seat for forfeit in match.forfeits}
        return [
            {
                "name": match.game.seat_name(seat, view, wording=self.wording),
                "kind": kinds[seat] if seat < len(kinds) else "automaton",
                "left": seat in left,
            }
            for seat in range(len(view.seats))
        ]

    def warnings(self) -> dict[str, Any]:
        """What every screen of this table must warn of."""
        return {"unverified_step": self.table.seating.unverified_step, "stuck": self.table.stuck}
