"""Prints what `remap_bindings` and `flip_y` change."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import error
from tint_py.core.language.builtin_values import POSITION
from tint_py.reader.wgsl import ast
from tint_py.resolver.program import CheckedProgram, stage_outputs
from tint_py.writer.wgsl.context import Section
from tint_py.writer.wgsl.expressions import expression
from tint_py.writer.wgsl.pieces import Mention, Piece


def moved_slot(s: Section, node: ast.VariableDecl) -> dict[str, int]:
    """The new arguments of its attributes, by their names."""
    slot = s.settings.remapping.get((node.group, node.binding))
    return {"group": slot[0], "binding": slot[1]} if slot else {}


def positions(
    program: CheckedProgram, entry_points: list[ast.FunctionDecl]
) -> dict[ast.FunctionDecl | None, ast.VariableDecl | None]:
    """Each entry point that returns a position, with the member that holds it, if one does."""
    for entry in entry_points:
        if entry.mesh_output is not None:
            problem = error(entry.name, "in WGSL, 'flip_y' cannot turn over a mesh's vertices")
            raise problem.help("negate 'y' in the shader, or compile to SPIR-V")
    return {
        entry: output.at if isinstance(output.at, ast.VariableDecl) else None
        for entry in entry_points
        for output in stage_outputs(program, entry)
        if output.io and output.io.builtin is POSITION
    }


def flipped_return(
    s: Section, node: ast.ReturnStatement, value: ast.Expression, member: ast.VariableDecl | None
) -> None:
    """`{ var flipped = value; flipped.y = -flipped.y; return flipped; }`

    Any name will do: it is not yet in scope in the value, and nothing else is looked up.
    """
    name = "v" if s.minify else "flipped"
    y: list[Piece] = [name, "."]
    if member is not None:
        y += [Mention(member.name.text, member.name.start, member), "."]
    y.append("y")
    may_be_abstract = member is None and value.phase != ast.RUNTIME
    s.pieces += ["{ ", "var ", name, " = ", *["1f ", "* ", "("] * may_be_abstract]
    expression(s, value)
    s.pieces += [*[")"] * may_be_abstract, "; ", *y, " = ", "-", *y, "; "]
    s.keyword("return", node)
    s.pieces += [" ", name, "; ", "}"]
