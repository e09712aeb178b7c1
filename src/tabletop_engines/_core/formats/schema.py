"""The JSON Schema of one game."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ..codec import Codec
from ..codec.scalars import Definitions, Schema, Shape, define, reference
from .protocol import PARAMS, Accepted, Judgement, StoryFile, SyncExtras
from .story_lines import StoryForfeit, StoryHeader, StoryStep

_ONLY_IN_SCHEMA = ("Options", "Delta", "StoryLine", "Methods")
_YIELDING = {"Hint", "Status", "Variant", "Section", "MenuEntry", "Agenda", "Sync", "Methods"}
_YIELDING |= {"Accepted", "Params", "TakeBack", "ScoreRow", "SeatClock", "StoryEvent", "StoryStep"}
"""Names that a game's own type may have too. The core's is then `CoreHint` and so on."""
_OWN = "~"


def schema(
    name: str, codec: Codec, kinds: Mapping[str, Shape], options: type, messages: Iterable[str]
) -> Schema:
    """Return a schema that defines each kind under its own name, capitalised, and `Options`."""
    ours = __name__.rpartition(".formats")[0]
    alike = [cls for cls in (*codec.records, *codec.enums) if cls.__name__ in _YIELDING]
    clashes = [cls for cls in alike if not (cls in codec.suffixes or ours in cls.__module__)]
    definitions = Definitions({**codec.suffixes, **dict.fromkeys(clashes, _OWN)})
    for kind, shape in {**kinds, "options": codec.record(options)}.items():
        described = shape.schema(definitions)
        if described != reference(kind.capitalize()):
            define(definitions, kind.capitalize(), described)
    codes = dict.fromkeys(key.split(".")[1] for key in messages if key.startswith("prompt."))
    prompt_code = define(definitions, "PromptCode", {"enum": list(codes)})
    _retype(definitions, "Frame", "prompt_code", prompt_code)
    # Records name their unions, so that generated types do too.
    for holder in ("Choice", "Hint"):
        _retype(definitions, holder, "action", reference("Action"))
    _retype(definitions, "FrameEvent", "event", reference("Event"))
    definitions["Preview"]["properties"]["events"]["items"] = reference("Event")
    _define_delta(definitions)
    _define_story(definitions, codec)
    _define_methods(definitions, codec)
    _loosen_options(definitions[options.__name__], codec, options)
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": name,
        "anyOf": [reference(kind) for kind in (*map(str.capitalize, kinds), *_ONLY_IN_SCHEMA)],
        "$defs": dict(definitions),
    }
    for cls in clashes:
        whole = _renamed(whole, cls.__name__, f"Core{cls.__name__}")
        whole = _renamed(whole, cls.__name__ + _OWN, cls.__name__)
    return whole


def _renamed(whole: Schema, old: str, new: str) -> Schema:
    renamed: Schema = json.loads(json.dumps(whole).replace(f'$defs/{old}"', f'$defs/{new}"'))
    renamed["$defs"][new] = renamed["$defs"].pop(old)
    return renamed


def _retype(definitions: Definitions, name: str, field: str, described: Schema) -> None:
    properties = definitions[name]["properties"]
    properties[field] = {**described, "description": properties[field]["description"]}


def _object(**fields: Schema) -> Schema:
    closed = {"required": list(fields), "additionalProperties": False}
    return {"type": "object", "properties": fields, **closed}


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _define_story(definitions: Definitions, codec: Codec) -> None:
    lines = [
        codec.record(line).schema(definitions) for line in (StoryHeader, StoryStep, StoryForfeit)
    ]
    for holder in ("StoryEvent", "StoryForfeit"):
        _retype(definitions, holder, "patch", _list_of(reference("PatchOperation")))
    _retype(definitions, "StoryEvent", "event", reference("Event"))
    _retype(definitions, "StoryStep", "action", reference("Action"))
    define(definitions, "StoryLine", {"description": "A line of a story's file.", "anyOf": lines})


def _define_methods(definitions: Definitions, codec: Codec) -> None:
    """`Methods` has the `params` and the `result` of each of a host's methods, by its name."""
    params = {cls: codec.record(cls).schema(definitions) for cls in dict.fromkeys(PARAMS.values())}
    either = {"anyOf": [reference("Action"), {"type": "string"}]}
    for cls in params:
        if "action" in definitions[cls.__name__]["properties"]:
            _retype(definitions, cls.__name__, "action", either)
    definitions["PreviewParams"]["properties"]["after"]["items"] = either
    codec.record(SyncExtras).schema(definitions)
    extras, syncs = definitions.pop("SyncExtras"), []
    for base in ("Frame", "Delta"):
        whole = definitions[base]
        more = {"required": whole["required"] + extras["required"]}
        more["properties"] = whole["properties"] | extras["properties"]
        syncs.append(define(definitions, f"Sync{base}", {**whole, **more}))
    refused = _object(
        refusal={**reference("Refusal"), "description": "The rule in the way."},
        message={"type": "string", "description": "Its wording."},
    )
    accepted = codec.record(Accepted).schema(definitions)
    results = {
        "sync": define(definitions, "Sync", {"anyOf": syncs}),
        **dict.fromkeys(("move", "undo", "resign"), accepted),
        "preview": reference("Preview"),
        "hint": _list_of(reference("Hint")),
        "review": {"anyOf": [codec.record(Judgement).schema(definitions), {"type": "null"}]},
        "explain": reference("Note"),
        "why_not": {"anyOf": [refused, {"type": "null"}]},
        "panels": _list_of(reference("Panel")),
        "story": codec.record(StoryFile).schema(definitions),
    }
    methods = {name: _object(params=params[PARAMS[name]], result=results[name]) for name in PARAMS}
    define(definitions, "Methods", _object(**methods))


def _define_delta(definitions: Definitions) -> None:
    """A delta is a frame less its views, with a patch on each event."""

    def without_view(name: str, description: str, **fields: Schema) -> Schema:
        whole = definitions[name]
        kept = {key: each for key, each in whole["properties"].items() if key != "view"}
        required = [key for key in dict.fromkeys([*whole["required"], *fields]) if key != "view"]
        changes = {"description": description, "properties": kept | fields, "required": required}
        return {**whole, **changes}

    def operation(op: str, **more: Schema) -> Schema:
        return _object(op={"const": op}, path={"type": "string"}, **more)

    operations = [operation("add", value={}), operation("replace", value={})]
    change = define(definitions, "PatchOperation", {"oneOf": [*operations, operation("remove")]})
    about = "An event, with the RFC 6902 patch that it makes to the view."
    event = without_view("FrameEvent", about, patch={**_list_of(change), "description": about})
    events = _list_of(define(definitions, "DeltaEvent", event))
    events["description"] = "What has happened since then."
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
        if (named := {"$ref": part.get("$ref")}) in noted:
            return {"anyOf": [named, {"type": "string"}]}
        return {key: as_typed(each) for key, each in part.items()}

    described["required"] = []
    properties, shapes, defaults = described["properties"], codec.record(options).shapes, options()
    for name, shape in shapes.items():
        default = shape.encode(getattr(defaults, name))
        properties[name] = {**as_typed(properties[name]), "default": default}
