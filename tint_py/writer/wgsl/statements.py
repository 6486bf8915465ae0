"""Prints declarations and statements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tint_py.core.builtins.operators import ADD, SUBTRACT
from tint_py.core.evaluation.constants import Constant, Float, Int
from tint_py.core.typesystem import types
from tint_py.reader.wgsl import ast
from tint_py.writer.wgsl import expressions, host_conventions, inference, numbers
from tint_py.writer.wgsl.context import Section
from tint_py.writer.wgsl.expressions import expression
from tint_py.writer.wgsl.pieces import Identifier, Traced

_JUMPS = {
    ast.BreakStatement: "break",
    ast.ContinueStatement: "continue",
    ast.DiscardStatement: "discard",
}


def directive(s: Section, node: ast.Directive) -> None:
    if isinstance(node, ast.DiagnosticControl):
        _diagnostic(s, node)
    else:
        assert isinstance(node, ast.ExtensionDirective)
        s.keyword(node.keyword, node)
        for index, name in enumerate(node.names):
            s.put(", " if index else " ")
            s.put(Identifier(name.text, name.start))
    s.put(";")


def _diagnostic(s: Section, control: ast.DiagnosticControl) -> None:
    s.keyword("diagnostic", control)
    for before, word in zip(["(", ", ", "."], [control.severity, *control.rule], strict=False):
        s.put(before)
        s.put(Identifier(word.text, word.start))
    s.put(")")


def _attributes(
    s: Section, nodes: list[ast.Attribute], last_blank: str = " ", moved: Mapping[str, int] = {}
) -> None:
    """One that is named in `moved` gets that for its argument."""
    for node in nodes:
        if s.minify and node.name == "must_use":
            continue
        s.keyword("@", node)
        if node.control is not None:
            _diagnostic(s, node.control)
        else:
            s.put(Identifier(node.name, node.start + s.as_written(node).find(node.name)))
        arguments = node.arguments
        if s.minify and node.name == "workgroup_size":
            while len(arguments) > 1 and _is_abstract_one(s, arguments[-1]):
                arguments = arguments[:-1]
        if node.name in moved:
            s.pieces += ["(", Traced(str(moved[node.name]), arguments[0].start), ")"]
        elif arguments:
            expressions.arguments(s, arguments)
        s.put(last_blank if node is nodes[-1] else " ")


def _is_abstract_one(s: Section, node: ast.Expression) -> bool:
    """One with a suffix may be what gives the other sizes their type."""
    is_literal = isinstance(node, ast.Literal)
    return is_literal and numbers.parse(s.as_written(node)) == (types.ABSTRACT_INT, 1)


def declaration(s: Section, node: ast.Declaration) -> None:
    if isinstance(node, ast.FunctionDecl):
        _function(s, node)
    elif isinstance(node, ast.StructDecl):
        _struct(s, node)
    elif isinstance(node, ast.AliasDecl):
        s.keyword("alias", node)
        s.put(" ")
        s.declare(node)
        s.put(" = ")
        expressions.name(s, node.target)
        s.put(";")
    else:
        _simple_statement(s, node)
        s.put(";")


def _struct(s: Section, node: ast.StructDecl) -> None:
    s.keyword("struct", node)
    s.put(" ")
    s.declare(node)
    s.put(" {")
    _fields(s, node.members, on_lines=True, are_locals=False)
    s.put("}")


def _function(s: Section, node: ast.FunctionDecl) -> None:
    s.function = node
    _attributes(s, node.attributes, "\n")
    s.keyword("fn", node)
    s.put(" ")
    s.declare(node)
    s.put("(")
    on_lines = len(node.parameters) > 1 and any(p.attributes for p in node.parameters)
    _fields(s, node.parameters, on_lines, are_locals=True)
    s.put(")")
    if node.result is not None:
        s.put(" -> ")
        _attributes(s, node.result_attributes)
        expressions.name(s, node.result)
    s.put(" ")
    _block(s, node.body)


def _fields(
    s: Section, fields: Sequence[ast.VariableDecl], on_lines: bool, are_locals: bool
) -> None:
    for field in fields:
        if on_lines:
            s.put("\n    ")
        _attributes(s, field.attributes)
        (s.declare_local if are_locals else s.declare)(field)
        s.put(": ")
        assert field.declared_type is not None
        expressions.name(s, field.declared_type)
        if field is not fields[-1]:
            s.put("," if on_lines else ", ")
    if on_lines and not s.minify:
        s.put(",\n")


def _variable(s: Section, node: ast.VariableDecl) -> None:
    fixed = s.settings.fixed.get(node)
    if fixed is None:
        _attributes(s, node.attributes, moved=host_conventions.moved_slot(s, node))
    s.keyword("const" if fixed else node.keyword or "", node)
    if node.template and (node.is_global or not s.minify):  # A local's can only be `<function>`.
        expressions.template_list(s, node.template)
    s.put(" ")
    (s.declare if node.is_global else s.declare_local)(node)
    type, initializer = node.type, node.initializer
    if fixed is not None:
        s.put(" = ")
        s.put(Traced(_fixed_value(fixed), node.name.start))
    elif s.minify and initializer is not None and _is_said_by_literal(initializer):
        # The literal can say the type. All but a `const` give an abstract one 32 bits.
        is_default = node.keyword != "const" and type in (types.I32, types.F32)
        suffix = "" if is_default else type.kind.suffix
        value = expressions.written_value(s, initializer)
        s.put(" = ")
        s.put(Traced(numbers.shortest(value, type, suffix), initializer.start))
    else:
        is_inferred = s.minify and initializer is not None and inference.has_own_type(initializer)
        if node.declared_type is not None and not is_inferred:
            s.put(": ")
            expressions.name(s, node.declared_type)
        if initializer is not None:
            s.put(" = ")
            expression(s, initializer)


def _is_said_by_literal(initializer: ast.Expression) -> bool:
    """No suffix says `i16` or `u16`."""
    kind = initializer.type.kind
    return bool(inference.number_in(initializer) and (kind.suffix or kind.is_abstract))


def _fixed_value(constant: Constant) -> str:
    assert isinstance(constant, Int | Float)
    if constant.type is types.BOOL:
        return "true" if constant.value else "false"
    suffix = constant.type.kind.suffix
    number = numbers.shortest(constant.value, constant.type, suffix)
    return number if suffix else f"{constant.type.name}({number})"


def _block(
    s: Section, node: ast.CompoundStatement, continuing: ast.CompoundStatement | None = None
) -> None:
    _attributes(s, node.attributes)
    s.put("{")
    locals_outside = s.locals_in_scope
    left_out = (ast.EmptyStatement, ast.ConstAssert) if s.minify else ast.EmptyStatement
    statements = [statement for statement in node.statements if not isinstance(statement, left_out)]
    s.indent()
    for statement in statements:
        s.new_line()
        _statement(s, statement)
    if continuing is not None:
        s.new_line()
        s.put("continuing ")
        _block(s, continuing)
    s.dedent()
    if statements or continuing:
        s.new_line()
    s.locals_in_scope = locals_outside
    s.put("}")


def _statement(s: Section, node: ast.Statement) -> None:
    if isinstance(node, ast.CompoundStatement):
        _block(s, node)
        return
    _attributes(s, node.attributes)
    if isinstance(node, ast.IfStatement):
        _if(s, node)
    elif isinstance(node, ast.LoopStatement):
        _loop(s, node)
    elif isinstance(node, ast.SwitchStatement):
        _switch(s, node)
    elif isinstance(node, ast.ReturnStatement) and node.value and s.function in s.settings.flipped:
        host_conventions.flipped_return(s, node, node.value, s.settings.flipped[s.function])
    else:
        _simple_statement(s, node)
        s.put(";")


def _simple_statement(s: Section, node: ast.Statement) -> None:
    """One that ends with a semicolon, which is left to the caller."""
    if isinstance(node, ast.VariableDecl):
        _variable(s, node)
    elif isinstance(node, ast.Assignment):
        _assignment(s, node)
    elif isinstance(node, ast.CallStatement):
        expression(s, node.call)
    elif isinstance(node, ast.ReturnStatement):
        s.keyword("return", node)
        if node.value is not None:
            s.put(" ")
            expression(s, node.value, is_typed=True)
    elif isinstance(node, ast.BreakIfStatement | ast.ConstAssert):
        s.keyword("const_assert" if isinstance(node, ast.ConstAssert) else "break if", node)
        s.put(" ")
        expression(s, node.condition)
    else:
        s.keyword(_JUMPS[type(node)], node)


def _assignment(s: Section, node: ast.Assignment) -> None:
    if node.target is None:
        s.keyword("_", node)
    else:
        expression(s, node.target)
    operation = inference.as_compound(node) if s.minify else node.operation
    if operation is None:
        s.put(" = ")
        expression(s, node.value, is_typed=node.target is not None)
    elif isinstance(node, ast.Increment) or (s.minify and _steps_by_one(operation)):
        s.put(operation.operator.name * 2)
    else:
        s.put(f" {operation.operator.name}= ")
        expression(s, operation.right, s.minify and inference.types_its_operands(operation))


def _steps_by_one(operation: ast.BinaryExpression) -> bool:
    step = operation.right.constant
    is_one = isinstance(step, Int) and step.value == 1
    return is_one and operation.operator in (ADD, SUBTRACT) and operation.type.width == 1


def _if(s: Section, node: ast.IfStatement) -> None:
    for index, clause in enumerate(node.clauses):
        if index:
            s.put(" else ")
        if clause.condition is not None:
            s.keyword("if", clause)
            s.put(" ")
            expression(s, clause.condition)
            s.put(" ")
        _block(s, clause.body)


def _loop(s: Section, node: ast.LoopStatement) -> None:
    locals_outside = s.locals_in_scope
    s.keyword(node.keyword, node)
    if node.keyword == "for":
        for before, part in (" (", node.initializer), (";", node.condition), (";", node.update):
            s.put(before + " " * (part is not None and before == ";"))
            if isinstance(part, ast.Expression):
                expression(s, part)
            elif part is not None:
                _simple_statement(s, part)
        s.put(")")
    elif node.condition is not None:
        s.put(" ")
        expression(s, node.condition)
    s.put(" ")
    _block(s, node.body, node.continuing)
    s.locals_in_scope = locals_outside


def _switch(s: Section, node: ast.SwitchStatement) -> None:
    s.keyword("switch", node)
    s.put(" ")
    expression(s, node.selector)
    s.put(" ")
    _attributes(s, node.body_attributes)
    s.put("{")
    s.indent()
    for case in node.cases:
        s.new_line()
        if len(case.selectors) > 1 or not isinstance(case.selectors[0], ast.DefaultSelector):
            s.put("case ")
        for index, selector in enumerate(case.selectors):
            if index:
                s.put(", ")
            if isinstance(selector, ast.DefaultSelector):
                s.keyword("default", selector)
            else:
                expression(s, selector, is_typed=node.selector.phase != ast.CONST)
        s.put(" ")
        _block(s, case.body)
    s.dedent()
    s.new_line()
    s.put("}")
