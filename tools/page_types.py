"""Writes the page's TypeScript types from Python's."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from passado.calls.following import Follow
from passado.match.refusals import Refusal
from passado.match.scenes.views import SceneView
from passado.match.views import Snapshot
from passado.server.routes.page import CALLS

Schema = dict[str, Any]

TARGET = Path(__file__).parents[1] / "page/client/protocol.d.ts"
HEADER = "// Generated from the Python types by `make types`. Do not edit."
WIDTH = 110
PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def type_of(schema: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            return str(reference.rpartition("/")[2])
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": options}:
            return " | ".join(map(type_of, options))
        case {"prefixItems": items}:
            return f"[{', '.join(map(type_of, items))}]"
        case {"items": item}:
            return f"({inner})[]" if " | " in (inner := type_of(item)) else f"{inner}[]"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {type_of(value)}>"
        case {"additionalProperties": True}:
            return "Json"
    return PLAIN[schema["type"]]


def members(schema: Schema, required: Collection[str]) -> list[str]:
    fields = schema["properties"].items()
    return [f"{name}{'' if name in required else '?'}: {type_of(field)}" for name, field in fields]


def request_members(schema: Schema) -> list[str]:
    schema["properties"].pop("call", None)
    return members(schema, schema.get("required", ()))


def interface(name: str, lines: list[str]) -> str:
    short = f"interface {name} {{ {'; '.join(lines)} }}"
    long = "\n".join([f"interface {name} {{", *(f"  {line};" for line in lines), "}"])
    return short if len(short) <= WIDTH else long


def declarations() -> str:
    calls = {request.model_fields["call"].default: request for request in CALLS.replies}
    sent = {name: CALLS.replies[request] for name, request in calls.items()}
    sent |= {pushed.__name__: pushed for pushed in (Snapshot, SceneView, Refusal)}
    replies, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(shape)) for name, shape in sent.items()]
    )
    table = [
        f'"{name}": Call<{{{"; ".join(request_members(request.model_json_schema()))}}}, '
        f"{type_of(replies[name, 'serialization'])}>"
        for name, request in sorted(calls.items())
    ]
    lines = [
        HEADER,
        "interface Call<Fields, Reply> { fields: Fields; reply: Reply }",
        interface("Calls", table),
        interface("Follow", request_members(Follow.model_json_schema())),
        # A reply has every field, also those with a default.
        *(interface(name, members(each, each["properties"])) for name, each in shared["$defs"].items()),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
