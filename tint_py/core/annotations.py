"""`typing`, for the modules that every compile imports.

The real one, with the `re` that it imports, takes several times as long to load as a shader does
to compile. Type checkers and mypyc see the real names, and a run sees these stand-ins.
"""

from collections import namedtuple

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any as Any
    from typing import ClassVar as ClassVar
    from typing import Final as Final
    from typing import Literal as Literal
    from typing import NamedTuple as NamedTuple
    from typing import TypeVar as TypeVar
    from typing import cast as cast
else:

    class Any:
        def __class_getitem__(cls, _):
            return cls

    ClassVar = Final = Literal = Any

    def TypeVar(*_, **__):
        return Any

    def cast(_, value):
        return value

    class _Fields(type):
        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = body["__annotations__"]  # Given `from __future__ import annotations`.
            defaults = [body.pop(field) for field in fields if field in body]
            base = namedtuple(name, fields, defaults=defaults)
            return type(name, (base,), body | {"__slots__": ()})

    class NamedTuple(metaclass=_Fields):
        pass
