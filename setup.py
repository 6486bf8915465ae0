"""Compiles the package with mypyc, unless the install is to be pure or there is no C compiler."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# What a compile spends its time in, and what every start of the command imports: a compiled module
# is imported without a file being read. The rest gains nothing, and would only slow the build.
COMPILED = [
    *("core", "reader", "linker", "resolver", "ir", "lower", "transform"),
    *("writer/spirv", "writer/text", "writer/msl", "writer/hlsl", "writer/glsl"),
    "cli",
]
INTERPRETED = """
    __init__.py core/annotations.py core/native.py core/recursion.py core/spirv/forms.py
    core/diagnostics/diagnostic.py reader/wgsl/tatsu_engine.py ir/verifier.py ir/typing_rules.py
    ir/printer.py writer/text/source.py cli/text.py
    cli/job.py cli/batch.py cli/watch.py cli/editor.py cli/run.py cli/tables.py
    cli/progress.py cli/diagnostics.py cli/build.py cli/project/file.py cli/project/plan.py
    cli/project/settings.py linker/pairing.py linker/immediates.py linker/bundles.py linker/npm.py
    resolver/recovery.py resolver/matrices.py lower/matrices.py mesh_stages.py
""".split()

# Few compiles run these for long, and optimising them less takes a tenth off the build.
LITTLE_OPTIMISED = ("___cli___", "___reader___spirv___")

# These report an error, or handle an integer of over 63 bits.
RARELY_CALLED = """
    CPy_AddTraceback CPy_TypeErrorTraceback CPy_AttributeError CPy_TypeError CPy_Raise
    CPy_CatchError CPy_DecRef CPy_XDecRef CPyError_OutOfMemory PyErr_SetString
    CPyTagged_Add_ CPyTagged_Subtract_ CPyTagged_Negate_ CPyTagged_Invert_ CPyTagged_Rshift_
    CPyTagged_Lshift_ CPyTagged_BitwiseLongOp_ CPyTagged_IsEq_ CPyTagged_IsLt_ CPyTagged_IncRef
    CPyTagged_DecRef CPyTagged_FromInt64 CPyDef_problems___error
""".split()

C_FUNCTION = r"(?ms)^(?:\w[^\n(]*[ *])?(\w+)\([^\n]*\)\s\{$(.*?)^\}"  # Its name and its body.

# Without a profile these gain nothing.
WITH_A_PROFILE = ["-O2", "-flto=auto", "-fno-semantic-interposition", "-fno-plt"]


def only_for_gcc(lines: str) -> str:
    return f"#if __GNUC__ && !__clang__\n{lines}\n#endif\n"


def main_library(extensions: list[Extension]) -> Extension:
    """It holds all the code. The others only let Python import a module from it."""
    return max(extensions, key=lambda extension: len(extension.sources))


def run_training(build: str, *arguments: str) -> str:
    """Run `tools/train.py` on the package in this folder, and give what it prints."""
    # pip lends its build packages, librt among them, through PYTHONPATH.
    paths = os.pathsep.join([os.path.abspath(build), *filter(None, [os.getenv("PYTHONPATH")])])
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "tools/train.py", *arguments]
    return subprocess.check_output(command, env=environment, text=True)


class ParallelBuild(build_ext):
    """Setuptools compiles an extension's C files one at a time, and mypyc makes one extension."""

    def build_extensions(self) -> None:
        compile_files = partial(type(self.compiler).compile, self.compiler)

        def compile_one(source: str, extra_postargs: list[str], **options: object) -> list[str]:
            # A warning that some compiler has about mypyc's C must not fail an install.
            flags = [flag for flag in extra_postargs if flag != "-Werror"]
            if any(part in source for part in LITTLE_OPTIMISED):
                flags = ["-O1" if flag == "-O2" else flag for flag in flags]
            return compile_files([source], extra_postargs=flags, **options)

        def compile_in_parallel(sources: list[str], **options: object) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(partial(compile_one, **options), sources)
                return [name for names in objects for name in names]

        self.compiler.compile = compile_in_parallel
        self.parallel = True
        super().build_extensions()


class ProfileGuidedBuild(ParallelBuild):
    """Builds twice: once to count what `tools/train.py` runs, and once to favour that."""

    def build_extensions(self) -> None:
        if self.compiler.compiler_type != "unix":
            sys.exit("TINT_PY_PGO needs GCC or Clang")
        library = main_library(self.extensions)
        with tempfile.TemporaryDirectory() as counts:
            self.build_pass(library, f"-fprofile-generate={counts}")
            run_training(self.build_lib)
            if raw := list(Path(counts).glob("*.profraw")):  # Clang's must be merged first.
                tool = ["xcrun"] * (sys.platform == "darwin") + ["llvm-profdata"]
                merged = Path(counts, "default.profdata")
                subprocess.run([*tool, "merge", "-o", merged, *raw], check=True)
            self.build_pass(library, f"-fprofile-use={counts}", *WITH_A_PROFILE)

    def build_pass(self, library: Extension, *flags: str) -> None:
        plain = library.extra_compile_args, library.extra_link_args
        library.extra_compile_args, library.extra_link_args = ([*each, *flags] for each in plain)
        self.force = True
        super().build_extensions()
        library.extra_compile_args, library.extra_link_args = plain


def has_c_compiler() -> bool:
    """Only trying tells: MSVC is not on the path, and macOS has a `cc` that may be a stub."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        probe.build_lib = probe.build_temp = folder
        try:
            probe.ensure_finalized()
            probe.run()
        except (BaseError, CCompilerError):
            return False
    return True


def keep_acyclic_objects_out_of_the_trashcan(code: str) -> str:
    """Mend a fault of mypyc 2.5, which corrupts the heap when freeing nests deeply.

    CPython's "trashcan" puts off such freeing by linking objects through their collector's header.
    mypyc uses it even for `acyclic` classes, which have no header and so are not untracked first.
    """

    def mended(function: re.Match[str]) -> str:
        is_acyclic = "PyObject_GC_UnTrack" not in function[0]
        return re.sub(r".*CPy_TRASHCAN_.*\n", "", function[0]) if is_acyclic else function[0]

    return re.sub(r"(?ms)^\w+_dealloc\([^\n]*\)\n\{$.*?^\}", mended, code)


def spend_less_on_setting_up(code: str) -> str:
    """Top levels, and wrappers for Python's callers, are a third of the C and seldom run.

    GCC builds them in far less time when it optimises them little, and keeps them apart.
    """
    attribute = only_for_gcc('__attribute__((cold, optimize("Og")))')
    starts = r"(?m)^(?=(?:char CPyDef_\w+_top_level__|PyObject \*CPyPy_\w+)\(.*\{$)"
    return re.sub(starts, attribute, code.replace(attribute, ""))


def keep_together(code: str, hot: set[str]) -> str:
    """Have GCC put these functions side by side, and those that make and free these classes.

    A compile runs little of the code, but spread out, that takes more pages than the TLB holds.
    """
    attribute = only_for_gcc("__attribute__((hot))")
    names = "|".join(sorted(hot)).replace(".", "___")
    pattern = re.compile(rf"(?!CPyPy_)\w+___(__mypyc__)?({names})(_setup|_clear|_dealloc)?")

    def marked(function: re.Match[str]) -> str:
        is_hot = pattern.fullmatch(function[1]) and function[1] not in RARELY_CALLED
        return attribute + function[0] if is_hot else function[0]

    return re.sub(C_FUNCTION, marked, code.replace(attribute, ""))


def hot_functions() -> dict[str, set[str]]:
    """Those that the examples run, with their classes, by the name of their C file."""
    found: dict[str, set[str]] = {}
    for module, name in re.findall(r"(?m)^(\S+) ([\w.]+)$", run_training(".", "--list")):
        file = f"__native_{module.replace('.', '___')}.c"
        found.setdefault(file, set()).update([name, name.partition(".")[0]])
    return found


def with_hints(header: str) -> str:
    """Tell GCC that the library's names are its own, and which calls are rare.

    It then reaches the first directly, and moves the paths to the second out of the way. Most
    compiles start with cold caches, so their time depends on how much code they touch.
    """
    includes, start, rest = header.partition("int CPyGlobalsInit(void);\n")
    if "visibility push" in includes:  # From an earlier build.
        return header
    declarations, end, _ = rest.rpartition("#endif")
    rare = [f"__typeof__({name}) {name} __attribute__((cold));" for name in RARELY_CALLED]
    before = only_for_gcc("#pragma GCC visibility push(hidden)")
    after = only_for_gcc("\n".join(["#pragma GCC visibility pop", *rare]))
    return f"{includes}{before}{start}{declarations}{after}{end}\n"


def faults_in(code: str) -> Iterator[str]:
    """What would crash the host's process. `tint_py/core/native.py` has the rules."""
    for name, body in re.findall(C_FUNCTION, code):
        if "CPy_TRASHCAN_BEGIN" in body and "PyObject_GC_UnTrack" not in body:
            yield f"{name} puts an acyclic object in the trashcan"
        if re.search(r"CPyTagged_(Multiply|FloorDivide|Remainder)\(", body):
            yield f"{name} applies *, // or % to two ints, which aborts if a signal arrives"


def mend_and_check(c_files: list[Path]) -> None:
    faults: list[str] = []
    hot = hot_functions()
    for file in c_files:
        code = file.read_text(encoding="utf-8")
        mended = spend_less_on_setting_up(keep_acyclic_objects_out_of_the_trashcan(code))
        if file.name in hot:
            mended = keep_together(mended, hot[file.name])
        if mended != code:
            file.write_text(mended, encoding="utf-8")
        faults += faults_in(mended)
    if faults:
        sys.exit("\n".join(["mypyc wrote C that is not safe:", *faults]))


def join_by_folder(library: Extension) -> None:
    """Compile a folder's modules as one file: the vast header is read once, and calls inline."""
    folders: dict[str, list[str]] = {}
    for source in library.sources:
        folder = re.fullmatch(r"(.*__native_tint_py___.+___)\w+\.c", source)
        folders.setdefault(folder[1] + ".c" if folder else source, []).append(source)
    for joined, parts in folders.items():
        if parts != [joined]:
            Path(joined).write_text("".join(f'#include "{Path(part).name}"\n' for part in parts))
    library.sources = list(folders)
    library.depends += [part for parts in folders.values() for part in parts]


def extensions() -> list[Extension]:
    only_metadata = {"egg_info", "dist_info", "sdist"} & set(sys.argv)
    is_pure = os.environ.get("TINT_PY_PURE") == "1" or "editable_wheel" in sys.argv
    if only_metadata or is_pure or not has_c_compiler():
        return []
    from mypyc.build import mypycify

    paths = [path for folder in COMPILED for path in sorted(Path("tint_py", folder).rglob("*.py"))]
    modules = [path.as_posix() for path in paths if not any(map(path.match, INTERPRETED))]
    # The rest of `api/` keeps Python's signatures.
    modules += ["tint_py/api/steps.py", "tint_py/api/text.py"]
    made = mypycify(
        ["--follow-imports=silent", *modules],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="tint_py",
    )
    sources = [Path(source) for extension in made for source in extension.sources]
    mend_and_check([source for source in sources if source.name.startswith("__native")])
    header = Path("build", "__native_internal_tint_py.h")
    header.write_text(with_hints(header.read_text(encoding="utf-8")), encoding="utf-8")
    join_by_folder(main_library(made))
    return made


if __name__ == "__main__":
    modules = extensions()
    is_guided = bool(modules) and os.environ.get("TINT_PY_PGO") == "1"
    # A build folder of its own, so that a wheel never picks up another kind of build's extensions.
    folder = "build/guided" if is_guided else "build/compiled" if modules else "build/pure"
    setup(
        ext_modules=modules,
        cmdclass={"build_ext": ProfileGuidedBuild if is_guided else ParallelBuild},
        options={"build": {"build_base": folder}},
    )
