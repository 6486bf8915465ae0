"""The IR: values, instructions, functions and shaders.

- It has no abstract types, overrides, aliases, compound assignments or pointer values.
- An instruction is also its own result, and is visible to the rest of its block and the blocks
  nested there. A loop's continuing block sees its body's values. Locals stay variables.
- Memory is addressed by a `Place`: a variable and a path into it. A place is an operand, not an
  instruction. Several may share one, as the load and the store of `a[i] += 1` do, and as all the
  uses of a `let` that names a pointer do. Its first use dominates the others.
- A block may end with a terminator. If it does not, control goes on as it would in WGSL.
- Operators and built-ins are the rows of WGSL's tables, and always mean what they do there. A
  target defines them for fewer operands, so passes see to it that no others reach them.
  `guarantees.py` lists what they have established.
- Its objects are `acyclic` and must form no cycle: `docs/freeing.md` has the rules.

`native.py` has the instructions of the native dialects. `verifier.py` checks what is said here
and beside each instruction.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import BinaryOperator, UnaryOperator
from tint_py.core.builtins.signatures import Role
from tint_py.core.diagnostics.problems import Span
from tint_py.core.evaluation.constants import Constant, Value
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.extensions import COOPERATIVE_MATRIX, SUBGROUP_MATRIX, Extension
from tint_py.core.language.memory import AccessMode, AddressSpace
from tint_py.core.language.stages import DepthTest, Stage
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import VOID, Type, TypeTable, vector

# Unlike a list, a tuple of `acyclic` objects is soon left alone by the collector.
Values = tuple[Value, ...]

NO_INDICES: Final[Values] = ()
_NO_VARIABLES: Final[list[Variable]] = []
_NO_SIZE: Final[list[int]] = []
_NO_EXTENSIONS: Final[set[Extension]] = set()


@mypyc_attr(acyclic=True)
class Variable(Value):
    """`type` is the store type. In a function's parameters, a variable is passed by reference."""

    def __init__(
        self, name: str, type: Type, space: AddressSpace, access: AccessMode | None = None
    ) -> None:
        Value.__init__(self, type)
        self.name = name
        self.space = space
        self.access = access or space.default_access
        self.is_global = False
        self.initializer: Constant | None = None
        self.group = -1
        self.binding = -1
        # A binding array's places start with the element's index. This says that it may vary.
        self.is_non_uniform = False
        self.is_coherent = False
        self.is_volatile = False
        # It must be reached by offset: the target cannot lay it out, or a matrix reads its padding.
        self.needs_layout = False
        self.io: StageIO | None = None
        # A text writer's to assign: how the text names it, and a local's bit in a mask of memory.
        self.spelling = ""
        self.bit: i64 = 0


@mypyc_attr(acyclic=True)
class View(Variable):
    """Part of a buffer, seen as another type. `extent` is a vec2<u32> of its offset and size."""

    def __init__(self, type: Type, buffer: Variable, extent: Value) -> None:
        Variable.__init__(self, buffer.name, type, buffer.space, buffer.access)
        self.buffer = buffer
        self.extent = extent


@mypyc_attr(acyclic=True, free_list_len=1)
class Place(Value):
    """`type` is the store type. Indices are i32s or u32s, and constants into structures.

    Where a target has untyped memory, an index into a `Buffer` is an offset in bytes.
    """

    def __init__(self, root: Variable, indices: Values, type: Type) -> None:
        Value.__init__(self, type)
        self.root = root
        self.indices = indices
        self.is_in_bounds = False

    def then(self, index: Value, type: Type) -> Place:
        return Place(self.root, self.indices + (index,), type)


def whole(variable: Variable) -> Place:
    return Place(variable, NO_INDICES, variable.type)


@mypyc_attr(acyclic=True)
class Reinterpreted(Value):
    """The bits of a signed scalar or vector as unsigned, or the reverse. Transforms make these.

    It is an operand, not an instruction, so it costs nothing unless something uses it.
    """

    def __init__(self, type: Type, value: Value) -> None:
        Value.__init__(self, type)
        self.value = value


def current(value: Value) -> Value:
    """What an operand means now. That which replaces a parameter may be replaced in its turn."""
    while (replacement := value.replacement) is not None:
        value = replacement
    return value


@mypyc_attr(acyclic=True)
class Parameter(Value):
    def __init__(self, name: str, type: Type, io: StageIO | None = None) -> None:
        Value.__init__(self, type)
        self.name = name
        self.io = io


@mypyc_attr(acyclic=True)
class Instruction(Value):
    """One step of a function. `type` is that of its result, or VOID if it has none."""

    def __init__(self, type: Type) -> None:
        Value.__init__(self, type)
        self.label = ""  # The `let` that it came from.
        self.position: i64 = 0  # The offset of its statement.

    def operands(self) -> Values:
        return ()


Block = list[Instruction]

# Memory.


@mypyc_attr(acyclic=True)
class Access(Instruction):
    """Anything that reaches into memory.

    An index out of bounds reaches some element within them, until `RobustAccess` has run.
    """

    def __init__(self, type: Type, place: Place) -> None:
        Instruction.__init__(self, type)
        self.place = place

    def operands(self) -> Values:
        return (self.place,)


@mypyc_attr(acyclic=True)
class Load(Access):
    """The value that the place holds. Its type must be constructible."""

    def __init__(self, place: Place) -> None:
        Access.__init__(self, place.type, place)
        self.maximum = place.type.kind.mask  # What is known of a loop's counter, taken as unsigned.


@mypyc_attr(acyclic=True)
class Store(Access):
    """Writes a value of the place's type, and no padding. The place must be writable."""

    def __init__(self, place: Place, value: Value) -> None:
        Access.__init__(self, VOID, place)
        self.value = value

    def operands(self) -> Values:
        return (self.place, self.value)


@mypyc_attr(acyclic=True)
class PointerCall(Access):
    """A built-in whose first argument is a pointer, typed as one of its overloads.

    That is an atomic function, a ray query's, `arrayLength`, `bufferLength` or
    `workgroupUniformLoad`. Once `ByteBuffers` has run, an atomic function may act on a plain u32.
    """

    def __init__(self, function: Builtin, type: Type, place: Place, arguments: Values) -> None:
        Access.__init__(self, type, place)
        self.function = function
        self.arguments = arguments  # Those after the pointer.

    def operands(self) -> Values:
        return (self.place, *self.arguments)


@mypyc_attr(acyclic=True)
class CompareExchange(Access):
    """Stores `value` in an atomic if it holds `expected`, and gives what it held.

    All three have the atomic's element type. WGSL's function is built from this one of SPIR-V's.
    """

    def __init__(self, place: Place, expected: Value, value: Value) -> None:
        Access.__init__(self, value.type, place)
        self.expected = expected
        self.value = value

    def operands(self) -> Values:
        return (self.place, self.expected, self.value)


@mypyc_attr(acyclic=True)
class ViewExtent(Instruction):
    """The offset and size, as a vec2<u32>, of a view that a shader asks for. Operands are u32s.

    The offset is rounded down to a multiple of `viewed`'s alignment. With no `size`, the view
    takes the rest of the buffer's `length`. One that does not fit in the buffer, or has no room
    for a `viewed`, becomes the smallest one at the start of the buffer.
    """

    def __init__(self, viewed: Type, length: Value, offset: Value, size: Value | None) -> None:
        Instruction.__init__(self, vector(U32_KIND, 2))
        self.viewed = viewed
        self.length = length
        self.offset = offset
        self.size = size

    def operands(self) -> Values:
        return (self.length, self.offset, self.size) if self.size else (self.length, self.offset)


# Values.


@mypyc_attr(acyclic=True)
class Binary(Instruction):
    """`left operator right`, typed as one of the operator's overloads. Never `&&` or `||`."""

    def __init__(self, operator: BinaryOperator, type: Type, left: Value, right: Value) -> None:
        Instruction.__init__(self, type)
        self.operator = operator
        self.left = left
        self.right = right
        self.may_wrap = True  # False for the step of a loop that is known to end first.

    def operands(self) -> Values:
        return (self.left, self.right)


@mypyc_attr(acyclic=True)
class Unary(Instruction):
    """`-`, `~` or `!` of a scalar or vector. The result has the operand's type."""

    def __init__(self, operator: UnaryOperator, operand: Value) -> None:
        Instruction.__init__(self, operand.type)
        self.operator = operator
        self.operand = operand

    def operands(self) -> Values:
        return (self.operand,)


@mypyc_attr(acyclic=True)
class Construct(Instruction):
    """A composite made of its components, in order.

    A vector takes scalars and vectors of its own kind that add up to its width. A matrix takes its
    columns, an array its elements, and a structure its members.
    """

    def __init__(self, type: Type, components: Values) -> None:
        Instruction.__init__(self, type)
        self.components = components

    def operands(self) -> Values:
        return self.components


@mypyc_attr(acyclic=True)
class Convert(Instruction):
    """A scalar, vector or matrix as the same shape of another scalar, as `T(value)` gives it."""

    def __init__(self, type: Type, value: Value) -> None:
        Instruction.__init__(self, type)
        self.value = value

    def operands(self) -> Values:
        return (self.value,)


@mypyc_attr(acyclic=True)
class Extract(Instruction):
    """One component of a composite. The index is a constant, unless the composite is a vector."""

    def __init__(self, type: Type, composite: Value, index: Value) -> None:
        Instruction.__init__(self, type)
        self.composite = composite
        self.index = index

    def operands(self) -> Values:
        return (self.composite, self.index)


@mypyc_attr(acyclic=True)
class Shuffle(Instruction):
    """The vector that `indices` picks out of two vectors of its kind, laid end to end."""

    def __init__(self, type: Type, first: Value, second: Value, indices: list[int]) -> None:
        Instruction.__init__(self, type)
        self.first = first
        self.second = second
        self.indices = indices

    def operands(self) -> Values:
        return (self.first, self.second)


class Let(Instruction):
    """Gives `value` itself, where a `let` names it. Only a shader with `spans` has any.

    The simulator holds instructions longer than their blocks do. This one class is left to the
    collector, whose objects Python frees without deep recursion, and every long chain has `Let`s.
    """

    def __init__(self, value: Value) -> None:
        Instruction.__init__(self, value.type)
        self.value = value

    def operands(self) -> Values:
        return (self.value,)


# Calls.


@mypyc_attr(acyclic=True)
class Call(Instruction):
    """Runs a function of the shader. A parameter that is a variable takes a whole variable."""

    def __init__(self, function: Function, arguments: Values) -> None:
        Instruction.__init__(self, function.result)
        self.function = function
        self.arguments = arguments

    def operands(self) -> Values:
        return self.arguments


@mypyc_attr(acyclic=True)
class BuiltinCall(Instruction):
    """A built-in that takes no pointer or texture, typed as one of its overloads."""

    def __init__(self, function: Builtin, type: Type, arguments: Values) -> None:
        Instruction.__init__(self, type)
        self.function = function
        self.arguments = arguments

    def operands(self) -> Values:
        return self.arguments


@mypyc_attr(acyclic=True)
class TextureCall(Instruction):
    """A texture function, typed as one of its overloads, whose parameters name the arguments.

    The texture and the sampler are places: whole variables, or elements of arrays of them.
    """

    def __init__(self, function: Builtin, type: Type, arguments: dict[Role, Value]) -> None:
        Instruction.__init__(self, type)
        self.function = function
        self.arguments = arguments

    def operands(self) -> Values:
        return tuple(self.arguments.values())


@mypyc_attr(acyclic=True)
class ImageCall(Instruction):
    """A texture function in the shape that SPIR-V, HLSL and GLSL give it.

    An array index is the last coordinate. A texel is a vec4, but a comparison gives an f32 and an
    atomic takes a scalar. A level is an f32 when sampling, and must be given wherever the
    instruction takes one, as must a gather's component. `textureDimensions` gives the count of
    layers as its last component.
    """

    def __init__(self, function: Builtin, type: Type, arguments: dict[Role, Value]) -> None:
        Instruction.__init__(self, type)
        self.function = function
        self.arguments = arguments

    def operands(self) -> Values:
        return tuple(self.arguments.values())


# Control flow.


@mypyc_attr(acyclic=True)
class Discard(Instruction):
    """Makes the invocation a helper: it runs on, but nothing that it writes is seen."""

    def __init__(self) -> None:
        Instruction.__init__(self, VOID)


@mypyc_attr(acyclic=True)
class Control(Instruction):
    def __init__(self, type: Type, blocks: list[Block]) -> None:
        Instruction.__init__(self, type)
        self.blocks = blocks


@mypyc_attr(acyclic=True)
class If(Control):
    """Runs its first block if a bool holds, and else its second. With a type, both yield."""

    def __init__(self, condition: Value, type: Type = VOID) -> None:
        Control.__init__(self, type, [[], []])
        self.condition = condition

    def operands(self) -> Values:
        return (self.condition,)


@mypyc_attr(acyclic=True)
class Loop(Control):
    """Runs its two blocks, the body and the continuing block, until one of them breaks."""

    def __init__(self) -> None:
        Control.__init__(self, VOID, [[], []])
        self.is_finite = False


@mypyc_attr(acyclic=True)
class Switch(Control):
    """Runs the block whose `cases` hold an i32 or u32 selector, or else the `default`th."""

    def __init__(self, selector: Value) -> None:
        Control.__init__(self, VOID, [])
        self.selector = selector
        self.cases: list[list[int]] = []
        self.default = 0

    def operands(self) -> Values:
        return (self.selector,)


@mypyc_attr(acyclic=True)
class Terminator(Instruction):
    """Leaves its block, of which it must be the last instruction."""

    def __init__(self) -> None:
        Instruction.__init__(self, VOID)


@mypyc_attr(acyclic=True)
class Break(Terminator):
    """Leaves the innermost loop or switch."""


@mypyc_attr(acyclic=True)
class Continue(Terminator):
    """Goes on to the continuing block of the innermost loop."""


@mypyc_attr(acyclic=True)
class BreakIf(Terminator):
    """Ends a continuing block, and leaves its loop if a bool holds."""

    def __init__(self, condition: Value) -> None:
        Terminator.__init__(self)
        self.condition = condition

    def operands(self) -> Values:
        return (self.condition,)


@mypyc_attr(acyclic=True)
class Yield(Terminator):
    """Ends a block of an `If` that has a type, and gives the `If` its value."""

    def __init__(self, value: Value) -> None:
        Terminator.__init__(self)
        self.value = value

    def operands(self) -> Values:
        return (self.value,)


@mypyc_attr(acyclic=True)
class Return(Terminator):
    """Leaves the function, with a value if the function has a result."""

    def __init__(self, value: Value | None) -> None:
        Terminator.__init__(self)
        self.value = value

    def operands(self) -> Values:
        return (self.value,) if self.value else ()


@mypyc_attr(acyclic=True)
class Kill(Terminator):
    """Ends a fragment invocation at once, with no outputs."""


@mypyc_attr(acyclic=True)
class Function:
    def __init__(self, name: str, result: Type, position: i64) -> None:
        self.name = name
        self.result = result
        self.position = position
        self.parameters: tuple[Parameter | Variable, ...] = ()
        self.locals = _NO_VARIABLES
        self.body: Block = []
        # For an entry point.
        self.stage: Stage | None = None
        self.workgroup_size = _NO_SIZE
        self.early_depth_test: DepthTest | None = None
        self.result_io: StageIO | None = None
        self.payload: Variable | None = None  # Of a task or a mesh stage.
        self.mesh_output: Variable | None = None  # The workgroup variable that a mesh stage fills.
        self.interface = _NO_VARIABLES  # It gets a list of its own when it is wrapped.
        # Facts noted while lowering, by which passes are skipped.
        self.callees: tuple[Function, ...] = ()
        self.workgroup_variables: tuple[Variable, ...] = ()
        self.has_loop = False
        self.has_discard = False
        self.has_early_return = False
        self.id: i64 = 0

    def add_parameter(self, parameter: Parameter | Variable) -> Parameter | Variable:
        self.parameters += (parameter,)
        return parameter

    def add_local(self, variable: Variable) -> Variable:
        if self.locals is _NO_VARIABLES:
            self.locals = []
        self.locals.append(variable)
        return variable


@mypyc_attr(acyclic=True)
class Shader:
    def __init__(self, types: TypeTable, instruction_limit: i64) -> None:
        self.types = types
        self.variables: list[Variable] = []
        self.functions: list[Function] = []  # Callees come before their callers.
        self.instruction_limit = instruction_limit
        self.instructions_made: i64 = 0
        self.established: i64 = 0  # The bits of `guarantees.py`.
        self.has_collective_operations = False
        self.extensions = _NO_EXTENSIONS  # Those of the program, by which passes are skipped.
        # For the simulator, and None in a compile: the text behind each instruction that a finding
        # or a trace can point at. What lowering adds for its own ends has none.
        self.spans: dict[Value, Span] | None = None

    def add_variable(self, variable: Variable) -> Variable:
        variable.is_global = True
        self.variables.append(variable)
        return variable

    def may_have_matrices(self) -> bool:
        """Cooperative ones."""
        return COOPERATIVE_MATRIX in self.extensions or SUBGROUP_MATRIX in self.extensions

    def entry_points(self) -> list[Function]:
        return [function for function in self.functions if function.stage]


def reachable(entry: Function) -> list[Function]:
    """A function and all that it calls."""
    found = [entry]
    if not entry.callees:
        return found
    seen = {entry}
    for function in found:
        for callee in function.callees:
            if callee not in seen:
                seen.add(callee)
                found.append(callee)
    return found


def is_terminated(block: Block) -> bool:
    return len(block) > 0 and isinstance(block[-1], Terminator)


def retyped(variable: Variable, type: Type) -> Variable:
    """A module-scope variable to take another's place."""
    result = Variable(variable.name, type, variable.space, variable.access)
    result.is_global, result.group, result.binding = True, variable.group, variable.binding
    result.is_non_uniform = variable.is_non_uniform
    result.is_coherent, result.is_volatile = variable.is_coherent, variable.is_volatile
    return result
