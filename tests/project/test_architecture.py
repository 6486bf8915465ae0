"""The source keeps to what docs/architecture.md says of it."""

import ast
import graphlib
import re
from collections import Counter, defaultdict

import support

PACKAGE = support.ROOT / "tint_py"
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*.py")
}
MANUAL = (support.ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
# Each row's path, and the beginnings of the paths that it may import.
TABLE = {
    path: [path, "core/annotations.py", *re.findall(r"`(.+?)`", allowed)]
    for path, allowed in re.findall(r"(?m)^\| `([\w/.]+)` \|.*\|(.*)\|$", MANUAL.split("\n## ")[0])
}


def imported_files(file, text):
    package = ["tint_py", *file.split("/")[:-1]]
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if getattr(node, "level", 0) else []
            base += (getattr(node, "module", "") or "").split(".")
            for alias in node.names:
                top, *parts = filter(None, base + alias.name.split("."))
                if top == "tint_py":
                    yield file_that_defines(parts)


def file_that_defines(parts):
    for file in ("/".join(parts) + ".py", "/".join([*parts, "__init__.py"])):
        if file in SOURCES:
            return file
    return file_that_defines(parts[:-1])


def forbidden_imports(file, text):
    allowed = TABLE[max((row for row in TABLE if file.startswith(row)), key=len)]
    return sorted(
        {each for each in imported_files(file, text) if not each.startswith(tuple(allowed))}
    )


def test_imports_follow_the_table():
    with_code = {file: text for file, text in SOURCES.items() if ast.parse(text).body[1:]}
    found = {file: forbidden_imports(file, text) for file, text in with_code.items()}
    assert {file: imports for file, imports in found.items() if imports} == {}


def test_a_forbidden_import_is_noticed_in_any_form():
    for text in [
        "import tint_py.ir.nodes",
        "from tint_py.ir import nodes",
        "from ..ir.nodes import Shader",
        "def late():\n from tint_py.ir.nodes import Shader",
    ]:
        assert forbidden_imports("resolver/calls.py", text) == ["ir/nodes.py"]


def test_no_two_classes_share_a_public_name():
    names = Counter(
        name for text in SOURCES.values() for name in re.findall(r"(?m)^class ([A-Z]\w*)", text)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_the_files_that_the_manual_names_exist():
    named = set(re.findall(r"`([\w/]+\.(?:py|ebnf))`", MANUAL))
    files = ["/" + path.as_posix() for path in support.ROOT.glob("*.py")]
    for folder in ("tint_py", "tools", "tests"):
        files += [path.as_posix() for path in (support.ROOT / folder).rglob("*")]
    assert [name for name in named if not any(file.endswith("/" + name) for file in files)] == []


# WGSL's expressions, calls and types hold one another: see `resolver/expressions.py`.
RECURSIVE = {f"resolver/{name}.py" for name in ("calls", "constructors", "type_specifiers")}


def circle_among(sources):
    def merged(file):
        return "resolver/expressions.py" if file in RECURSIVE else file

    graph = defaultdict(set)
    for file, text in sources.items():
        graph[merged(file)] |= set(map(merged, imported_files(file, text))) - {merged(file)}
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as circle:
        return circle.args[1]
    return None


def test_no_files_import_each_other_in_a_circle():
    assert circle_among(SOURCES) is None
    assert circle_among(SOURCES | {"ir/nodes.py": "def late(): import tint_py.ir.builder"})


def test_no_folder_is_a_heap():
    for top in ("tint_py", "tests", "tools"):
        counts = Counter(path.parent for path in (support.ROOT / top).rglob("*.py"))
        assert {folder: count for folder, count in counts.items() if count > 24} == {}


def test_no_test_imports_another():
    for path in (support.ROOT / "tests").rglob("*.py"):
        assert not re.search(r"(?m)^\s*(from|import) test_", path.read_text(encoding="utf-8")), path
