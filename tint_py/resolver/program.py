"""A resolved, valid program, and what can be asked of it."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import Problem, Span
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.dialects import Dialect
from tint_py.core.language.extensions import Extension
from tint_py.core.typesystem.types import Type, TypeTable
from tint_py.reader.wgsl import ast


class CheckedProgram:
    def __init__(self, unit: ast.TranslationUnit, dialect: Dialect) -> None:
        self.dialect = dialect
        self.unit = unit
        self.types = TypeTable()
        self.extensions: set[Extension] = set()
        self.variables: list[ast.VariableDecl] = []  # Module-scope `var`s, indexed by slot.
        self.overrides: list[ast.VariableDecl] = []  # Each comes after those that it depends on.
        self.functions: list[ast.FunctionDecl] = []  # Callees come before their callers.
        self.entry_points: list[ast.FunctionDecl] = []
        self.structs: dict[Type, ast.StructDecl] = {}
        # The references to atomics that are read or assigned as if they were plain numbers.
        self.bare_atomics: set[ast.Expression] = set()
        self.warnings: list[Problem] = []
        self.rules_off: list[str] = []  # The diagnostic rules that the caller switched off.
        self.frozen: dict[str, float] = {}  # SPIR-V's specialisation constants that are `const`s.


def statically_accessed(root: ast.Declaration) -> dict[ast.Declaration, ast.Declaration]:
    """Everything that a declaration reaches, itself included, each with what mentions it."""
    user_of = {root: root}
    pending = [root]
    while pending:
        user = pending.pop()
        if user.uses:
            for used in user.uses:
                is_new = used is not root and user_of.setdefault(used, user) is user
                if is_new and used.uses:
                    pending.append(used)
    return user_of


class StageValue:
    """One input or output of an entry point: a parameter, a result, or a member of either."""

    def __init__(self, name: str, type: Type, io: StageIO | None, at: Span) -> None:
        self.name = name
        self.type = type
        self.io = io
        self.at = at


def _flatten(program: CheckedProgram, value: StageValue) -> list[StageValue]:
    if value.io or value.type not in program.structs:
        return [value]
    members = program.structs[value.type].members
    return [StageValue(member.name.text, member.type, member.io, member) for member in members]


def stage_inputs(program: CheckedProgram, entry: ast.FunctionDecl) -> list[StageValue]:
    parameters = [StageValue(p.name.text, p.type, p.io, p) for p in entry.parameters]
    return [value for parameter in parameters for value in _flatten(program, parameter)]


def stage_outputs(program: CheckedProgram, entry: ast.FunctionDecl) -> list[StageValue]:
    """A mesh's are those of one vertex, and then those of one primitive."""
    if entry.mesh_output is not None:
        from tint_py.core.typesystem.meshes import MeshShape

        shape, at = MeshShape(entry.mesh_output.type), entry.mesh_output
        parts = [StageValue("", type, None, at) for type in (shape.vertex, shape.primitive)]
        return [value for part in parts for value in _flatten(program, part)]
    if entry.result is None:
        return []
    return _flatten(program, StageValue("value", entry.type, entry.result_io, entry.result))
