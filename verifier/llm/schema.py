"""A reply's schema in the two forms that a request carries, and the reading of a reply against it."""

import json
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from verifier.contracts.base import explain

T = TypeVar("T", bound=BaseModel)
Schema = dict[str, Any]


def outline(model: type[BaseModel]) -> str:
    """The shape in TypeScript's notation, at a fraction of the tokens of JSON Schema."""
    return _outline(_inlined(model))


def strict_schema(model: type[BaseModel]) -> Schema:
    """The subset of JSON Schema that every server enforces: no references or bounds, all fields required."""
    return _strict(_inlined(model))


def read_reply(text: str, model: type[T]) -> T:
    """Raises ValueError with what the model should mend."""
    answer = text.rpartition("</think>")[2]
    start, end = answer.find("{"), answer.rfind("}")
    if not 0 <= start < end:
        raise ValueError("it holds no JSON object")
    try:
        return model.model_validate_json(answer[start : end + 1])
    except ValidationError as error:
        raise ValueError(explain(error)) from None


def _inlined(model: type[BaseModel]) -> Schema:
    root = model.model_json_schema()

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(item) for item in node]
        if not isinstance(node, dict):
            return node
        own = {key: inline(value) for key, value in node.items() if key not in ("$ref", "$defs")}
        if "$ref" not in node:
            return own
        target = root["$defs"][node["$ref"].rpartition("/")[2]]
        # A class's docstring is for programmers; only a field's description is for the model.
        return inline({key: value for key, value in target.items() if key != "description"}) | own

    schema: Schema = inline(root)
    return schema


def _choices(node: Schema) -> list[Any]:
    return [node["const"]] if "const" in node else list(node.get("enum", []))


def _outline(node: Schema) -> str:
    if choices := _choices(node):
        return "|".join(json.dumps(choice) for choice in choices)
    if "anyOf" in node:
        return "|".join(map(_outline, node["anyOf"]))
    if "properties" in node:
        required = node.get("required", [])
        fields = (
            f"{name}{'' if name in required else '?'}: {_outline(field)}"
            + (f" /* {field['description']} */" if "description" in field else "")
            for name, field in node["properties"].items()
        )
        return "{" + ", ".join(fields) + "}"
    if "items" in node:
        return f"Array<{_outline(node['items'])}>"
    if "minimum" in node and "maximum" in node:
        return f"{node['type']} {node['minimum']}..{node['maximum']}"
    return str(node.get("type", "any"))


def _strict(node: Schema) -> Schema:
    if "anyOf" in node:
        return {"anyOf": [_strict(option) for option in node["anyOf"]]}
    if "properties" in node:
        fields = {name: _strict(field) for name, field in node["properties"].items()}
        return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    if "items" in node:
        return {"type": "array", "items": _strict(node["items"])}
    if node.get("type") in (None, "object", "array"):
        raise TypeError("a reply's schema may hold models, lists, literals and scalars, but no dict, tuple or Any")
    choices = _choices(node)
    return {"type": node["type"], "enum": choices} if choices else {"type": node["type"]}
