"""Generated from wgsl.ebnf by tools/gen_parser.py. Do not edit."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import Span
from tint_py.core.native import i64
from tint_py.reader.wgsl import ast, builders, wesl
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.cursor import Cursor


def parse_translation_unit(cursor: Cursor) -> ast.TranslationUnit:
    directives: list[ast.Directive] = []
    declarations: list[ast.Declaration] = []
    while cursor.kind in (tk.DIAGNOSTIC, tk.ENABLE, tk.REQUIRES):
        directives.append(parse_directive(cursor))
    while cursor.kind in (tk.SEMICOLON, tk.AT, tk.ALIAS, tk.CONST, tk.CONST_ASSERT, tk.FN, tk.OVERRIDE, tk.STRUCT, tk.VAR):
        if cursor.kind in (tk.AT, tk.ALIAS, tk.CONST, tk.CONST_ASSERT, tk.FN, tk.OVERRIDE, tk.STRUCT, tk.VAR):
            declarations.append(parse_declaration(cursor))
        else:
            cursor.advance()
    if cursor.kind != tk.END:
        raise cursor.unexpected("a declaration")
    return builders.translation_unit(directives, declarations)


def parse_directive(cursor: Cursor) -> ast.Directive:
    node: ast.Directive
    if cursor.kind in (tk.ENABLE, tk.REQUIRES):
        node = parse_extension_directive(cursor)
    else:
        node = parse_diagnostic_directive(cursor)
    return node


def parse_extension_directive(cursor: Cursor) -> ast.Directive:
    start = cursor.start()
    names: list[tk.Token] = []
    keyword = cursor.take_text()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    names.append(cursor.take())
    while cursor.kind == tk.COMMA and cursor.following() != ord(";"):
        cursor.advance()
        if cursor.kind != tk.IDENTIFIER:
            raise cursor.unexpected("a name")
        names.append(cursor.take())
    if cursor.kind == tk.COMMA:
        cursor.advance()
    cursor.expect(tk.SEMICOLON)
    return builders.extension_directive(start, cursor.end, keyword, names)


def parse_diagnostic_directive(cursor: Cursor) -> ast.DiagnosticControl:
    node: ast.DiagnosticControl
    cursor.advance()
    node = parse_diagnostic_control(cursor)
    cursor.expect(tk.SEMICOLON)
    return node


def parse_diagnostic_control(cursor: Cursor) -> ast.DiagnosticControl:
    start = cursor.start()
    rule: list[tk.Token] = []
    cursor.expect(tk.LEFT_PAREN)
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    severity = cursor.take()
    cursor.expect(tk.COMMA)
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    rule.append(cursor.take())
    if cursor.kind == tk.PERIOD:
        cursor.advance()
        if cursor.kind != tk.IDENTIFIER:
            raise cursor.unexpected("a name")
        rule.append(cursor.take())
    if cursor.kind == tk.COMMA:
        cursor.advance()
    cursor.expect(tk.RIGHT_PAREN)
    return builders.diagnostic_control(start, cursor.end, severity, rule)


def parse_attribute(cursor: Cursor) -> ast.Attribute:
    start = cursor.start()
    text: str | None = None
    arguments: ast.Arguments | None = None
    control: ast.DiagnosticControl | None = None
    cursor.advance()
    if cursor.kind == tk.DIAGNOSTIC:
        cursor.advance()
        control = parse_diagnostic_control(cursor)
    elif cursor.kind == tk.IDENTIFIER:
        text = cursor.take_text()
        if cursor.kind == tk.LEFT_PAREN:
            arguments = parse_attribute_arguments(cursor)
    else:
        raise cursor.unexpected("an attribute")
    return builders.attribute(start, cursor.end, text, arguments, control)


def parse_attribute_arguments(cursor: Cursor) -> ast.Arguments:
    start = cursor.start()
    arguments: list[ast.Expression] = []
    cursor.advance()
    if cursor.kind in (tk.IDENTIFIER, tk.INT_LITERAL, tk.FLOAT_LITERAL, tk.LEFT_PAREN, tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND, tk.FALSE, tk.TRUE):
        arguments.append(parse_expression(cursor))
        while cursor.kind == tk.COMMA and cursor.following() != ord(")"):
            cursor.advance()
            arguments.append(parse_expression(cursor))
        if cursor.kind == tk.COMMA:
            cursor.advance()
    cursor.expect(tk.RIGHT_PAREN)
    return builders.attribute_arguments(start, cursor.end, arguments)


def parse_condition(cursor: Cursor) -> ast.Attribute:
    start = cursor.start()
    test: ast.Expression | None = None
    if cursor.kind in (tk.AT_IF, tk.AT_ELIF):
        if cursor.kind == tk.AT_IF:
            keyword = cursor.take()
        else:
            keyword = cursor.take()
        cursor.expect(tk.LEFT_PAREN)
        test = parse_expression(cursor)
        if cursor.kind == tk.COMMA:
            cursor.advance()
        cursor.expect(tk.RIGHT_PAREN)
    else:
        keyword = cursor.take()
    return builders.condition(start, cursor.end, keyword, test)


def parse_attribute_or_condition(cursor: Cursor) -> ast.Attribute:
    node: ast.Attribute
    if cursor.kind == tk.AT:
        node = parse_attribute(cursor)
    else:
        node = parse_condition(cursor)
    return node


def parse_name(cursor: Cursor) -> ast.Name:
    start = cursor.start()
    path: list[tk.Token] | None = None
    template: list[ast.Expression] | None = None
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    text = cursor.take_text()
    while cursor.kind == tk.SEPARATOR:
        cursor.advance()
        if cursor.kind != tk.IDENTIFIER:
            raise cursor.unexpected("a name")
        path = path or []
        path.append(cursor.take())
    if cursor.kind == tk.TEMPLATE_START:
        cursor.advance()
        template = template or []
        template.append(parse_expression(cursor))
        while cursor.kind == tk.COMMA and cursor.following() != ord(">"):
            cursor.advance()
            template = template or []
            template.append(parse_expression(cursor))
        if cursor.kind == tk.COMMA:
            cursor.advance()
        cursor.expect(tk.TEMPLATE_END)
    return builders.name(start, cursor.end, text, path, template)


def parse_type(cursor: Cursor) -> ast.Name:
    node: ast.Name
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a type")
    node = parse_name(cursor)
    return node


def parse_call(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    arguments: list[ast.Expression] = []
    cursor.advance()
    if cursor.kind in (tk.IDENTIFIER, tk.INT_LITERAL, tk.FLOAT_LITERAL, tk.LEFT_PAREN, tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND, tk.FALSE, tk.TRUE):
        arguments.append(parse_expression(cursor))
        while cursor.kind == tk.COMMA and cursor.following() != ord(")"):
            cursor.advance()
            arguments.append(parse_expression(cursor))
        if cursor.kind == tk.COMMA:
            cursor.advance()
    cursor.expect(tk.RIGHT_PAREN)
    return builders.call(left, cursor.end, arguments)


def parse_float(cursor: Cursor) -> ast.Expression:
    start = cursor.start()
    cursor.advance()
    return builders.float_number(cursor, start, cursor.end)


def parse_integer(cursor: Cursor) -> ast.Expression:
    start = cursor.start()
    cursor.advance()
    return builders.integer(cursor, start, cursor.end)


def parse_boolean(cursor: Cursor) -> ast.Expression:
    start = cursor.start()
    keyword = cursor.take_text()
    return builders.boolean(start, cursor.end, keyword)


def parse_parenthesized(cursor: Cursor) -> ast.Expression:
    cursor.advance()
    inner = parse_expression(cursor)
    cursor.expect(tk.RIGHT_PAREN)
    return builders.parenthesized(inner)


def parse_primary_expression(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    if cursor.kind == tk.IDENTIFIER:
        node = parse_name(cursor)
        if cursor.kind == tk.LEFT_PAREN:
            node = parse_call(cursor, node, start)
    elif cursor.kind == tk.FLOAT_LITERAL:
        node = parse_float(cursor)
    elif cursor.kind == tk.INT_LITERAL:
        node = parse_integer(cursor)
    elif cursor.kind in (tk.FALSE, tk.TRUE):
        node = parse_boolean(cursor)
    elif cursor.kind == tk.LEFT_PAREN:
        node = parse_parenthesized(cursor)
    else:
        raise cursor.unexpected("an expression")
    return node


def parse_index(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    cursor.advance()
    subscript = parse_expression(cursor)
    cursor.expect(tk.RIGHT_BRACKET)
    return builders.index(left, start, cursor.end, subscript)


def parse_member(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    cursor.advance()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    identifier = cursor.take()
    return builders.member(left, start, identifier)


def parse_singular_expression(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    node = parse_primary_expression(cursor)
    while cursor.kind in (tk.LEFT_BRACKET, tk.PERIOD):
        if cursor.kind == tk.LEFT_BRACKET:
            node = parse_index(cursor, node, start)
        else:
            node = parse_member(cursor, node, start)
    return node


def parse_prefix_operator(cursor: Cursor) -> tk.Token:
    start = cursor.start()
    operator = cursor.take_kind()
    return builders.prefix_operator(start, cursor.end, operator)


def parse_prefixed(cursor: Cursor) -> ast.Expression:
    start = cursor.start()
    more: list[tk.Token] | None = None
    operator = cursor.take_kind()
    while cursor.kind in (tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND):
        more = more or []
        more.append(parse_prefix_operator(cursor))
    operand = parse_singular_expression(cursor)
    return builders.prefixed(start, cursor.end, operator, more, operand)


def parse_operand(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    if cursor.kind in (tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND):
        node = parse_prefixed(cursor)
    elif cursor.kind in (tk.IDENTIFIER, tk.INT_LITERAL, tk.FLOAT_LITERAL, tk.LEFT_PAREN, tk.FALSE, tk.TRUE):
        node = parse_singular_expression(cursor)
    else:
        raise cursor.unexpected("an expression")
    return node


def parse_product(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_multiplicative_expression(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    node = parse_operand(cursor)
    while cursor.kind in (tk.STAR, tk.SLASH, tk.PERCENT):
        node = parse_product(cursor, node, start)
    return node


def parse_sum(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_multiplicative_expression(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_shift(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_shift_expression(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    node = parse_operand(cursor)
    if cursor.kind in (tk.SHIFT_LEFT, tk.SHIFT_RIGHT):
        node = parse_shift(cursor, node, start)
    else:
        while cursor.kind in (tk.STAR, tk.SLASH, tk.PERCENT):
            node = parse_product(cursor, node, start)
        while cursor.kind in (tk.PLUS, tk.MINUS):
            node = parse_sum(cursor, node, start)
    return node


def parse_comparison(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_shift_expression(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_relational_expression(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    node = parse_shift_expression(cursor)
    if cursor.kind in (tk.LESS, tk.GREATER, tk.BANG_EQUAL, tk.EQUAL_EQUAL, tk.LESS_EQUAL, tk.GREATER_EQUAL):
        node = parse_comparison(cursor, node, start)
    return node


def parse_logical_and(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_relational_expression(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_logical_or(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_relational_expression(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_bitwise_and(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_bitwise_or(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_bitwise_xor(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.binary(left, start, cursor.end, operator, right)


def parse_clash(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.clash(cursor, left, start, cursor.end, operator, right)


def parse_regrouped(cursor: Cursor, left: ast.Expression, start: i64) -> ast.Expression:
    operator = cursor.take_kind()
    right = parse_operand(cursor)
    return builders.regrouped(cursor, left, start, cursor.end, operator, right)


def parse_expression(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    node = parse_operand(cursor)
    if cursor.kind in (tk.LESS, tk.GREATER, tk.PLUS, tk.MINUS, tk.STAR, tk.SLASH, tk.PERCENT, tk.AND, tk.OR, tk.XOR, tk.SHIFT_LEFT, tk.SHIFT_RIGHT, tk.BANG_EQUAL, tk.EQUAL_EQUAL, tk.LESS_EQUAL, tk.GREATER_EQUAL, tk.AND_AND, tk.OR_OR):
        if cursor.kind == tk.AND:
            while cursor.kind == tk.AND:
                node = parse_bitwise_and(cursor, node, start)
        elif cursor.kind == tk.OR:
            while cursor.kind == tk.OR:
                node = parse_bitwise_or(cursor, node, start)
        elif cursor.kind == tk.XOR:
            while cursor.kind == tk.XOR:
                node = parse_bitwise_xor(cursor, node, start)
        else:
            if cursor.kind in (tk.SHIFT_LEFT, tk.SHIFT_RIGHT):
                node = parse_shift(cursor, node, start)
            else:
                while cursor.kind in (tk.STAR, tk.SLASH, tk.PERCENT):
                    node = parse_product(cursor, node, start)
                while cursor.kind in (tk.PLUS, tk.MINUS):
                    node = parse_sum(cursor, node, start)
            if cursor.kind in (tk.LESS, tk.GREATER, tk.BANG_EQUAL, tk.EQUAL_EQUAL, tk.LESS_EQUAL, tk.GREATER_EQUAL):
                node = parse_comparison(cursor, node, start)
            if cursor.kind in (tk.AND_AND, tk.OR_OR):
                if cursor.kind == tk.AND_AND:
                    while cursor.kind == tk.AND_AND:
                        node = parse_logical_and(cursor, node, start)
                else:
                    while cursor.kind == tk.OR_OR:
                        node = parse_logical_or(cursor, node, start)
        if cursor.kind in (tk.LESS, tk.GREATER, tk.PLUS, tk.MINUS, tk.STAR, tk.SLASH, tk.PERCENT, tk.AND, tk.OR, tk.XOR, tk.SHIFT_LEFT, tk.SHIFT_RIGHT, tk.BANG_EQUAL, tk.EQUAL_EQUAL, tk.LESS_EQUAL, tk.GREATER_EQUAL, tk.AND_AND, tk.OR_OR):
            node = parse_clash(cursor, node, start)
            while cursor.kind in (tk.LESS, tk.GREATER, tk.PLUS, tk.MINUS, tk.STAR, tk.SLASH, tk.PERCENT, tk.AND, tk.OR, tk.XOR, tk.SHIFT_LEFT, tk.SHIFT_RIGHT, tk.BANG_EQUAL, tk.EQUAL_EQUAL, tk.LESS_EQUAL, tk.GREATER_EQUAL, tk.AND_AND, tk.OR_OR):
                node = parse_regrouped(cursor, node, start)
    return node


def parse_parenthesized_target(cursor: Cursor) -> ast.Expression:
    cursor.advance()
    inner = parse_assignment_target(cursor)
    cursor.expect(tk.RIGHT_PAREN)
    return builders.parenthesized(inner)


def parse_singular_target(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    start = cursor.start()
    if cursor.kind == tk.IDENTIFIER:
        node = parse_name(cursor)
        if cursor.kind == tk.LEFT_PAREN:
            node = parse_call(cursor, node, start)
    elif cursor.kind == tk.LEFT_PAREN:
        node = parse_parenthesized_target(cursor)
    else:
        raise cursor.unexpected("a variable")
    while cursor.kind in (tk.LEFT_BRACKET, tk.PERIOD):
        if cursor.kind == tk.LEFT_BRACKET:
            node = parse_index(cursor, node, start)
        else:
            node = parse_member(cursor, node, start)
    return node


def parse_pointer_operator(cursor: Cursor) -> tk.Token:
    start = cursor.start()
    operator = cursor.take_kind()
    return builders.prefix_operator(start, cursor.end, operator)


def parse_prefixed_target(cursor: Cursor) -> ast.Expression:
    start = cursor.start()
    more: list[tk.Token] | None = None
    operator = cursor.take_kind()
    while cursor.kind in (tk.STAR, tk.AND):
        more = more or []
        more.append(parse_pointer_operator(cursor))
    operand = parse_singular_target(cursor)
    return builders.prefixed(start, cursor.end, operator, more, operand)


def parse_assignment_target(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    if cursor.kind in (tk.STAR, tk.AND):
        node = parse_prefixed_target(cursor)
    elif cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN):
        node = parse_singular_target(cursor)
    else:
        raise cursor.unexpected("a variable")
    return node


def parse_var_declaration(cursor: Cursor) -> ast.VariableDecl:
    start = cursor.start()
    template: list[ast.Expression] | None = None
    type: ast.Name | None = None
    initializer: ast.Expression | None = None
    cursor.advance()
    if cursor.kind == tk.TEMPLATE_START:
        cursor.advance()
        template = template or []
        template.append(parse_expression(cursor))
        while cursor.kind == tk.COMMA and cursor.following() != ord(">"):
            cursor.advance()
            template = template or []
            template.append(parse_expression(cursor))
        if cursor.kind == tk.COMMA:
            cursor.advance()
        cursor.expect(tk.TEMPLATE_END)
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    if cursor.kind == tk.COLON:
        cursor.advance()
        type = parse_type(cursor)
    if cursor.kind == tk.EQUAL:
        cursor.advance()
        initializer = parse_expression(cursor)
    return builders.var_declaration(start, cursor.end, template, name, type, initializer)


def parse_const_declaration(cursor: Cursor) -> ast.VariableDecl:
    start = cursor.start()
    type: ast.Name | None = None
    initializer: ast.Expression | None = None
    keyword = cursor.take_text()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    if cursor.kind == tk.COLON:
        cursor.advance()
        type = parse_type(cursor)
    cursor.expect(tk.EQUAL)
    initializer = parse_expression(cursor)
    return builders.value_declaration(start, cursor.end, keyword, name, type, initializer)


def parse_let_declaration(cursor: Cursor) -> ast.VariableDecl:
    start = cursor.start()
    type: ast.Name | None = None
    initializer: ast.Expression | None = None
    keyword = cursor.take_text()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    if cursor.kind == tk.COLON:
        cursor.advance()
        type = parse_type(cursor)
    cursor.expect(tk.EQUAL)
    initializer = parse_expression(cursor)
    return builders.value_declaration(start, cursor.end, keyword, name, type, initializer)


def parse_override_declaration(cursor: Cursor) -> ast.VariableDecl:
    start = cursor.start()
    type: ast.Name | None = None
    initializer: ast.Expression | None = None
    keyword = cursor.take_text()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    if cursor.kind == tk.COLON:
        cursor.advance()
        type = parse_type(cursor)
    if cursor.kind == tk.EQUAL:
        cursor.advance()
        initializer = parse_expression(cursor)
    return builders.value_declaration(start, cursor.end, keyword, name, type, initializer)


def parse_const_assert(cursor: Cursor) -> ast.Declaration:
    start = cursor.start()
    cursor.advance()
    condition = parse_expression(cursor)
    return builders.const_assert(start, cursor.end, condition)


def parse_statement(cursor: Cursor) -> ast.Statement:
    node: ast.Statement
    if cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE, tk.BREAK, tk.CONST, tk.CONST_ASSERT, tk.CONTINUE, tk.DISCARD, tk.LET, tk.RETURN, tk.VAR):
        if cursor.kind in (tk.CONST, tk.LET, tk.VAR):
            node = parse_local_declaration(cursor)
        elif cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE):
            node = parse_update(cursor)
        elif cursor.kind == tk.RETURN:
            node = parse_return_statement(cursor)
        elif cursor.kind == tk.BREAK:
            node = parse_break_statement(cursor)
        elif cursor.kind in (tk.CONTINUE, tk.DISCARD):
            node = parse_jump(cursor)
        else:
            node = parse_const_assert(cursor)
        cursor.expect(tk.SEMICOLON)
    elif cursor.kind in (tk.LEFT_BRACE, tk.CONTINUING, tk.FOR, tk.IF, tk.LOOP, tk.SWITCH, tk.WHILE):
        node = parse_compound_statement(cursor)
    elif cursor.kind == tk.AT:
        node = parse_attributed_statement(cursor)
    elif cursor.kind in (tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        node = parse_conditional_statement(cursor)
    else:
        node = parse_empty_statement(cursor)
    return node


def parse_bare_statement(cursor: Cursor) -> ast.Statement:
    node: ast.Statement
    if cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE, tk.BREAK, tk.CONST, tk.CONST_ASSERT, tk.CONTINUE, tk.DISCARD, tk.LET, tk.RETURN, tk.VAR):
        if cursor.kind in (tk.CONST, tk.LET, tk.VAR):
            node = parse_local_declaration(cursor)
        elif cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE):
            node = parse_update(cursor)
        elif cursor.kind == tk.RETURN:
            node = parse_return_statement(cursor)
        elif cursor.kind == tk.BREAK:
            node = parse_break_statement(cursor)
        elif cursor.kind in (tk.CONTINUE, tk.DISCARD):
            node = parse_jump(cursor)
        else:
            node = parse_const_assert(cursor)
        cursor.expect(tk.SEMICOLON)
    elif cursor.kind in (tk.LEFT_BRACE, tk.CONTINUING, tk.FOR, tk.IF, tk.LOOP, tk.SWITCH, tk.WHILE):
        node = parse_compound_statement(cursor)
    elif cursor.kind == tk.SEMICOLON:
        node = parse_empty_statement(cursor)
    else:
        raise cursor.unexpected("a statement")
    return node


def parse_empty_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    cursor.advance()
    return builders.empty_statement(start, cursor.end)


def parse_local_declaration(cursor: Cursor) -> ast.VariableDecl:
    node: ast.VariableDecl
    if cursor.kind == tk.VAR:
        node = parse_var_declaration(cursor)
    elif cursor.kind == tk.LET:
        node = parse_let_declaration(cursor)
    else:
        node = parse_const_declaration(cursor)
    return node


def parse_update(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    target: ast.Expression | None = None
    operator: int | None = None
    value: ast.Expression | None = None
    if cursor.kind == tk.UNDERSCORE:
        cursor.advance()
        if cursor.kind != tk.EQUAL:
            raise cursor.unexpected("an assignment or a call")
        operator = cursor.take_kind()
        value = parse_expression(cursor)
    elif cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND):
        target = parse_assignment_target(cursor)
        if cursor.kind in (tk.EQUAL, tk.PLUS_EQUAL, tk.MINUS_EQUAL, tk.STAR_EQUAL, tk.SLASH_EQUAL, tk.PERCENT_EQUAL, tk.AND_EQUAL, tk.OR_EQUAL, tk.XOR_EQUAL, tk.SHIFT_LEFT_EQUAL, tk.SHIFT_RIGHT_EQUAL, tk.PLUS_PLUS, tk.MINUS_MINUS):
            if cursor.kind in (tk.PLUS_PLUS, tk.MINUS_MINUS):
                operator = cursor.take_kind()
            else:
                operator = cursor.take_kind()
                value = parse_expression(cursor)
    else:
        raise cursor.unexpected("an assignment or a call")
    return builders.update(start, cursor.end, target, operator, value)


def parse_return_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    value: ast.Expression | None = None
    cursor.advance()
    if cursor.kind in (tk.IDENTIFIER, tk.INT_LITERAL, tk.FLOAT_LITERAL, tk.LEFT_PAREN, tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND, tk.FALSE, tk.TRUE):
        value = parse_expression(cursor)
    return builders.return_statement(start, cursor.end, value)


def parse_break_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    condition: ast.Expression | None = None
    cursor.advance()
    if cursor.kind == tk.IF:
        cursor.advance()
        condition = parse_expression(cursor)
    return builders.break_statement(start, cursor.end, condition)


def parse_jump(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    keyword = cursor.take_text()
    return builders.jump(start, cursor.end, keyword)


def parse_compound_statement(cursor: Cursor) -> ast.Statement:
    node: ast.Statement
    if cursor.kind == tk.IF:
        node = parse_if_statement(cursor)
    elif cursor.kind == tk.SWITCH:
        node = parse_switch_statement(cursor)
    elif cursor.kind == tk.LOOP:
        node = parse_loop_statement(cursor)
    elif cursor.kind == tk.FOR:
        node = parse_for_statement(cursor)
    elif cursor.kind == tk.WHILE:
        node = parse_while_statement(cursor)
    elif cursor.kind == tk.CONTINUING:
        node = parse_continuing_statement(cursor)
    elif cursor.kind == tk.LEFT_BRACE:
        node = parse_braces(cursor)
    else:
        raise cursor.unexpected("'{', 'if', 'switch' or a loop after the attribute")
    return node


def parse_attributed_statement(cursor: Cursor) -> ast.Statement:
    attributes: list[ast.Attribute] = []
    attributes.append(parse_attribute(cursor))
    while cursor.kind in (tk.AT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        attributes.append(parse_attribute_or_condition(cursor))
    statement = parse_compound_statement(cursor)
    return builders.attributed_statement(attributes, statement)


def parse_conditional_statement(cursor: Cursor) -> ast.Statement:
    attributes: list[ast.Attribute] = []
    attributes.append(parse_condition(cursor))
    while cursor.kind in (tk.AT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        attributes.append(parse_attribute_or_condition(cursor))
    statement = parse_bare_statement(cursor)
    return builders.attributed_statement(attributes, statement)


def parse_braces(cursor: Cursor) -> ast.CompoundStatement:
    start = cursor.start()
    statements: list[ast.Statement] = []
    cursor.advance()
    while cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.LEFT_BRACE, tk.SEMICOLON, tk.AT, tk.STAR, tk.AND, tk.UNDERSCORE, tk.BREAK, tk.CONST, tk.CONST_ASSERT, tk.CONTINUE, tk.CONTINUING, tk.DISCARD, tk.FOR, tk.IF, tk.LET, tk.LOOP, tk.RETURN, tk.SWITCH, tk.VAR, tk.WHILE, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        statements.append(parse_statement(cursor))
    cursor.expect(tk.RIGHT_BRACE)
    return builders.block(start, cursor.end, statements)


def parse_block(cursor: Cursor) -> ast.CompoundStatement:
    start = cursor.start()
    statements: list[ast.Statement] = []
    attributes: list[ast.Attribute] | None = None
    while cursor.kind == tk.AT:
        attributes = attributes or []
        attributes.append(parse_attribute(cursor))
    cursor.expect(tk.LEFT_BRACE)
    while cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.LEFT_BRACE, tk.SEMICOLON, tk.AT, tk.STAR, tk.AND, tk.UNDERSCORE, tk.BREAK, tk.CONST, tk.CONST_ASSERT, tk.CONTINUE, tk.CONTINUING, tk.DISCARD, tk.FOR, tk.IF, tk.LET, tk.LOOP, tk.RETURN, tk.SWITCH, tk.VAR, tk.WHILE, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        statements.append(parse_statement(cursor))
    cursor.expect(tk.RIGHT_BRACE)
    return builders.block(start, cursor.end, statements, attributes)


def parse_else_clause(cursor: Cursor) -> ast.Clause:
    start = cursor.start()
    condition: ast.Expression | None = None
    cursor.advance()
    if cursor.kind == tk.IF:
        cursor.advance()
        condition = parse_expression(cursor)
    body = parse_block(cursor)
    return builders.else_clause(start, condition, body)


def parse_if_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    clauses: list[ast.Clause] = []
    cursor.advance()
    condition = parse_expression(cursor)
    body = parse_block(cursor)
    while cursor.kind == tk.ELSE:
        clauses.append(parse_else_clause(cursor))
    return builders.if_statement(start, cursor.end, condition, body, clauses)


def parse_default_selector(cursor: Cursor) -> ast.Expression:
    start = cursor.start()
    cursor.advance()
    return builders.default_selector(start, cursor.end)


def parse_case_selector(cursor: Cursor) -> ast.Expression:
    node: ast.Expression
    if cursor.kind == tk.DEFAULT:
        node = parse_default_selector(cursor)
    elif cursor.kind in (tk.IDENTIFIER, tk.INT_LITERAL, tk.FLOAT_LITERAL, tk.LEFT_PAREN, tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND, tk.FALSE, tk.TRUE):
        node = parse_expression(cursor)
    else:
        raise cursor.unexpected("an expression or 'default'")
    return node


def parse_switch_clause(cursor: Cursor) -> ast.Case:
    start = cursor.start()
    attributes: list[ast.Attribute] | None = None
    selectors: list[ast.Expression] = []
    while cursor.kind in (tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        attributes = attributes or []
        attributes.append(parse_condition(cursor))
    if cursor.kind == tk.CASE:
        cursor.advance()
        selectors.append(parse_case_selector(cursor))
        while cursor.kind == tk.COMMA and cursor.following() not in (ord("{"), ord(":"), ord("@")):
            cursor.advance()
            selectors.append(parse_case_selector(cursor))
        if cursor.kind == tk.COMMA:
            cursor.advance()
    elif cursor.kind == tk.DEFAULT:
        selectors.append(parse_default_selector(cursor))
    else:
        raise cursor.unexpected("'case' or 'default'")
    if cursor.kind == tk.COLON:
        cursor.advance()
    body = parse_block(cursor)
    return builders.switch_clause(start, attributes, selectors, body)


def parse_switch_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    attributes: list[ast.Attribute] = []
    clauses: list[ast.Case] = []
    cursor.advance()
    selector = parse_expression(cursor)
    while cursor.kind == tk.AT:
        attributes.append(parse_attribute(cursor))
    cursor.expect(tk.LEFT_BRACE)
    clauses.append(parse_switch_clause(cursor))
    while cursor.kind in (tk.CASE, tk.DEFAULT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        clauses.append(parse_switch_clause(cursor))
    cursor.expect(tk.RIGHT_BRACE)
    return builders.switch_statement(start, cursor.end, selector, attributes, clauses)


def parse_continuing_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    cursor.advance()
    body = parse_block(cursor)
    return builders.continuing_statement(start, body)


def parse_loop_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    cursor.advance()
    body = parse_block(cursor)
    return builders.loop_statement(start, body)


def parse_for_initializer(cursor: Cursor) -> ast.Statement:
    node: ast.Statement
    if cursor.kind in (tk.CONST, tk.LET, tk.VAR):
        node = parse_local_declaration(cursor)
    elif cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE):
        node = parse_update(cursor)
    else:
        raise cursor.unexpected("a declaration or an assignment")
    return node


def parse_conditional_initializer(cursor: Cursor) -> ast.Statement:
    attributes: list[ast.Attribute] = []
    attributes.append(parse_condition(cursor))
    statement = parse_for_initializer(cursor)
    return builders.attributed_statement(attributes, statement)


def parse_conditional_update(cursor: Cursor) -> ast.Statement:
    attributes: list[ast.Attribute] = []
    attributes.append(parse_condition(cursor))
    statement = parse_update(cursor)
    return builders.attributed_statement(attributes, statement)


def parse_for_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    initializer: ast.Statement | None = None
    condition: ast.Expression | None = None
    update: ast.Statement | None = None
    cursor.advance()
    cursor.expect(tk.LEFT_PAREN)
    if cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE, tk.CONST, tk.LET, tk.VAR, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        if cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE, tk.CONST, tk.LET, tk.VAR):
            initializer = parse_for_initializer(cursor)
        else:
            initializer = parse_conditional_initializer(cursor)
    cursor.expect(tk.SEMICOLON)
    if cursor.kind in (tk.IDENTIFIER, tk.INT_LITERAL, tk.FLOAT_LITERAL, tk.LEFT_PAREN, tk.TILDE, tk.BANG, tk.MINUS, tk.STAR, tk.AND, tk.FALSE, tk.TRUE):
        condition = parse_expression(cursor)
    cursor.expect(tk.SEMICOLON)
    if cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        if cursor.kind in (tk.IDENTIFIER, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.UNDERSCORE):
            update = parse_update(cursor)
        else:
            update = parse_conditional_update(cursor)
    cursor.expect(tk.RIGHT_PAREN)
    body = parse_block(cursor)
    return builders.for_statement(start, initializer, condition, update, body)


def parse_while_statement(cursor: Cursor) -> ast.Statement:
    start = cursor.start()
    cursor.advance()
    condition = parse_expression(cursor)
    body = parse_block(cursor)
    return builders.while_statement(start, condition, body)


def parse_field(cursor: Cursor) -> ast.VariableDecl:
    start = cursor.start()
    attributes: list[ast.Attribute] | None = None
    while cursor.kind in (tk.AT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        attributes = attributes or []
        attributes.append(parse_attribute_or_condition(cursor))
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    cursor.expect(tk.COLON)
    type = parse_type(cursor)
    return builders.field(start, cursor.end, attributes, name, type)


def parse_struct_declaration(cursor: Cursor) -> ast.Declaration:
    start = cursor.start()
    members: list[ast.VariableDecl] = []
    cursor.advance()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    cursor.expect(tk.LEFT_BRACE)
    members.append(parse_field(cursor))
    while cursor.kind == tk.COMMA and cursor.following() != ord("}"):
        cursor.advance()
        members.append(parse_field(cursor))
    if cursor.kind == tk.COMMA:
        cursor.advance()
    cursor.expect(tk.RIGHT_BRACE)
    return builders.struct_declaration(start, cursor.end, name, members)


def parse_alias_declaration(cursor: Cursor) -> ast.Declaration:
    start = cursor.start()
    cursor.advance()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    cursor.expect(tk.EQUAL)
    type = parse_type(cursor)
    return builders.alias_declaration(start, cursor.end, name, type)


def parse_function_declaration(cursor: Cursor) -> ast.Declaration:
    start = cursor.start()
    parameters: list[ast.VariableDecl] = []
    result_attributes: list[ast.Attribute] = []
    result: ast.Name | None = None
    cursor.advance()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    cursor.expect(tk.LEFT_PAREN)
    if cursor.kind in (tk.IDENTIFIER, tk.AT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        parameters.append(parse_field(cursor))
        while cursor.kind == tk.COMMA and cursor.following() != ord(")"):
            cursor.advance()
            parameters.append(parse_field(cursor))
        if cursor.kind == tk.COMMA:
            cursor.advance()
    cursor.expect(tk.RIGHT_PAREN)
    if cursor.kind == tk.ARROW:
        cursor.advance()
        while cursor.kind == tk.AT:
            result_attributes.append(parse_attribute(cursor))
        result = parse_type(cursor)
    body = parse_block(cursor)
    return builders.function_declaration(start, name, parameters, result_attributes, result, body)


def parse_attributable_declaration(cursor: Cursor) -> ast.Declaration:
    node: ast.Declaration
    if cursor.kind in (tk.OVERRIDE, tk.VAR):
        if cursor.kind == tk.VAR:
            node = parse_var_declaration(cursor)
        else:
            node = parse_override_declaration(cursor)
        cursor.expect(tk.SEMICOLON)
    elif cursor.kind == tk.FN:
        node = parse_function_declaration(cursor)
    else:
        raise cursor.unexpected("'fn', 'var' or 'override' after the attribute")
    return node


def parse_attributed_declaration(cursor: Cursor) -> ast.Declaration:
    attributes: list[ast.Attribute] = []
    while cursor.kind == tk.AT:
        attributes.append(parse_attribute(cursor))
    declaration = parse_attributable_declaration(cursor)
    return builders.attributed_declaration(attributes, declaration)


def parse_declaration(cursor: Cursor) -> ast.Declaration:
    node: ast.Declaration
    if cursor.kind in (tk.FN, tk.OVERRIDE, tk.VAR):
        node = parse_attributable_declaration(cursor)
    elif cursor.kind == tk.AT:
        node = parse_attributed_declaration(cursor)
    elif cursor.kind == tk.STRUCT:
        node = parse_struct_declaration(cursor)
    else:
        if cursor.kind == tk.CONST:
            node = parse_const_declaration(cursor)
        elif cursor.kind == tk.ALIAS:
            node = parse_alias_declaration(cursor)
        else:
            node = parse_const_assert(cursor)
        cursor.expect(tk.SEMICOLON)
    return node


def parse_module(cursor: Cursor) -> list[wesl.Item]:
    items: list[wesl.Item] = []
    while cursor.kind in (tk.LEFT_BRACE, tk.SEMICOLON, tk.AT, tk.ALIAS, tk.CONST, tk.CONST_ASSERT, tk.DIAGNOSTIC, tk.ENABLE, tk.FN, tk.OVERRIDE, tk.REQUIRES, tk.STRUCT, tk.VAR, tk.IMPORT, tk.PRIVATE, tk.PUBLIC, tk.AT_BANG, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        if cursor.kind in (tk.LEFT_BRACE, tk.AT, tk.ALIAS, tk.CONST, tk.CONST_ASSERT, tk.DIAGNOSTIC, tk.ENABLE, tk.FN, tk.OVERRIDE, tk.REQUIRES, tk.STRUCT, tk.VAR, tk.IMPORT, tk.PRIVATE, tk.PUBLIC, tk.AT_BANG, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
            items.append(parse_item(cursor))
        else:
            cursor.advance()
    if cursor.kind != tk.END:
        raise cursor.unexpected("a declaration")
    return builders.module(items)


def parse_item(cursor: Cursor) -> wesl.Item:
    start = cursor.start()
    attributes: list[ast.Attribute] = []
    visibility: tk.Token | None = None
    while cursor.kind in (tk.AT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        attributes.append(parse_attribute_or_condition(cursor))
    if cursor.kind in (tk.PRIVATE, tk.PUBLIC):
        visibility = parse_visibility(cursor)
    content = parse_item_content(cursor)
    return builders.item(start, cursor.end, attributes, visibility, content)


def parse_visibility(cursor: Cursor) -> tk.Token:
    start = cursor.start()
    keyword = cursor.take_text()
    return builders.visibility(start, cursor.end, keyword)


def parse_item_content(cursor: Cursor) -> Span:
    node: Span
    if cursor.kind == tk.IMPORT:
        node = parse_import_statement(cursor)
    elif cursor.kind in (tk.DIAGNOSTIC, tk.ENABLE, tk.REQUIRES):
        node = parse_directive(cursor)
    elif cursor.kind == tk.AT_BANG:
        node = parse_module_attribute(cursor)
    elif cursor.kind in (tk.FN, tk.OVERRIDE, tk.VAR):
        node = parse_attributable_declaration(cursor)
    elif cursor.kind == tk.STRUCT:
        node = parse_struct_declaration(cursor)
    elif cursor.kind in (tk.ALIAS, tk.CONST, tk.CONST_ASSERT):
        if cursor.kind == tk.CONST:
            node = parse_const_declaration(cursor)
        elif cursor.kind == tk.ALIAS:
            node = parse_alias_declaration(cursor)
        else:
            node = parse_const_assert(cursor)
        cursor.expect(tk.SEMICOLON)
    elif cursor.kind == tk.LEFT_BRACE:
        node = parse_item_group(cursor)
    else:
        raise cursor.unexpected("a declaration")
    return node


def parse_item_group(cursor: Cursor) -> wesl.ItemGroup:
    start = cursor.start()
    items: list[wesl.Item] = []
    cursor.advance()
    while cursor.kind in (tk.LEFT_BRACE, tk.SEMICOLON, tk.AT, tk.ALIAS, tk.CONST, tk.CONST_ASSERT, tk.DIAGNOSTIC, tk.ENABLE, tk.FN, tk.OVERRIDE, tk.REQUIRES, tk.STRUCT, tk.VAR, tk.IMPORT, tk.PRIVATE, tk.PUBLIC, tk.AT_BANG, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
        if cursor.kind in (tk.LEFT_BRACE, tk.AT, tk.ALIAS, tk.CONST, tk.CONST_ASSERT, tk.DIAGNOSTIC, tk.ENABLE, tk.FN, tk.OVERRIDE, tk.REQUIRES, tk.STRUCT, tk.VAR, tk.IMPORT, tk.PRIVATE, tk.PUBLIC, tk.AT_BANG, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE):
            items.append(parse_item(cursor))
        else:
            cursor.advance()
    cursor.expect(tk.RIGHT_BRACE)
    return builders.item_group(start, cursor.end, items)


def parse_module_attribute(cursor: Cursor) -> ast.Directive:
    start = cursor.start()
    cursor.advance()
    if cursor.kind != tk.IDENTIFIER:
        raise cursor.unexpected("a name")
    name = cursor.take()
    if cursor.kind == tk.LEFT_PAREN:
        parse_attribute_arguments(cursor)
    cursor.expect(tk.SEMICOLON)
    return builders.module_attribute(start, cursor.end, name)


def parse_import_statement(cursor: Cursor) -> wesl.ImportTree:
    node: wesl.ImportTree
    cursor.advance()
    if cursor.kind == tk.IDENTIFIER:
        node = parse_import_path(cursor)
    elif cursor.kind == tk.LEFT_BRACE:
        node = parse_import_collection(cursor)
    else:
        raise cursor.unexpected("a path or '{'")
    cursor.expect(tk.SEMICOLON)
    return node


def parse_import_path(cursor: Cursor) -> wesl.ImportTree:
    start = cursor.start()
    path: list[tk.Token] = []
    alias: tk.Token | None = None
    rest: wesl.ImportTree | None = None
    path.append(cursor.take())
    while cursor.kind == tk.SEPARATOR and cursor.following() not in (ord("{"), ord("*")):
        cursor.advance()
        if cursor.kind != tk.IDENTIFIER:
            raise cursor.unexpected("a name")
        path.append(cursor.take())
    if cursor.kind in (tk.AS, tk.SEPARATOR):
        if cursor.kind == tk.SEPARATOR:
            cursor.advance()
            if cursor.kind == tk.LEFT_BRACE:
                rest = parse_import_collection(cursor)
            elif cursor.kind == tk.STAR:
                rest = parse_wildcard(cursor)
            else:
                raise cursor.unexpected("a name, '{' or '*'")
        else:
            cursor.advance()
            if cursor.kind != tk.IDENTIFIER:
                raise cursor.unexpected("a name")
            alias = cursor.take()
    return builders.import_path(start, cursor.end, path, alias, rest)


def parse_import_branch(cursor: Cursor) -> wesl.ImportTree:
    node: wesl.ImportTree
    if cursor.kind == tk.IDENTIFIER:
        node = parse_import_path(cursor)
    elif cursor.kind == tk.STAR:
        node = parse_wildcard(cursor)
    else:
        raise cursor.unexpected("a name or '*'")
    return node


def parse_import_collection(cursor: Cursor) -> wesl.ImportTree:
    start = cursor.start()
    branches: list[wesl.ImportTree] = []
    cursor.advance()
    branches.append(parse_import_branch(cursor))
    while cursor.kind == tk.COMMA and cursor.following() != ord("}"):
        cursor.advance()
        branches.append(parse_import_branch(cursor))
    if cursor.kind == tk.COMMA:
        cursor.advance()
    cursor.expect(tk.RIGHT_BRACE)
    return builders.import_collection(start, cursor.end, branches)


def parse_wildcard(cursor: Cursor) -> wesl.ImportTree:
    start = cursor.start()
    cursor.advance()
    return builders.wildcard(start, cursor.end)
