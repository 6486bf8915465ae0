"""Runs Node, with the packages that tools/install_test_tools.sh puts in .tools."""

import json
import subprocess

import support

PACKAGES = support.ROOT / ".tools" / "node_modules"

# Defines `device`, from Dawn. Its instance must outlive everything that it makes.
OPEN_DEVICE = """
    import { create, globals } from "webgpu";
    Object.assign(globalThis, globals, { dawn: create(DAWN_FLAGS) });
    const adapter = await dawn.requestAdapter();
    const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });
"""
LAVAPIPE = OPEN_DEVICE.replace("DAWN_FLAGS", "[]")
NO_BACKEND = OPEN_DEVICE.replace("DAWN_FLAGS", '["backend=null"]')

STRICT = """
    --strict --noUnusedLocals --noUnusedParameters --noUncheckedIndexedAccess
    --exactOptionalPropertyTypes --declaration --skipLibCheck --target es2022 --module nodenext
    --types @webgpu/types
""".split()


def project(folder):
    """Make the folder one in which imports find the packages."""
    if not (PACKAGES / "webgpu").is_dir():
        support.missing("Node's package webgpu")
    if not (folder / "node_modules").exists():
        (folder / "node_modules").symlink_to(PACKAGES)
        (folder / "package.json").write_text('{"type": "module"}')
    return folder


def _run(folder, *arguments, input=""):
    command = [support.tool("node"), *arguments]
    return subprocess.run(
        command, cwd=project(folder), input=input, capture_output=True, encoding="utf-8"
    )


def node(folder, script, input=None):
    """Run a module's body, which sees `input` and sets `output`. Both pass as JSON."""
    (folder / "script.js").write_text(
        'import { readFileSync, writeFileSync } from "node:fs";\n'
        'const input = JSON.parse(readFileSync(0, "utf8"));\nlet output = null;\n'
        f'{script}\nwriteFileSync("output.json", JSON.stringify(output));\nprocess.exit(0);',
        encoding="utf-8",
    )
    result = _run(folder, "script.js", input=json.dumps(input))
    assert result.returncode == 0, result.stderr
    return json.loads((folder / "output.json").read_text(encoding="utf-8"))


def tsc(folder, modules):
    """Check these TypeScript modules, given by name, and leave a .js file for each."""
    for name, text in modules.items():
        (folder / f"{name}.ts").write_text(text, encoding="utf-8")
    files = [f"{name}.ts" for name in modules]
    result = _run(folder, PACKAGES / "typescript/bin/tsc", *STRICT, *files)
    assert result.returncode == 0, result.stdout + result.stderr


def tint_errors(folder, sources):
    """The first error that the real Tint gives for each source, or None."""
    script = """
        output = [];
        for (const code of input) {
          device.pushErrorScope("validation");
          device.createShaderModule({ code });
          output.push((await device.popErrorScope())?.message ?? null);
        }"""
    return node(folder, NO_BACKEND + script, sources)
