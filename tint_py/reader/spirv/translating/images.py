"""Samples, fetches, stores and queries."""

from __future__ import annotations

from typing import Final

from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import DIM
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND, Kind
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvInstruction, enumerant
from tint_py.reader.spirv.translating.context import Body, HandleValue
from tint_py.reader.spirv.translating.operations import DERIVATIVE_UNIFORMITY
from tint_py.reader.spirv.tree import NOTHING, Evaluate, Term
from tint_py.reader.spirv.types import F32, I32, SUBPASS_DATA, U32, VOID, ValueType

Options = dict[str, list[Term]]  # Image operands, by name.

_COORDINATES: Final = {DIM["1D"]: 1, DIM["3D"]: 3, DIM["Cube"]: 3}  # The others have 2.
_OPERAND_COUNTS: Final = {"Grad": 2}  # The others have 1.
_WITHOUT_OPERANDS: Final = "NonPrivateTexel VolatileTexel SignExtend ZeroExtend Nontemporal".split()
_OF_THE_MEMORY_MODEL: Final = ["MakeTexelAvailable", "MakeTexelVisible"]


def image_instruction(b: Body, at: SpirvInstruction) -> None:
    code = at.code
    handle = b.handle(at.operands[0])
    if not handle.type.has_image:
        raise Refusal(f"%{at.operands[0]} is not an image")
    if code == op.OpSampledImage:
        sampler = b.handle(at.operands[1]).sampler
        b.handles[at.result] = HandleValue(handle.type, handle.texture, sampler, handle.use)
    elif code == op.OpImage:
        b.handles[at.result] = handle
    elif code == op.OpImageWrite:
        _write(b, at, handle)
    else:
        whole = b.r.type(at.type)
        is_sparse = whole.form == types.STRUCT  # A code of residency comes before the texel.
        type = whole.part(1) if is_sparse else whole
        if code == op.OpImageFetch or code == op.OpImageRead:
            value = _fetch(b, at, handle)
        elif code <= op.OpImageDrefGather:
            value = _sample(b, at, handle)
        else:
            value = _query(b, at, handle)
        if value.type.is_scalar and type.is_vector and _is_depth(handle):
            zero = make.zero(F32)
            parts = [value, zero, zero, make.filled(F32, 1)]
            value = make.construct(types.numeric(F32_KIND, type.count), parts[: type.count])
        elif value.type.count > type.count:
            value = make.leading(value, type.count)
        value = make.convert(value, type)
        if is_sparse:
            value = b.hold_parts(whole, [make.zero(whole.part(0)), b.hold(value)])
        b.define(at, value)


def _is_depth(handle: HandleValue) -> bool:
    return handle.use.texture.startswith("texture_depth")


def _channel(handle: HandleValue) -> Kind:
    if handle.type.is_storage:
        return FORMATS[handle.use.texture.partition("<")[2].partition(",")[0]].kind
    return F32_KIND if handle.type.kind.is_float else handle.type.kind


def _texel(handle: HandleValue) -> ValueType:
    return F32 if _is_depth(handle) else types.numeric(_channel(handle), 4)


def _options(b: Body, at: SpirvInstruction, start: int) -> Options:
    found: Options = {}
    mask = at.operands[start] if start < len(at.operands) else 0
    index = start + 1
    while mask:
        bit = mask & -mask
        mask ^= bit
        name = enumerant("ImageOperands", bit)
        if name not in _WITHOUT_OPERANDS:
            count = _OPERAND_COUNTS.get(name, 1)
            values = [b.value(at.operand(index + i)) for i in range(count)]
            index += count
            if name not in _OF_THE_MEMORY_MODEL:
                found[name] = values
    return found


def _refuse_the_rest(options: Options) -> None:
    for name in options:
        raise Refusal(f"WGSL cannot take the image operand {name} here")


def _as(value: Term, kind: Kind) -> Term:
    return make.convert(value, types.with_kind(value.type, kind))


def _is_zero(value: Term) -> bool:
    if value.form == tree.CONSTRUCT:
        return all(_is_zero(operand) for operand in value.operands)
    return value.form == tree.LITERAL and not value.real and not value.integer


def _sample(b: Body, at: SpirvInstruction, handle: HandleValue) -> Term:
    code, image = at.code, handle.type
    if handle.sampler is NOTHING:
        raise Refusal(f"%{at.operands[0]} has no sampler")
    is_gather = code == op.OpImageGather or code == op.OpImageDrefGather
    variant = code - op.OpImageSampleImplicitLod  # Its bits are: explicit, Dref, Proj.
    compares = code == op.OpImageDrefGather or (not is_gather and bool(variant & 2))
    options = _options(b, at, 3 if compares or is_gather else 2)

    coordinates, count = _as(b.value(at.operands[1]), F32_KIND), _COORDINATES.get(image.dim, 2)
    if coordinates.form == tree.CONVERT:
        coordinates = b.hold(coordinates)
    position = make.leading(coordinates, count)
    reference = [_as(b.value(at.operands[2]), F32_KIND)] if compares else []
    if not is_gather and variant & 4:
        divisor = make.component(coordinates, count)
        position = make.binary("/", position.type, position, divisor)
        reference = [make.binary("/", F32, value, divisor) for value in reference]
    arguments = [handle.texture, handle.sampler, position]
    if image.is_arrayed:
        arguments.append(_layer(make.component(coordinates, count)))
    arguments += reference
    if is_gather:
        return _gather(b, at, handle, arguments, options)
    if not image.kind.is_float:
        raise Refusal("WGSL cannot sample a texture of integers")

    function, reads = "textureSampleCompare" if compares else "textureSample", tree.NOTABLE
    if not variant & 1:
        b.note_rule(DERIVATIVE_UNIFORMITY)
        reads |= tree.CONTROL
    if compares:
        for name in ("Lod", "Grad"):  # Gradients of zero choose the first level too.
            if name in options and all(_is_zero(value) for value in options[name]):
                function += "Level"
                del options[name]
    elif "Lod" in options:
        function, level = "textureSampleLevel", _as(options.pop("Lod")[0], F32_KIND)
        arguments.append(_nearest_level(level) if _is_depth(handle) else level)
    elif not _is_depth(handle) and image.dim != DIM["1D"]:
        for name in ("Bias", "Grad"):
            if name in options:
                function += name
                arguments += [_as(value, F32_KIND) for value in options.pop(name)]
    arguments += [] if image.dim == DIM["1D"] else _offset(options)
    _refuse_the_rest(options)
    return make.call(function, _texel(handle), arguments).at_run_time(reads)


def _is_whole(value: Term) -> bool:
    return value.form == tree.LITERAL and value.real == int(value.real) and abs(value.real) < 1e6


def _layer(value: Term) -> Term:
    """Vulkan § "(u,v,w,a) to (i,j,k,l,n) Transformation and Array Layer Selection"."""
    if _is_whole(value):
        return make.integer(I32, int(value.real))
    return make.convert(make.call("round", value.type, [value]), I32)


def _nearest_level(level: Term) -> Term:
    """Vulkan § "Image Level(s) Selection". WebGPU filters a depth texture only to compare it."""
    if _is_whole(level):
        return make.integer(I32, int(level.real))
    lowered = make.binary("-", F32, level, make.real(F32, 0.5))
    return make.convert(make.call("ceil", F32, [lowered]), I32)


def _offset(options: Options) -> list[Term]:
    for name in ("ConstOffset", "Offset"):
        if name in options and options[name][0].is_constant:
            offset = _as(options.pop(name)[0], I32_KIND)
            return [] if _is_zero(offset) else [offset]
    return []


def _gather(
    b: Body, at: SpirvInstruction, handle: HandleValue, arguments: list[Term], options: Options
) -> Term:
    function, type = "textureGatherCompare", types.numeric(_channel(handle), 4)
    if at.code == op.OpImageGather:
        function, channel = "textureGather", b.value(at.operands[2])
        if not _is_depth(handle):
            arguments.insert(0, channel)
        elif not _is_zero(channel):
            raise Refusal("WGSL gathers only the first component of a depth texture")
    offsets = options.pop("ConstOffsets", [])
    arguments += _offset(options)
    _refuse_the_rest(options)
    if not offsets:
        return make.call(function, type, arguments).at_run_time(tree.NOTABLE)
    texels = []
    for index in range(4):  # Each offset gives the texel that an ordinary gather has last.
        four = make.call(function, type, [*arguments, _as(make.part(offsets[0], index), I32_KIND)])
        texels.append(make.swizzle(four.at_run_time(tree.NOTABLE), "w"))
    return make.construct(type, texels)


def texel_address(
    b: Body, at: SpirvInstruction, handle: HandleValue, options: Options
) -> list[Term]:
    coordinates, count = b.value(at.operands[1]), _COORDINATES.get(handle.type.dim, 2)
    position = make.leading(coordinates, count)
    offsets = options.pop("ConstOffset", []) + options.pop("Offset", [])
    if handle.type.dim == SUBPASS_DATA:
        if "FragCoord" not in b.built_ins or not _is_zero(position):
            raise Refusal("an input attachment can only be read at the fragment's own position")
        position = _as(make.swizzle(b.built_ins["FragCoord"], "xy"), I32_KIND)
    for offset in offsets:
        position = make.binary("+", position.type, position, make.convert(offset, position.type))
    layer = [make.component(coordinates, count)] if handle.type.is_arrayed else []
    return [handle.texture, position, *layer]


def _fetch(b: Body, at: SpirvInstruction, handle: HandleValue) -> Term:
    options = _options(b, at, 2)
    arguments, reads = texel_address(b, at, handle, options), tree.NOTABLE
    if handle.type.is_storage:
        reads |= tree.BUFFERS
    else:
        last = "Sample" if handle.type.is_multisampled else "Lod"
        arguments += options.pop(last, [make.zero(I32)])
    _refuse_the_rest(options)
    return make.call("textureLoad", _texel(handle), arguments).at_run_time(reads)


def _write(b: Body, at: SpirvInstruction, handle: HandleValue) -> None:
    options = _options(b, at, 3)
    arguments, type = texel_address(b, at, handle, options), _texel(handle)
    _refuse_the_rest(options)
    texel = _as(b.value(at.operands[2]), type.kind)
    padding = [make.zero(types.numeric(type.kind)) for _ in range(texel.type.count, 4)]
    call = make.call("textureStore", VOID, [*arguments, make.construct(type, [texel, *padding])])
    b.emit(Evaluate(call.at_run_time(0, tree.BUFFERS)))


def _query(b: Body, at: SpirvInstruction, handle: HandleValue) -> Term:
    code, image = at.code, handle.type
    if code == op.OpImageQueryLevels or code == op.OpImageQuerySamples:
        function = "textureNumLevels" if code == op.OpImageQueryLevels else "textureNumSamples"
        return make.call(function, U32, [handle.texture])
    if code != op.OpImageQuerySize and code != op.OpImageQuerySizeLod:
        raise Refusal("WGSL has nothing for this instruction")
    count = 2 if image.dim == DIM["Cube"] else _COORDINATES.get(image.dim, 2)
    levels = [level for level in [b.value(id) for id in at.operands[1:]] if not _is_zero(level)]
    size = make.call("textureDimensions", types.numeric(U32_KIND, count), [handle.texture, *levels])
    if not image.is_arrayed:
        return size
    layers = make.call("textureNumLayers", U32, [handle.texture])
    return make.construct(types.numeric(U32_KIND, count + 1), [size, layers])
