"""One game's values as JSON and TOML, and the checks that let them in."""

import tomllib
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic, TypeVar

from .codec import Codec
from .codec.scalars import Schema, Shape
from .engine import A, E, Engine, S, V
from .errors import MISFITS, FormatError, SetupError, misfit, quote, require, suggest, under
from .files import read_shipped
from .frame import Frame
from .memo import per_set
from .records import replace
from .redaction import redacted_field
from .refusals import SHARED_REFUSALS
from .score import check_result

T = TypeVar("T")


class Formats(Generic[S, A, E, V]):
    """The boundary between one game's trusted values and everything else."""

    def __init__(self, engine: Engine[S, A, E, V]) -> None:
        self._engine = engine
        variables: dict[Any, Any] = {
            A: engine.action_types,  # type: ignore[misc]
            E: engine.event_types,  # type: ignore[misc]
            V: engine.view_type,  # type: ignore[misc]
        }
        self.codec = Codec(variables)
        self._shared = per_set(self._checked_components)
        self._well_typed: object = None

    @cached_property
    def kinds(self) -> dict[str, Shape]:
        """The shapes that `from_json` knows by name."""
        engine = self._engine
        types = {
            "state": engine.state_type,
            "view": engine.view_type,
            "action": engine.action_types,
            "event": engine.event_types,
            "refusal": reduce(or_, SHARED_REFUSALS, engine.refusal_types),
            "frame": Frame,
            "components": engine.components_type,
        }
        return {kind: self.codec.shape(hint) for kind, hint in types.items()}

    @cached_property
    def shipped_components(self) -> object:
        """The component set that comes with the game."""
        text = read_shipped(self._engine.folder, "components.toml")
        return self.read_components(tomllib.loads(text))

    def read_components(self, table: object) -> object:
        """Return the checked component set that a person has typed."""
        components = self.codec.record(self._engine.components_type).read(table)
        return self.admit(components, decoded=True)

    def admit(self, components: object, *, decoded: bool = False) -> object:
        """Check a component set once, and return the one copy that equal sets share."""
        if components is not self._well_typed:
            if not decoded:
                self.codec.record(self._engine.components_type).encode(components)
            self._well_typed = components = self._shared(components)
        return components

    def _checked_components(self, components: object) -> object:
        try:
            self._engine.check_components(components)
        except MISFITS as error:
            raise misfit(error, "these components do not fit together") from None
        return components

    def with_shared_components(self, table: T, *, decoded: bool = False) -> T:
        """Check the components of a state or view, and swap in the shared copy."""
        holder: Any = table
        try:
            components = self.admit(holder.components, decoded=decoded)
        except FormatError as error:
            raise under(error, "components") from None
        return table if components is holder.components else replace(holder, components=components)

    def check_types(self, table: object, cls: type) -> None:
        """Check a state or view that Python code may have put together."""
        self.codec.record(cls).encode(table, skip="components")
        self.with_shared_components(table)

    def check_state(self, state: S, before: S | None = None, *, between_steps: bool = True) -> None:
        """Check that a well-typed state, perhaps folded from a checked one, is coherent."""
        over = state.result is not None
        try:
            self._engine.check_pieces(state, before)
            if state.result is not None:
                check_result(state.result, len(state.seats))
            if between_steps:
                to_act = state.to_act
                require(over == (to_act is None), "to_act", "a seat acts until there is a result")
                require(to_act is None or to_act < state.players, "to_act", "no such player")
                self._engine.check_flow(state)
        except MISFITS as error:
            raise misfit(error, "the state is not coherent") from None

    def check_playable(self, state: S) -> None:
        """Check a state in full, and that play can go on from it unless it is over."""
        self.check_types(state, self._engine.state_type)
        self.check_state(state)
        if state.to_act is not None and not self._engine.legal_actions(state):
            raise FormatError("the game is not over, yet the deciding seat has no legal action")

    def blame(self, state: S) -> None:
        """Explain a rule's crash if the state is at fault. If it is not, the rule has a bug."""
        try:
            self.check_types(state, self._engine.state_type)
            self.check_state(state)
        except FormatError as error:
            reason = f"the state is incoherent, or is from the middle of a step ({error})"
            raise FormatError(reason) from None

    def is_action(self, action: object) -> bool:
        """Say whether a value is a well-typed action."""
        try:
            self.kinds["action"].encode(action)
        except FormatError:
            return False
        return True

    def fold(self, state: S, event: E) -> S:
        """Fold a well-typed event that the rules did not just produce."""
        if (hidden := redacted_field(event)) is not None:
            raise FormatError("a redacted event cannot be applied", field=hidden)
        if state.result is not None:
            raise FormatError("no event follows the end of the game")
        try:
            return self._engine.folds.by_type[type(event)](state, event)
        except MISFITS as error:
            raise misfit(error, f"{event.code} does not fit the state") from None

    def encode(self, value: object) -> dict[str, Any]:
        """Return any record of this game as JSON data."""
        cls: type = type(value)
        if cls in self._record_types:
            data: dict[str, Any] = self.codec.record(cls).encode(value)
            return data
        raise FormatError(f"{quote(value)} has no JSON form in {self._engine.title}")

    @cached_property
    def _record_types(self) -> frozenset[type]:
        assert self.kinds  # Working them out meets every record of the game.
        return frozenset(self.codec.records)

    def decode(self, kind: str, data: object) -> Any:
        """Return the checked value of a kind."""
        if not isinstance(kind, str) or kind not in self.kinds:
            raise SetupError(f"unknown kind {quote(kind)}; {suggest(str(kind), self.kinds)}")
        value = self.kinds[kind].decode(data)
        if kind == "components":
            return self.admit(value, decoded=True)
        if kind in ("state", "view"):
            value = self.with_shared_components(value, decoded=True)
        if kind == "state":
            self.check_state(value)
        return value

    def schema(self) -> Schema:
        """Return the JSON Schema of every kind, and of the options."""
        definitions: Schema = {}
        unions = ("action", "event", "refusal")
        for kind, shape in self.kinds.items():
            described = shape.schema(definitions)
            if kind in unions:
                definitions[kind.capitalize()] = described
        # A frame names its unions, so that generated types do too.
        definitions["Choice"]["properties"]["action"] = {"$ref": "#/$defs/Action"}
        definitions["FrameEvent"]["properties"]["event"] = {"$ref": "#/$defs/Event"}
        options = self.codec.record(self._engine.options_type)
        options.schema(definitions)
        definitions["Options"]["required"] = []
        defaults = options.encode(self._engine.options_type())
        properties = definitions["Options"]["properties"]
        for name, default in defaults.items():
            properties[name] = {**self._as_typed(properties[name]), "default": default}
        names = [kind.capitalize() for kind in (*self.kinds, "options")]
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": self._engine.name,
            "anyOf": [{"$ref": f"#/$defs/{name}"} for name in names],
            "$defs": definitions,
        }

    def _as_typed(self, schema: Any) -> Any:
        """Widen an option's schema: a record with a notation may be given as a string."""
        if isinstance(schema, list):
            return [self._as_typed(part) for part in schema]
        if not isinstance(schema, dict):
            return schema
        noted = [cls for cls in self.codec.records if hasattr(cls, "from_text")]
        if any(schema.get("$ref") == f"#/$defs/{cls.__name__}" for cls in noted):
            return {"anyOf": [schema, {"type": "string"}]}
        return {key: self._as_typed(part) for key, part in schema.items()}
