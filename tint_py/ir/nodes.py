"""The IR.

- It has no abstract types, overrides, aliases, compound assignments or pointer values.
- An instruction is also its own result, and is visible to the rest of its block and the blocks
  nested there. A loop's continuing block sees its body's values. Locals stay variables.
- Memory is addressed by a `Place`: a variable and a path into it. A place is an operand, not an
  instruction. Only one statement uses it, and its first use dominates the others.
- A block may end with a terminator. If it does not, control goes on as it would in WGSL.
- Operators and built-ins keep their WGSL names. They have WGSL's semantics when lowering ends,
  and those of the SPIR-V instruction that they map to when the transforms end.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.arithmetic import U32_MAX
from tint_py.core.constants import Constant, Value
from tint_py.core.types import VOID, StageIO, Type, TypeTable, default_access

LOAD: Final = 0  # place
STORE: Final = 1  # place, value
BINARY: Final = 2  # left, right; named by its operator
UNARY: Final = 3
BUILTIN: Final = 4  # arguments; named by its function
TEXTURE: Final = 5  # a TextureCall
CALL: Final = 6  # a Call
CONSTRUCT: Final = 7  # components
CONVERT: Final = 8
EXTRACT: Final = 9  # composite, index; only a vector's index may be dynamic
SHUFFLE: Final = 10  # vector, vector; picks `indices` from the two laid end to end
COPY: Final = 11  # what is left of an instruction that a rewrite replaced
DISCARD: Final = 12
IF: Final = 13
LOOP: Final = 14
SWITCH: Final = 15
# Terminators.
BREAK: Final = 16
CONTINUE: Final = 17
RETURN: Final = 18  # optional value
YIELD: Final = 19  # the value of the enclosing `if`
BREAK_IF: Final = 20  # condition; ends a continuing block
KILL: Final = 21

OP_NAMES: Final = """
    load store binary unary builtin texture call construct convert extract shuffle copy discard
    if loop switch break continue return yield break_if kill
""".split()

NO_INDICES: Final[list[Value]] = []


class Variable(Value):
    """`type` is the store type. In a function's parameters, a variable is passed by reference."""

    def __init__(self, name: str, type: Type, space: str, access: str = "") -> None:
        self.type = type
        self.name = name
        self.space = space
        self.access = access or default_access(space)
        self.is_global = False
        self.initializer: Constant | None = None
        self.group = -1
        self.binding = -1
        self.io: StageIO | None = None
        self.spirv_builtin = ""
        self.id = 0  # Ids are the writer's to assign.


class View(Variable):
    """Part of a buffer, seen as another type. `extent` is a vec2<u32> of its offset and size."""

    def __init__(self, type: Type, buffer: Variable, extent: Value) -> None:
        Variable.__init__(self, buffer.name, type, buffer.space, buffer.access)
        self.buffer = buffer
        self.extent = extent


class Place(Value):
    """`type` is the store type. Indices into structures are constants."""

    def __init__(self, root: Variable, indices: list[Value], type: Type) -> None:
        self.type = type
        self.root = root
        self.indices = indices  # Shared between places, so replaced rather than changed.
        self.is_in_bounds = False

    def then(self, index: Value, type: Type) -> Place:
        return Place(self.root, [*self.indices, index], type)


def whole(variable: Variable) -> Place:
    return Place(variable, NO_INDICES, variable.type)


class Parameter(Value):
    def __init__(self, name: str, type: Type, io: StageIO | None = None) -> None:
        self.type = type
        self.name = name
        self.io = io
        self.id = 0


class Instruction(Value):
    def __init__(self, op: int, type: Type, operands: list[Value], name: str = "") -> None:
        self.type = type
        self.op = op
        self.operands = operands
        self.name = name
        self.label = ""  # The `let` that it came from.
        self.position = 0  # The offset of its statement.
        self.maximum = U32_MAX  # What is known of an integer result, taken as unsigned.
        self.id = 0


Block = list[Instruction]


class Shuffle(Instruction):
    def __init__(self, type: Type, first: Value, second: Value, indices: list[int]) -> None:
        Instruction.__init__(self, SHUFFLE, type, [first, second])
        self.indices = indices


class TextureCall(Instruction):
    """`roles` names each operand, as the built-in table names parameters."""

    def __init__(self, name: str, type: Type, roles: list[str], operands: list[Value]) -> None:
        Instruction.__init__(self, TEXTURE, type, operands, name)
        self.roles = roles

    def arguments(self) -> dict[str, Value]:
        return dict(zip(self.roles, self.operands, strict=True))


class Call(Instruction):
    def __init__(self, function: Function, arguments: list[Value]) -> None:
        Instruction.__init__(self, CALL, function.result, arguments)
        self.function = function


class Control(Instruction):
    def __init__(self, op: int, type: Type, operands: list[Value], blocks: list[Block]) -> None:
        Instruction.__init__(self, op, type, operands)
        self.blocks = blocks


class If(Control):
    """Its blocks are the true and false branches. If it has a type, both end with a yield."""

    def __init__(self, condition: Value, type: Type = VOID) -> None:
        Control.__init__(self, IF, type, [condition], [[], []])


class Loop(Control):
    """Its blocks are the body and the continuing block."""

    def __init__(self) -> None:
        Control.__init__(self, LOOP, VOID, [], [[], []])
        self.is_finite = False


class Switch(Control):
    """`selectors` has the values that choose each block."""

    def __init__(self, selector: Value) -> None:
        Control.__init__(self, SWITCH, VOID, [selector], [])
        self.selectors: list[list[int]] = []
        self.default = 0


class Function:
    def __init__(self, name: str, result: Type, position: int) -> None:
        self.name = name
        self.result = result
        self.position = position
        self.parameters: list[Parameter | Variable] = []
        self.locals: list[Variable] = []
        self.body: Block = []
        # For an entry point.
        self.stage = ""
        self.workgroup_size: list[int] = []
        self.result_io: StageIO | None = None
        self.interface: list[Variable] = []
        # Facts noted while lowering, by which passes are skipped. Dictionaries keep them in order.
        self.callees: dict[Function, None] = {}
        self.workgroup_variables: dict[Variable, None] = {}
        self.has_loop = False
        self.has_discard = False
        self.has_early_return = False
        self.id = 0


class Module:
    def __init__(self, types: TypeTable, budget: int) -> None:
        self.types = types
        self.variables: list[Variable] = []
        self.functions: list[Function] = []  # Callees come before their callers.
        self.budget = budget  # How many more instructions it may have.
        self.has_collective_operations = False

    def add_variable(self, variable: Variable) -> Variable:
        variable.is_global = True
        self.variables.append(variable)
        return variable

    def entry_points(self) -> list[Function]:
        return [function for function in self.functions if function.stage]


def reachable(entry: Function) -> list[Function]:
    """A function and all that it calls."""
    found = [entry]
    seen = {entry}
    for function in found:
        for callee in function.callees:
            if callee not in seen:
                seen.add(callee)
                found.append(callee)
    return found


def is_terminated(block: Block) -> bool:
    return len(block) > 0 and block[-1].op >= BREAK


def retyped(variable: Variable, type: Type) -> Variable:
    """A module-scope variable to take another's place."""
    result = Variable(variable.name, type, variable.space, variable.access)
    result.is_global, result.group, result.binding = True, variable.group, variable.binding
    return result
