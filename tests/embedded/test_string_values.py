"""On random expressions, each reader gives the string that the language itself does."""

import json
import os
import random
import shutil
import subprocess

import pytest

from tint_py.embedded.shaders import find_embedded

COUNT = int(os.environ.get("TINT_PY_RANDOM_PROGRAMS", 0)) or 150
PLAIN = ["a", " ", "é", "😀", "//", "#", "$ ", "\\\\", "\\n", "\\t", "\\x41", "\\\n  ", "\\0 "]


def body(generator, extras):
    return "." + "".join(generator.choices(PLAIN + extras, k=generator.randint(0, 8))) + "."


def python_expression(generator):
    def literal():
        prefix = generator.choice(["", "r", "f", "Rf", "u"])
        quote = generator.choice(["'", '"', "'''", '"""'])
        extras = [
            "\\u00e9",
            "\\101",
            "\\'",
            '\\"',
            "{{",
            "}}",
            "{n}",
            "{ s }",
            "{x:.2f}",
            "{n * x}",
        ]
        extras += ["\n"] * (len(quote) == 3) + ["\\N{BULLET}"] * (
            "f" not in prefix or prefix == "f"
        )
        return prefix + quote + body(generator, extras) + quote

    joints = [" ", " + ", " + s + ", "  # it's\n  "]
    return f"({literal()}" + "".join(generator.choice(joints) + literal() for _ in range(3)) + ")"


def javascript_expression(generator, depth=2):
    def term():
        quote = generator.choice(["'", '"', "`", "`"])
        extras = ["\\u00e9", "\\u{1F600}", "\\uD83D\\uDE00", "\\'", '\\"', "\\`", "\\q", "\\${n}"]
        extras += ["${n}", "${x}", "${ s }", "${n + x}", "${list}", "${n / 4}"]
        if quote == "`":
            extras += [
                "\n",
                "${" + (javascript_expression(generator, depth - 1) if depth else "s") + "}",
            ]
        tag = generator.choice(["", "String.raw"]) if quote == "`" else ""
        return tag + quote + body(generator, extras) + quote

    start = generator.choice(["", "n + x + ", "s + n + x + ", "true + '' + "])
    new = "".join(generator.choices(["$&", "$$", "$`", "$'", "$1", "$", "b"], k=3))
    method = generator.choice(["replace", "replaceAll"])
    end = generator.choice(["", f""" + 'xayaz'.{method}('a', "{new}")"""])
    return start + " + ".join(term() for _ in range(generator.randint(1, 3))) + end


def rust_expression(generator):
    def literal(extras):
        if generator.random() < 0.3:
            return 'r#"' + body(generator, [*extras, '" ', "\n"]) + '"#'
        return '"' + body(generator, [*extras, "\\u{1F600}", '\\"', "\\'", "\n"]) + '"'

    if generator.random() < 0.5:
        return f"concat!({literal(['{'])}, 12, {literal([])}).to_string()"
    return f"format!({literal(['{{', '}}', '{N}', '{X}', '{S}'])}) + S"


def values(name, source):
    embedded = find_embedded(name, source)
    assert (embedded.unknown, embedded.unreadable) == ([], [])
    for shader in embedded.shaders:
        assert all(
            s.text == source[s.start : s.end] or s.end - s.start < 24 for s in shader.text.stretches
        )
    return [shader.text.string for shader in embedded.shaders]


def test_python():
    generator, sent = random.Random(1), []
    source = "n = 3\nx = 2.0\ns = 'é'\n"
    source += "".join(
        f"create_shader_module(code={python_expression(generator)})\n" for _ in range(COUNT)
    )
    exec(source, {"create_shader_module": lambda code: sent.append(code)})
    assert values("a.py", source) == sent


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_javascript():
    generator = random.Random(2)
    source = "const n = 0x3, x = 2.0, s = 'é', list = [1, 0.5], sent = [];\n"
    source += "const createShaderModule = d => sent.push(d.code);\n"
    source += "".join(
        f"createShaderModule({{code: {javascript_expression(generator)}}});\n" for _ in range(COUNT)
    )
    source += "console.log(JSON.stringify(sent));"
    done = subprocess.run(["node", "-"], input=source.encode(), capture_output=True, check=True)
    assert values("a.js", source) == json.loads(done.stdout)


@pytest.mark.skipif(
    not os.environ.get("TINT_PY_RANDOM_PROGRAMS") or not shutil.which("rustc"),
    reason="needs rustc, which is slow",
)
def test_rust(tmp_path):
    generator = random.Random(3)
    source = 'const N: u32 = 0x1f; const X: f32 = 2.0; const S: &str = "é";\n'
    source += 'fn from_wgsl(code: String) { print!("{code}\\x01"); }\nfn main() {\n'
    source += "".join(f"from_wgsl({rust_expression(generator)});\n" for _ in range(COUNT)) + "}"
    subprocess.run(["rustc", "-", "-o", tmp_path / "a"], input=source.encode(), check=True)
    printed = subprocess.run([tmp_path / "a"], capture_output=True, check=True).stdout.decode()
    assert values("a.rs", source) == printed.split("\x01")[:-1]
