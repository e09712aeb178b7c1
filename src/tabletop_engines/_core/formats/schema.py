"""The JSON Schema of one game."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..base.fields import hints
from ..codec import Codec
from ..codec.scalars import Schema, Shape, define, reference
from ..model.screens import Box, Note, Panel

_ONLY_IN_SCHEMA = ("options", "delta", "note", "panel")
_PLAIN: dict[Any, Schema] = {
    str: {"type": "string"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    tuple[Box, ...]: {"type": "array", "items": reference("Box")},
}


def schema(
    name: str, codec: Codec, kinds: Mapping[str, Shape], options: type, messages: Iterable[str]
) -> Schema:
    """Return a schema that defines each kind under its own name, capitalised, and `Options`."""
    definitions: Schema = {}
    for kind, shape in {**kinds, "options": codec.record(options)}.items():
        described = shape.schema(definitions)
        if described != reference(kind.capitalize()):
            define(definitions, kind.capitalize(), described)
    # A frame names its unions, so that generated types do too.
    definitions["Choice"]["properties"]["action"] = reference("Action")
    definitions["FrameEvent"]["properties"]["event"] = reference("Event")
    definitions["Preview"]["properties"]["events"]["items"] = reference("Event")
    codes = dict.fromkeys(key.split(".")[1] for key in messages if key.startswith("prompt."))
    prompt_code = define(definitions, "PromptCode", {"enum": list(codes)})
    for described in definitions.values():
        if {"prompt_code", "token"} <= described.get("properties", {}).keys():
            described["properties"]["prompt_code"] = prompt_code
    _define_delta(definitions)
    for drawn in (Note, Box, Panel):
        _define_plain(definitions, drawn)
    _loosen_options(definitions[options.__name__], codec, options)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": name,
        "anyOf": [reference(kind.capitalize()) for kind in (*kinds, *_ONLY_IN_SCHEMA)],
        "$defs": definitions,
    }


def _define_plain(definitions: Schema, cls: type) -> None:
    """A game's own records may hold neither fractions nor long text, so these have no shape."""
    fields = {name: dict(_PLAIN[hint]) for name, hint in hints(cls).items()}
    closed = {"required": list(fields), "additionalProperties": False}
    define(definitions, cls.__name__, {"type": "object", "properties": fields, **closed})


def _define_delta(definitions: Schema) -> None:
    """A delta is a frame less its views, with a patch on each event."""

    def without_view(name: str, description: str, **fields: Schema) -> Schema:
        whole = definitions[name]
        kept = {key: each for key, each in whole["properties"].items() if key != "view"}
        required = [key for key in dict.fromkeys([*whole["required"], *fields]) if key != "view"]
        changes = {"description": description, "properties": kept | fields, "required": required}
        return {**whole, **changes}

    def operation(op: str, **more: Schema) -> Schema:
        fields = {"op": {"const": op}, "path": {"type": "string"}, **more}
        closed = {"required": list(fields), "additionalProperties": False}
        return {"type": "object", "properties": fields, **closed}

    operations = [operation("add", value={}), operation("replace", value={})]
    change = define(definitions, "PatchOperation", {"oneOf": [*operations, operation("remove")]})
    about = "An event, with the RFC 6902 patch that it makes to the view."
    event = without_view("FrameEvent", about, patch={"type": "array", "items": change})
    events = {"type": "array", "items": define(definitions, "DeltaEvent", event)}
    about = "A frame for a screen that holds the view at `since`."
    define(definitions, "Delta", without_view("Frame", about, events=events))


def _loosen_options(described: Schema, codec: Codec, options: type) -> None:
    """Each option may be left out, and a record with a notation may be given as a string."""
    noted = [reference(cls.__name__) for cls in codec.records if hasattr(cls, "from_text")]

    def as_typed(part: Any) -> Any:
        if isinstance(part, list):
            return [as_typed(each) for each in part]
        if not isinstance(part, dict):
            return part
        if part in noted:
            return {"anyOf": [part, {"type": "string"}]}
        return {key: as_typed(each) for key, each in part.items()}

    described["required"] = []
    properties, shapes, defaults = described["properties"], codec.record(options).shapes, options()
    for name, shape in shapes.items():
        default = shape.encode(getattr(defaults, name))
        properties[name] = {**as_typed(properties[name]), "default": default}
