"""The short form of commands, buttons and pages: a code, then the fields, joined by colons.

Buttons stay in chats for ever, and pages wait in the database. Never reuse a code or reorder fields;
a new field goes last, with a default.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, dataclass_transform

from pydantic import Field, TypeAdapter, ValidationError

Count = Annotated[int, Field(ge=0, lt=2**48)]
PersonId = Annotated[int, Field(gt=0, lt=2**53)]
FormId = Annotated[int, Field(gt=-(2**48), lt=2**48)]

_KINDS: dict[str, type["Coded"]] = {}


@dataclass_transform(frozen_default=True)
class Coded:
    code: ClassVar[str]
    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, code: str | None = None) -> None:
        dataclass(frozen=True)(cls)
        if code:
            assert code not in _KINDS
            cls.code, _KINDS[code] = code, cls

    @property
    def data(self) -> str:
        """A last field that is None is left out."""
        values = [getattr(self, name) for name in self.__match_args__]
        return ":".join(
            [self.code] + [str(int(v) if type(v) is bool else v) for v in values if v is not None]
        )

    @property
    def fields(self) -> dict[str, object]:
        """As the page sends it."""
        return {"do": self.code, **{name: getattr(self, name) for name in self.__match_args__}}


def read_fields(code: str, fields: Mapping[str, object]) -> Coded | None:
    """None for a code that is none of ours, or for fields that do not fit it."""
    try:
        coded: Coded | None = _adapter(code).validate_python(fields) if code in _KINDS else None
    except ValidationError:
        return None
    return coded


def read_code(data: str) -> Coded | None:
    """None for data that nothing of ours carries."""
    code, *values = data.split(":")
    if (kind := _KINDS.get(code)) is None or len(values) > len(kind.__match_args__):
        return None
    return read_fields(code, dict(zip(kind.__match_args__, values, strict=False)))


@cache
def _adapter(code: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[code])
