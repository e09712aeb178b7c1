"""Holding JSON to a game's schema, in the few words of JSON Schema that ours use."""

import re
from typing import Any

_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (type(None),),
}


def conforms(data: Any, schema: dict[str, Any], definitions: dict[str, Any]) -> bool:
    """Say whether JSON data is what a schema describes."""
    if "$ref" in schema:
        return conforms(data, definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return any(conforms(data, member, definitions) for member in members)
    if "type" in schema and type(data) not in _TYPES[schema["type"]]:
        return False
    if data not in schema.get("enum", [schema.get("const", data)]):
        return False
    if "properties" in schema:
        fields = schema["properties"]
        has_its_keys = set(schema["required"]) <= data.keys() <= fields.keys()
        return has_its_keys and all(conforms(data[key], fields[key], definitions) for key in data)
    if "items" in schema:
        fits = schema.get("minItems", 0) <= len(data) <= schema.get("maxItems", len(data))
        return fits and all(conforms(item, schema["items"], definitions) for item in data)
    if "minimum" in schema:
        return bool(schema["minimum"] <= data <= schema["maximum"])
    if "maxLength" in schema:
        return bool(len(data) <= schema["maxLength"])
    return "pattern" not in schema or bool(re.search(schema["pattern"], data))
