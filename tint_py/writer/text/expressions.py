"""The instructions that give a value, or that are one simple statement."""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import AND, LOGICAL_AND, LOGICAL_OR, OR
from tint_py.core.evaluation.constants import int_value
from tint_py.core.typesystem.types import BOOL, Struct
from tint_py.ir import nodes as ir
from tint_py.writer.text.effects import is_atomic, is_splat
from tint_py.writer.text.snippets import PRIMARY, Snippet, call, infix, swizzle
from tint_py.writer.text.values import Values


def write_expression(v: Values, it: ir.Instruction) -> None:
    if isinstance(it, ir.Load):
        v.define(it, v.language.load(v.reference(it.place)), True)
    elif isinstance(it, ir.Extract):
        v.define(it, _extract(v, it), True)
    elif isinstance(it, ir.Shuffle):
        v.define(it, swizzle(v.operand(it.first), it.indices, it.type), True)
    elif isinstance(it, (ir.PointerCall, ir.CompareExchange)) and is_atomic(it):
        _atomic(v, it)
    else:
        v.define(it, _computed(v, it), False)


def _computed(v: Values, it: ir.Instruction) -> Snippet:
    language = v.language
    if isinstance(it, ir.Binary):
        if it.type is BOOL and (it.operator is AND or it.operator is OR):
            operator = LOGICAL_AND if it.operator is AND else LOGICAL_OR
            return infix(v.harmless(it.left), operator, v.harmless(it.right), BOOL)
        return language.binary(it, v.operand(it.left), v.operand(it.right))
    if isinstance(it, ir.BuiltinCall):
        if it.function is fn.SELECT:
            if_false, if_true = v.harmless(it.arguments[0]), v.harmless(it.arguments[1])
            return language.select(v.operand(it.arguments[2]), if_true, if_false)
        return language.builtin(it, [v.operand(argument) for argument in it.arguments])
    if isinstance(it, ir.Construct):
        if is_splat(it):
            return language.splat(v.operand(it.components[0]), it.type)
        return language.construct(it.type, [v.operand(part) for part in it.components])
    if isinstance(it, ir.Convert):
        return language.convert(v.operand(it.value), it.type)
    if isinstance(it, ir.Unary):
        return language.unary(it, v.operand(it.operand))
    if isinstance(it, ir.Call):
        arguments = [v.operand(argument) for argument in it.arguments]
        return call(language.functions[it.function], arguments, it.type)
    if isinstance(it, (ir.TextureCall, ir.ImageCall)):
        by_role = {role: v.harmless(value) for role, value in it.arguments.items()}
        return language.texture(it.function, it.type, by_role)
    assert isinstance(it, ir.PointerCall)
    return language.length(v.reference(it.place))


def _extract(v: Values, it: ir.Extract) -> Snippet:
    language, type = v.language, it.composite.type
    base = v.operand(it.composite).within(PRIMARY)
    if isinstance(type, Struct):
        index = int_value(it.index)
        member = Snippet(f"{base}.{language.member(type, index)}", PRIMARY, it.type)
        return language.unpacked(member, type.members[index])
    return Snippet(base + language.subscript(type, v.operand(it.index), None), PRIMARY, it.type)


def _atomic(v: Values, it: ir.Access) -> None:
    """Each is a statement, since HLSL's give their results through a parameter."""
    target = v.reference(it.place)
    arguments = [v.operand(operand) for operand in it.operands()[1:]]
    function = it.function if isinstance(it, ir.PointerCall) else fn.ATOMIC_COMPARE_EXCHANGE_WEAK
    v.settle(v.writes)
    result = v.language.names.take(it.label or "held") if it.id else ""
    for line in v.language.atomic(function, target, arguments, result):
        v.emit(line)
    v.bind(it, result)
