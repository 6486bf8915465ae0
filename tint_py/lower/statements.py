"""Statements. Those that behaviour analysis shows to be unreachable are left out."""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.evaluation.constants import int_value, zero
from tint_py.core.typesystem.rays import RayQuery
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.lower import expressions
from tint_py.lower.context import FunctionContext
from tint_py.lower.expressions import value
from tint_py.reader.wgsl import ast


def statements(f: FunctionContext, block: ast.CompoundStatement) -> None:
    for node in block.statements:
        _statement(f, node)
        if not node.behavior & ast.NEXT:
            break


def _nested(f: FunctionContext, block: ast.CompoundStatement, into: ir.Block) -> None:
    outer, f.block = f.block, into
    statements(f, block)
    f.block = outer


def _statement(f: FunctionContext, node: ast.Statement) -> None:
    f.position = node.start
    if isinstance(node, ast.VariableDecl):
        _declaration(f, node)
    elif isinstance(node, ast.Assignment):
        _assignment(f, node)
    elif isinstance(node, ast.CallStatement):
        f.written_at(node, expressions.call(f, node.call))
    elif isinstance(node, ast.IfStatement):
        _if(f, node)
    elif isinstance(node, ast.ReturnStatement):
        if f.block is not f.function.body:
            f.function.has_early_return = True
        f.written_at(node, f.add(ir.Return(value(f, node.value) if node.value else None)))
    elif isinstance(node, ast.LoopStatement):
        _loop(f, node)
    elif isinstance(node, ast.SwitchStatement):
        _switch(f, node)
    elif isinstance(node, ast.CompoundStatement):
        statements(f, node)
    elif isinstance(node, ast.BreakStatement):
        f.add(ir.Break())
    elif isinstance(node, ast.ContinueStatement):
        f.add(ir.Continue())
    elif isinstance(node, ast.BreakIfStatement):
        f.add(ir.BreakIf(value(f, node.condition)))
    elif isinstance(node, ast.DiscardStatement):
        f.function.has_discard = True
        f.add(ir.Discard())


def _declaration(f: FunctionContext, node: ast.VariableDecl) -> None:
    if node.phase == ast.CONST:
        return
    if isinstance(node.type, RayQuery):
        from tint_py.ir.native import ResetQuery

        f.bindings[node.slot] = query = ir.whole(f.local(node.name.text, node.type))
        f.written_at(node.name, f.add(ResetQuery(query)))
        return
    initial = value(f, node.initializer) if node.initializer else zero(node.type)
    if node.is_var:
        # Stored each time that the declaration is reached, as a loop's locals must be.
        f.bindings[node.slot] = place = ir.whole(f.local(node.name.text, node.type))
        f.written_at(node.name, f.add(ir.Store(place, initial)))
        return
    if f.shader.spans is not None and not isinstance(initial, ir.Place):
        initial = f.written_at(node.name, f.add(ir.Let(initial)))
    if isinstance(initial, ir.Instruction) and not initial.label:
        initial.label = node.name.text
    f.bind(node, initial)


def _assignment(f: FunctionContext, node: ast.Assignment) -> None:
    target, operation = node.target, node.operation
    if target is None:
        if node.value.phase != ast.CONST:
            value(f, node.value)
    elif isinstance(target, ast.MemberExpression) and len(target.indices) > 1:
        _swizzle_assignment(f, node, target)
    elif f.is_bare_atomic(target):
        _atomic_assignment(f, node, target)
    else:
        place = expressions.place(f, target)
        if operation is None:
            result = value(f, node.value)
        else:
            result = expressions.operate(f, operation, f.written_at(target, f.load(place)))
        f.written_at(target, f.add(ir.Store(place, result)))


def _atomic_assignment(f: FunctionContext, node: ast.Assignment, target: ast.Expression) -> None:
    """As in naga, `a += 1` is a load and then a store, not one atomic addition."""
    place = expressions.atomic_place(f, target)
    if node.operation is None:
        result = value(f, node.value)
    else:
        result = expressions.operate(f, node.operation, expressions.load_atomic(f, target, place))
    f.written_at(target, f.add(ir.PointerCall(fn.ATOMIC_STORE, VOID, place, (result,))))


def _swizzle_assignment(
    f: FunctionContext, node: ast.Assignment, target: ast.MemberExpression
) -> None:
    place, indices = expressions.place(f, target.source), target.indices
    if node.operation is not None:
        before = f.written_at(target, f.load(place))
        update = expressions.operate(f, node.operation, f.swizzle(before, indices))
    else:
        update = value(f, node.value)
    # The right-hand side may have changed the other components, so they are read after it.
    width = place.type.width
    picks = [width + indices.index(i) if i in indices else i for i in range(width)]
    result = f.add(ir.Shuffle(place.type, f.written_at(target, f.load(place)), update, picks))
    f.written_at(target, f.add(ir.Store(place, result)))


def _if(f: FunctionContext, node: ast.IfStatement) -> None:
    outer = f.block
    for clause in node.clauses:
        if clause.condition is None:
            statements(f, clause.body)
        else:
            f.position = clause.start
            branch = ir.If(value(f, clause.condition))
            f.add(branch)
            _nested(f, clause.body, branch.blocks[0])
            f.block = branch.blocks[1]
    f.block = outer


def _loop(f: FunctionContext, node: ast.LoopStatement) -> None:
    if node.initializer is not None:
        _statement(f, node.initializer)
    f.function.has_loop = True
    loop = ir.Loop()
    f.written_at(node, f.add(loop))
    outer, f.block = f.block, loop.blocks[0]
    if node.condition is not None:
        f.break_unless(value(f, node.condition))
    statements(f, node.body)
    # If the continuing block cannot be reached, what it uses may not have been lowered.
    if node.body.behavior & (ast.NEXT | ast.CONTINUE):
        f.block = loop.blocks[1]
        if node.update is not None:
            _statement(f, node.update)
        if node.continuing is not None:
            statements(f, node.continuing)
    f.block = outer


def _switch(f: FunctionContext, node: ast.SwitchStatement) -> None:
    selector = value(f, node.selector)
    switch = ir.Switch(f.as_index(selector) if selector.type.kind.is_native else selector)
    f.add(switch)
    for index, case in enumerate(node.cases):
        numbers = [int_value(s.constant) for s in case.selectors if s.constant is not None]
        if len(numbers) < len(case.selectors):
            switch.default = index
        switch.cases.append(numbers)
        switch.blocks.append([])
        _nested(f, case.body, switch.blocks[-1])
