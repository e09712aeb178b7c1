"""Who sits at a table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tabletop_engines import Match, Wording

Kind = Literal["human", "random", "bot", "strong"]
_KINDS: Mapping[str, Kind] = {"human": "human", "random": "random", "strong": "strong"}


@dataclass(frozen=True)
class Seating:
    """The table's language, and each seat's name and kind of player."""

    lang: str
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]

    @classmethod
    def of(cls, lang: str, names: Sequence[str], kinds: Sequence[Kind]) -> "Seating":
        """Raise `SetupError` for a language or a name that cannot be used."""
        wording = Wording(lang, names)
        return cls(wording.lang, wording.names, tuple(kinds))

    @classmethod
    def from_log(cls, match: Match, lang: str) -> "Seating":
        """Read a log's `meta`. Another program may keep anything there, under the same keys."""
        seats = range(match.game.players(match.state))
        names, kinds = (_texts(match.meta.get(key), seats) for key in ("names", "seats"))
        return cls.of(lang, names, [_KINDS.get(kind or "human", "bot") for kind in kinds])

    @classmethod
    def from_row(cls, text: str) -> "Seating":
        """Read stored settings. Those of 0.1.0 list the `bots`, and have no `seats`."""
        stored = json.loads(text)
        names = stored["names"]
        kinds = ["bot" if seat in stored["bots"] else "human" for seat in range(len(names))]
        return cls(stored["lang"], tuple(names), tuple(stored.get("seats", kinds)))

    def row(self) -> str:
        bots = [seat for seat, kind in enumerate(self.kinds) if kind != "human"]
        return json.dumps({"lang": self.lang, "bots": bots, **self.meta})

    @property
    def meta(self) -> dict[str, Any]:
        return {"names": list(self.names), "seats": list(self.kinds)}

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.kinds) if kind == "human"]

    def wording(self, lang: str | None = None) -> Wording:
        return Wording(lang or self.lang, self.names)


def _texts(value: object, seats: range) -> list[str]:
    given = dict(enumerate(value)) if isinstance(value, list) else {}
    return [text if isinstance(text := given.get(seat), str) else "" for seat in seats]
