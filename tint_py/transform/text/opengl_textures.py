"""Gives texture calls the forms that OpenGL has."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Value, int_value, number
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.textures import SAMPLER_COMPARISON, Sampler, Texture
from tint_py.core.typesystem.types import F32
from tint_py.ir import nodes as ir
from tint_py.ir.bindings import CombinedTexture
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects
from tint_py.transform.text.supplied import supplied

# The centres of a gather's four texels, from the corner of the first (WGSL § "textureGather").
_GATHERED: Final = [[0.5, 1.5], [1.5, 1.5], [1.5, 0.5], [0.5, 0.5]]


def _variable(handle: Value) -> ir.Variable:
    assert isinstance(handle, ir.Place)
    return handle.root


class GathersAsSamples(Rewrite):
    """Samples the centre of each of the four texels, where a filter gives that texel alone.

    A cube's texels may lie on other faces, so its gathers stay, for the writer to refuse.
    """

    WANTS: ClassVar[Subjects] = [ir.TextureCall]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        b, arguments = self.b, instruction.arguments
        texture = arguments["texture"].type
        assert isinstance(texture, Texture)
        is_gather = instruction.function in (fn.TEXTURE_GATHER, fn.TEXTURE_GATHER_COMPARE)
        if not is_gather or texture.dimension == "cube":
            return None
        coords, pair = arguments["coords"], types.vector(U32_KIND, 2)
        size = b.texture(fn.TEXTURE_DIMENSIONS, pair, {"texture": arguments["texture"]})
        size = b.convert(size, coords.type)
        half = arithmetic.from_floats(coords.type, [0.5, 0.5])
        corner = b.apply(fn.FLOOR, b.binary(SUBTRACT, b.binary(MULTIPLY, coords, size), half))
        component = 0 if texture.is_depth else int_value(arguments.pop("component"))
        texels: list[Value] = []
        for centre in _GATHERED:
            at = b.binary(ADD, corner, arithmetic.from_floats(coords.type, centre))
            sample = arguments.copy()
            sample["coords"] = b.binary(DIVIDE, at, size)
            if "depth_ref" in sample:
                texels.append(b.texture(fn.TEXTURE_SAMPLE_COMPARE_LEVEL, F32, sample))
            else:
                sample["level"] = number(F32, 0)
                texel = b.texture(fn.TEXTURE_SAMPLE_LEVEL, instruction.type, sample)
                texels.append(b.component(texel, component))
        return b.construct(instruction.type, *texels)


class SuppliedLevelCounts(Rewrite):
    """Asks the host, where GLSL has no such query."""

    WANTS: ClassVar[Subjects] = [ir.TextureCall]
    QUERY: ClassVar[Builtin] = fn.TEXTURE_NUM_LEVELS
    COUNTED: ClassVar[str] = "levels"

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        if instruction.function is not self.QUERY:
            return None
        texture = _variable(instruction.arguments["texture"])
        request = ("num_" + self.COUNTED, (texture.group, texture.binding))
        return supplied(self.b, f"{texture.name}_{self.COUNTED}", request)


class SuppliedSampleCounts(SuppliedLevelCounts):
    QUERY: ClassVar[Builtin] = fn.TEXTURE_NUM_SAMPLES
    COUNTED: ClassVar[str] = "samples"


class CombineSamplers(Rewrite):
    """Makes one variable of each texture and sampler that are used together.

    A load or a query borrows any of those, if there is one. But one that compares cannot load.
    """

    WANTS: ClassVar[Subjects] = [ir.ImageCall]
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.combined: dict[ir.Variable, dict[ir.Variable | None, CombinedTexture]] = {}
        self.loads: list[ir.ImageCall] = []
        self.queries: list[ir.ImageCall] = []

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.ImageCall)
        arguments = instruction.arguments
        if "sampler" in arguments:
            self.combine(instruction, _variable(arguments.pop("sampler")))
        elif _is_sampled(_variable(arguments["texture"])):
            is_load = instruction.function is fn.TEXTURE_LOAD
            (self.loads if is_load else self.queries).append(instruction)
        return None

    def combine(self, call: ir.ImageCall, sampler: ir.Variable | None) -> None:
        texture = _variable(call.arguments["texture"])
        by_sampler = self.combined.setdefault(texture, {})
        if sampler not in by_sampler:
            by_sampler[sampler] = CombinedTexture(texture, sampler)
        call.arguments["texture"] = ir.whole(by_sampler[sampler])

    def finish(self) -> None:
        for call in self.loads + self.queries:
            samplers = list(self.combined.get(_variable(call.arguments["texture"]), {}))
            if call.function is fn.TEXTURE_LOAD:
                samplers = [s for s in samplers if s is None or s.type is not SAMPLER_COMPARISON]
            self.combine(call, samplers[0] if samplers else None)
        shader = self.b.shader
        variables, shader.variables = shader.variables, []
        for variable in variables:
            if _is_sampled(variable):
                unused = {None: CombinedTexture(variable, None)}
                for each in self.combined.get(variable, unused).values():
                    shader.add_variable(each)
            elif not isinstance(variable.type, Sampler):
                shader.add_variable(variable)


def _is_sampled(variable: ir.Variable) -> bool:
    return isinstance(variable.type, Texture) and not variable.type.format
