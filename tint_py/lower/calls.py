"""Calls of user functions, which are specialised for their pointer arguments.

SPIR-V can pass only a pointer to a whole variable, and not one in a buffer. So a callee is lowered
for each shape of its pointer, texture and sampler arguments: it names a module-scope root itself,
and takes the path's array indices as parameters.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import error
from tint_py.core.evaluation.constants import Value, int_value
from tint_py.core.language import memory
from tint_py.core.limits import MAX_PARAMETERS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Buffer, Struct
from tint_py.ir import nodes as ir
from tint_py.lower.context import FunctionContext
from tint_py.reader.wgsl import ast

# Each specialisation pays for its text as well as its instructions, since case selectors, operands
# and statements that emit nothing take time and memory too.
_CHARACTERS_PER_INSTRUCTION: Final = 16


def call(
    f: FunctionContext, node: ast.CallExpression, callee: ast.FunctionDecl, arguments: ir.Values
) -> Value:
    key: object = callee
    passed = arguments
    if any(isinstance(argument, ir.Place) for argument in arguments):
        arguments = tuple(
            _narrowed(argument, callee.parameters[index], node.arguments[index])
            for index, argument in enumerate(arguments)
        )
        key, passed = _shape_of(f, callee, arguments)
    function = f.shared.specializations.get(key)
    if function is None:
        if len(passed) > MAX_PARAMETERS:
            raise error(
                node, f"with its pointers' indices, this call has over {MAX_PARAMETERS} arguments"
            )
        f.spend((callee.body.end - callee.body.start) // _CHARACTERS_PER_INSTRUCTION)
        context = FunctionContext(f.shared, callee)
        bind_parameters(context, arguments)
        function = f.shared.specializations[key] = context.function
    f.shared.callees[function] = None
    return f.add(ir.Call(function, passed))


def _shape_of(
    f: FunctionContext, callee: ast.FunctionDecl, arguments: ir.Values
) -> tuple[object, ir.Values]:
    """What the callee is specialised for, and what it is passed."""
    shape: list[object] = [callee]
    passed: list[Value] = []
    for argument in arguments:
        if isinstance(argument, ir.Place):
            f.spend(len(argument.indices))  # Each specialisation keeps a copy of the path.
            _decompose(argument, shape, passed)
        else:
            passed.append(argument)
    return tuple(shape), tuple(passed)


def _narrowed(argument: Value, parameter: ast.VariableDecl, at: ast.Expression) -> Value:
    """A buffer's length is the least size of the parameters that it has passed through."""
    if isinstance(argument.type, Buffer) and isinstance(parameter.type, types.Pointer):
        assert isinstance(argument, ir.Place)
        if parameter.type.store.size:
            argument = ir.Place(argument.root, argument.indices, parameter.type.store)
        size, needed = argument.type.size, parameter.viewed_bytes
        # `buffer_sizes.check` has held every constant size to this. One that an override gives is
        # known only now.
        if 0 < size < needed:
            raise error(at, f"this buffer has {size} bytes, but a view of it needs {needed}")
    return argument


def is_passed(root: ir.Variable) -> bool:
    return root.space in (memory.FUNCTION, memory.PRIVATE)


def _decompose(place: ir.Place, shape: list[object], passed: list[Value]) -> None:
    root = place.root
    if isinstance(root, ir.View):
        shape.append(root.buffer)
        passed.append(root.extent)
    elif is_passed(root):
        passed.append(ir.whole(root))
    else:
        shape.append(root)
    type = root.type
    shape += [type, place.type]
    for index in place.indices:
        member = int_value(index) if isinstance(type, Struct) else -1
        if member < 0:
            passed.append(index)
        shape.append(index.type if member < 0 else member)
        type = types.component_type(type, member)


def bind_parameters(f: FunctionContext, arguments: ir.Values) -> None:
    """Declare the parameters that `_decompose` passes, and put the places back together."""
    for index, declared in enumerate(f.declared.parameters):
        name, argument = declared.name.text, arguments[index]
        if isinstance(argument, ir.Place):
            f.bind(declared, _recompose(f, name, argument))
        else:
            parameter = ir.Parameter(name, declared.type, declared.io)
            f.bind(declared, f.function.add_parameter(parameter))


def _recompose(f: FunctionContext, name: str, place: ir.Place) -> ir.Place:
    function, root = f.function, place.root
    if isinstance(root, ir.View):
        extent = function.add_parameter(ir.Parameter(name + "_extent", root.extent.type))
        root = ir.View(root.type, root.buffer, extent)
    elif is_passed(root):
        root = ir.Variable(name, root.type, root.space)
        function.add_parameter(root)
    indices: list[Value] = []
    type = root.type
    for index in place.indices:
        member = int_value(index) if isinstance(type, Struct) else -1
        if member < 0:
            indices.append(function.add_parameter(ir.Parameter(name + "_index", index.type)))
        else:
            indices.append(index)
        type = types.component_type(type, member)
    return ir.Place(root, tuple(indices), place.type)
