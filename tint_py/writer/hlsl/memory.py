"""Loads, stores and atomics. A storage buffer is bytes, and is reached by offset."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.evaluation.constants import zero
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import U32, Atomic, Type
from tint_py.ir import nodes as ir
from tint_py.writer.hlsl.builtins import bit_cast, typed
from tint_py.writer.text.language import Language
from tint_py.writer.text.snippets import PRIMARY, Reference, Snippet, braced, call, listed, prefix

_ATOMICS: Final = {
    fn.ATOMIC_LOAD: "Or",
    fn.ATOMIC_STORE: "Exchange",
    fn.ATOMIC_EXCHANGE: "Exchange",
    fn.ATOMIC_COMPARE_EXCHANGE_WEAK: "CompareExchange",
    fn.ATOMIC_ADD: "Add",
    fn.ATOMIC_SUB: "Add",
    fn.ATOMIC_MIN: "Min",
    fn.ATOMIC_MAX: "Max",
    fn.ATOMIC_AND: "And",
    fn.ATOMIC_OR: "Or",
    fn.ATOMIC_XOR: "Xor",
    fn.ATOMIC_STORE_MIN: "Min64",
    fn.ATOMIC_STORE_MAX: "Max64",
}


def buffer_type(variable: ir.Variable) -> str:
    return "ByteAddressBuffer" if variable.access is memory.READ else "RWByteAddressBuffer"


def _method(language: Language, name: str, type: Type) -> str:
    """Words have methods of their own, and the rest take a template argument."""
    if type.kind.bits != 32:
        return f"{name}<{language.type_name(type)}>"
    return name if type.width == 1 else f"{name}{type.width}"


def load_at(language: Language, source: Reference) -> Snippet:
    type = source.type
    held = types.vector(U32_KIND, type.width) if type.kind.bits == 32 else type
    text = f"{source.text}.{_method(language, 'Load', type)}({source.offset})"
    return bit_cast(language, Snippet(text, PRIMARY, held), type)


def store_at(language: Language, target: Reference, value: Snippet) -> str:
    type = target.type
    if type.kind.bits == 32:
        value = bit_cast(language, value, types.vector(U32_KIND, type.width))
    return f"{target.text}.{_method(language, 'Store', type)}({target.offset}, {value.text});"


def buffer_size(language: Language, buffer: Reference) -> Snippet:
    type = buffer_type(buffer.root)
    if type not in language.helpers:
        name = language.helpers[type] = language.names.keep("buffer_size")
        body = ["uint size;", "bytes.GetDimensions(size);", "return size;"]
        language.add(braced(f"uint {name}({type} bytes)", body))
        language.duty(
            "Bind a buffer whose size is read through a descriptor table, not as a root descriptor."
        )
    return call(language.helpers[type], [buffer], U32)


def interlocked(
    language: Language, function: Builtin, target: Reference, arguments: list[Snippet], result: str
) -> list[str]:
    type = target.type.element if isinstance(target.type, Atomic) else U32
    operation = _ATOMICS[function]
    if function is fn.ATOMIC_LOAD:
        arguments = [language.constant(zero(type))]
    elif function is fn.ATOMIC_SUB:
        negated = prefix("-", language.cast(arguments[0], U32_KIND))
        arguments = [language.cast(negated, type.kind)]
    elif type.width == 2:
        arguments = [call(_joined_words(language), arguments, types.U64)]
    if not result and operation.endswith("Exchange"):
        result = language.names.take("unused")
    given = listed([typed(argument) for argument in arguments]) + (", " + result if result else "")
    if target.offset:
        line = f"{target.text}.Interlocked{operation}({target.offset}, {given});"
    else:
        line = f"Interlocked{operation}({target.text}, {given});"
    return [language.declare(type, result) + ";", line] if result else [line]


def _joined_words(language: Language) -> str:
    if "joined" not in language.helpers:
        name = language.helpers["joined"] = language.names.keep("joined_words")
        body = ["return (uint64_t(words.y) << 32) | words.x;"]
        language.add(braced(f"uint64_t {name}(uint2 words)", body))
    return language.helpers["joined"]
