"""What may be asked of a new table, and dealing it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pydantic import BaseModel

from tabletop_engines import (
    GAME_NAMES,
    Clock,
    Game,
    Host,
    Match,
    SetupError,
    TabletopError,
    Wording,
    get_game,
)

from .seating import Kind, Seating
from .store import Links
from .tables import Tables


class Player(BaseModel):
    """A seat. Its `kind` overrides `bot`. A `free` one gets no key until someone takes it."""

    name: str = ""
    bot: bool = False
    kind: Kind | None = None
    free: bool = False
    host: bool = False


class Limits(BaseModel, extra="forbid"):
    """The seconds of a `Clock`."""

    move: float | None = None
    total: float | None = None


class NewTable(BaseModel):
    """What to deal. `components` is the text of an owner's file."""

    game: str
    variant: str = "standard"
    lang: str = "en"
    players: list[Player]
    options: dict[str, Any] = {}
    components: str | None = None
    undo: Literal["fair", "free", "none"] = "fair"
    clock: Limits | None = None


async def game_named(tables: Tables, name: str) -> Game:
    # A request may give any name, and must not get a queue for each.
    queue = "import", name if name in GAME_NAMES else None
    return await tables.jobs.in_thread(queue, lambda: get_game(name))


async def deal(
    tables: Tables, new: NewTable, seating: Seating, seats: list[int]
) -> tuple[Links, list[str]]:
    """Store a new table, and return the keys of these seats, and every seat's name."""
    game = await game_named(tables, new.game)

    def dealt() -> tuple[str, str, list[str]]:
        # Whoever chose the seed would know every secret.
        if taken := new.options.keys() & {"seed", "players", "variant", "components"}:
            raise SetupError(f"{min(taken)} is no option of a table")
        options = {**next(x for x in game.variants if x.name == new.variant).options, **new.options}
        if new.components is not None:
            options["components"] = _components(game, new.components)
        state = game.new_game(players=len(new.players), seed=tables.settings.seed, **options)
        match = Match.start(game, state, meta=seating.meta)
        clock = Clock(move=new.clock.move, total=new.clock.total) if new.clock else None
        host = Host(match, undo=new.undo, clock=clock).tick(0)
        return match.dumps(), host.dumps(), names_at(match, seating)

    log, host, names = await tables.jobs.in_thread(("deal", game.name), dealt)
    return await tables.create(log, host, seating, seats), names


def _components(game: Any, text: str) -> object:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "components.toml")).write_bytes(text.encode(errors="replace"))
        try:
            return game.load_components(path)
        except TabletopError as error:
            raise SetupError(str(error).replace(str(path), path.name)) from None


def names_at(match: Match, seating: Seating) -> list[str]:
    view, wording = match.game.view(match.state, None), Wording(seating.lang, seating.names)
    return [match.game.seat_name(n, view, wording=wording) for n in range(len(seating.seats))]
