"""Who sits at a table, and how it was set up."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, Self

from tabletop_engines import Game, Host, Match, Wording, bots

Kind = Literal["human", "random", "bot", "strong"]
# The terminal's logs may name a noisy bot too. No other word gives a seat to a bot.
_BOTS: Mapping[str, Kind] = {"random": "random", "bot": "bot", "noisy": "bot", "strong": "strong"}
_KEY_BYTES = 16
_LONGEST_NAME = 40
_FAIR_EFFORT = 0.1


def new_key() -> str:
    return secrets.token_urlsafe(_KEY_BYTES)


@dataclass(frozen=True)
class Seating:
    """A table's stored settings.

    Attributes:
        seats: The kind of player in each.
        unverified_step: For an uploaded log, the first step that the rules did not give.
        host: The seat that may delete the table, and hand others to a bot.
        together: The seats that share the host's device.
        handed: The people for whom a bot plays until they come back.
        setup: What was asked of `POST /tables`, for a rematch.
        rematch: For each key, the same person's at the next table.
    """

    lang: str
    names: Sequence[str]
    seats: Sequence[Kind]
    unverified_step: int | None = None
    host: int | None = None
    together: Sequence[int] = ()
    handed: Sequence[int] = ()
    setup: Mapping[str, Any] | None = None
    rematch: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, lang: str, names: Sequence[str], kinds: Sequence[Kind]) -> Self:
        """Raise `SetupError` for a language or a name that cannot be used."""
        seating = cls(Wording(lang).lang, [""] * len(names), kinds)
        for seat, name in enumerate(names):
            seating = seating.named(seat, name)
        return seating

    @classmethod
    def from_log(cls, match: Match, lang: str) -> Self:
        """Read a log's `meta`. Another program may keep anything there, under the same keys."""
        seats = range(match.game.players(match.state))
        names, kinds = (_texts(match.meta.get(key), seats) for key in ("names", "seats"))
        return cls.of(lang, names, [_BOTS.get(kind, "human") for kind in kinds])

    @classmethod
    def from_row(cls, text: str) -> Self:
        """Read stored settings. Those of 0.1.0 list the `bots`, and have no `seats`."""
        stored = json.loads(text)
        listed = stored.pop("bots", ())
        kinds = ["bot" if seat in listed else "human" for seat in range(len(stored["names"]))]
        return cls(**{"seats": kinds, **stored})

    def row(self) -> str:
        return json.dumps(asdict(self))

    def named(self, seat: int, name: str) -> Self:
        """Name a seat. A name that another has gets the seat's number, to tell them apart."""
        (name,), names = Wording(names=[name]).names, list(self.names)
        names[seat] = ""
        while name and name.casefold() in map(str.casefold, names):
            name = f"{name[: _LONGEST_NAME - len(number := f' ({seat + 1})')]}{number}"
            if len(name) == _LONGEST_NAME and name.casefold() in map(str.casefold, names):
                name = ""
        names[seat] = name
        return replace(self, names=names)

    @property
    def meta(self) -> dict[str, Any]:
        return {"names": list(self.names), "seats": list(self.seats)}

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == "human"]

    def kind(self, seat: int) -> Kind:
        return "bot" if seat in self.handed else self.seats[seat]

    def resume(self, host: str, match: Match) -> Host:
        """Resume a stored host, with this seating's bots and names."""
        seated = [_bot(match.game, self.kind(seat)) for seat in range(len(self.seats))]
        return Host.loads(host, match, bots=seated, names=self.names)


def _bot(game: Game, kind: Kind) -> bots.Bot[Any, Any] | None:
    """Return a seat's bot. The fair one of a game that has none of its own searches a little."""
    if kind == "bot":
        return bots.strong(game, effort=_FAIR_EFFORT) if game.bot is bots.random_bot else game.bot
    return {"human": None, "random": bots.random_bot, "strong": bots.strong(game)}[kind]


def _texts(value: object, seats: range) -> list[str]:
    given = dict(enumerate(value)) if isinstance(value, list) else {}
    return [text if isinstance(text := given.get(seat), str) else "" for seat in seats]
