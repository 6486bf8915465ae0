"""The notation of the built-in table: its patterns, and the overloads that they stand for."""

from __future__ import annotations

from tint_py.core.annotations import Final, Literal, cast
from tint_py.core.language.extensions import Extension
from tint_py.core.language.memory import ACCESS_MODES, ADDRESS_SPACES, ATOMIC, TASK_PAYLOAD
from tint_py.core.typesystem import textures, types
from tint_py.core.typesystem.kinds import INFEASIBLE, VALUE_KINDS, Kind, kind_rank
from tint_py.core.typesystem.rays import RAY_TYPES
from tint_py.core.typesystem.texel_formats import FORMATS, INT64_FORMAT, TEXEL_FORMATS
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Array, Buffer, Matrix, Pointer, Type

# What a variable stands for: a type, or the spelling of a number or an enumerant.
Substitute = Type | str

# What a texture function's parameter is for. It is the parameter's name in the table.
Role = Literal[
    "texture",
    "sampler",
    "coords",
    "array_index",
    "level",
    "sample_index",
    "bias",
    "ddx",
    "ddy",
    "depth_ref",
    "offset",
    "component",
    "value",
]

DEFAULT_DOMAINS: Final = {
    "K": "1 2 3 4",
    "N": "2 3 4",
    "M": "2 3 4",
    "P": "2 3 4",
    "T": "f32 i32 u32",
    "C": "i32 u32",
    "I": "i32 u32",
    "L": "i32 u32",
    "F": " ".join([*TEXEL_FORMATS, INT64_FORMAT]),
    "A": "read write read_write",
    "S": "storage uniform workgroup",
}
_SPACES: Final = {**ADDRESS_SPACES, TASK_PAYLOAD.name: TASK_PAYLOAD}
_SHAPES: Final = ("vec", "vec2", "vec3", "vec4", "mat")
_ABBREVIATIONS: Final = {"abstract-int": "ia", "abstract-float": "fa"}


def _domain(kinds: list[Kind]) -> str:
    return " ".join([_ABBREVIATIONS.get(kind.name, kind.name) for kind in kinds])


FLOAT: Final = _domain([kind for kind in VALUE_KINDS if kind.is_float])
INTEGER: Final = _domain([kind for kind in VALUE_KINDS if kind.is_integer])
SIGNED: Final = _domain([kind for kind in VALUE_KINDS if kind.is_float or kind.is_signed])
NUMBER: Final = _domain([kind for kind in VALUE_KINDS if kind.is_float or kind.is_integer])
SCALAR: Final = _domain(VALUE_KINDS)
TYPE_CLASSES: Final = ["runtime_array", "buffer", "constructible", "viewable", "runtime_viewable"]

_NAMED_TYPES: Final[dict[str, Type]] = {
    **{_domain([kind]): types.scalar(kind) for kind in VALUE_KINDS},
    "sampler": textures.SAMPLER,
    "sampler_comparison": textures.SAMPLER_COMPARISON,
    **RAY_TYPES,
}
_TEXTURE_ACCESS_MODES: Final = {**ACCESS_MODES, ATOMIC.name: ATOMIC}


def named(word: str) -> Substitute:
    return _NAMED_TYPES.get(word) or word


def in_domain(value: Substitute, domain: list[str]) -> bool:
    if isinstance(value, str):
        return value in domain
    type_class = domain[0]
    unsized = value.footprint == types.RUNTIME_SIZED
    if type_class == "runtime_array":
        return isinstance(value, Array) and unsized
    if type_class == "buffer":
        return isinstance(value, Buffer)
    if type_class == "constructible":
        return value.is_constructible
    viewable = value.is_plain and value.is_host_shareable and not value.has_atomic
    return viewable and (unsized or type_class == "viewable")


class Pattern:
    """A type, enumerant or number, in which single capitals are variables."""

    def __init__(self, name: str, arguments: list[Pattern]) -> None:
        self.name = name
        self.arguments = arguments
        self.is_variable = len(name) == 1 and name.isupper()

    def variables(self) -> list[str]:
        if self.is_variable:
            return [self.name]
        return [name for argument in self.arguments for name in argument.variables()]

    def infer(self, value: Substitute, bindings: dict[str, Substitute]) -> None:
        """Read variables off a type of this shape. Whether it really matches is checked later."""
        if self.is_variable:
            bindings.setdefault(self.name, value)
            return
        parts: list[Substitute] = []
        if isinstance(value, str):
            return
        if self.name == "vec" and value.width:
            parts = [str(value.width)]
        elif self.name == "mat" and isinstance(value, Matrix):
            parts = [str(value.count), str(value.rows)]
        elif self.name == "ptr" and isinstance(value, Pointer):
            parts = [value.space.name, value.store, value.access.name]
        elif isinstance(value, Texture) and self.name == value.generator and value.format:
            parts = [value.format, value.access.name]
        _infer(self.arguments, parts, bindings)

    def type(self, bindings: dict[str, Substitute]) -> Type:
        return _as_type(self.substitute(bindings))

    def substitute(self, bindings: dict[str, Substitute]) -> Substitute:
        name = self.name
        if self.is_variable:
            return bindings[name]
        parts = [argument.substitute(bindings) for argument in self.arguments]
        if not parts:
            return textures.plain_texture(name) if name.startswith("texture") else named(name)
        first = str(parts[0])
        if name == "ptr":
            return types.pointer(_SPACES[first], _as_type(parts[1]), ACCESS_MODES[str(parts[2])])
        if name == "channel":
            return types.scalar(FORMATS[first].kind)
        if name in textures.STORAGE_TEXTURES:
            return textures.storage_texture(name, first, _TEXTURE_ACCESS_MODES[str(parts[1])])
        if name == "array":
            return types.TRIANGLE  # No other is in the table.
        element = _as_type(parts[-1])
        if name.startswith("vec"):
            return types.vector(element.kind, int(name[3:] or first))
        if name == "mat":
            return types.matrix(element.kind, int(first), int(str(parts[1])))
        if name == "atomic":
            return types.ATOMICS[element]
        if name in textures.SAMPLED_TEXTURES:
            return textures.sampled_texture(name, element.kind)
        operand = types.vector(element.kind, int(first)) if len(parts) == 2 else element
        return types.result_struct(name[2 : name.index("_result")], operand)


def _infer(
    patterns: list[Pattern], values: list[Substitute], bindings: dict[str, Substitute]
) -> None:
    for index in range(min(len(patterns), len(values))):
        patterns[index].infer(values[index], bindings)


def _has_native_scalar(value: Substitute) -> bool:
    if isinstance(value, Pointer) and isinstance(value.store, types.Atomic):
        value = value.store.element
    return isinstance(value, Type) and value.kind.is_native


def _as_type(value: Substitute) -> Type:
    assert isinstance(value, Type)
    return value


class ParameterPattern:
    def __init__(self, name: str, pattern: Pattern, is_const: bool) -> None:
        self.name = name  # Empty where the position says enough.
        self.pattern = pattern
        self.is_const = is_const
        # The name that stands for its scalar, if it is a scalar, a vector or a matrix.
        self.scalar = (pattern.arguments[-1] if pattern.name in _SHAPES else pattern).name


class Signature:
    """A parsed row. `templates` has the pattern of each explicit template argument."""

    def __init__(
        self, text: str, domains: dict[str, str], extension: Extension | None = None
    ) -> None:
        self.extension = extension  # What this row needs beyond its function's own.
        text = text.replace("V", "vec<K, T>").replace("->", "→")
        for mark in "<>(),:":
            text = text.replace(mark, f" {mark} ")
        words = text.split()[::-1]
        self.templates: list[Pattern] = []
        while words.pop() not in ("(", ">"):  # Each follows a `<` or a comma.
            del words[-2:]  # T:
            self.templates.append(_parse_pattern(words))
        if self.templates:
            words.pop()  # (
        self.parameters = _parse_parameters(words)
        self.result = _parse_pattern(words[:-1]) if words else None
        self.roles = [cast(Role, parameter.name) for parameter in self.parameters]
        patterns = [parameter.pattern for parameter in self.parameters]
        self.domains = {
            name: (domains.get(name) or DEFAULT_DOMAINS[name]).split()
            for pattern in self.templates + patterns
            for name in pattern.variables()
        }

    def overloads_for(
        self, templates: list[Substitute], arguments: list[Type], near_misses: bool = True
    ) -> list[Overload]:
        """The overloads that these arguments may fit.

        With `near_misses`, there are some even if a scalar, a size or an enumerant does not match.
        """
        inferred: dict[str, Substitute] = {}
        _infer(self.templates, templates, inferred)
        _infer([parameter.pattern for parameter in self.parameters], [*arguments], inferred)
        # Nothing converts to a native scalar unless the call has one already.
        is_native = any(_has_native_scalar(each) for each in [*templates, *arguments])
        choices: list[dict[str, Substitute]] = [{}]
        for name, domain in self.domains.items():
            found = inferred.get(name)
            is_class = domain[0] in TYPE_CLASSES
            is_settled = is_class or isinstance(found, str)
            if found is not None and is_settled and in_domain(found, domain):
                options = [found]
            elif is_class or not (near_misses or domain[0] in _NAMED_TYPES):
                return []
            else:
                # Try every scalar type, since an abstract argument may convert to it. For a size
                # or an enumerant that did not match, one choice is enough for the error message.
                options = [named(word) for word in domain]
                options = [o for o in options if is_native or not _has_native_scalar(o)]
                if not near_misses:
                    options = [o for o in options if self._admits(name, o, arguments)]
                if not options:
                    return []
                options = options if isinstance(options[0], Type) else options[:1]
            choices = [{**bound, name: option} for bound in choices for option in options]
        every = [Overload(self, bindings) for bindings in choices]
        return [overload for overload in every if overload.templates == templates]

    def _admits(self, variable: str, option: Substitute, arguments: list[Type]) -> bool:
        """Whether each argument whose scalar is this variable converts to the option."""
        assert isinstance(option, Type)
        return all(
            kind_rank(arguments[index].kind, option.kind) != INFEASIBLE
            for index, parameter in enumerate(self.parameters)
            if parameter.scalar == variable
        )


def _parse_parameters(words: list[str]) -> list[ParameterPattern]:
    """Consume words, from the end of the list, up to and including the closing parenthesis."""
    parameters: list[ParameterPattern] = []
    while words[-1] != ")":
        if parameters:
            words.pop()
        is_const = words[-1] == "@const"
        if is_const:
            words.pop()
        name = ""
        if words[-2] == ":":
            name = words.pop()
            words.pop()
        parameters.append(ParameterPattern(name, _parse_pattern(words), is_const))
    words.pop()
    return parameters


def _parse_pattern(words: list[str]) -> Pattern:
    name = words.pop()
    arguments: list[Pattern] = []
    if words and words[-1] == "<":
        while words.pop() != ">":
            arguments.append(_parse_pattern(words))
    return Pattern(name, arguments)


class Row:
    """A row of the table. It is parsed on first use, to keep importing quick."""

    def __init__(
        self, text: str, domains: dict[str, str], extension: Extension | None = None
    ) -> None:
        self.extension = extension
        self._text = text
        self.has_templates = text.startswith("<")
        self._domains = domains
        self._signature: Signature | None = None

    def signature(self) -> Signature:
        if self._signature is None:
            self._signature = Signature(self._text, self._domains, self.extension)
        return self._signature


class Overload:
    """A signature with every variable bound."""

    def __init__(self, signature: Signature, bindings: dict[str, Substitute]) -> None:
        self.signature = signature
        self.bindings = bindings
        self.templates = [pattern.substitute(bindings) for pattern in signature.templates]
        self.parameters = [parameter.pattern.type(bindings) for parameter in signature.parameters]
        self.result = signature.result.type(bindings) if signature.result else types.VOID
