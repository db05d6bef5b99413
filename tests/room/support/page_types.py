"""Makes `web/page/told.d.ts` from both `shapes.py`: `python -m tests.room.support.page_types`."""

import json
import types
import typing
from pathlib import Path

import msgspec

from jotto_p2p.room.page import shapes as room_shapes
from jotto_p2p.web import shapes

PATH = Path(shapes.__file__).with_name("page") / "told.d.ts"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def declarations():
    structs = [shapes.Rules] + [
        each
        for module in (shapes, room_shapes)
        for each in vars(module).values()
        if getattr(each, "__module__", "") == module.__name__
        and each not in (shapes.Shape, shapes.Screen)
    ]
    heading = "// What the host sends. `python -m tests.room.support.page_types` makes this."
    screens = [each.__name__ for each in structs if issubclass(each, shapes.Screen)]
    state = f"type State = {' | '.join(screens)};"
    return "\n\n".join([heading, *map(_interface, structs), state]) + "\n"


def _interface(struct):
    config = struct.__struct_config__
    lines = [f"interface {struct.__name__} {{"]
    if config.tag:
        lines.append(f"  {config.tag_field}: {json.dumps(config.tag)};")
    for field in msgspec.structs.fields(struct):
        if config.omit_defaults:
            lines.append(f"  {field.encode_name}?: {_type(field.type).removesuffix(' | null')};")
        else:
            lines.append(f"  {field.encode_name}: {_type(field.type)};")
    return "\n".join([*lines, "}"])


def _type(hint):
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if hint is shapes.Screen:
        return "State"
    if origin is typing.Annotated:
        return _type(parts[1] if parts[0] is msgspec.Raw else parts[0])
    if origin is typing.Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(_type, parts))
    if origin is dict:
        return f"Record<string, {_type(parts[1])}>"
    if origin is list or (origin is tuple and parts[-1] is ...):
        item = _type(parts[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is tuple:
        return f"[{', '.join(map(_type, parts))}]"
    return _PLAIN.get(hint) or hint.__name__


if __name__ == "__main__":
    PATH.write_text(declarations(), "utf-8")
