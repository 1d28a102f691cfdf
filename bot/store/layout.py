"""How a value lies in the columns of a row: each field in the column of its name, unless told otherwise."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass
from enum import EnumType
from functools import partial, reduce
from operator import or_
from sqlite3 import Row
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter

T = TypeVar("T")
Columns = dict[str, object]


@dataclass(frozen=True)
class Layout(Generic[T]):
    read: Callable[[Row], T]
    write: Callable[[T | None], Columns] = lambda _: {}
    """None is written as NULL throughout. A value that is joined from another table writes nothing."""
    parts: Mapping[str, "Layout[Any]"] | None = None
    """Those of its fields."""

    def changes(self, old: T, new: T) -> Columns:
        """Only the columns that may differ."""
        if not self.parts:
            return self.write(new)
        columns: Columns = {}
        for name, part in self.parts.items():
            if (before := getattr(old, name)) is not (after := getattr(new, name)):
                columns |= part.changes(before, after)
        return columns


def column(name: str, decode: Callable[[Any], T], encode: Callable[[T], object] = str) -> Layout[T]:
    def read(row: Row) -> Any:
        return None if (stored := row[name]) is None else decode(stored)

    return Layout(read, lambda value: {name: None if value is None else encode(value)})


def json_column(name: str, kind: Any, exclude_defaults: bool = False) -> Layout[Any]:
    """Its keys are the names of the fields."""
    adapter = json_adapter(kind)
    dump = partial(adapter.dump_json, exclude_defaults=exclude_defaults)
    return column(name, adapter.validate_json, lambda value: dump(value).decode())


def json_adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind | None, config=ConfigDict(ser_json_inf_nan="constants", defer_build=True))


def fields_of(kind: type[T], /, **unusual: str | Layout[Any] | None) -> Layout[T]:
    """`unusual` gives a field another column's name, or a layout of its own, or with None no place."""
    parts = {
        name: part if isinstance(part, Layout) else _usual(part, hint)
        for name, hint in get_type_hints(kind).items()
        if (part := unusual.get(name, name))
    }
    return Layout(
        lambda row: kind(**{name: part.read(row) for name, part in parts.items()}),
        lambda value: reduce(or_, (part.write(getattr(value, name, None)) for name, part in parts.items())),
        parts,
    )


def pair(first: str, second: str) -> Layout[tuple[Any, Any]]:
    return Layout(
        lambda row: (row[first], row[second]),
        lambda values: dict(zip((first, second), values or (None, None), strict=True)),
    )


def optional(layout: Layout[T], *names: str) -> Layout[T | None]:
    """It is absent where these columns are all NULL."""
    return Layout(lambda row: None if all(row[n] is None for n in names) else layout.read(row), layout.write)


def _usual(name: str, hint: Any) -> Layout[Any]:
    """A dataclass is spread over columns. A tuple or a set is its items, separated by spaces."""
    kinds = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    (kind,) = set(kinds) - {NoneType}
    if isinstance(kind, type) and is_dataclass(kind):
        layout = fields_of(kind)
        return optional(layout, *layout.write(None)) if NoneType in kinds else layout
    if (whole := get_origin(kind)) in (tuple, frozenset):
        item, order = get_args(kind)[0], sorted if whole is frozenset else list
        return column(
            name, lambda text: whole(map(item, text.split())), lambda v: " ".join(map(str, order(v)))
        )
    if kind is bool or isinstance(kind, EnumType):
        return column(name, kind, int if kind is bool else str)
    return Layout(lambda row: row[name], lambda value: {name: value})
