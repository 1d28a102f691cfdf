"""Checks of calls and values against the Bot API's published description."""

import re

from bot.sandbox.api.calls import UploadedFile

PRIMITIVES = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
    "InputFile": (UploadedFile,),
}
# The description gives the tag of a union's member only in prose.
TAG = re.compile(r'(?:must be (\w+)|always "(\w+)")$')


def problems(call, api):
    """What is wrong with a recorded call; nothing if it follows the description."""
    if call.method not in api["methods"]:
        return [f"{call.method}: unknown method"]
    return _object_problems(call.params, api["methods"][call.method], api, call.method)


def value_problems(value, types, api, path="value"):
    """What keeps a value from being one of the named types, judged by the type it comes nearest to."""
    return min((_type_problems(value, name, api, path) for name in types), key=len)


def _type_problems(value, name, api, path):
    mismatch = [f"{path}: expected {name}, got {value!r}"]
    if name in PRIMITIVES:
        return [] if type(value) in PRIMITIVES[name] else mismatch
    if name.startswith("Array of "):
        if not isinstance(value, list):
            return mismatch
        item_type = name.removeprefix("Array of ")
        return [
            problem
            for index, item in enumerate(value)
            for problem in _type_problems(item, item_type, api, f"{path}[{index}]")
        ]
    described = api["types"][name]
    if "subtypes" in described:
        return value_problems(value, described["subtypes"], api, path)
    return _object_problems(value, described, api, path) if isinstance(value, dict) else mismatch


def _object_problems(value, described, api, path):
    fields = {field["name"]: field for field in described.get("fields", [])}
    found = [f"{path}.{name}: unknown field" for name in value if name not in fields]
    for name, field in fields.items():
        tag = TAG.search(field["description"]) if name in ("type", "status") else None
        if name not in value:
            found += [f"{path}.{name}: missing"] if field["required"] else []
        elif tag and value[name] != tag[tag.lastindex]:
            found.append(f"{path}.{name}: expected {tag[tag.lastindex]!r}, got {value[name]!r}")
        else:
            found += value_problems(value[name], field["types"], api, f"{path}.{name}")
    return found
