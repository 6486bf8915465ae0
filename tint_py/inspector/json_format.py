"""Reflection as JSON. Types go in one flat table, so that each is written once."""

from __future__ import annotations

import dataclasses
import json
from collections import Counter
from collections.abc import Iterator, Mapping

from tint_py.inspector.host_types import HostType
from tint_py.inspector.records import EntryPoint, NamedConstant, TextureSamplerPair

SCHEMA_VERSION = 1  # Goes up when a key is removed or changes its meaning.


def parts(**sections: object) -> Iterator[str]:
    """The document's text, a little at a time."""
    encoder = _Encoder()
    document = {name: encoder.encode(section) for name, section in sections.items()}
    table = {}
    for type in encoder.types:  # Each may add those that it is made of.
        table[encoder.keys[type]] = encoder.fields(type)
    whole = {"schema_version": SCHEMA_VERSION, **document, "types": table}
    yield from json.JSONEncoder(indent=2).iterencode(whole)
    yield "\n"


class _Encoder:
    def __init__(self) -> None:
        self.types: list[HostType] = []
        self.keys: dict[HostType, str] = {}
        self._named: Counter[str] = Counter()

    def encode(self, value: object) -> object:
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, HostType):
            return self._key(value)
        if isinstance(value, TextureSamplerPair):
            return value._asdict()
        if isinstance(value, Mapping):  # Its items hold their own names.
            return [self.encode(item) for item in value.values()]
        if isinstance(value, tuple):
            return [self.encode(item) for item in value]
        if isinstance(value, NamedConstant):
            return {"name": value.name, "type": self._key(value.type), "value": value.value}
        if isinstance(value, EntryPoint):
            return self.fields(value, overrides=list(value.overrides))
        return self.fields(value)

    def fields(self, record: object, **given: object) -> dict[str, object]:
        assert dataclasses.is_dataclass(record)
        names = [field.name for field in dataclasses.fields(record) if field.name[0] != "_"]
        return {
            name: given[name] if name in given else self.encode(getattr(record, name))
            for name in names
        }

    def _key(self, type: HostType) -> str:
        """The type's name, unless another has it: `struct f32 {...}` is valid WGSL."""
        if type not in self.keys:
            self._named[type.name] += 1
            count = self._named[type.name]
            self.keys[type] = type.name if count == 1 else f"{type.name}#{count}"
            self.types.append(type)
        return self.keys[type]
