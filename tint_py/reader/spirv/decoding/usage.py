"""Finds how each variable and parameter is used, which decides how WGSL must declare it.

SPIR-V's types do not say that memory is atomic, that an image is compared, or that a function only
reads through a pointer. WGSL's do.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.limits import MAX_TYPE_DEPTH
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import (
    BUILT_IN,
    GLSL_STD_450,
    GROUP_OPERATION,
    IMAGE_OPERANDS,
    MEMORY_ACCESS,
    STORAGE_CLASS,
)
from tint_py.reader.spirv.decoding.binary import (
    Refusal,
    SpirvFunction,
    SpirvInstruction,
    SpirvModule,
    member_id,
)
from tint_py.reader.spirv.types import SUBPASS_DATA

# These are handed to functions as parameters: a private variable would not be known to be uniform.
UNIFORM_BUILT_INS: Final = {
    BUILT_IN[name]: name
    for name in ("WorkgroupId", "NumWorkgroups", "SubgroupSize", "NumSubgroups")
}

ATOMICS: Final = {*range(op.OpAtomicLoad, op.OpAtomicXor + 1), op.OpAtomicFAddEXT}
_OUTER_MEMORY: Final = [
    STORAGE_CLASS[name] for name in ("Uniform", "StorageBuffer", "UniformConstant")
]
_COMPARING: Final = {
    *(op.OpImageSampleDrefImplicitLod, op.OpImageSampleDrefExplicitLod, op.OpImageDrefGather),
    *(op.OpImageSampleProjDrefImplicitLod, op.OpImageSampleProjDrefExplicitLod),
}
_SAMPLING: Final = {
    *(op.OpImageSampleImplicitLod, op.OpImageSampleExplicitLod, op.OpImageGather),
    *(op.OpImageSampleProjImplicitLod, op.OpImageSampleProjExplicitLod),
}
# Each gives a code of residency besides, which means nothing to any instruction that we take.
_SPARSE: Final = {
    op.OpImageSparseSampleImplicitLod: op.OpImageSampleImplicitLod,
    op.OpImageSparseSampleExplicitLod: op.OpImageSampleExplicitLod,
    op.OpImageSparseSampleDrefImplicitLod: op.OpImageSampleDrefImplicitLod,
    op.OpImageSparseSampleDrefExplicitLod: op.OpImageSampleDrefExplicitLod,
    op.OpImageSparseFetch: op.OpImageFetch,
    op.OpImageSparseGather: op.OpImageGather,
    op.OpImageSparseDrefGather: op.OpImageDrefGather,
    op.OpImageSparseRead: op.OpImageRead,
}
_WRITING_THROUGH_A_POINTER: Final = [GLSL_STD_450["Modf"], GLSL_STD_450["Frexp"]]

COMPARED: Final = 1
SAMPLED: Final = 2
LOADED: Final = 4
STORED: Final = 8
ATOMIC: Final = 16


class HandleUse:
    """Of an image or a sampler. An argument and its parameter need one type, so they are joined."""

    def __init__(self) -> None:
        self._leader: HandleUse | None = None
        self.ways = 0
        self.texture = ""  # Its type, once its variable has been declared.

    def leader(self) -> HandleUse:
        found = self
        while found._leader is not None:
            found._leader = found._leader._leader or found._leader
            found = found._leader
        return found

    def join(self, other: HandleUse) -> None:
        mine, theirs = self.leader(), other.leader()
        if mine is not theirs:
            theirs._leader = mine
            mine.ways |= theirs.ways


class Use:
    """Of a variable or a parameter."""

    def __init__(self) -> None:
        self.first: SpirvInstruction | None = None
        self.reads = 0
        self.writes = 0
        self.is_shared = False  # With a function that is called, as an entry point's own is not.
        self.stages: set[str] = set()
        self.is_image = False
        self.is_coherent = False  # By a decoration, or by an access under Vulkan's memory model.
        self.is_volatile = False  # Likewise.
        self.members: set[int] = set()  # The first index of each access chain.
        self.atomics: list[list[int]] = []  # The indices that lead to each atomic operation.
        self.stored_in = 0  # The block of the latest store to all of it.
        self.callers_see_writes = False
        self.copied_to: list[Use] = []  # The parameters that it is given to, just after a store.

    def is_exchanged(self) -> bool:
        """Whether invocations may pass values through it, other than by atomics alone."""
        return self.writes > 0 and self.reads > len(self.atomics)


class FunctionUse:
    """Of a function, with all that it calls."""

    def __init__(self, function: SpirvFunction) -> None:
        self.function = function
        self.callees: list[FunctionUse] = []
        self.is_called = False
        self.stages: set[str] = set()
        self.built_ins: dict[str, None] = {}  # That it needs as parameters.
        self.built_in_variables: dict[int, str] = {}
        self.touched: dict[Use, int] = {}  # By its own body, each with the writes before it.
        self.written: set[Use] = set()  # Likewise.
        self.has_fence = False  # Of its own.
        self.has_kill = False
        self.excludes_the_killed = False  # It has a loop or a subgroup operation.
        self.caller_excludes_the_killed = False


class UseSurvey:
    def __init__(self, module: SpirvModule) -> None:
        self.module = module
        self.functions: dict[int, FunctionUse] = {}  # Those that can run, with callees first.
        self.uses: dict[int, Use] = {}  # For each pointer, that of its variable or parameter.
        self.textures: dict[int, HandleUse] = {}
        self.samplers: dict[int, HandleUse] = {}
        self.writes_images = False
        self.outer_memory: list[Use] = []  # Buffers and images, which all workgroups share.
        self.has_discard = False
        self.may_retry = False  # An atomic of a fragment stage needs a loop in WGSL.
        self._paths: dict[int, list[int]] = {}
        self._images: dict[int, Use] = {}  # For each that was loaded, that of its variable.

    def run(self) -> None:
        for declaration in self.module.globals:
            if declaration.code == op.OpVariable:
                self._add(declaration)
                if declaration.operands[0] in _OUTER_MEMORY:
                    self._add_outer_memory(declaration)
        self._order_functions()
        callers_first = list(self.functions.values())[::-1]
        for entry in self.module.entry_points:
            self.functions[entry.function].stages.add(entry.model)
        for summary in callers_first:
            for callee in summary.callees:
                callee.stages |= summary.stages
        for summary in self.functions.values():
            self._function(summary)
        for summary in callers_first:
            excludes = summary.excludes_the_killed or summary.caller_excludes_the_killed
            for callee in summary.callees:
                callee.caller_excludes_the_killed |= excludes
        for use in self.uses.values():
            # A copy that was made for one call alone is thrown away after it.
            if len(use.copied_to) > 1 or use.reads > len(use.copied_to):
                for parameter in use.copied_to:
                    parameter.callers_see_writes = True
            use.copied_to.clear()

    def _order_functions(self) -> None:
        module = self.module
        for entry in module.entry_points:
            module.at = entry.declaration
            self._visit(entry.function)

    def _visit(self, start: int) -> None:
        if start in self.functions:
            return
        summary, calls = self._open(start)
        stack, unfinished = [(summary, calls)], {start}
        while stack:
            summary, calls = stack[-1]
            if not calls:
                self.functions[summary.function.id] = summary
                unfinished.remove(summary.function.id)
                stack.pop()
                continue
            self.module.at = calls[-1]
            id = calls[-1].operands[0]
            if id in self.functions:
                self.functions[id].is_called = True
                summary.callees.append(self.functions[id])
                calls.pop()
            elif id in unfinished:
                raise Refusal("WGSL has no recursion")
            else:
                unfinished.add(id)
                stack.append(self._open(id))

    def _open(self, id: int) -> tuple[FunctionUse, list[SpirvInstruction]]:
        function = self.module.functions.get(id)
        if function is None or not function.blocks:
            raise Refusal(f"%{id} is not a function with a body")
        blocks = function.blocks.values()
        calls = [
            at for block in blocks for at in block.instructions if at.code == op.OpFunctionCall
        ]
        return FunctionUse(function), calls[::-1]

    def _add(self, declaration: SpirvInstruction) -> None:
        id = declaration.result
        self.uses[id] = Use()
        if self._holds_handles(declaration.type):
            self.textures[id], self.samplers[id] = HandleUse(), HandleUse()

    def _add_outer_memory(self, declaration: SpirvInstruction) -> None:
        module, use = self.module, self.uses[declaration.result]
        module.at = declaration
        self.outer_memory.append(use)
        use.is_image = declaration.result in self.textures
        type = module.definition(declaration.type)
        for code in (op.OpTypePointer, op.OpTypeArray, op.OpTypeRuntimeArray):
            if type.code == code:
                type = module.definition(type.operands[int(code == op.OpTypePointer)])
        count = len(type.operands) if type.code == op.OpTypeStruct else 0
        for id in [declaration.result] + [member_id(type.result, i) for i in range(count)]:
            use.is_coherent |= "Coherent" in module.decorations_of(id)
            use.is_volatile |= "Volatile" in module.decorations_of(id)

    def _holds_handles(self, type_id: int) -> bool:
        definitions = self.module.definitions
        type = definitions.get(type_id)
        if type is not None and type.code == op.OpTypePointer:
            type = definitions.get(type.operands[1])
        if type is not None and (type.code == op.OpTypeArray or type.code == op.OpTypeRuntimeArray):
            type = definitions.get(type.operands[0])
        return type is not None and op.OpTypeImage <= type.code <= op.OpTypeSampledImage

    def _function(self, summary: FunctionUse) -> None:
        for parameter in summary.function.parameters:
            self._add(parameter)
        for callee in summary.callees:
            summary.built_ins.update(callee.built_ins)
            summary.excludes_the_killed |= callee.excludes_the_killed
            summary.has_kill |= callee.has_kill
        for block in summary.function.blocks.values():
            for at in block.instructions:
                self.module.at = at
                self._instruction(summary, at, block.id)
            if block.terminator.code in (op.OpKill, op.OpTerminateInvocation):
                summary.has_kill = self.has_discard = True
            if block.merge is not None and block.merge.code == op.OpLoopMerge:
                summary.excludes_the_killed = True
        summary.written = {use for use, before in summary.touched.items() if use.writes > before}

    def _touch(self, summary: FunctionUse, at: SpirvInstruction, id: int) -> Use:
        use = self.uses.get(id)
        if use is None:
            return Use()  # It is no pointer that we can follow, and is refused when it is read.
        if use.first is None:
            use.first = at
        summary.touched.setdefault(use, use.writes)
        use.is_shared |= summary.is_called
        use.stages |= summary.stages
        built_in = UNIFORM_BUILT_INS.get(self.module.decorations_of(id).get("BuiltIn", -1))
        if built_in is not None:
            summary.built_ins[built_in] = None
            summary.built_in_variables[id] = built_in
        return use

    def _instruction(self, summary: FunctionUse, at: SpirvInstruction, block: int) -> None:
        code, operands = at.code, at.operands
        if code == op.OpLoad:
            use = self._touch(summary, at, operands[0])
            if use.is_image:
                self._images[at.result] = use
            else:
                use.reads += 1
            _note_access(use, operands[1:2])
            self._copy_handles(at.result, operands[0], operands[0])
        elif code == op.OpStore or code == op.OpCopyMemory:
            use = self._touch(summary, at, operands[0])
            use.writes += 1
            _note_access(use, operands[2:3])
            use.stored_in = 0 if operands[0] in self._paths else block
            self._touch(summary, at, operands[1]).reads += code == op.OpCopyMemory
            self._join_handles(operands[0], operands[1])
        elif code == op.OpAccessChain or code == op.OpInBoundsAccessChain:
            self._derive(summary, at, operands[1:])
        elif code == op.OpVariable:
            self._add(at)
        elif code == op.OpCopyObject or code == op.OpImageTexelPointer:
            if operands[0] in self.uses:
                self._derive(summary, at, [])
            self._copy_handles(at.result, operands[0], operands[0])
            if code == op.OpImageTexelPointer:
                self._note(at, ATOMIC)
                self.writes_images = True
        elif code == op.OpFunctionCall:
            self._call(summary, at, block)
        elif code == op.OpExtInst:
            if operands[1] in _WRITING_THROUGH_A_POINTER:
                self._touch(summary, at, at.operand(3)).writes += 1
        elif code == op.OpArrayLength:
            self._touch(summary, at, operands[0])
        elif op.OpSampledImage <= code <= op.OpImage:
            self._image_instruction(summary, at)
        elif code in _SPARSE:
            at.code = _SPARSE[code]
            self._image_instruction(summary, at)
        elif code == op.OpCompositeExtract:
            self._copy_handles(at.result, operands[0], operands[0])
        elif code in ATOMICS:
            use = self._touch(summary, at, operands[0])
            use.reads += 1
            use.writes += code != op.OpAtomicLoad
            use.atomics.append(self._paths.get(operands[0], []))
            if "Fragment" in summary.stages and self._needs_retries(at):
                self.may_retry = True
        elif code == op.OpMemoryBarrier:
            summary.has_fence = True
        elif code == op.OpDemoteToHelperInvocation:
            self.has_discard = True
        elif op.OpGroupNonUniformElect <= code <= op.OpGroupNonUniformQuadSwap:
            summary.excludes_the_killed = True
            is_count = code == op.OpGroupNonUniformBallotBitCount
            is_scan = is_count and operands[1] != GROUP_OPERATION["Reduce"]
            if is_scan or code == op.OpGroupNonUniformInverseBallot:
                summary.built_ins["SubgroupLocalInvocationId"] = None
            elif op.OpGroupNonUniformBallotBitCount <= code <= op.OpGroupNonUniformBallotFindMSB:
                summary.built_ins["SubgroupSize"] = None

    def _needs_retries(self, at: SpirvInstruction) -> bool:
        """A strong compare-exchange does, and so does a minimum or maximum of the other sign."""
        if not op.OpAtomicSMin <= at.code <= op.OpAtomicUMax:
            return at.code == op.OpAtomicCompareExchange
        is_signed = at.code == op.OpAtomicSMin or at.code == op.OpAtomicSMax
        return self.module.definition(at.type).operands[1:] != [int(is_signed)]

    def _derive(self, summary: FunctionUse, at: SpirvInstruction, indices: list[int]) -> None:
        base = at.operands[0]
        self.uses[at.result] = use = self._touch(summary, at, base)
        self._paths[at.result] = path = self._paths.get(base, []) + indices
        if len(path) > MAX_TYPE_DEPTH:
            raise Refusal("this indexes a part that its operand does not have")
        if path:
            use.members.add(path[0])
        self._copy_handles(at.result, base, base)

    def _call(self, summary: FunctionUse, at: SpirvInstruction, block: int) -> None:
        parameters = self.functions[at.operands[0]].function.parameters
        if len(parameters) != len(at.operands) - 1:
            raise Refusal("the call has the wrong number of arguments")
        for index, declaration in enumerate(parameters):
            id, parameter = at.operands[index + 1], self.uses[declaration.result]
            self._join_handles(declaration.result, id)
            if id not in self.uses:
                continue
            use = self._touch(summary, at, id)
            use.reads += 1
            use.writes += parameter.writes > 0
            use.is_shared |= parameter.writes > 0  # An output needs a variable of its own.
            is_local = self.module.definitions[id].code == op.OpVariable
            if use.stored_in == block and is_local and self.module.definitions[id].function:
                use.copied_to.append(parameter)
            else:
                parameter.callers_see_writes = True

    def _image_instruction(self, summary: FunctionUse, at: SpirvInstruction) -> None:
        code, operands = at.code, at.operands
        if code == op.OpSampledImage:
            self._copy_handles(at.result, operands[0], operands[1])
        elif code == op.OpImage:
            self._copy_handles(at.result, operands[0], 0)
        elif code == op.OpImageRead:
            self._note(at, LOADED)
            self._note_texel(at, operands[2:3]).reads += 1
            type = self.module.definition(self.module.definition(operands[0]).type)
            if type.code == op.OpTypeImage and type.operands[1] == SUBPASS_DATA:
                summary.built_ins["FragCoord"] = None
        elif code == op.OpImageWrite:
            self._note(at, STORED)
            self._note_texel(at, operands[3:4]).writes += 1
            self.writes_images = True
        elif code in _COMPARING or code in _SAMPLING:
            way = COMPARED if code in _COMPARING else SAMPLED
            self._note(at, way)
            if operands[0] in self.samplers:
                self.samplers[operands[0]].leader().ways |= way

    def _note(self, at: SpirvInstruction, way: int) -> None:
        if at.operands[0] in self.textures:
            self.textures[at.operands[0]].leader().ways |= way

    def _note_texel(self, at: SpirvInstruction, masks: list[int]) -> Use:
        use = self._images.get(at.operands[0]) or Use()
        for mask in masks:
            use.is_coherent |= bool(mask & IMAGE_OPERANDS["NonPrivateTexel"])
            use.is_volatile |= bool(mask & IMAGE_OPERANDS["VolatileTexel"])
        return use

    def _copy_handles(self, result: int, texture: int, sampler: int) -> None:
        if texture in self.textures:
            self.textures[result] = self.textures[texture]
        if sampler in self.samplers:
            self.samplers[result] = self.samplers[sampler]

    def _join_handles(self, a: int, b: int) -> None:
        if a in self.textures and b in self.textures:
            self.textures[a].join(self.textures[b])
        if a in self.samplers and b in self.samplers:
            self.samplers[a].join(self.samplers[b])


def _note_access(use: Use, masks: list[int]) -> None:
    for mask in masks:
        use.is_coherent |= bool(mask & MEMORY_ACCESS["NonPrivatePointer"])
        use.is_volatile |= bool(mask & MEMORY_ACCESS["Volatile"])
