"""An entry point's inputs and outputs, which are variables in SPIR-V.

In WGSL they are its parameters and its result. One that another function uses is a private
variable as well, which the entry point copies. WGSL passes only scalars and vectors between stages,
so a matrix, an array or a structure is taken apart, a location at a time.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.core.language.builtin_values import BUILTIN_VALUES
from tint_py.core.options import POINT_SIZE
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.kinds import F32_KIND, U32_KIND
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import types
from tint_py.reader.spirv.decoding.binary import (
    Decorations,
    Refusal,
    SpirvEntryPoint,
    SpirvInstruction,
    enumerant,
    member_id,
)
from tint_py.reader.spirv.decoding.usage import UNIFORM_BUILT_INS, Use
from tint_py.reader.spirv.printing.names import Names
from tint_py.reader.spirv.printing.spelling import declare, type_text
from tint_py.reader.spirv.translating import context, places
from tint_py.reader.spirv.translating.context import Body, Pointee, Reader
from tint_py.reader.spirv.translating.linkage import StagePort, supplied, widened
from tint_py.reader.spirv.tree import NOTHING, Assign, Symbol, Term
from tint_py.reader.spirv.types import BOOL, F32, U32, StructType, ValueType

_VEC3U: Final = types.numeric(U32_KIND, 3)
_VEC4F: Final = types.numeric(F32_KIND, 4)
_BUILT_INS: Final = {
    "Position": ("position", _VEC4F),
    "FragCoord": ("position", _VEC4F),
    "ClipDistance": ("clip_distances", types.VOID),  # As long as the module has it.
    "VertexIndex": ("vertex_index", U32),
    "InstanceIndex": ("instance_index", U32),
    "FrontFacing": ("front_facing", BOOL),
    "PrimitiveId": ("primitive_index", U32),
    "SampleId": ("sample_index", U32),
    "SampleMask": ("sample_mask", U32),
    "FragDepth": ("frag_depth", F32),
    "LocalInvocationId": ("local_invocation_id", _VEC3U),
    "LocalInvocationIndex": ("local_invocation_index", U32),
    "GlobalInvocationId": ("global_invocation_id", _VEC3U),
    "WorkgroupId": ("workgroup_id", _VEC3U),
    "NumWorkgroups": ("num_workgroups", _VEC3U),
    "SubgroupSize": ("subgroup_size", U32),
    "SubgroupLocalInvocationId": ("subgroup_invocation_id", U32),
    "SubgroupId": ("subgroup_id", U32),
    "NumSubgroups": ("num_subgroups", U32),
    "ViewIndex": ("view_index", U32),
    "DrawIndex": ("draw_index", U32),
    "BaryCoordKHR": ("barycentric", types.numeric(F32_KIND, 3)),
    "BaryCoordNoPerspKHR": ("barycentric_no_perspective", types.numeric(F32_KIND, 3)),
}
# Those that the caller may give a value: the keyword for that, and why it is needed.
_GIVEN: Final = {
    "BaseVertex": ("base_vertex", ", and its vertex_index counts from the draw's first vertex"),
    "BaseInstance": (
        "base_instance",
        ", and its instance_index counts from the draw's first instance",
    ),
    "ViewIndex": ("view_index", " without '--dialect wgpu'"),
    "ShadingRateKHR": ("shading_rate", ", and shades each pixel"),
}
_NOT_IN_WGSL: Final = ["PerVertexKHR", "PerPrimitiveEXT", "PerViewNV"]
_MOST_LOCATIONS: Final = 255


class Varying:
    """An input or output variable, or a member of a block of built-ins."""

    def __init__(self, name: str, type: ValueType, type_id: int, decorations: Decorations) -> None:
        self.name = name
        self.type = type
        self.type_id = type_id
        self.decorations = decorations
        built_in = decorations.get("BuiltIn")
        self.built_in = "" if built_in is None else enumerant("BuiltIn", built_in)
        self.is_used = True
        self.has_port = True
        self.initializer: Term | None = None
        self.place: Pointee | None = None  # If it is the same in every function.


def declare_varyings(r: Reader) -> dict[int, list[Varying]]:
    """Those of each variable. A block of built-ins has several."""
    found: dict[int, list[Varying]] = {}
    for at in r.module.globals:
        if at.code == op.OpVariable and at.result not in r.refusals:
            pointer, use = r.pointer_type(at.type), r.survey.uses[at.result]
            if pointer.storage_class in ("Input", "Output"):
                r.module.at = use.first or at
                found[at.result] = varyings = _varyings(r, at, use)
                for varying in varyings:
                    if varying.is_used:
                        _share(r, varying, use)
                _bind(r.places, at.result, pointer.pointee, varyings, [v.place for v in varyings])
    return found


def _varyings(r: Reader, at: SpirvInstruction, use: Use) -> list[Varying]:
    module, pointer = r.module, r.pointer_type(at.type)
    type, id = pointer.pointee, pointer.pointee_id
    initializer = Body(r, None).value(at.operands[1]) if len(at.operands) > 1 else None
    if not isinstance(type, StructType) or "BuiltIn" not in module.decorations_of(member_id(id, 0)):
        whole = Varying(r.name_of(at.result), type, id, module.decorations_of(at.result))
        whole.initializer = initializer
        # Locations are kept even so, since the next stage may need them.
        whole.is_used = bool(use.first or not whole.built_in or initializer)
        return [whole]
    used = {module.number(index) for index in use.members}
    varyings = []
    r.work.spend(type.count)
    for index, part_id in enumerate(module.definition(id).operands):
        decorations = module.decorations_of(member_id(id, index))
        name = r.name_of(member_id(id, index))
        varyings.append(member := Varying(name, type.parts[index], part_id, decorations))
        member.is_used = index in used
        if initializer is not None and member.built_in == "Position":
            member.is_used, member.initializer = True, make.part(initializer, index)
    return varyings


def _share(r: Reader, varying: Varying, use: Use) -> None:
    built_in, type = varying.built_in, varying.type
    is_given = r.options.built_ins.get(built_in) is not None
    has_own = built_in == "ViewIndex" and r.dialect.offers(extensions.MULTIVIEW)
    if built_in == "PointSize" and POINT_SIZE in r.options.relaxed:
        varying.has_port = False
        _make_private(r, varying, "point_size")
    elif built_in == "PointSize":
        varying.has_port = False
        varying.place = Pointee(make.filled(F32, 1), type, context.POINT_SIZE)
        if varying.initializer is not None and not use.writes:
            places.store(Body(r, None), varying.place, varying.initializer)
    elif built_in in _GIVEN and (is_given or not has_own):
        varying.has_port = False
        varying.place = Pointee(_given(r, built_in, type), type, context.INPUT)
    elif built_in == "PrimitiveShadingRateKHR":
        _given_number(r, "ShadingRateKHR")  # With one rate for all, this has no say.
        varying.has_port = False
        _make_private(r, varying, "primitive_shading_rate")
    elif built_in and built_in not in _BUILT_INS:
        raise Refusal(f"WGSL has no built-in {built_in}")
    elif use.is_shared and built_in not in UNIFORM_BUILT_INS.values():
        _make_private(r, varying, _default_name(varying, "varying"))


def _make_private(r: Reader, varying: Varying, fallback: str) -> None:
    variable = r.private(varying.name or fallback, varying.type)
    declare(r, f"var<private> {variable.name}: {type_text(r, varying.type)};")
    varying.place = Pointee(make.name(variable), varying.type, "private")


def _given_number(r: Reader, built_in: str) -> int:
    (keyword, reason), number = _GIVEN[built_in], r.options.built_ins[built_in]
    if number is None:
        raise Refusal(
            f"WGSL has no {built_in}{reason}",
            f"if every draw has the same one, give it as in --{keyword.replace('_', '-')} 0, "
            f"or {keyword}=0 in Python",
        )
    return number


def _given(r: Reader, built_in: str, type: ValueType) -> Term:
    value = make.integer(type, _given_number(r, built_in))
    variable = Symbol(r.names.take(_GIVEN[built_in][0]), type)
    declare(r, f"const {variable.name}: {type.name} = {value.text};")
    return make.early_name(variable, True, value.integer)


def _default_name(varying: Varying, fallback: str) -> str:
    return _BUILT_INS[varying.built_in][0] if varying.built_in else fallback


def _bind(
    table: dict[int, Pointee],
    id: int,
    type: ValueType,
    varyings: list[Varying],
    found: list[Pointee | None],
) -> None:
    if varyings[0].type is not type:
        table[id] = block = Pointee(NOTHING, type, context.INPUT)
        block.members = found
    elif found[0] is not None:
        table[id] = found[0]


def built_in_port(r: Reader, built_in: str, name: str, type: ValueType = types.VOID) -> StagePort:
    word, own_type = _BUILT_INS[built_in]
    if built_in == "BaryCoordKHR" and r.dialect.offers(extensions.BARYCENTRIC_COORD):
        word = "barycentric_coord"
    extension = BUILTIN_VALUES[word].extension
    if extension is not None:
        r.require(extension, f"built-in {built_in}")
    return StagePort(
        name or word, type if own_type is types.VOID else own_type, f"@builtin({word}) "
    )


def as_declared(value: Term, type: ValueType) -> Term:
    """A built-in, which SPIR-V may have as signed, or as an array of one."""
    if type.form == types.ARRAY and value.type.form == types.NUMERIC:
        return make.construct(type, [make.convert(value, type.parts[0])])
    return make.convert(value, type)


class Interface:
    """That of one entry point."""

    def __init__(self, b: Body, entry: SpirvEntryPoint) -> None:
        self.b = b
        self.entry = entry
        self._parameters: dict[StagePort, Symbol] = {}
        self._values: dict[StagePort, Term] = {}  # Of the module's outputs, at each return.
        self.result = ""
        self.sets_coverage = False  # Or the depth.
        self._location = 0
        self._blends = False

    def connect(self, varyings: dict[int, list[Varying]]) -> None:
        b, r = self.b, self.b.r
        ids = [id for id in dict.fromkeys(self.entry.interface) if id in varyings]
        r.work.spend(len(self.entry.interface))
        is_input = {
            id: r.pointer_type(b.module.definition(id).type).storage_class == "Input" for id in ids
        }
        bound: dict[Varying, Pointee] = {}
        outputs: list[Varying] = []
        for id in ids:
            b.module.at = r.survey.uses[id].first or b.module.definition(id)
            r.work.spend(len(varyings[id]))
            for varying in varyings[id]:
                if not varying.is_used or not varying.has_port:
                    continue
                if is_input[id]:
                    bound[varying] = self._input(varying)
                else:
                    outputs.append(varying)
        b.module.at = self.entry.declaration
        assert b.summary is not None
        for built_in in b.summary.built_ins:
            self._built_in(built_in, "", types.VOID)
        self._outputs(outputs, bound)
        for id in ids:
            found = [bound.get(varying, varying.place) for varying in varyings[id]]
            type = r.pointer_type(b.module.definition(id).type).pointee
            _bind(b.places, id, type, varyings[id], found)

    def parameters(self) -> list[tuple[str, Symbol]]:
        """Each with its attributes. Ask once the body is tidied, which counts their uses."""
        kept, linkage = self._parameters, self.b.r.linkage
        if linkage.is_pair and self.entry.model == "Fragment":
            kept = {port: each for port, each in kept.items() if each.uses or port.location < 0}
            linkage.take([port for port in kept if port.location >= 0])
        return [(port.written(), variable) for port, variable in kept.items()]

    def _parameter(self, port: StagePort) -> Term:
        self._parameters[port] = variable = Symbol(port.name, port.type)
        return make.name(variable)

    def _built_in(self, built_in: str, name: str, type: ValueType) -> Term:
        b = self.b
        if built_in not in b.built_ins:
            b.built_ins[built_in] = self._parameter(built_in_port(b.r, built_in, name, type))
        return b.built_ins[built_in]

    def _input(self, varying: Varying) -> Pointee:
        b, type = self.b, varying.type
        name = varying.name + "_in" if varying.name and varying.place else varying.name
        if varying.built_in:
            value = as_declared(self._built_in(varying.built_in, name, type), type)
        else:
            ports = self._ports(varying, name or "input", self.entry.model == "Fragment")
            value = _assembled(type, [self._parameter(port) for port in ports][::-1])
            if varying.place is None and b.r.linkage.is_pair and type.form != types.NUMERIC:
                # By its parts, so that one which is never read is seen not to be.
                return Pointee(b.hold_parts(type, value.operands), type, context.INPUT)
        if varying.place is not None:
            b.assign(varying.place.reference, value)
            return varying.place
        return Pointee(value if make.is_path(value) else b.hold(value, name), type, context.INPUT)

    def _outputs(self, outputs: list[Varying], bound: dict[Varying, Pointee]) -> None:
        b, is_vertex = self.b, self.entry.model == "Vertex"
        self._blends = any(each.decorations.get("Index", 0) > 0 for each in outputs)
        self.sets_coverage = any(each.built_in in ("FragDepth", "SampleMask") for each in outputs)
        ports_of = {each: self._output_ports(each, is_vertex) for each in outputs}
        ports = [port for each in outputs for port in ports_of[each]]
        if is_vertex and all(each.built_in != "Position" for each in outputs):
            ports.insert(0, built_in_port(b.r, "Position", ""))
        taken = b.r.linkage.taken
        if is_vertex and taken is not None:
            ports = supplied(ports, taken)
        elif self.entry.model == "Fragment" and b.r.options.widens_outputs:
            ports = [widened(port) for port in ports]
        if not ports:
            return
        ports.sort(key=lambda port: not port.attributes.startswith("@builtin(position)"))
        targets: dict[StagePort, Term] = {}
        if len(ports) == 1 and ports[0].type.form == types.NUMERIC:
            self.result = ports[0].written() + ports[0].type.name
            name = ports[0].name if outputs and outputs[0].name else ""
            b.returned = targets[ports[0]] = make.name(b.variable(name, ports[0].type))
        else:
            names = Names(are_members=True)
            members = [names.take(port.name) for port in ports]
            parts, attributes = [p.type for p in ports], [p.written() for p in ports]
            result = b.r.aggregates.struct(f"{self.entry.model}Output", members, parts, attributes)
            self.result = type_text(b.r, result)
            b.returned = make.name(b.variable("out", result))
            targets = {port: make.part(b.returned, index) for index, port in enumerate(ports)}
        for each in outputs:
            bound[each] = place = self._output(each, ports_of[each], targets)
            if each.initializer is not None:
                places.store(b, place, each.initializer)
        b.outputs += [Assign(targets[port], self._gathered(port)) for port in ports if port.sources]

    def _gathered(self, port: StagePort) -> Term:
        """A component that the module lacks is undefined. It gets what a texture's would."""
        scalar = types.numeric(port.type.kind)
        parts = [
            make.convert(make.component(self._values[source[0]], source[1]), scalar)
            if source is not None
            else make.filled(scalar, int(index == 3))
            for index, source in enumerate(port.sources)
        ]
        return make.construct(port.type, parts)

    def _output_ports(self, varying: Varying, is_vertex: bool) -> list[StagePort]:
        if not varying.built_in:
            return self._ports(varying, varying.name or "output", is_vertex)
        port = built_in_port(self.b.r, varying.built_in, varying.name, varying.type)
        if varying.built_in == "Position" and "Invariant" in varying.decorations:
            port.attributes += "@invariant "
        return [port]

    def _output(
        self, varying: Varying, ports: list[StagePort], targets: dict[StagePort, Term]
    ) -> Pointee:
        b, type, place = self.b, varying.type, varying.place
        is_whole = len(ports) == 1 and ports[0].type is type
        if place is None:
            if is_whole and ports[0] in targets:
                self._values[ports[0]] = targets[ports[0]]
                return Pointee(targets[ports[0]], type, "function")
            place = Pointee(make.name(b.variable(varying.name, type)), type, "function")
        values = [place.reference] if is_whole else _leaves(place.reference, len(ports))
        for port, value in zip(ports, values, strict=False):
            self._values[port] = value
            if port in targets:
                b.outputs.append(Assign(targets[port], make.convert(value, port.type)))
        return place

    def _ports(self, varying: Varying, name: str, is_interpolated: bool) -> list[StagePort]:
        found: list[StagePort] = []
        self._location = -1
        self._flatten(
            name, varying.type, varying.type_id, varying.decorations, is_interpolated, found
        )
        return found

    def _flatten(
        self,
        name: str,
        type: ValueType,
        id: int,
        decorations: Decorations,
        is_interpolated: bool,
        found: list[StagePort],
    ) -> None:
        module = self.b.module
        self.b.r.work.spend(1)
        self._location = decorations.get("Location", self._location)
        inherited = {key: value for key, value in decorations.items() if key != "Location"}
        if type.form == types.NUMERIC:
            port = StagePort(name, type, self._attributes(type, decorations, is_interpolated))
            port.location = port.place = self._location
            port.component = decorations.get("Component", 0)
            found.append(port)
            self._location += 1
        elif isinstance(type, StructType):
            for index, part_id in enumerate(module.definition(id).operands):
                own = inherited | module.decorations_of(member_id(id, index))
                part_name = f"{name}_{type.members[index]}"[-255:].lstrip("_0123456789")
                self._flatten(part_name, type.parts[index], part_id, own, is_interpolated, found)
        elif type.form <= types.ARRAY and type.count:
            part_id = module.definition(id).operands[0]
            for index in range(type.count):
                part_name = f"{name}_{index}"
                self._flatten(part_name, type.parts[0], part_id, inherited, is_interpolated, found)
        else:
            raise Refusal("a stage cannot take or give this type")

    def _attributes(self, type: ValueType, decorations: Decorations, is_interpolated: bool) -> str:
        if not 0 <= self._location <= _MOST_LOCATIONS:
            raise Refusal(f"a stage's input or output needs a Location, up to {_MOST_LOCATIONS}")
        for decoration in _NOT_IN_WGSL:
            if decoration in decorations:
                raise Refusal(f"WGSL has nothing for the decoration {decoration}")
        if decorations.get("Component") and not (is_interpolated and self.b.r.linkage.is_pair):
            help = "give the other stage too, with --pair" if is_interpolated else ""
            raise Refusal("WGSL has nothing for the decoration Component", help)
        if self._blends:
            self.b.r.require(extensions.DUAL_SOURCE_BLENDING, "second source for blending")
            return f"@blend_src({decorations.get('Index', 0)}) "
        if not is_interpolated:
            return ""
        if "Flat" in decorations or not type.kind.is_float:
            return "@interpolate(flat) "
        sampling = (
            ", sample" if "Sample" in decorations else ", centroid" * ("Centroid" in decorations)
        )
        if "NoPerspective" in decorations:
            return f"@interpolate(linear{sampling}) "
        return f"@interpolate(perspective{sampling}) " if sampling else ""


def _assembled(type: ValueType, values: list[Term]) -> Term:
    """Take its scalars and vectors from the end of `values`."""
    if type.form == types.NUMERIC:
        return values.pop()
    return make.construct(type, [_assembled(type.part(i), values) for i in range(type.count)])


def _leaves(value: Term, count: int) -> list[Term]:
    """The first `count` of its scalars and vectors."""
    if value.type.form == types.NUMERIC:
        return [value]
    found: list[Term] = []
    for index in range(min(value.type.count, count)):
        found += _leaves(make.part(value, index), count - len(found))
    return found
