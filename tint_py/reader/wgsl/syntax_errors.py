"""Wording for syntax errors, with hints for the slips that people bring from other languages."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.limits import MAX_BRACKET_DEPTH
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.tokens import Token

_CLOSERS: Final = {"')'": tk.LEFT_PAREN, "']'": tk.LEFT_BRACKET, "'}'": tk.LEFT_BRACE}

_USE_WESL: Final = "name the file '.wesl', or pass '--input-format wesl'"
_TEXTURE_METHODS: Final = (
    "Sample SampleLevel SampleBias SampleGrad Gather Load GetDimensions".split()
)
_IN_WESL: Final = {
    **dict.fromkeys(["import", "include"], "'import package::module::name;'"),
    **dict.fromkeys(["if", "ifdef"], "'@if(NAME)' before a declaration or a statement"),
    "ifndef": "'@if(!NAME)' before a declaration or a statement",
    "define": "'const NAME = value;', or 'constants::NAME' for a value from the host",
    "define_import_path": "nothing, as a module's path is its file's",
}
_HINTS: Final = {
    "?": "WGSL has no '?:' operator: write 'select(if_false, if_true, condition)'",
    "#": "WGSL has no preprocessor: for a value from the host, use an 'override', or WESL's"
    " 'constants::NAME'",
    '"': "WGSL has no strings",
    "\ufeff": "this is a byte-order mark: decode the file as 'utf-8-sig'",
    "\xa0": "this is a no-break space: replace it with an ordinary one",
    "mod": "for GLSL's 'mod(x, y)' write 'x - y * floor(x / y)'; 'x % y' keeps the sign of x",
    "do": "write 'loop { ... continuing { break if !condition; } }'",
    "fallthrough": "cases do not fall through: list several selectors, as in 'case 1, 2'",
    "type": "a type alias is declared with 'alias'",
    "typedef": "a type alias is declared as 'alias Name = Type;'",
    "static_assert": "write 'const_assert'",
    "layout": "write '@group(0) @binding(0) var<uniform> name: Type;' for a resource",
    "precision": "WGSL has no precision qualifiers: choose between 'f32' and 'f16'",
    "groupshared": "write 'var<workgroup>'",
    "uniform": "write '@group(0) @binding(0) var<uniform> name: Type;'",
    "cbuffer": "write a structure, and '@group(0) @binding(0) var<uniform> name: Type;'",
    "varying": "pass it as a parameter or result of an entry point, with '@location(0)'",
    "static": "write 'const' for a constant, or 'var<private>' for a variable",
    "shared": "write 'var<workgroup>'",
    "import": f"WGSL has no imports, but WESL has: {_USE_WESL}",
    "public": f"WGSL has no visibility, but WESL has: {_USE_WESL}",
    "package": f"WGSL has no modules, but WESL has: {_USE_WESL}",
    "super": f"WGSL has no modules, but WESL has: {_USE_WESL}",
    "as": "convert with a constructor, as in 'f32(x)'",
    "mut": "a 'var' is mutable and a 'let' is not",
    "elseif": "write 'else if'",
    "elif": "write 'else if'",
}


def unexpected_token(tokens: list[Token], index: int, expected: str) -> ShaderError:
    token = tokens[index]
    previous = tokens[max(index - 1, 0)]
    expected = expected.replace("›", ">")
    if token.kind == tk.RESERVED_WORD:
        if token.text.startswith("__"):
            return error(token, "a name must not start with two underscores")
        rename = f"choose another name, such as '{token.text}_'"
        is_name = expected == "a name" and tokens[index + 1].kind != tk.IDENTIFIER
        hint = rename if is_name else _HINTS.get(token.text, rename)
        return error(token, f"'{token.text}' is a reserved word").help(hint)
    if token.kind == tk.INVALID:
        return _unreadable(token)
    found = "the end of the file" if token.kind == tk.END else f"'{token.text[:40]}'"
    opener = _unclosed(tokens, index, _CLOSERS[expected]) if expected in _CLOSERS else 0
    if opener:
        expected = _alternatives(tokens, opener, token) or expected
    hint = _hint(tokens, index, expected)
    # A missing semicolon belongs at the end of its statement, which may be lines earlier.
    at = Span(previous.end, previous.end) if expected == "';'" and not hint else token
    problem = error(at, f"expected {expected}, found {found}").help(hint)
    if opener and not hint and expected in _CLOSERS:
        problem.note(tokens[opener], f"to close this '{tokens[opener].text}'")
    return problem


def preprocessor_line(text: str, token: Token, base: int) -> ShaderError | None:
    """The error for a token that starts a line such as `#ifdef FOG`, if it does."""
    if token.text != "#":
        return None
    import re

    at = token.start - base
    found = re.compile(r"#[ \t]*([a-z_]+|[0-9]+ +\")").match(text, at)
    if (
        found is None
        or text[max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1 : at].strip()
    ):
        return None
    word = found[1] if found[1].isidentifier() else "line"
    message = f"'#{word}' is a preprocessor's directive, and WGSL has no preprocessor"
    problem = error(Span(token.start, base + found.end()), message)
    if word == "line":
        return problem.help("to follow it, give '--line-directives'")
    if word in ("version", "extension"):
        return problem.help("this is GLSL: compile it to SPIR-V, which tint-py can turn into WGSL")
    if word in ("import", "define_import_path"):
        problem.help("it is naga_oil's, which Bevy has replaced with WESL")
    if word in _IN_WESL:
        problem.help(f"in WESL, write {_IN_WESL[word]}: {_USE_WESL}")
    recipe = "cpp -nostdinc -undef a.wgsl | tint-py - --line-directives"
    return problem.help(f"for C's directives, run its preprocessor first: '{recipe}'")


def _unreadable(token: Token) -> ShaderError:
    """How a token starts tells why the lexer could not read it."""
    text, first = token.text, Span(token.start, token.start + 1)
    if text.startswith("/*"):
        problem = error(Span(token.start, token.start + 2), "this block comment is never closed")
        return problem.help("block comments nest: each '/*' needs its own '*/'")
    if text.startswith(("0x", "0X")):
        return error(token, "expected hexadecimal digits after '0x'")
    if text[0] == "0":
        return error(token, "an integer cannot have a leading zero")
    if text[0] == "\0":
        return error(first, "a shader must not contain a null character")
    if text[0] in "([{<":
        return error(first, f"brackets are nested more than {MAX_BRACKET_DEPTH} deep")
    shown = f"'{text}'" if text.isprintable() else f"U+{ord(text):04X}"
    return error(token, f"invalid character {shown}").help(_HINTS.get(text, ""))


def _alternatives(tokens: list[Token], opener: int, found: Token) -> str:
    """The parser asks for a closing bracket when nothing else fits. Say what else would."""
    if found.kind in (tk.END, tk.FN, tk.STRUCT):
        return ""
    if tokens[opener].kind == tk.LEFT_BRACE:
        if tokens[opener - 2].kind == tk.STRUCT:
            return "',' or '}'"
        is_switch = tokens[opener + 1].kind in (tk.CASE, tk.DEFAULT)
        return (
            "'case', 'default' or '}'"
            if is_switch and found is not tokens[opener + 1]
            else "a statement"
        )
    is_list = tokens[opener].kind == tk.LEFT_PAREN and _ends_operand(tokens[opener - 1])
    if not is_list or found.kind in (tk.SEMICOLON, tk.LEFT_BRACE):
        return ""
    if found is tokens[opener + 1]:
        return "a parameter or ')'" if tokens[opener - 2].kind == tk.FN else "an argument or ')'"
    return "',' or ')'"


def _ends_operand(token: Token) -> bool:
    closers = (tk.RIGHT_PAREN, tk.RIGHT_BRACKET, tk.TEMPLATE_END, tk.TRUE, tk.FALSE)
    return tk.IDENTIFIER <= token.kind <= tk.FLOAT_LITERAL or token.kind in closers


def _depth_change(token: Token) -> int:
    """How the nesting changes on passing this token backwards."""
    if tk.TEMPLATE_START <= token.kind <= tk.RIGHT_BRACE:
        return 1 if token.text in ")]}>" else -1
    return 0


def _unclosed(tokens: list[Token], index: int, kind: int) -> int:
    """The index of the innermost open bracket if it is of this kind, or else 0."""
    depth = 0
    for at in range(index - 1, 0, -1):
        depth += _depth_change(tokens[at])
        if depth < 0:
            return at if tokens[at].kind == kind else 0
    return 0


def _before_parentheses(tokens: list[Token], index: int) -> str:
    """The `f` of an `f(...)` that ends just before this token."""
    if tokens[index - 1].kind != tk.RIGHT_PAREN:
        return ""
    return tokens[_unclosed(tokens, index - 1, tk.LEFT_PAREN) - 1].text


def _hint(tokens: list[Token], index: int, expected: str) -> str:
    token = tokens[index]
    previous = tokens[max(index - 1, 0)]
    following = tokens[min(index + 1, len(tokens) - 1)]
    if token.kind == tk.LEFT_BRACKET and tk.LEFT_BRACKET in (following.kind, previous.kind):
        if tokens[min(index + 2, len(tokens) - 1)].text == "block":
            return "'[[block]]' is retired: delete it"
        return "'[[attribute]]' is retired: write '@attribute'"
    if token.kind in (tk.IF, tk.ELSE) and previous.kind == tk.AT:
        return f"WGSL has no conditions, but WESL has: {_USE_WESL}"
    if token.kind == tk.COLON and tk.COLON in (following.kind, previous.kind):
        return f"WGSL has no modules, but WESL has: {_USE_WESL}"
    if tk.AT_IF <= token.kind <= tk.AT_ELSE:
        return "a condition goes before a declaration, member, parameter, statement or case"
    if token.kind == tk.LEFT_PAREN and index > 1 and tokens[index - 2].kind == tk.PERIOD:
        return "WGSL has no methods: " + _method_hint(previous.text)
    if token.kind == tk.IMPORT:
        return "imports go at the top of the file"
    if token.kind == tk.SEMICOLON and _before_parentheses(tokens, index) == "diagnostic":
        return "drop the '@' to filter the whole file, or the ';' to filter what follows"
    if expected == "a declaration":
        if token.kind in (tk.ENABLE, tk.REQUIRES, tk.DIAGNOSTIC):
            return "directives must come before all declarations"
        if token.kind == tk.LET:
            return "'let' is only allowed in functions: use 'const' at module scope"
        if token.text in _HINTS:
            return _HINTS[token.text]
        if token.kind == tk.IDENTIFIER and following.kind in (tk.IDENTIFIER, tk.TEMPLATE_START):
            return "types follow names: 'var name: Type;' or 'fn name(a: Type) -> Type { ... }'"
    if (
        token.kind == tk.IDENTIFIER
        and previous.kind == tk.IDENTIFIER
        and expected in ("':'", "'='")
    ):
        return f"types follow names: write '{token.text}: {previous.text}'"
    is_suffix = token.start == previous.end and token.kind in (tk.IDENTIFIER, tk.INT_LITERAL)
    if is_suffix and previous.kind in (tk.INT_LITERAL, tk.FLOAT_LITERAL):
        return "the suffixes of a number are 'i', 'u', 'f' and 'h'"
    if token.kind == tk.LEFT_BRACE and previous.kind == tk.RIGHT_PAREN and expected == "';'":
        return _HINTS.get(_before_parentheses(tokens, index), "")
    if token.kind == tk.SEMICOLON and expected == "',' or '}'":
        return "structure members are separated by ','"
    if token.kind == tk.LEFT_BRACKET and expected in ("an expression", "an argument or ')'"):
        return "an array is written 'array(a, b, c)'"
    if token.kind == tk.LEFT_BRACKET and expected in ("a type", "';'", "',' or '}'"):
        return "an array type is written 'array<Type, N>'"
    if token.kind == tk.LEFT_BRACE and expected == "an expression":
        return "a composite value is built by its type, as in 'array(a, b)' or 'Name(a, b)'"
    if expected == "'{'" and token.kind != tk.EQUAL:
        if token.kind == tk.COLON:
            return "a function's result follows '->'"
        if token.kind == tk.SEMICOLON:
            return (
                "there are no forward declarations: a function can be called before its definition"
            )
        return "braces are required around a body, even a single statement"
    if token.kind in (tk.PLUS_PLUS, tk.MINUS_MINUS):
        return f"'{token.text}' is a statement of its own, written after the variable"
    if token.kind == tk.PLUS and expected == "an expression":
        return "WGSL has no unary '+'"
    if token.kind == tk.EQUAL and expected in ("')'", "';'", "'{'"):
        return "an assignment is not an expression: to compare, write '=='"
    if token.kind == tk.LESS and previous.kind in (tk.IDENTIFIER, tk.VAR):
        return "is the '>' of this template list missing?"
    if token.kind >= tk.ALIAS and expected == "a name":
        return f"'{token.text}' is a keyword"
    return ""


def _method_hint(name: str) -> str:
    if name in ("length", "len", "size"):
        return "write 'arrayLength(&a)' for a runtime-sized array, or 'length(v)' for a vector"
    if name in _TEXTURE_METHODS:
        return f"write 'texture{name.removeprefix('Get')}(t, ...)'"
    return f"call a function, as in '{name}(a, ...)'"


def not_a_statement(tokens: list[Token], index: int) -> str:
    """A hint for an expression that stands where a statement should, and ends before `index`."""
    previous, token = tokens[index - 1], tokens[index]
    if token.kind == tk.LEFT_PAREN and index > 1 and tokens[index - 2].kind == tk.PERIOD:
        return "WGSL has no methods: " + _method_hint(previous.text)
    if previous.text in _HINTS:
        return _HINTS[previous.text]
    if token.kind == tk.COLON and tokens[index + 1].kind == tk.COLON:
        return f"WGSL has no modules, but WESL has: {_USE_WESL}"
    if token.kind == tk.IDENTIFIER and previous.kind in (tk.IDENTIFIER, tk.TEMPLATE_END):
        return f"a variable is declared as 'var {token.text}: Type = value;'"
    return "to discard a value, write '_ = value;'" if token.kind == tk.SEMICOLON else ""
