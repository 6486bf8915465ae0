#!/usr/bin/env python3
"""Expand the table of built-in functions into test/tint/builtins/gen/ and test/native/*/gen/.

Each overload gets two cases: `literal` passes it constants, which the compiler may fold, and `var`
passes it variables. A case is named by the hash of its signature, spelled as Tint spells it.
An overload of a native dialect gets only the second, and only for one stage.
Afterwards, `pytest tests/writer/test_cases.py --update-expected` writes the expected files.
"""

# ruff: noqa: E402

from __future__ import annotations

import argparse
import hashlib
import itertools
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS, MUST_USE, Builtin
from tint_py.core.builtins.signatures import Overload, Pattern, Signature, Substitute, named
from tint_py.core.language import (
    extensions,
    memory,
)
from tint_py.core.language.dialects import DIALECTS, WEBGPU
from tint_py.core.language.stages import COMPUTE, FRAGMENT, VERTEX
from tint_py.core.typesystem import (
    rays,
    types,
)
from tint_py.core.typesystem.kinds import (
    CONCRETE_KINDS,
    F32_KIND,
    VALUE_KINDS,
)
from tint_py.core.typesystem.texel_formats import ATOMIC_FORMATS
from tint_py.core.typesystem.textures import Handle, Texture
from tint_py.core.typesystem.types import Array, Matrix, Pointer, Type

EXPECTED_SUFFIX = ".expected.spvasm"

FOLDERS = {
    "webgpu": Path("tint/builtins/gen"),
    "wgpu": Path("native/wgpu/gen"),
    "dawn": Path("native/dawn/gen"),
}
_TABLE = types.TypeTable()
_ELEMENTS = [types.I32, types.U32, types.F32, types.F16]
# Stand-ins for the domains that are too large, or endless.
REPRESENTATIVES: dict[str, list[Substitute]] = {
    "r8unorm": ["rgba8unorm", "bgra8unorm", "rg16sint", "r32uint", "rgba32float", "r64uint"],
    "runtime_array": [_TABLE.array(element, 0) for element in _ELEMENTS],
    "buffer": [_TABLE.buffer(0), _TABLE.buffer(128)],
    "constructible": [types.BOOL, *_ELEMENTS],
    "viewable": [types.vector(F32_KIND, 4), types.F16],
    "runtime_viewable": [_TABLE.array(types.U32, 0)],
}
# What a signature needs if it has this in it.
EXTENSIONS_BY_WORD = {
    **{kind.name: kind.extension for kind in VALUE_KINDS if kind.extension},
    "r64uint": extensions.INT64_TEXTURES,
    ", atomic>": extensions.TEXTURE_ATOMICS,
    "vertex_return": extensions.VERTEX_RETURN,
}
# Arguments for the functions to which 1 will not do.
ARGUMENTS: dict[str, list[float]] = {"atanh": [0.5], "smoothstep": [2, 4, 3]}
ARGUMENTS_BY_ROLE = {"bufferView": {"offset": 16}, "bufferArrayView": {"offset": 16, "size": 32}}

ENTRY_POINTS = {
    VERTEX: """\
@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {{
  {0}();
  return vec4<f32>();
}}
""",
    FRAGMENT: "@fragment\nfn fragment_main() {{\n  {0}();\n}}\n",
    COMPUTE: "@compute @workgroup_size(1)\nfn compute_main() {{\n  {0}();\n}}\n",
}
MATRIX_CASE = """\
enable f16;
enable {0};

@group(0) @binding(0) var<storage, read_write> array_0: array<{1}>;

@compute @workgroup_size(64)
fn compute_main() {{
  var n = 16u;
  {2};
}}
"""


def overloads(builtin: Builtin) -> Iterator[Overload]:
    for row in builtin.rows:
        signature = row.signature()
        domains = [
            REPRESENTATIVES.get(domain[0]) or [named(word) for word in domain]
            for domain in signature.domains.values()
        ]
        for values in itertools.product(*domains):
            overload = Overload(signature, dict(zip(signature.domains, values, strict=True)))
            if all(can_exist(type) for type in overload.parameters):
                yield overload


def can_exist(type: Type) -> bool:
    """Whether a variable can have this pointer's address space, store type and access mode."""
    if isinstance(type, Texture) and type.access is memory.ATOMIC:
        return type.format in ATOMIC_FORMATS
    if not isinstance(type, Pointer):
        return True
    if type.space is memory.TASK_PAYLOAD or (type.store.has_atomic and type.access is memory.READ):
        return False  # One needs a stage of its own, and the other is only tolerated.
    if type.space is memory.STORAGE:
        return type.access is not memory.WRITE
    return type.access is type.space.default_access and type.store.footprint != types.RUNTIME_SIZED


def tint_spelling(pattern: Pattern, bindings: dict[str, Substitute]) -> str:
    if pattern.is_variable:
        value = bindings[pattern.name]
        if isinstance(value, Array):
            return f"runtime_array<{value.element.name}>"
        return {"abstract-float": "fa", "abstract-int": "ia"}.get(str(value), str(value))
    if pattern.name == "channel":
        return pattern.type(bindings).name
    parts = [tint_spelling(argument, bindings) for argument in pattern.arguments]
    if parts and parts[0] == "1":
        return (
            parts[1]
            if pattern.name == "vec"
            else f"{pattern.name.removesuffix('_vec')}<{parts[1]}>"
        )
    return f"{pattern.name}<{', '.join(parts)}>" if parts else pattern.name


def signature_text(name: str, signature: Signature, bindings: dict[str, Substitute]) -> str:
    parameters = [
        "@const " * p.is_const
        + (f"{p.name}: " if p.name else "")
        + tint_spelling(p.pattern, bindings)
        for p in signature.parameters
    ]
    templates = [f"T: {tint_spelling(pattern, bindings)}" for pattern in signature.templates]
    template = f"<{', '.join(templates)}>" if templates else ""
    result = f" -> {tint_spelling(signature.result, bindings)}" if signature.result else ""
    return f"fn {name}{template}({', '.join(parameters)}){result}"


def literal(type: Type, number: float) -> str:
    if isinstance(type, Matrix):
        name = type.name.split("<")[0] if type.is_abstract else type.name
        elements = [literal(types.scalar(type.kind), number)] * type.count * type.rows
        return f"{name}({', '.join(elements)})"
    if type.width > 1:
        name = f"vec{type.width}" if type.is_abstract else type.name
        return f"{name}({literal(types.scalar(type.kind), number)})"
    if type is types.BOOL:
        return "true"
    if type is rays.RAY_DESC:
        return "RayDesc(0, 255, 0, 1, vec3(0), vec3(1))"
    suffix = type.kind.suffix
    if not suffix and not type.is_abstract:
        return f"{type.name}({number})"
    return (str(float(number)).rstrip("0") if type.kind.is_float else str(number)) + suffix


class Case:
    def __init__(self, builtin: Builtin, overload: Overload, uses_variables: bool) -> None:
        self.builtin = builtin
        self.overload = overload
        self.uses_variables = uses_variables
        self.signature = signature_text(builtin.name, overload.signature, overload.bindings)
        self.hash = hashlib.sha256(self.signature.encode()).hexdigest()[:6]
        self.extensions = [e for word, e in EXTENSIONS_BY_WORD.items() if word in self.signature]
        self.extensions += filter(
            None, dict.fromkeys([builtin.extension, overload.signature.extension])
        )
        self.dialect = DIALECTS["wgpu" if any(e.is_native for e in self.extensions) else "webgpu"]
        stages = [stage for stage in builtin.stages if stage in ENTRY_POINTS]
        self.stages = stages[-1:] if self.dialect is not WEBGPU else stages
        self.resources: list[str] = []
        self.body: list[str] = []

    def resource(self, name: str, type: Type) -> str:
        """Declare a module-scope variable, and return the argument that names it."""
        slot = f"@group(0) @binding({len(self.resources)}) "
        if isinstance(type, Pointer) and type.space is memory.FUNCTION:
            self.body.append(f"var {name}: {type.store.name};")
        elif isinstance(type, Pointer):
            mode = f", {type.access}" if type.space is memory.STORAGE else ""
            slot = "" if type.space is memory.WORKGROUP else slot
            self.resources.append(f"{slot}var<{type.space}{mode}> {name}: {type.store.name};\n")
        else:
            self.resources.append(f"{slot}var {name}: {type.name};\n")
        if isinstance(type, Pointer | Texture) and type.access is not memory.READ:
            is_shared = isinstance(type, Pointer) and type.space is memory.WORKGROUP
            self.stages = [
                s for s in self.stages if s is COMPUTE or (s is FRAGMENT and not is_shared)
            ]
        return "&" + name if isinstance(type, Pointer) else name

    def argument(self, index: int) -> str:
        type, parameter = self.overload.parameters[index], self.overload.signature.parameters[index]
        name = f"arg_{index}"
        if isinstance(type, Pointer | Handle):
            return self.resource(name, type)
        number = ARGUMENTS[self.builtin.name][index] if self.builtin.name in ARGUMENTS else 1
        value = literal(
            type, ARGUMENTS_BY_ROLE.get(self.builtin.name, {}).get(parameter.name, number)
        )
        if not self.uses_variables:
            return value
        # A variable would change which overload is called.
        stays_const = parameter.is_const or any(t.is_abstract for t in self.overload.parameters)
        self.body.append(f"{'const' if stays_const else 'var'} {name} = {value};")
        return name

    def source(self) -> str:
        name, overload = self.builtin.name, self.overload
        arguments = ", ".join(self.argument(index) for index in range(len(overload.parameters)))
        call = (
            f"{name}<{', '.join(map(str, overload.templates))}>({arguments})"
            if overload.templates
            else f"{name}({arguments})"
        )
        if overload.result is types.VOID:
            assert not self.builtin.traits & MUST_USE
            self.body.append(f"{call};")
        elif isinstance(overload.result, Pointer):
            self.body.append(
                f"var res = {call}[1];"
                if overload.result.store.has_array
                else f"var res = *{call};"
            )
        else:
            self.body.append(f"var res = {call};")
        enabled = dict.fromkeys(e for e in self.extensions if e not in self.dialect.implicit)
        function = f"{name}_{self.hash}"
        body = "".join(f"  {statement}\n" for statement in self.body)
        parts = [
            "".join(f"enable {extension};\n" for extension in enabled),
            "".join(self.resources),
            f"// {self.signature}\nfn {function}() {{\n{body}}}\n",
            *(ENTRY_POINTS[stage].format(function) for stage in self.stages),
        ]
        return "\n".join(part for part in parts if part)


def coop_mat_calls() -> Iterator[tuple[str, str]]:
    """The array that each call uses, and the call."""
    for scalar, side in itertools.product(("f32", "f16"), (8, 16)):
        a, b, c = (f"coop_mat{side}x{side}<{scalar}, {role}>" for role in "ABC")
        for order, stride in itertools.product(("", "T"), ("", ", n")):
            yield scalar, f"coopLoad{order}<{a}>(&array_0[n]{stride})"
            yield scalar, f"coopStore{order}({c}(), &array_0[n]{stride})"
        yield scalar, f"coopMultiplyAdd({a}(), {b}(), {c}())"


def subgroup_matrix_calls() -> Iterator[tuple[str, str]]:
    components = [CONCRETE_KINDS[name] for name in ("f32", "f16", "i32", "u32", "i8", "u8")]
    for kind in components:
        scalar = kind.name.replace("8", "32")
        matrices = [f"{generator}<{kind}, 8, 8>" for generator in types.SUBGROUP_MATRICES]
        for matrix in matrices:
            for order, flag in (("row_major", "false"), ("col_major", "true")):
                yield scalar, f"subgroupMatrixLoad<{matrix}, {order}>(&array_0, n, n)"
                yield scalar, f"subgroupMatrixLoad<{matrix}>(&array_0, n, {flag}, n)"
                yield scalar, f"subgroupMatrixStore<{order}>(&array_0, n, {matrix}(), n)"
                yield scalar, f"subgroupMatrixStore(&array_0, n, {matrix}(), {flag}, n)"
            for operation in ("Add", "Subtract", "Multiply"):
                yield scalar, f"subgroupMatrixScalar{operation}({matrix}(), {scalar}(n))"
        operands = f"{matrices[0]}(), {matrices[1]}()"
        for result in components:
            if result.is_float == kind.is_float and result.bits >= kind.bits:
                addend = f"subgroup_matrix_result<{result}, 8, 8>()"
                yield scalar, f"subgroupMatrixMultiply<{result}>({operands})"
                yield scalar, f"subgroupMatrixMultiplyAccumulate({operands}, {addend})"


def matrix_cases() -> Iterator[tuple[Path, str]]:
    """The functions on cooperative matrices have no rows, so their calls are spelled out."""
    for dialect, extension, calls in (
        ("wgpu", extensions.COOPERATIVE_MATRIX, coop_mat_calls()),
        ("dawn", extensions.SUBGROUP_MATRIX, subgroup_matrix_calls()),
    ):
        for scalar, call in calls:
            name = call.replace("(", "<").partition("<")[0]
            digest = hashlib.sha256(call.encode()).hexdigest()[:6]
            statement = call if "Store" in name else f"var res = {call}"
            yield (
                FOLDERS[dialect] / "var" / name / f"{digest}.wgsl",
                MATRIX_CASE.format(extension, scalar, statement),
            )


def generate() -> dict[Path, str]:
    """Each case's text, by its path within the folder of cases."""
    cases = dict(matrix_cases())
    for builtin in BUILTIN_FUNCTIONS.values():
        for overload, style in itertools.product(overloads(builtin), ("literal", "var")):
            case = Case(builtin, overload, style == "var")
            path = FOLDERS[case.dialect.name] / style / builtin.name / f"{case.hash}.wgsl"
            if path in cases:
                raise SystemExit(f"two overloads have the hash of {case.signature}")
            if style == "var" or case.dialect is WEBGPU:
                cases[path] = case.source()
    return cases


def expected_file(case: Path) -> Path:
    return case.with_name(case.name + EXPECTED_SUFFIX)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="report differences and write nothing")
    parser.add_argument("--folder", type=Path, default=ROOT / "test")
    arguments = parser.parse_args()
    cases = {arguments.folder / path: text for path, text in generate().items()}
    wanted = {*cases, *map(expected_file, cases)}
    folders = [arguments.folder / folder for folder in FOLDERS.values()]
    present = {path for folder in folders for path in folder.rglob("*") if path.is_file()}
    stale = {path for path in present & cases.keys() if path.read_bytes() != cases[path].encode()}
    if arguments.check:
        findings = {"stale": stale, "missing": wanted - present, "orphaned": present - wanted}
        for verdict, paths in findings.items():
            for path in sorted(paths):
                print(f"{verdict}: {path.relative_to(arguments.folder)}")
        return int(any(findings.values()))
    for path in present - wanted:
        path.unlink()
    for path in stale | (cases.keys() - present):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cases[path].encode())
    print(f"{len(cases)} cases")
    return 0


if __name__ == "__main__":
    sys.exit(main())
