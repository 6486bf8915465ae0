"""Reads types and constants. A specialisation constant is an `override`.

Only workgroup memory can be sized by an override. A specialisation constant that sizes any other
array, or is a 64-bit integer, is a `const`. It can only be set as the module is read. If it sizes
one in either stage of a pair, it is a `const` in both, so that no host can set half of it.
"""

from __future__ import annotations

import math
import operator
import re
import struct
from collections.abc import Callable
from typing import Final

from tint_py.core.limits import MAX_MEMBERS, MAX_TYPE_DEPTH
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import BUILT_IN, STORAGE_CLASS
from tint_py.core.typesystem.kinds import CONCRETE_KINDS
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import (
    Refusal,
    SpirvInstruction,
    SpirvModule,
    enumerant,
    member_id,
)
from tint_py.reader.spirv.printing.names import Names, identifier, lowered
from tint_py.reader.spirv.printing.spelling import declare, text, type_text
from tint_py.reader.spirv.translating import helpers, operations
from tint_py.reader.spirv.translating.context import Body, Reader
from tint_py.reader.spirv.translating.linkage import Linkage
from tint_py.reader.spirv.tree import Symbol, Term
from tint_py.reader.spirv.types import OpaqueType, PointerType, StructType, ValueType

_LONGEST_UNNAMED: Final = 12  # In nodes.
# Slang has a structure for each layout of the author's.
_LAYOUT_SUFFIX: Final = re.compile(r"(?<=[A-Za-z0-9])(_(std140|std430|natural|logical))+$")
_WORKGROUP: Final = STORAGE_CLASS["Workgroup"]
_BUFFER_ADDRESS: Final = STORAGE_CLASS["PhysicalStorageBuffer"]
_ID_OPERANDS: Final = {op.OpCompositeExtract: 1, op.OpCompositeInsert: 2, op.OpVectorShuffle: 2}


def read_declarations(r: Reader) -> None:
    scope = Body(r, None)
    specialisation = _Specialisation(r)
    for at in r.module.globals:  # First, since a structure may hold one before it is declared.
        if at.code == op.OpTypePointer and at.operands[0] == _BUFFER_ADDRESS:
            r.refusals[at.result] = Refusal("WGSL has no buffer addresses")
    for at in r.module.globals:
        if at.result in r.refusals:
            continue
        r.module.at = at
        if r.module.decorations_of(at.result).get("BuiltIn") == BUILT_IN["WorkgroupSize"]:
            r.workgroup_size = at.result
        try:
            if not at.type:
                r.types[at.result] = _type(scope, at)
            elif at.code != op.OpVariable:
                value = _constant(scope, at, specialisation)
                value.is_settled = not _may_overflow(value)
                r.values[at.result] = value
        except Refusal as refusal:
            r.refusals[at.result] = Refusal(refusal.reason, refusal.help)


def _may_overflow(value: Term) -> bool:
    """A narrowed float has no form that cannot fail, so each function works it out for itself."""
    if value.is_settled or value.is_constant or not value.operands:
        return False
    kind, source = value.type.kind, value.operands[0].type.kind
    is_narrowed = value.form == tree.CONVERT and kind.is_float and kind.bits < source.bits
    return is_narrowed or value.text == "quantizeToF16" or any(map(_may_overflow, value.operands))


class _Specialisation:
    """Sets of SpecIds. Several constants may have the same one."""

    def __init__(self, r: Reader) -> None:
        module = r.module
        self.given: dict[int, int | float] = {}
        self.fixed = set(r.linkage.sizing_ids)
        self.without_default: set[int] = set()  # Its constants differ, unless it is given a value.
        constants = _with_spec_ids(module)
        sizes = _sizes(module) if constants else set()
        firsts: dict[int, SpirvInstruction] = {}
        for at in constants:
            id = module.decorations_of(at.result)["SpecId"]
            first = firsts.setdefault(id, at)
            if at.result in sizes:
                self.fixed.add(id)
            if at.code != first.code or at.operands != first.operands:
                self.without_default.add(id)
            names = [r.name_of(at.result, f"constant_{id}")]
            if id in r.linkage.sizing_ids:  # Either stage's name sets it.
                names = r.linkage.constant_names[_identity(module, at)]
            for key in [str(id), *names, *[name + "_" for name in names]]:
                if key in r.options.overrides:
                    self.given[id] = r.options.overrides[key]
        self.without_default.difference_update(self.given)


def note_specialisation(module: SpirvModule, linkage: Linkage) -> None:
    """For the other stage of a pair."""
    constants = _with_spec_ids(module)
    sizes = _sizes(module) if constants else set()
    for at in constants:
        module.at = at
        id = module.decorations_of(at.result)["SpecId"]
        if at.result in sizes:
            linkage.sizing_ids.add(id)
        name = identifier(module.names.get(at.result, ""), f"constant_{id}")
        linkage.constant_names.setdefault(_identity(module, at), []).append(name)


def _with_spec_ids(module: SpirvModule) -> list[SpirvInstruction]:
    return [at for at in module.globals if "SpecId" in module.decorations_of(at.result)]


def _identity(module: SpirvModule, at: SpirvInstruction) -> str:
    """Two stages have the same constant if it has one id, type and default in both."""
    id, type = module.decorations_of(at.result)["SpecId"], module.definition(at.type)
    return f"{id} {type.code} {type.operands} {at.code} {at.operands}"


def _sizes(module: SpirvModule) -> set[int]:
    """The constants that must be known to make a type, among other ids."""
    fixed = {at.type for at in module.definitions.values()}
    for at in reversed(module.globals):
        code, operands = at.code, at.operands
        if code == op.OpTypeStruct:
            fixed.update(operands)
        elif code == op.OpTypePointer and operands[0] != _WORKGROUP:
            fixed.add(operands[1])
        elif code == op.OpTypeArray or code == op.OpTypeRuntimeArray:
            fixed.update(operands if at.result in fixed else operands[:1])
        elif code == op.OpSpecConstantComposite and at.result in fixed:
            fixed.update(operands)
        elif code == op.OpSpecConstantOp and at.result in fixed:
            fixed.update(operands[1 : 1 + _ID_OPERANDS.get(operands[0], 3)])
    return fixed


def _type(scope: Body, at: SpirvInstruction) -> ValueType:
    r, code, operands = scope.r, at.code, at.operands
    if code == op.OpTypePointer:
        return PointerType(enumerant("StorageClass", operands[0]), r.type(operands[1]), operands[1])
    if code == op.OpTypeVector:
        if not r.type(operands[0]).is_scalar or operands[1] == 1:
            raise Refusal("a vector must have two to four scalars")
        return types.numeric(r.type(operands[0]).kind, operands[1])
    if code == op.OpTypeFunction or code == op.OpTypeVoid:
        return types.VOID
    if code == op.OpTypeInt:
        return _scalar(r, "i" if operands[1] else "u", operands[0])
    if code == op.OpTypeFloat and len(operands) == 1:
        return _scalar(r, "f", operands[0])
    if code == op.OpTypeBool:
        return types.BOOL
    if code == op.OpTypeMatrix:
        return types.matrix(r.type(operands[0]), operands[1])
    if code == op.OpTypeStruct:
        return _struct(r, at)
    if code == op.OpTypeArray:
        length = scope.value(operands[1])
        if length.integer is None or length.integer < 1:
            raise Refusal("an array's length must be a positive integer that can be worked out")
        if at.result in r.module.matrix_values:
            return types.matrix(r.type(operands[0]), length.integer)
        written = "" if length.form == tree.LITERAL else text(r, length)
        return r.aggregates.array(_element(r, operands[0]), length.integer, written)
    if code == op.OpTypeRuntimeArray:
        return r.aggregates.array(_element(r, operands[0]), 0)
    if code == op.OpTypeImage:
        return OpaqueType(True, False, r.type(operands[0]).kind, operands)
    if code == op.OpTypeSampler:
        return types.SAMPLER
    if code == op.OpTypeSampledImage:
        image = r.type(operands[0])
        if isinstance(image, OpaqueType) and image.has_image:
            return OpaqueType(True, True, image.kind, image.operands)
        raise Refusal(f"%{operands[0]} is not an image type")
    raise Refusal(f"this needs {scope.module.whereabouts()}, which cannot be said in WGSL")


def _element(r: Reader, id: int) -> ValueType:
    type = r.type(id)
    if type.form == types.ARRAY and types.opaque_in(type) is not None:
        raise Refusal("WGSL has no arrays of arrays of textures or samplers", "use one dimension")
    return type


def _scalar(r: Reader, letter: str, bits: int) -> ValueType:
    what = f"{bits}-bit {'floats' if letter == 'f' else 'integers'}"
    kind = CONCRETE_KINDS.get(f"{letter}{bits}")
    if kind is None or bits == 8:
        raise Refusal(f"WGSL has no {what}")
    if kind.extension is not None:
        r.require(kind.extension, what)
    return types.numeric(kind)


def _struct(r: Reader, at: SpirvInstruction) -> StructType:
    if not 0 < len(at.operands) <= MAX_MEMBERS:
        raise Refusal(f"a structure in WGSL must have from 1 to {MAX_MEMBERS:,} members")
    parts = [r.type(id) for id in at.operands]
    if any(part.form > types.STRUCT for part in parts):
        raise Refusal("a structure in WGSL cannot hold a pointer, an image or a sampler")
    names = Names(are_members=True)
    members = [
        names.take(r.name_of(member_id(at.result, index), f"member{index}"))
        for index in range(len(parts))
    ]
    label = _LAYOUT_SUFFIX.sub("", r.name_of(at.result, "Struct"))
    return r.aggregates.struct(label, members, parts, [])


def _constant(scope: Body, at: SpirvInstruction, specialisation: _Specialisation) -> Term:
    r, code = scope.r, at.code
    type = r.type(at.type)
    if code == op.OpConstant:
        return _number(r, type, at.operands)
    if code == op.OpConstantTrue or code == op.OpConstantFalse:
        return make.integer(type, int(code == op.OpConstantTrue))
    if code == op.OpConstantNull or code == op.OpUndef:
        return make.zero(type)
    if code == op.OpConstantComposite or code == op.OpSpecConstantComposite:
        parts = [scope.value(id) for id in at.operands]
        operations.check_parts(type, parts)
        value = make.construct(type, parts)
        return _named_if_long(r, at, value) if value.is_constant else value
    if code == op.OpSpecConstantOp:
        value = operations.compute(scope, at.operands[0], type, at.operands[1:])
        if value.type is not type:
            raise Refusal("the result's type does not fit the operands")
        if value.size > MAX_TYPE_DEPTH and value.form != tree.CONSTRUCT:
            raise Refusal(f"a constant takes too many operations: the limit is {MAX_TYPE_DEPTH}")
        if not type.is_scalar or _may_overflow(value):
            return value
        if type.kind.is_integer or type is types.BOOL:
            value = _with_default(scope, at, value)
        may_be_named = value.is_constant or not _is_wide_integer(type)
        if may_be_named and (r.name_of(at.result) or value.size > _LONGEST_UNNAMED):
            return _declared(r, at, "const" if value.is_constant else "override", value)
        return value
    if code == op.OpSpecConstant:
        value = _number(r, type, at.operands)
    elif code == op.OpSpecConstantTrue or code == op.OpSpecConstantFalse:
        value = make.integer(type, int(code == op.OpSpecConstantTrue))
    else:
        raise Refusal(f"this needs {scope.module.whereabouts()}, which cannot be said in WGSL")
    id = r.module.decorations_of(at.result).get("SpecId")
    if id is None:
        return _declared(r, at, "const", value) if r.name_of(at.result) else value
    if id in specialisation.given:
        value = _given(type, specialisation.given[id], r.name_of(at.result, str(id)))
    if value.form != tree.LITERAL:
        raise Refusal("an override in WGSL cannot be infinite or NaN")
    if id in specialisation.fixed or _is_wide_integer(type):
        return _frozen(r, at, id, value, specialisation)
    if id in r.overrides:
        same = _declared(r, at, "override", make.bitcast(r.overrides[id], type))
    else:
        has_default = id not in specialisation.without_default
        r.overrides[id] = same = _declared(r, at, f"@id({id}) override", value, has_default)
    same.integer = value.integer
    return same


def _is_wide_integer(type: ValueType) -> bool:
    return type.kind.is_integer and type.kind.bits == 64


def _given(type: ValueType, number: int | float, name: str) -> Term:
    """Converted as a pipeline's constants are, except that a whole number keeps all its bits."""
    kind = type.kind
    if type is types.BOOL:
        return make.integer(type, int(number != 0 and number == number))
    if kind.is_float and abs(number) <= kind.largest:
        return make.real(type, struct.unpack(kind.code, struct.pack(kind.code, number))[0])
    if kind.is_integer and kind.least - 1 < number < kind.greatest + 1:
        if isinstance(number, float) and abs(number) >= 2.0**53:
            help = "give it as an int, in Python"
            raise Refusal(f"the value for '{name}' is a double, which may have lost digits", help)
        return make.integer(type, int(number))
    raise Refusal(f"the value given cannot be represented by '{name}: {type.name}'")


def _frozen(
    r: Reader, at: SpirvInstruction, id: int, value: Term, specialisation: _Specialisation
) -> Term:
    constant = _declared(r, at, "const", value)
    name = text(r, constant)
    if id not in specialisation.given and str(id) not in r.frozen:
        why = "sizes an array" if id in specialisation.fixed else "is a 64-bit integer"
        message = f"'{name}' {why}, so a pipeline cannot set it, and it stays {value.text}"
        help = f'set it with --overrides {name}=8, or load(..., overrides={{"{name}": 8}})'
        r.warnings.append((f"const {name}:", message, help))
    default = value.real if value.integer is None else float(value.integer)
    r.frozen[name] = r.frozen[str(id)] = float(specialisation.given.get(id, default))
    return constant


def _number(r: Reader, type: ValueType, words: list[int]) -> Term:
    kind = type.kind
    if not type.is_scalar or type is types.BOOL or len(words) != (2 if kind.bits == 64 else 1):
        raise Refusal("the constant does not fit its type")
    bits = words[0] | words[1] << 32 if kind.bits == 64 else words[0] & kind.mask
    if not kind.is_float:
        return make.integer(type, bits)
    value: float = struct.unpack("<" + kind.code, bits.to_bytes(kind.size, "little"))[0]
    return make.real(type, value) if math.isfinite(value) else helpers.not_finite(r, type, value)


def _named_if_long(r: Reader, at: SpirvInstruction, value: Term) -> Term:
    type = value.type
    if value.size <= _LONGEST_UNNAMED and (type.form != types.ARRAY or value.size < 5):
        return value
    fallback = "matrix" if type.form == types.MATRIX else "table"
    variable = Symbol(
        r.name_of(at.result, lowered(type.label) if isinstance(type, StructType) else fallback),
        type,
    )
    variable.constant, variable.parts = value, make.known_parts(value)
    return make.early_name(variable, True, None)


def _declared(
    r: Reader, at: SpirvInstruction, keyword: str, value: Term, is_set: bool = True
) -> Term:
    id = r.module.decorations_of(at.result).get("SpecId")
    name = r.names.take(r.name_of(at.result, "derived" if id is None else f"constant_{id}"))
    initializer = f" = {text(r, value)}" if is_set else ""
    declare(r, f"{keyword} {name}: {type_text(r, value.type)}{initializer};")
    return make.early_name(Symbol(name, value.type), keyword == "const", value.integer)


def _with_default(scope: Body, at: SpirvInstruction, value: Term) -> Term:
    """Note the value that it has if nothing is specialised, which an array's layout needs."""
    if value.integer is None and at.operands[0] not in _ID_OPERANDS:
        defaults = [scope.value(id).integer for id in at.operands[1:]]
        known = [number for number in defaults if number is not None]
        result = _evaluate(at.operands[0], known) if len(known) == len(defaults) else None
        value.integer = None if result is None else make.integer(value.type, result).integer
    return value


_EVALUATED_ALONE: Final[dict[int, Callable[[int], int]]] = {
    op.OpSNegate: operator.neg,
    op.OpNot: operator.invert,
    op.OpLogicalNot: operator.not_,
}
_EVALUATED: Final = {
    op.OpIAdd: operator.add,
    op.OpISub: operator.sub,
    op.OpIMul: operator.mul,
    **dict.fromkeys([op.OpBitwiseAnd, op.OpLogicalAnd], operator.and_),
    **dict.fromkeys([op.OpBitwiseOr, op.OpLogicalOr], operator.or_),
    op.OpBitwiseXor: operator.xor,
    **dict.fromkeys([op.OpIEqual, op.OpLogicalEqual], operator.eq),
    **dict.fromkeys([op.OpINotEqual, op.OpLogicalNotEqual], operator.ne),
}
# These depend on signedness, which makes no difference from 0 to 2³¹.
_EVALUATED_IF_SMALL: Final = {
    **dict.fromkeys([op.OpSDiv, op.OpUDiv], operator.floordiv),
    **dict.fromkeys([op.OpSMod, op.OpSRem, op.OpUMod], operator.mod),
    op.OpShiftLeftLogical: operator.lshift,
    **dict.fromkeys([op.OpShiftRightLogical, op.OpShiftRightArithmetic], operator.rshift),
    **dict.fromkeys([op.OpSLessThan, op.OpULessThan], operator.lt),
    **dict.fromkeys([op.OpSLessThanEqual, op.OpULessThanEqual], operator.le),
    **dict.fromkeys([op.OpSGreaterThan, op.OpUGreaterThan], operator.gt),
    **dict.fromkeys([op.OpSGreaterThanEqual, op.OpUGreaterThanEqual], operator.ge),
}


def _evaluate(code: int, operands: list[int]) -> int | None:
    if code == op.OpSelect:
        return operands[1] if operands[0] else operands[2]
    if code in _EVALUATED_ALONE:
        return int(_EVALUATED_ALONE[code](operands[0]))
    if code in _EVALUATED:
        return int(_EVALUATED[code](operands[0], operands[1]))
    if code not in _EVALUATED_IF_SMALL or min(operands) < 0 or max(operands) >> 31:
        return None
    is_division = op.OpUDiv <= code <= op.OpSMod
    if (is_division and not operands[1]) or (code == op.OpShiftLeftLogical and operands[1] > 63):
        return None
    return int(_EVALUATED_IF_SMALL[code](operands[0], operands[1]))
