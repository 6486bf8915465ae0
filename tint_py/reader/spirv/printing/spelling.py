"""Types and expressions as text. A structure or a constant is declared where it is first named.

Each operator gets parentheses. The WGSL writer drops those that are not needed.
"""

from __future__ import annotations

from tint_py.reader.spirv import tree
from tint_py.reader.spirv.decoding.binary import Refusal
from tint_py.reader.spirv.translating.context import Reader
from tint_py.reader.spirv.tree import Symbol, Term
from tint_py.reader.spirv.types import BOOL, ArrayType, StructType, ValueType


def declare(r: Reader, text: str) -> None:
    r.text.spend(len(text))
    r.declarations.append(text)


def type_text(r: Reader, type: ValueType) -> str:
    if type.name:
        return type.name
    if isinstance(type, ArrayType):
        element = type_text(r, type.parts[0])
        type.name = f"{type.generator}<{element}{', ' if type.length else ''}{type.length}>"
        r.text.spend(len(type.name))
    elif isinstance(type, StructType):
        type.name = r.names.take(type.label)
        members = []
        for index, part in enumerate(type.parts):
            attributes = type.attributes[index] if type.attributes else ""
            members.append(f"{attributes}{type.members[index]}: {type_text(r, part)}")
            r.text.spend(len(members[-1]))
        r.declarations.append(f"struct {type.name} {{ {', '.join(members)} }}")
    else:
        raise Refusal("WGSL has no values of this type")
    return type.name


def _variable_text(r: Reader, variable: Symbol) -> str:
    constant = variable.constant
    if constant is not None:
        variable.constant, value = None, text(r, constant)
        variable.name = r.names.take(variable.name)
        r.declarations.append(f"const {variable.name} = {value};")
    return f"(*{variable.name})" if variable.is_pointer else variable.name


def text(r: Reader, value: Term) -> str:
    form, operands, variable = value.form, value.operands, value.variable
    if variable is not None:
        name = _variable_text(r, variable)
        r.text.spend(len(name))
        return name
    r.text.spend(len(value.text) + 2)
    if form == tree.LITERAL:
        return value.text
    if form == tree.MEMBER or form == tree.SWIZZLE:
        return f"{text(r, operands[0])}.{value.text}"
    if form == tree.BINARY:
        return f"({text(r, operands[0])} {_operator(value)} {text(r, operands[1])})"
    if form == tree.INDEX:
        return f"{text(r, operands[0])}[{text(r, operands[1])}]"
    if form == tree.UNARY:
        variable = operands[0].variable
        if value.text == "&" and variable is not None and variable.is_pointer:
            return variable.name
        return f"({value.text} {text(r, operands[0])})"
    callee = value.text or type_text(r, value.type)
    r.text.spend(len(callee))
    return f"{callee}({', '.join([text(r, operand) for operand in operands])})"


def _operator(value: Term) -> str:
    """SPIR-V's logic takes both operands. To skip the second is the same if it does nothing."""
    operator, right = value.text, value.operands[1]
    is_logic = value.type is BOOL and (operator == "&" or operator == "|")
    may_skip = is_logic and not right.writes and not right.reads & tree.CONTROL
    return operator + operator if may_skip else operator
