"""Declares the variables of a module, except for those that enter and leave a stage."""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.core.options import Slot
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.texel_formats import FORMATS, TEXEL_FORMATS
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding import usage
from tint_py.reader.spirv.decoding.binary import (
    Decorations,
    Refusal,
    SpirvInstruction,
    enumerant,
    member_id,
    quoted,
)
from tint_py.reader.spirv.decoding.usage import HandleUse
from tint_py.reader.spirv.printing.names import lowered
from tint_py.reader.spirv.printing.spelling import declare, text, type_text
from tint_py.reader.spirv.translating import context
from tint_py.reader.spirv.translating.context import Body, HandleValue, Layout, Pointee, Reader
from tint_py.reader.spirv.translating.elements import (
    MOST_ELEMENTS,
    SAMPLER_OFFSET,
    element_offset,
    split_array,
)
from tint_py.reader.spirv.translating.layouts import Planner
from tint_py.reader.spirv.translating.linkage import slot_of
from tint_py.reader.spirv.translating.views import layout_in_words, storage_for
from tint_py.reader.spirv.tree import NOTHING, Symbol, Term
from tint_py.reader.spirv.types import (
    ArrayType,
    OpaqueType,
    PointerType,
    StructType,
    ValueType,
    opaque_in,
)

_SPACES: Final = {
    "Uniform": "uniform",
    "StorageBuffer": "storage",
    "PushConstant": "immediate",
    "Workgroup": "workgroup",
    "Private": "private",
    "UniformConstant": "handle",
}
_DIMENSIONS: Final = {"1D": "1d", "2D": "2d", "3D": "3d", "Cube": "cube", "SubpassData": "2d"}
_HOW_TO_PART: Final = (
    "change a binding in the shader's source: "
    "--remap-bindings moves all that is in a slot, so it cannot part them"
)
_FORMATS: Final = {FORMATS[name].spirv: FORMATS[name].view for name in TEXEL_FORMATS}


def declare_variables(r: Reader) -> None:
    """Every layout comes before any text, since it may add attributes to a structure."""
    variables = [at for at in r.module.globals if at.code == op.OpVariable]
    variables.sort(key=lambda at: _position(r.module.decorations_of(at.result)))
    spaces: dict[int, str] = {}
    textures: set[Slot] = set()
    views_of = _shared_buffers(r, variables)
    for at in variables:
        try:
            views = views_of.get(at.result)
            if views is None:
                space = _plan(r, at)
            elif at is views[0]:
                space = _plan_views(r, views)
            else:
                continue
            spaces[at.result] = space
            opaque = opaque_in(r.pointer_type(at.type).pointee)
            if space == "handle" and opaque is not None and opaque.has_image:
                textures.add(_slot(r, at))
        except Refusal as refusal:
            for each in views_of.get(at.result, [at]):
                r.refusals[each.result] = refusal
    for at in variables:
        r.module.at = at
        space = spaces.get(at.result, "")
        try:
            if space == "handle":
                _declare_handle(r, at, textures)
            elif space:
                _declare_memory(r, at, space)
        except Refusal as refusal:
            for each in views_of.get(at.result, [at]):
                r.places.pop(each.result, None)
                r.refusals[each.result] = refusal


def _position(decorations: Decorations) -> int:
    """Resources come first, in the order of their slots."""
    if "Binding" not in decorations:
        return 1 << 64
    return decorations.get("DescriptorSet", 0) << 32 | decorations["Binding"]


def _shared_buffers(
    r: Reader, variables: list[SpirvInstruction]
) -> dict[int, list[SpirvInstruction]]:
    """For each buffer that one stage uses through several variables, those that are used."""
    by_slot: dict[Slot, list[SpirvInstruction]] = {}
    for at in variables:
        slot, pointer = slot_of(r.module, at.result), r.types.get(at.type)
        is_buffer = isinstance(pointer, PointerType) and pointer.pointee.form == types.STRUCT
        if slot is not None and is_buffer and r.survey.uses[at.result].first is not None:
            by_slot.setdefault(slot, []).append(at)
    found: dict[int, list[SpirvInstruction]] = {}
    for views in by_slot.values():
        stages = [stage for at in views for stage in r.survey.uses[at.result].stages]
        if len(set(stages)) < len(stages):
            found.update({at.result: views for at in views})
    return found


def _plan_views(r: Reader, views: list[SpirvInstruction]) -> str:
    pointers, uses = [r.pointer_type(at.type) for at in views], r.survey.uses
    spaces = {_space(r, pointer, pointer.pointee_id) for pointer in pointers}
    space = spaces.pop()
    if spaces or space not in ("uniform", "storage"):
        raise Refusal(f"the slot of {_title(r, views[0])} has resources of two kinds")
    first, is_writable = uses[views[0].result], False
    for index, at in enumerate(views):
        use = uses[at.result]
        is_writable |= space == "storage" and _is_writable(r, at, pointers[index].pointee_id)
        first.is_coherent |= use.is_coherent
        first.is_volatile |= use.is_volatile
        r.survey.may_retry |= bool(use.atomics) and "Fragment" in use.stages  # For a signed one.
    is_written = any(uses[at.result].writes or uses[at.result].atomics for at in views)
    is_writable = is_writable and (is_written or views[0].result not in r.steadied)
    word = Planner(r, space, is_writable).word(any(uses[at.result].atomics for at in views))
    layouts = [layout_in_words(r, pointer.pointee_id, word, {}) for pointer in pointers]
    name = r.name_of(views[0].result) or lowered(r.name_of(pointers[0].pointee_id, "words"))
    bit = tree.BUFFERS if is_writable else 0
    words = Symbol(r.names.take(name), storage_for(r, layouts, space), bit)
    if is_writable and not is_written:
        r.unsteady[words.name] = views[0].result
    for index, at in enumerate(views):
        r.places[at.result] = Pointee(
            make.name(words), pointers[index].pointee, space, layouts[index]
        )
    return "storage, read_write" if is_writable else space


def _space(r: Reader, pointer: PointerType, block: int) -> str:
    space = _SPACES.get(pointer.storage_class)
    if space is None:
        raise Refusal(f"WGSL has no {pointer.storage_class} memory")
    if space == "immediate" and r.options.immediates is not None:
        return "uniform"
    return "storage" if "BufferBlock" in r.module.decorations_of(block) else space


def _plan(r: Reader, at: SpirvInstruction) -> str:
    """Return what goes between the brackets of `var<>`."""
    pointer, use = r.pointer_type(at.type), r.survey.uses[at.result]
    if pointer.storage_class in ("Input", "Output"):
        return ""
    type, block = pointer.pointee, pointer.pointee_id
    space = _space(r, pointer, block)
    if space == "handle":
        return space
    if space == "private" and at.result in r.steadied:
        return ""
    atomics, is_array = use.atomics, isinstance(type, ArrayType) and space in ("uniform", "storage")
    if is_array:
        r.require(extensions.BINDING_ARRAYS, "arrays of buffers")
        block, atomics = r.module.definition(block).operands[0], [path[1:] for path in atomics]
    if space == "workgroup" and "Aliased" in r.module.decorations_of(at.result):
        raise Refusal("variables in WGSL cannot share workgroup memory")
    space = _space(r, pointer, block)
    is_writable = space == "workgroup" or (space == "storage" and _is_writable(r, at, block))
    name = r.name_of(at.result)
    if space == "private":
        variable, layout = r.private(name or "private_data", type), None
    else:
        planner = Planner(r, space, is_writable)
        was_immediate = space == "uniform" and pointer.storage_class == "PushConstant"
        if was_immediate and planner.is_too_close_for_a_uniform(block, 0):
            layout = planner.spread_out(block)
        elif _has_one_name(r, type, block, name):
            layout = planner.only_member(block, atomics)
            name = name or r.name_of(member_id(block, 0))
        else:
            layout = planner.variable(block, atomics)
            layout = _array_of_bindings(r, type, layout) if is_array else layout
        slot = r.options.immediates if was_immediate else slot_of(r.module, at.result)
        if r.linkage.is_pair and slot is not None and use.first and isinstance(type, StructType):
            size = r.linkage.common_size(slot, planner.least_size(block, layout), layout.alignment)
            layout = planner.grown(block, atomics, layout, size)
        if isinstance(type, StructType) and name in ("", type.label):
            name = lowered(type.label)
        stored = layout.stored
        if isinstance(stored, StructType) and stored.label == name:
            stored.label = name[0].upper() + name[1:]  # DXC names a buffer and its type alike.
        bit = 0 if not is_writable else tree.WORKGROUP if space == "workgroup" else tree.BUFFERS
        variable = Symbol(r.names.take(name or space + "_data"), stored, bit)
    if space == "private" or (space == "storage" and not use.writes and not use.atomics):
        r.unsteady[variable.name] = at.result
    r.places[at.result] = Pointee(make.name(variable), type, space, layout)
    return "storage, read_write" if space == "storage" and is_writable else space


def _has_one_name(r: Reader, type: ValueType, id: int, name: str) -> bool:
    """SPIR-V needs a block around what a buffer holds, and the author named just one of the two."""
    if not isinstance(type, StructType) or type.count != 1:
        return False
    if r.module.decorations_of(member_id(id, 0)).get("Offset") != 0:
        return False
    member = r.module.names.get(member_id(id, 0), "")
    if member.lower() == (name or type.label).lower() or id in r.module.matrix_values:
        return True
    return not type.parts[0].count and (not name or member in ("", "@data", "__member0"))


def _array_of_bindings(r: Reader, array: ValueType, element: Layout) -> Layout:
    stored = ArrayType(element.stored, array.count, str(array.count or ""), "binding_array")
    layout = Layout(context.ELEMENTS, stored, 0, 1)
    layout.parts = [element]
    return layout


def _is_writable(r: Reader, at: SpirvInstruction, block: int) -> bool:
    """As it is declared, so that stages agree. A vertex stage can only have one that is not."""
    use, decorations_of = r.survey.uses[at.result], r.module.decorations_of
    if use.writes or use.atomics:
        return True
    if at.result in r.steadied or slot_of(r.module, at.result) in r.linkage.of_the_vertex_stage:
        return False
    count = r.type(block).count if isinstance(r.type(block), StructType) else 1
    members = [decorations_of(member_id(block, index)) for index in range(count)]
    is_read_only = "NonWritable" in decorations_of(at.result)
    return not (is_read_only or "Vertex" in use.stages or all("NonWritable" in m for m in members))


def _slot(r: Reader, at: SpirvInstruction) -> Slot:
    slot = slot_of(r.module, at.result)
    if slot is None:
        raise Refusal(f"the resource {_title(r, at)} has no Binding")
    return slot


def _title(r: Reader, at: SpirvInstruction) -> str:
    name = r.module.names.get(at.result)
    return quoted(name) if name else f"%{at.result}"


def _binding(r: Reader, at: SpirvInstruction, offset: int = 0) -> str:
    """Two resources must not meet in a slot that we chose, even in different stages."""
    immediates = r.options.immediates
    if immediates is not None and r.pointer_type(at.type).storage_class == "PushConstant":
        return f"@group({immediates[0]}) @binding({immediates[1]}) "
    group, binding = _slot(r, at)
    slot, own = (group, binding + offset), f"the resource at {group}:{binding}"
    if offset:
        own = f"an element or a sampler of {own}"
    if r.survey.uses[at.result].first is not None:
        owner = r.linkage.owners.setdefault(slot, own)
        if owner != own:
            raise Refusal(
                f"{_title(r, at)} needs the slot {group}:{slot[1]} in WGSL, and so does {owner}",
                "give --immediates a free slot" if slot == immediates else _HOW_TO_PART,
            )
    return f"@group({group}) @binding({slot[1]}) "


def _declare_memory(r: Reader, at: SpirvInstruction, space: str) -> None:
    reference = r.places[at.result].reference
    binding = _binding(r, at) if space.startswith(("uniform", "storage")) else ""
    if space.startswith("storage"):
        use = r.survey.uses[at.result]
        binding += "@coherent " * (use.is_coherent and r.dialect.offers(extensions.COHERENT))
        binding += "@volatile " * (use.is_volatile and r.dialect.offers(extensions.VOLATILE))
    initializer = ""
    if len(at.operands) > 1 and r.module.definition(at.operands[1]).code != op.OpConstantNull:
        initializer = " = " + text(r, Body(r, None).value(at.operands[1]))
    type = type_text(r, reference.type)
    declare(r, f"{binding}var<{space}> {text(r, reference)}: {type}{initializer};")


def _declare_handle(r: Reader, at: SpirvInstruction, textures: set[Slot]) -> None:
    id, type = at.result, r.pointer_type(at.type).pointee
    opaque = opaque_in(type)
    if opaque is None or id not in r.survey.textures:
        raise Refusal("WGSL has no uniform outside a buffer, other than a texture or a sampler")
    is_split = False
    if isinstance(type, ArrayType):
        is_plain = type.count and opaque.has_image and not (opaque.has_sampler or opaque.is_storage)
        extension = extensions.SIZED_BINDING_ARRAY if is_plain else extensions.BINDING_ARRAYS
        is_split = 0 < type.count <= MOST_ELEMENTS and not r.dialect.offers(extension)
        r.has_split_arrays |= is_split
        if not is_split:
            what = f"arrays of textures or samplers with no length, or one over {MOST_ELEMENTS}"
            r.require(extension, what)
    name = r.name_of(id, "image" if opaque.has_image else "image_sampler")
    use, texture, sampler = r.survey.textures[id].leader(), NOTHING, NOTHING
    texture_type = texture_type_of(r, opaque, use, at) if opaque.has_image else ""
    sampler_type = sampler_type_of(r, id, texture_type) if opaque.has_sampler else ""
    if texture_type:
        texture = _declared(r, at, 0, name, texture_type, is_split)
        name += "_sampler"
    if sampler_type:
        offset = SAMPLER_OFFSET if _slot(r, at) in textures else 0
        sampler = _declared(r, at, offset, name, sampler_type, is_split)
    r.handles[id] = HandleValue(opaque, texture, sampler, use)


def _declared(
    r: Reader, at: SpirvInstruction, offset: int, name: str, written: str, is_split: bool
) -> Term:
    type = r.pointer_type(at.type).pointee
    if not is_split:
        return _one_declared(r, _binding(r, at, offset), name, written, type)
    elements = []
    for index in range(type.count):
        binding = _binding(r, at, offset + element_offset(index))
        elements.append(_one_declared(r, binding, f"{name}_{index}", written, type.parts[0]))
    return split_array(type, elements)


def _one_declared(r: Reader, binding: str, name: str, written: str, type: ValueType) -> Term:
    variable = Symbol(r.names.take(name), type)
    if isinstance(type, ArrayType):
        written = f"binding_array<{written}{f', {type.count}' if type.count else ''}>"
    declare(r, f"{binding}var {variable.name}: {written};")
    return make.name(variable)


def sampler_type_of(r: Reader, id: int, texture_type: str) -> str:
    ways = r.survey.samplers[id].leader().ways
    if ways & usage.COMPARED and ways & usage.SAMPLED:
        raise Refusal("a sampler in WGSL cannot both compare and sample without comparing")
    compares = ways & usage.COMPARED or (not ways and texture_type.startswith("texture_depth"))
    return "sampler_comparison" if compares else "sampler"


def texture_type_of(
    r: Reader, image: OpaqueType, use: HandleUse, variable: SpirvInstruction | None
) -> str:
    """A parameter has no variable, and takes the type of its arguments."""
    if variable is None and use.texture:
        return use.texture
    dim = enumerant("Dim", image.dim)
    if dim not in _DIMENSIONS:
        raise Refusal(
            "WGSL has no texel buffers" if dim == "Buffer" else f"WGSL has no {dim} images"
        )
    shape = _DIMENSIONS[dim] + ("_array" if image.is_arrayed else "")
    if image.is_multisampled:
        shape = "multisampled_" + shape
    kind = image.kind
    if image.is_storage:
        format = _texel_format(r, image, variable)
        written = f"texture_storage_{shape}<{format}, {_access(r, use, variable)}>"
        is_known = shape in ("1d", "2d", "2d_array", "3d")
    else:
        # Vulkan pays no heed to what the type says of depth, so the uses come first.
        is_depth = image.is_depth and not use.ways & usage.SAMPLED and dim in ("2D", "Cube")
        if use.texture:
            is_depth = use.texture.startswith("texture_depth")
        if kind.is_float and (is_depth or use.ways & usage.COMPARED):
            written = f"texture_depth_{shape}"
        else:
            written = f"texture_{shape}<{'f' if kind.is_float else kind.name[0]}32>"
        is_known = shape in ("1d", "2d", "2d_array", "3d", "cube", "cube_array", "multisampled_2d")
        is_known = is_known and written not in ("texture_depth_1d", "texture_depth_3d")
    if not is_known or kind not in types.TEXEL_KINDS:
        raise Refusal(f"WGSL has no '{written.partition('<')[0]}' of '{kind.name}'")
    use.texture = use.texture or written
    return written


def _texel_format(r: Reader, image: OpaqueType, variable: SpirvInstruction | None) -> str:
    name = enumerant("ImageFormat", image.format)
    if name == "Unknown":
        if variable is None:
            raise Refusal("a parameter is a storage image with no format, and is given no argument")
        return _given_format(r, image, variable)
    if name not in _FORMATS:
        raise Refusal(f"WGSL has no storage textures of the format {name}")
    return _FORMATS[name]


def _given_format(r: Reader, image: OpaqueType, variable: SpirvInstruction) -> str:
    id, title, (group, binding) = variable.result, _title(r, variable), _slot(r, variable)
    slot = f"{group}:{binding}"
    for key in (r.module.names.get(id, ""), r.name_of(id), slot, "*"):
        format = r.options.storage_formats.get(key) if key else None
        if format is not None:
            if FORMATS[format].kind.is_float != image.kind.is_float:
                raise Refusal(
                    f"the image {title} holds '{image.kind.name}', and '{format}' does not"
                )
            return format
    key = r.name_of(id, slot)
    example = (
        "rgba8unorm" if image.kind.is_float else "r32sint" if image.kind.is_signed else "r32uint"
    )
    raise Refusal(
        f"the storage image {title} has no format, and WGSL needs one",
        f"give it as in --storage-format {key}={example}, "
        f'or storage_formats={{"{key}": "{example}"}} in Python',
    )


def _access(r: Reader, use: HandleUse, variable: SpirvInstruction | None) -> str:
    """The least that will do, since few formats can be both read and written."""
    if use.ways & usage.ATOMIC:
        r.require(extensions.TEXTURE_ATOMICS, "atomics on textures")
        return "atomic"
    if use.ways & usage.STORED:
        return "read_write" if use.ways & usage.LOADED else "write"
    is_read_only = variable is not None and "NonWritable" in r.module.decorations_of(
        variable.result
    )
    return "read" if use.ways & usage.LOADED or is_read_only else "write"
