"""One game's values as JSON, each under the name of its kind."""

import tomllib
from functools import cached_property
from typing import Any, Generic

from ..base.copying import replace
from ..base.errors import FormatError, SetupError, quote, suggest
from ..base.shipped import read_shipped
from ..codec import Codec
from ..codec.scalars import Shape
from ..model.frames import Frame
from ..model.protocols import A, E, S, V
from ..model.screens import Hint, Note, Panel, Preview, Status
from ..model.variant import Variant
from ..rules.rules import Rules
from ..rules.validation import Validator


class Formats(Generic[S, A, E, V]):
    """The boundary between one game's trusted values and plain data."""

    def __init__(self, rules: Rules[S, A, E, V], codec: Codec, validator: Validator[S, E]) -> None:
        self._rules = rules
        self._codec = codec
        self._validator = validator

    @cached_property
    def kinds(self) -> dict[str, Shape]:
        """The shapes that `from_json` knows by name."""
        rules, codec = self._rules, self._codec
        assert rules.secrets is not None
        kinds = {
            "state": codec.record(rules.state),
            "view": codec.record(rules.secrets.view_type),
            "action": codec.union("Action"),
            "event": codec.union("Event"),
            "refusal": codec.union("Refusal"),
            "frame": codec.record(Frame),
            "preview": codec.record(Preview),
            "hint": codec.record(Hint),
            "status": codec.record(Status),
            "note": codec.record(Note),
            "panel": codec.record(Panel),
            "variant": codec.record(Variant),
        }
        if rules.components:
            kinds["components"] = codec.record(rules.components.type)
        return kinds

    @cached_property
    def shipped_components(self) -> object:
        """The component set that comes with the game, if it has one."""
        if self._rules.components is None:
            return None
        text = read_shipped(self._rules.components.package, "components.toml")
        return self.read_components(tomllib.loads(text))

    def read_components(self, table: object) -> object:
        """Return the checked component set that a person has typed."""
        if self._rules.components is None:
            raise SetupError(f"{self._rules.title} has no components to replace")
        components = self._codec.record(self._rules.components.type).read(table)
        return self._validator.admit(components, decoded=True)

    def encode(self, value: object) -> dict[str, Any]:
        """Return any record of this game as JSON data."""
        cls: type = type(value)
        if cls not in self._record_types:
            raise FormatError(f"{quote(value)} has no JSON form in {self._rules.title}")
        if isinstance(value, Variant):  # Its options may be the game's own values.
            assert self._rules.options is not None
            shape = self._codec.record(self._rules.options)
            every = shape.encode(shape.read(dict(value.options)))
            value = replace(value, options={k: every[k] for k in value.options if k in every})
        data: dict[str, Any] = self._codec.record(cls).encode(value)
        return data

    def knows(self, cls: type) -> bool:
        """Say whether a class is one of this game's records or enums."""
        return cls in self._record_types or cls in self._codec.enums

    @cached_property
    def _record_types(self) -> frozenset[type]:
        assert self.kinds  # Working them out meets every record of the game.
        return frozenset(self._codec.records)

    def decode(self, kind: str, data: object) -> Any:
        """Return the checked value of a kind."""
        if not isinstance(kind, str) or kind not in self.kinds:
            raise SetupError(f"unknown kind {quote(kind)}; {suggest(str(kind), self.kinds)}")
        value = self.kinds[kind].decode(data)
        if kind == "components":
            return self._validator.admit(value, decoded=True)
        if kind in ("state", "view"):
            value = self._validator.with_shared_components(value, decoded=True)
        if kind == "state":
            self._validator.check_state(value)
        return value
