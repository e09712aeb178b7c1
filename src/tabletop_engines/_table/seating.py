"""Who sits at a table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tabletop_engines import Match, Wording

Kind = Literal["human", "random", "bot", "strong"]
# The terminal's logs may name a noisy bot too. No other word gives a seat to a bot.
_BOTS: Mapping[str, Kind] = {"random": "random", "bot": "bot", "noisy": "bot", "strong": "strong"}


@dataclass(frozen=True)
class Seating:
    """The table's language, and each seat's name and kind of player.

    For an uploaded log, `unverified_step` is the first step that the rules did not give.
    """

    lang: str
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]
    unverified_step: int | None = None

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
        return cls.of(lang, names, [_BOTS.get(kind, "human") for kind in kinds])

    @classmethod
    def from_row(cls, text: str) -> "Seating":
        """Read stored settings. Those of 0.1.0 list the `bots`, and have no `seats`."""
        stored = json.loads(text)
        names = stored["names"]
        kinds = stored.get("seats") or [
            "bot" if seat in stored["bots"] else "human" for seat in range(len(names))
        ]
        return cls(stored["lang"], tuple(names), tuple(kinds), stored.get("unverified_step"))

    def row(self) -> str:
        return json.dumps({"lang": self.lang, **self.meta, "unverified_step": self.unverified_step})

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
