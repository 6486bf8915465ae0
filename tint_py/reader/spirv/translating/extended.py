"""The instructions of GLSL.std.450."""

from __future__ import annotations

from typing import Final

from tint_py.core.options import NAN
from tint_py.core.spirv.enumerants import GLSL_STD_450
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import types
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvInstruction, quoted
from tint_py.reader.spirv.translating import helpers, operations, places
from tint_py.reader.spirv.translating.context import Body
from tint_py.reader.spirv.tree import Term
from tint_py.reader.spirv.types import U32, ValueType

_NAMES: Final = {number: name for name, number in GLSL_STD_450.items()}
_SAME_NAME: Final = """
    Round Trunc Floor Ceil Fract Radians Degrees Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh
    Acosh Atanh Atan2 Pow Exp Log Exp2 Log2 Sqrt InverseSqrt Determinant Step Fma Length Distance
    Cross Normalize FaceForward Reflect Refract
""".split()
_PACKINGS: Final = {
    "Snorm4x8": "4x8snorm",
    "Unorm4x8": "4x8unorm",
    "Snorm2x16": "2x16snorm",
    "Unorm2x16": "2x16unorm",
    "Half2x16": "2x16float",
}
_OF_FLOATS: Final = {
    **{name: name[0].lower() + name[1:] for name in _SAME_NAME},
    **{"F" + name: name.lower() for name in ("Abs", "Sign", "Min", "Max", "Clamp", "Mix")},
    **{"N" + name: name.lower() for name in ("Min", "Max", "Clamp")},
    "RoundEven": "round",
    "SmoothStep": "smoothstep",
}
_SIGNED: Final = {
    **{"S" + name: name.lower() for name in ("Abs", "Sign", "Min", "Max", "Clamp")},
    "FindSMsb": "firstLeadingBit",
}
_UNSIGNED: Final = {
    **{"U" + name: name.lower() for name in ("Min", "Max", "Clamp")},
    "FindUMsb": "firstLeadingBit",
}
# WGSL's `min` and `max` may give either operand if one is a NaN. These give the other.
_PASSING_OVER_NAN: Final = {"NMin": ["nmin"], "NMax": ["nmax"], "NClamp": ["nmax", "nmin"]}
_GEOMETRY: Final = {"Normalize": 1, "Reflect": 2, "Refract": 2, "FaceForward": 3}  # Their vectors.


def extended_instruction(b: Body, at: SpirvInstruction, type: ValueType) -> Term:
    instruction_set = b.module.instruction_sets.get(at.operands[0], "")
    if instruction_set != "GLSL.std.450":
        raise Refusal(f"WGSL has nothing for the instructions of {quoted(instruction_set)}")
    name = _NAMES.get(at.operands[1], str(at.operands[1]))
    if name.startswith("Interpolate"):
        raise Refusal("WGSL interpolates an input only where its declaration says")
    first = b.value(at.operand(2))
    if name.startswith(("Modf", "Frexp")):
        return _split(b, at, name, type, first)
    arguments = [b.value(id) for id in at.operands[2:]]
    if name in _PASSING_OVER_NAN and NAN not in b.r.options.relaxed:
        return _without_nan(b, _PASSING_OVER_NAN[name], type, arguments)
    if name in _OF_FLOATS:
        if type.is_scalar and name in _GEOMETRY:
            return _on_a_line(name, type, arguments)
        return make.call(_OF_FLOATS[name], type, arguments)
    if name in _SIGNED or name in _UNSIGNED:
        arguments = [make.with_sign(argument, name in _SIGNED) for argument in arguments]
        function = _SIGNED.get(name) or _UNSIGNED[name]
        return make.convert(make.call(function, arguments[0].type, arguments), type)
    if name == "FindILsb":
        return make.convert(make.call("firstTrailingBit", first.type, arguments), type)
    if name == "MatrixInverse" and type.form == types.MATRIX:
        if make.is_transpose(first):
            inverse = helpers.call(b.r, f"inverse{type.count}", type, type, first.operands)
            return make.transpose(inverse)
        return helpers.call(b.r, f"inverse{type.count}", type, type, arguments)
    if name == "Ldexp":
        exponent = b.value(at.operand(3))
        exponent = make.convert(exponent, types.with_kind(exponent.type, I32_KIND))
        return make.call("ldexp", type, [first, exponent])
    if name in ("PackDouble2x32", "UnpackDouble2x32"):
        return operations.bitcast(b, first, type)
    if name.removeprefix("Pack") in _PACKINGS:
        return make.convert(make.call("pack" + _PACKINGS[name[4:]], U32, arguments), type)
    if name.removeprefix("Unpack") in _PACKINGS:
        return make.call("unpack" + _PACKINGS[name[6:]], type, [make.as_u32(first)])
    raise Refusal(f"WGSL has nothing for GLSL.std.450's {name}")


def _without_nan(b: Body, steps: list[str], type: ValueType, arguments: list[Term]) -> Term:
    if len(arguments) != len(steps) + 1:
        raise Refusal("an operand is missing")
    if type.kind.bits > 32:
        b.r.unless_relaxed(NAN, "WGSL cannot test a 64-bit float for NaN")
    wide = types.with_kind(type, F32_KIND)
    value = make.convert(arguments[0], wide)
    for index, step in enumerate(steps):
        bound = make.convert(arguments[index + 1], wide)
        value = helpers.call(b.r, step, wide, wide, [value, bound])
    return make.convert(value, type)


def _on_a_line(name: str, type: ValueType, arguments: list[Term]) -> Term:
    """WGSL's geometry takes only vectors."""
    if name == "Normalize":
        return make.call("sign", type, arguments)
    plane, count = types.numeric(type.kind, 2), _GEOMETRY[name]
    vectors = [make.construct(plane, [value, make.zero(type)]) for value in arguments[:count]]
    return make.swizzle(make.call(_OF_FLOATS[name], plane, vectors + arguments[count:]), "x")


def _split(b: Body, at: SpirvInstruction, name: str, type: ValueType, value: Term) -> Term:
    """Into a fraction and the rest, which is a structure's second member or goes to a pointer."""
    is_modf = name.startswith("Modf")
    both = make.call("modf" if is_modf else "frexp", types.VOID, [value])
    fraction = make.member(both, "fract", value.type)
    if is_modf:
        rest = make.member(both, "whole", value.type)
    else:
        rest = make.member(both, "exp", types.with_kind(value.type, I32_KIND))
    if name.endswith("Struct"):
        return b.hold_parts(type, [b.hold(fraction), b.hold(make.convert(rest, type.part(1)))])
    place = b.place(at.operand(3))
    places.store(b, place, b.hold(make.convert(rest, place.type)))
    return fraction
