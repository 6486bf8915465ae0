"""Expressions, as values and as places."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.operators import (
    ADDRESS_OF,
    AND,
    LOGICAL_OR,
    OR,
    REMAINDER,
    SUBTRACT,
    is_comparison,
    is_short_circuit,
)
from tint_py.core.evaluation.constants import (
    Composite,
    Constant,
    Int,
    Value,
    boolean,
    int_value,
    u32,
    zero,
)
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import I32_KIND, U32_KIND
from tint_py.core.typesystem.textures import Handle
from tint_py.core.typesystem.types import BOOL, U32, Indexable, Matrix, Pointer
from tint_py.ir import nodes as ir
from tint_py.ir.nodes import Place
from tint_py.lower import calls
from tint_py.lower.context import FunctionContext
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.ast import OVERRIDE, RUNTIME, Expression
from tint_py.resolver.expressions import is_swizzle_view
from tint_py.resolver.pipeline import short_circuits

_LONGEST_UNGUARDED: Final = 4  # Instructions that cost less to run than to branch around.


def value(f: FunctionContext, node: Expression) -> Value:
    """A reference is loaded. A pointer, texture or sampler comes as its place."""
    if node.phase != RUNTIME:
        return node.constant or f.pipeline.evaluate(node)
    if node.is_reference:
        if isinstance(node, ast.MemberExpression) and len(node.indices) > 1:
            return f.swizzle(f.written_at(node, f.load(place(f, node.source))), node.indices)
        if f.is_bare_atomic(node):
            return load_atomic(f, node, atomic_place(f, node))
        return f.written_at(node, f.load(place(f, node)))
    if isinstance(node, ast.BinaryExpression):
        if is_short_circuit(node.operator):
            return _short_circuit(f, node)
        return operate(f, node, value(f, node.left))
    if isinstance(node, ast.Name):
        if node.root is not None or isinstance(node.type, (Handle, types.BindingArray)):
            return place(f, node)
        return f.bindings[ast.variable_named(node).slot]
    if isinstance(node, ast.CallExpression):
        return f.written_at(node, call(f, node))
    if isinstance(node, ast.MemberExpression):
        base = value(f, node.base)
        return (
            f.swizzle(base, node.indices)
            if len(node.indices) > 1
            else f.extract(base, u32(node.indices[0]))
        )
    if isinstance(node, ast.IndexExpression):
        if isinstance(node.type, Handle):
            return place(f, node)
        if node.index.phase == RUNTIME and not node.base.type.width:
            return f.written_at(node, f.load(place(f, node)))
        return f.written_at(node, f.extract(value(f, node.base), _subscript(f, node)))
    assert isinstance(node, ast.UnaryExpression)
    if node.operator is ADDRESS_OF:
        return place(f, node.operand)
    return f.add(ir.Unary(node.operator, value(f, node.operand)))


def atomic_place(f: FunctionContext, node: Expression) -> Place:
    """The place of an atomic that the resolver has typed as its number."""
    result = place(f, node)
    result.type = types.ATOMICS[node.type]
    return result


def load_atomic(f: FunctionContext, node: Expression, atomic: Place) -> Value:
    return f.written_at(node, f.add(ir.PointerCall(fn.ATOMIC_LOAD, node.type, atomic, ())))


def _subscript(f: FunctionContext, node: ast.IndexExpression) -> Value:
    base = node.base.type.store if isinstance(node.base.type, Pointer) else node.base.type
    if node.index.phase == OVERRIDE or (
        base.footprint == types.PIPELINE_FIXED and node.index.phase != RUNTIME
    ):
        f.pipeline.check_operands(node)
    index = value(f, node.index)
    if index.type.kind.is_native:
        index = f.as_index(index)
    if isinstance(index, Int):
        # A `let` can hide a constant that is out of bounds, which SPIR-V would refuse.
        assert isinstance(base, Indexable)
        last = base.count - 1 if base.count else I32_KIND.greatest
        if not 0 <= index.value <= last:
            return u32(last)
    return index


def place(f: FunctionContext, node: Expression) -> Place:
    """The memory that a reference or pointer names; for any other value, memory that holds it."""
    if isinstance(node, ast.Name) and node.phase == RUNTIME:
        variable = ast.variable_named(node)
        if variable.is_global:
            whole = f.shared.place_of(variable)
            if variable.space is memory.WORKGROUP:
                f.shared.workgroup_variables[whole.root] = None
            return whole
        bound = f.bindings[variable.slot]
        if isinstance(bound, Place):
            # Passes change a place's indices, so only that of a whole variable is shared.
            return Place(bound.root, bound.indices, bound.type) if bound.indices else bound
        return ir.whole(f.shared.copies.get((f.function, variable)) or f.spill(bound, node.text))
    if isinstance(node, ast.MemberExpression) and node.phase == RUNTIME:
        return place(f, node.source).then(u32(node.indices[0]), node.type)
    if isinstance(node, ast.IndexExpression) and node.phase == RUNTIME:
        base = node.base
        if isinstance(base, ast.MemberExpression) and is_swizzle_view(base):
            vector = place(f, base.source)
            picks = Composite(
                types.vector(U32_KIND, len(base.indices)), [u32(i) for i in base.indices]
            )
            return vector.then(f.written_at(node, f.extract(picks, _subscript(f, node))), node.type)
        return place(f, base).then(_subscript(f, node), node.type)
    if isinstance(node, ast.UnaryExpression) and node.root is not None:
        return place(f, node.operand)
    result = value(f, node)
    if isinstance(result, Place):
        return result
    return ir.whole(f.spill(result, node.text if isinstance(node, ast.Name) else ""))


def operate(f: FunctionContext, node: ast.BinaryExpression, left: Value) -> Value:
    if node.right.phase == OVERRIDE:
        f.pipeline.check_operands(node)
    right = value(f, node.right)
    if node.type.confined is not None:
        from tint_py.lower import matrices

        return f.written_at(node, matrices.arithmetic(f, node.operator, left, right))
    return f.written_at(node, f.add(ir.Binary(node.operator, node.type, left, right)))


def _short_circuit(f: FunctionContext, node: ast.BinaryExpression) -> Value:
    left = value(f, node.left)
    if node.left.phase != RUNTIME and isinstance(left, Constant):
        if not short_circuits(node, left):
            return value(f, node.right)
        if node.left.phase == OVERRIDE:
            # The right side never runs, but `x / n` there is still an error if the override `n` is
            # zero (WGSL § "override Expressions").
            outer, f.block = f.block, []
            value(f, node.right)
            f.block = outer
        return left
    is_or = node.operator is LOGICAL_OR
    branch = ir.If(left, BOOL)
    outer, f.block = f.block, branch.blocks[int(is_or)]
    right = value(f, node.right)
    if len(f.block) <= _LONGEST_UNGUARDED and all(_is_harmless(it) for it in f.block):
        outer.extend(f.block)
        f.block = outer
        return f.binary(OR if is_or else AND, left, right)
    f.add(ir.Yield(right))
    f.block = branch.blocks[int(not is_or)]
    f.add(ir.Yield(boolean(is_or)))
    f.block = outer
    return f.add(branch)


def _is_harmless(it: ir.Instruction) -> bool:
    """Whether it is cheap, and nothing could tell if it ran where `&&` or `||` would skip it."""
    if isinstance(it, ir.Load):
        is_unshared = it.place.root.space in (memory.FUNCTION, memory.PRIVATE, memory.UNIFORM)
        is_fixed = all(isinstance(index, Int) for index in it.place.indices)
        return (
            is_unshared
            and is_fixed
            and it.type.width > 0
            and not isinstance(it.place.root, ir.View)
        )
    if isinstance(it, ir.Extract):
        return isinstance(it.index, Int)
    return isinstance(it, ir.Binary) and is_comparison(it.operator)


def call(f: FunctionContext, node: ast.CallExpression) -> Value:
    arguments = tuple(value(f, argument) for argument in node.arguments)
    if node.function is not None:
        return calls.call(f, node, node.function, arguments)
    builtin, overload = node.builtin, node.overload
    if builtin is None:
        return _construct(f, node, arguments) if arguments else zero(node.type)
    if overload is None:
        from tint_py.lower import matrices

        return matrices.call(f, node, builtin, arguments)
    if builtin is fn.SUBGROUP_BALLOT and not arguments:
        arguments = (boolean(True),)
    is_view = isinstance(node.type, Pointer)
    if is_view:
        f.pipeline.check_operands(node, buffer_size=arguments[0].type.size)
    elif any(argument.phase == OVERRIDE for argument in node.arguments):
        f.pipeline.check_operands(node)
    if builtin.traits & traits.COLLECTIVE:
        f.shader.has_collective_operations = True
    if builtin.traits & traits.TEXTURE:
        by_role = {role: arguments[i] for i, role in enumerate(overload.signature.roles)}
        return f.texture(builtin, node.type, by_role)
    first = arguments[0] if arguments else None
    if not isinstance(first, Place):
        return f.add(ir.BuiltinCall(builtin, node.type, arguments))
    if is_view:
        return _view(f, node, first, arguments[1:])
    if builtin is fn.BUFFER_LENGTH:
        return _buffer_length(f, first)
    return f.add(ir.PointerCall(builtin, node.type, first, arguments[1:]))


def _construct(f: FunctionContext, node: ast.CallExpression, arguments: ir.Values) -> Value:
    type, first = node.type, arguments[0]
    if len(arguments) == 1 and (type.width or isinstance(type, Matrix)):
        return (
            f.splat(first, type.width) if first.type.width < type.width else f.convert(first, type)
        )
    if isinstance(type, Matrix) and first.type.width == 1:
        starts = range(0, len(arguments), type.rows)
        arguments = tuple(f.construct(type.element, *arguments[i : i + type.rows]) for i in starts)
    return f.add(ir.Construct(type, arguments))


def _buffer_length(f: FunctionContext, buffer: Place) -> Value:
    if buffer.type.size:
        return u32(buffer.type.size)
    return f.add(ir.PointerCall(fn.BUFFER_LENGTH, U32, buffer, ()))


def _view(
    f: FunctionContext, node: ast.CallExpression, buffer: Place, arguments: ir.Values
) -> Place:
    """`arguments` has the offset that the shader asks for, and the size if it gives one."""
    assert isinstance(node.type, Pointer)
    viewed = node.type.store
    pair = types.vector(U32_KIND, 2)
    requested = [f.unsigned(argument) for argument in arguments]
    if buffer.type.size and all(a.phase != RUNTIME for a in node.arguments[1:]):
        offset = int_value(requested[0])
        size = int_value(requested[1]) if requested[1:] else buffer.type.size - offset
        if offset + max(size, types.minimum_size(viewed)) <= buffer.type.size:
            return ir.whole(ir.View(viewed, buffer.root, Composite(pair, [u32(offset), u32(size)])))
    if requested[1:] and node.arguments[2].phase == RUNTIME:
        # The size is rounded down to whole elements before it is checked.
        start, stride = types.runtime_array(viewed)
        excess = f.with_number(REMAINDER, f.with_number(SUBTRACT, requested[1], start), stride)
        requested[1] = f.binary(SUBTRACT, requested[1], excess)
    length = _buffer_length(f, buffer)
    extent = f.add(
        ir.ViewExtent(viewed, length, requested[0], requested[1] if requested[1:] else None)
    )
    return ir.whole(ir.View(viewed, buffer.root, f.written_at(node, extent)))
