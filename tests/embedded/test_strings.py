"""Shaders in the strings of other languages, as people write them."""

import json
import re
import sys
from pathlib import Path

import pytest
from command_line import call, save
from support import ROOT

import tint_py

OPEN = "@compute @workgroup_size(1) fn main() {"
GOOD = OPEN + "}"
BAD = OPEN + " _ = ‹oops›; }"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def diagnostics(name):
    try:
        return tint_py.validate(Path(name))
    except tint_py.CompileError as error:
        return error.diagnostics


def check(suffix, marked):
    """‹› is around each error and «» around each warning, however the file is saved."""
    marked = marked.replace("BAD", BAD).replace("GOOD", GOOD).replace("OPEN", OPEN)
    expected = [
        ("error" if found[0] == "‹" else "warning", number, column, column + len(found[1]))
        for number, line in enumerate(marked.split("\n"), 1)
        for match in re.finditer("([‹«])(.*?)[›»]", line)
        for found, column in [
            (match.groups(), len(re.sub("[‹›«»]", "", line[: match.start()])) + 1)
        ]
    ]
    text = re.sub("[‹›«»]", "", marked)
    for saved in (text, "\N{BYTE ORDER MARK}" + text.replace("\n", "\r\n")):
        Path("a" + suffix).write_bytes(saved.encode())
        found = diagnostics("a" + suffix)
        assert [(d.severity, d.line, d.column, d.end_column) for d in found] == expected, found
        assert all(d.source_line == text.split("\n")[d.line - 1] for d in found)


JAVASCRIPT = {
    "an entry point": "const a = `\n    BAD\n`, b = 'BAD', c = \"BAD\", d = `GOOD`;",
    "a comment": "const a = /* wgsl */ `const a = ‹oops›;`;\n// wgsl\n"
    "const b = `const a = ‹oops›;`;",
    "a tag": "const a = wgsl`const a = ‹oops›;`, b = css`const a = oops;`;",
    "a module": "device.createShaderModule({label: 'a b', code: 'const a = ‹oops›;'});",
    "a module by name": "const code = `const a = ‹oops›;`, d = {code};\n"
    "gpu?.createShaderModule(d);",
    "either module": "d.createShaderModule({'code': f ? 'const a = ‹x›;' : 'const b = ‹y›;'});",
    "escapes": r"const a = '// \'\x41\u0041\u{1F600}\uD83D\uDE00\nOPEN\t"
    + "\\\n _ = ‹o\\x6fps›; }';",
    "raw": r"const a = String.raw`// \n oops" + "\nBAD`;",
    "not ASCII": "const é = 'ü😀', a = `// 日本語\n/* 😀 */ const ß = 1; BAD`;",
    "quotes elsewhere": "const r = /[`'\"]/g, q = a / 2 / b; // it's `\n"
    '/* "GOOD oops" */ f(`BAD`);',
    "names": "const n = 4.0, t = 'f32', s = [8, 8], o = {k: n * 2};\n"
    "f(`@compute @workgroup_size(${s}) fn m() { var a: array<${t}, ${n}>; _ = a[${o.k - 5}]"
    " + ‹oops›; }`);",
    "a filled-in number": "const n = 0;\nf(`@compute @workgroup_size(‹${n}›) fn m() {}`);",
    "a sum": "const n = 1;\nf('@compute @workgroup_size(' + (n + 1) + ')' +\n"
    "  ' fn m() { _ = ‹oops›; }');",
    "a join": "f(['OPEN', '// one', '_ = ‹oops›;', '}'].join('\\n'));",
    "a replacement": "const a = '@compute @workgroup_size(#N#) fn m() { _ = ‹oops›; }';\n"
    "f(a.replace('#N#', '8, 8'));",
    "nested templates": "const n = 1;\nf(`OPEN ${`let a = ${`${n}`} + ‹oops›;`} }`);",
    "nested and unknown": "f(`OPEN «${all.map(x => /* wgsl */ `a += ${x};` + /* wgsl */"
    " `b;`)}» }`);",
    "pieces": "const use = /* wgsl */ `fn f() { _ = one + ‹oops›; }`, body = /* wgsl */ `f();`;\n"
    "const main = `OPEN ${body} _ = one; }`;\n"
    "export const a = `const one = 1; ${use} ${main}`, b = 'const one = 2;' + use + main;",
    "a piece of what is unknown": "const p = /* wgsl */ `a += 1;`;\nf(`OPEN «${on ? p : ''}» }`);",
    "a piece for another file": "export const a = /* wgsl */ `fn f() { _ = «one»; }`;\n"
    "export const b = /* wgsl */ `«return» 1;`;\n"
    "export const c = /* wgsl */ `fn f() -> i32 { return ‹1.5›; }`;",
    "a piece for a function": "const make = s => d.createShaderModule({code: 'const one ="
    " 1;' + «s»});\n"
    "make(`OPEN _ = «one»; }`); make(`BAD`);",
    "a parameter hides a constant": "const n = 1;\n"
    "const f = n => `@compute @workgroup_size(«${n}») fn m() {}`;",
    "each scope has its own": "{ const n = 0; f(`@compute @workgroup_size(‹${n}›) fn m() {}`); }\n"
    "{ const n = 1; f(`@compute @workgroup_size(${n}) fn m() {}`); }",
    "a variable": "let n = 0; n++;\nf(`@compute @workgroup_size(«${n}») fn m() {}`);",
    "added to": "let «code» = `OPEN f(); }`;\ncode += 'fn f() {}';\nd.createShaderModule({code});",
    "added to and ignored": "// tint-py: ignore\nlet a = 'const a = 1;';\na += `GOOD`;\n"
    "d.createShaderModule({code: a});",
    "fetched": "d.createShaderModule({code: «await load()»});\nd.createShaderModule(«options»);",
    "preprocessed": "const a = `#if A\nGOOD`;\nd.createShaderModule({code: «prepare(a)»});",
    "a circle": "const a = `GOOD ${b}`, b = `«${a}»`;",
    "placeholders": "export const a = `@compute @workgroup_size(«{{N}}»)\nfn m() {}`;\n"
    "export const b = '@fragment fn m() { _ = «${n}»; } // {c}', c = `/* {c} */ BAD`;\n"
    "d.createShaderModule({code: 'const a = ‹{›n};'});",
    "line by line": 'let «c» = "@compute @workgroup_size(1)\\n"; c += "fn main() {}";',
    "lines in a list": "l.push('«@compute»'); l.push(`@workgroup_size(${n})`);\n"
    "l.push('fn main() {'); l.push('}');",
    "an opening line": "l.push('OPEN«»'); l.push('}');",
    "a stage by name": "const s = 'compute'; f(`@${s} @workgroup_size(1) fn m() { ‹oops›(); }`);\n"
    "f(`@«${t}» fn m() -> @location(0) vec4f {}`);",
    "a mistyped header": "f(`@fragment\n‹function› m() -> @location(0) vec4f { return v; }`);\n"
    "f(`@fragment fn m ‹->› @location(0) vec4f { return v; }`);\n"
    "f(`@fragment fn m ‹{› discard; }`);\n"
    "f(`‹@fragmnet› fn m() -> @location(0) vec4f { return vec4f(); }`);",
    "prose": "f('needs a @vertex fn or a @fragment fn, not {}', '@vertex entry point (got {n})');\n"
    "f(['@vertex', '@fragment', 'fn'], s.includes('@compute'), 'a', 'fn helper() {}');",
    "objects that escape": "const a = {n: 1}, b = {n: 0}, c = {in: {n: 1}}, d = [[1]], e = [];\n"
    "const p = a; Object.assign(b, {n: 1}); g((c).in); for (const x of d) x[0] = 0; fill(e);\n"
    "f(`OPEN _ = «${a.n}»; }`, `OPEN _ = «${b.n}»; }`, `OPEN _ = «${c.in.n}»; }`);\n"
    "f(`OPEN _ = «${d[0][0]}»; }`, «e.join('')» + `OPEN helper(); }`);",
    "objects that are only read": "export const o = {n: 0, s: [1, 2]}, {n} = o.s;\n"
    "g(o.n, o.s[i], ...o.s, o.s.length, o.s.map(h), typeof o); for (const x of o.s) g(x);\n"
    "f(`@compute @workgroup_size(${o.s}, ‹${o.n}›) fn m() {}`);",
    "not shaders": "const a = `GOOD`; log('Compiling: ' + a, 'give it @vertex', '@fragment"
    " fn main(');",
    "ignored": "// tint-py: ignore\nconst a = `OPEN oops }`;\nd.createShaderModule({code: a});\n"
    "d.createShaderModule({code: /* tint-py: ignore */ load()});",
}


@pytest.mark.parametrize("suffix", [".js", ".ts"])
@pytest.mark.parametrize("name", JAVASCRIPT)
def test_javascript(name, suffix):
    check(suffix, JAVASCRIPT[name])


OTHERS = {
    "types.ts": "const n: number = <number>f<string>(1), m = 2 as const;\n"
    "export const a: string = `@compute @workgroup_size(${m}) fn m() { _ = ‹oops›; }` as string;",
    "elements.jsx": "const a = <p title=\"it's\">Don't ` {`BAD`}</p>;",
    "entities.jsx": '<A b="OPEN const_assert 1 &lt; &#50; &amp;&#x26; ‹oops›; /* \\u002a/ */ }"/>',
    "elements.tsx": "const a = (p: P) => <View<T> code={`BAD`}>it's</View>;",
    "page.html": "<p>Don't ` é</p><!-- <script>f(`OPEN oops }`)</script> -->\n"
    "<script>const n = 0;</script><script src='a.js'></script>\n"
    "<SCRIPT type=module>if (a < b) f(`@compute @workgroup_size(‹${n}›) fn m() {}`);\n"
    "d.createShaderModule({code: document.getElementById('s').textContent});</SCRIPT>\n"
    '<script id="s" type="text/plain">\n  const a: vec2<f32> = ‹oops›;\n</script>\n'
    '<script type="x-shader/x-vertex">BAD</script><script type="importmap">{"a": 1}</script>',
    "plain.py": '"""Such as OPEN oops }"""\né = "😀"; a = """\n    // ü\n    BAD\n"""  # it\'s',
    "raw.py": "a = r'''// \\n oops\nBAD'''",
    "escapes.py": 'a = "// \\N{BULLET}\\x41\\101\\d\\"\\nOPEN\\t\\\n _ = ‹o\\u006fps›; }"',
    "side by side.py": "a = ('OPEN'  # it's \"one\"\n  r'/* \\ */' f' _ = {1} + ‹oops›;'\n  '}')",
    "f-string.py": "N, T = 1, 2\nn = 4\nt = 'f32'\n"
    "a = f'''/* é */ @compute @workgroup_size({n * 2}) fn m() {{\n"
    "    var a: {t} = {0.5:.2f} + {\"1\"} + ‹oops›; }}'''",
    "unknown.py": "def f(n):\n    return f'@compute @workgroup_size(«{n[{1: 2}[1]]}») fn m() {{}}'",
    "format.py": "A = '@compute @workgroup_size({n}, {}) fn m() {{ _ = ‹oops›; }}'\n"
    "b = A.format(2, n=1)",
    "percent.py": "a = '@compute @workgroup_size(%d) fn m() {}«' % n»",
    "module.py": "import textwrap\nA = 'const a = 1;'\nclass B:\n    A = ''\n    def f(self, d):\n"
    "        d.create_shader_module(code=A + textwrap.dedent('''\n"
    "          const b = a + ‹oops›;'''))\n"
    "        d.create_shader_module(label='a', code=«self.code»)",
    "global.py": "n = 0\ndef f():\n    global n\n    n = 1\n"
    "a = f'@compute @workgroup_size(«{n}») fn m() {{}}'",
    "templates.py": "A = '@compute @workgroup_size(«{n}»)\\nfn m() {{}}'\n"
    "class B:\n    T = 'OPEN{ let a = «{n:.2f}»; }}'\n"
    "    def f(self): return self.T.format(n=1)\n"
    "C = 'OPEN let a = «$n»; }'\nD = 'OPEN let a = «%d»; }'\nE = 'OPEN{ let a = «{}»; }}'",
    "lines.py": "out.write('«@vertex»\\n')\nout.write('fn m() -> @builtin(position) vec4f {')",
    "other code.py": "a = '@compute\\ndef f(x) -> int: return {x}'",
    "lists that escape.py": "a, b = [], 1\np = []\nfill(p)\nq = [[1]]\nq[0][0] = 0\n"
    "c = «''.join(p)» + 'OPEN helper(); }'\nd = f'OPEN{ _ = «{q[0][0]}»; }}'",
    "lists that are only read.py": "a = [0]\nb = (1, 1)\ng(b, len(a), *a, a[i])\n"
    "c = f'@compute @workgroup_size({b[0]}, ‹{a[0]}›) fn m() {{}}'",
    "lines.rs": 'fn f(s: &mut String) { s.push_str("«@compute» @workgroup_size(1)\\n");\n'
    '  s.push_str("fn main() {}"); }',
    "a list that changes.rs": 'fn f() { let mut a = [""]; a[0] = "fn h() {}";\n'
    '  g(«a.concat()» + "OPEN h(); }"); }',
    "wesl.rs": 'fn f() { Shader::from_wesl("import «bevy::a::b»; OPEN b(); }", "a.wesl");\n'
    '  Shader::from_wesl("@if(!A) BAD", "b.wesl"); }',
    "added to.py": "«a» = 'OPEN f(); }'\na += 'fn f() {}'",
    "plain.rs": "fn f<'a>(c: &'a str) { let q = '\"'; /* \" /* \" */ */ let é = \"// ü\\n"
    '\\u{1F600}"; }\n'
    'const A: &str = "OPEN\\t\\\n     _ = ‹o\\x6fps›; }";\nstatic B: &str = r#"// "\\n oops\n'
    'BAD"#;',
    "module.rs": 'const A: &str = "const a = ‹oops›;";\nfn f() {\n'
    "  let a = wgpu::ShaderSource::Wgsl(Cow::Borrowed(A));\n"
    '  let b = Wgsl("const b = ‹oops›;".into());\n'
    '  let c = ShaderSource::Wgsl(«include_str!("a.wgsl").into()»);\n}',
    "macros.rs": 'const N: u32 = 1_0u32;\nconst ONE: &str = "const one = 1;";\nfn f(m: u32) {\n'
    '  let a = format!("{} @compute @workgroup_size({N}, {k}) fn m() {{ _ = one + ‹oops›;'
    ' }}", ONE, k = 2);\n'
    '  let b = concat!("OPEN", concat!(" _ = ", 1), " + ‹oops›; }");\n'
    '  let c = format!("@compute @workgroup_size(«{m}») fn m() {{}}");\n}',
    "added to.rs": 'fn f() { let mut «a» = String::from("OPEN f(); }"); a.push_str("fn f() {}"); }',
}


@pytest.mark.parametrize("name", OTHERS)
def test_the_other_languages(name):
    check(Path(name).suffix, OTHERS[name])


@pytest.mark.parametrize(
    "text",
    [
        "import package::a::b; OPEN b(); }",
        "import super::b; OPEN b(); }",
        "OPEN _ = constants::N; }",
    ],
)
def test_what_a_wesl_string_imports_may_be_elsewhere(text):
    save({"a.rs": f'fn f() {{ Shader::from_wesl("{text.replace("OPEN", OPEN)}", "a"); }}'})
    assert "[unknown-shader]" in call("a.rs").stderr


def test_the_file_is_never_run():
    save({"a.py": f"open('ran', 'w')\na = f'{{open(\"ran\", \"w\")}} {OPEN}{{}}}}'"})
    assert [d.code for d in diagnostics("a.py")] == ["unknown-shader"]
    assert not Path("ran").exists()


@pytest.mark.parametrize("name", ["a.py", "a.js", "a.rs"])
def test_a_file_that_cannot_be_parsed_is_no_silent_pass(name):
    save({name: f'\n) ) = "{GOOD}";'})
    assert [(d.severity, d.line) for d in diagnostics(name)] == [("warning", 2)]


def test_long_chains_work_and_vast_ones_are_refused():
    save({"long.js": f"f('{OPEN}'" + " + ' '" * 5000 + " + '}')"})
    assert diagnostics("long.js") == []
    doubling = "".join(f"const a{n + 1} = a{n} + a{n};" for n in range(60))
    save({"vast.js": f"const a0 = '{GOOD * 100}';{doubling}"})
    assert "too much text" in diagnostics("vast.js")[0].message
    save({"deep.js": f"f({'`${' * 2000}'{GOOD}'{'}`' * 2000})"})
    assert "nested too deeply" in diagnostics("deep.js")[0].message


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "tint_py.embedded.rust", None)
    save({"a.rs": f'const A: &str = "{GOOD}";'})
    assert "tint-py[strings]" in call("a.rs", 1).stderr


def test_the_command():
    wide = GOOD.replace("1", "512")
    save({"src/a.ts": f"f(`{wide}`);\nd.createShaderModule({{code}});", "src/b.wgsl": GOOD})
    assert call("src/a.ts") == (b"", call("src/a.ts -f none").stderr)
    assert "[unknown-shader]" in call("src/a.ts -Werror", 1).stderr
    first = json.loads(call("--check-limits src/a.ts --diagnostics-format json", 1).stderr)[0]
    assert first["file"] == "src/a.ts" and "maxCompute" in first["message"]
    assert call("src -f none").stderr == "1 file: 1 ok, 0 failed, 0 warnings\n"
    assert "2 ok" in call("src/a.ts src/b.wgsl -f spirv --out-dir out").stderr
    assert [path.name for path in Path("out").iterdir()] == ["b.spv"]
    assert "can only be checked" in call("src/a.ts -o a.spv", 2).stderr


def test_notes_point_into_the_file_and_flags_apply():
    save({"a.js": "const a = 'const one = 1;';\nf(`${a}\n const one = two; @if(A) " + GOOD + "`);"})
    save({"two.wgsl": "const two = 2;"})
    (error,) = json.loads(
        call("a.js --include two.wgsl --each A --diagnostics-format json", 1).stderr
    )
    assert error["range"]["start"] == {"line": 3, "column": 8}
    assert error["notes"][0]["range"]["start"] == {"line": 1, "column": 18}


def test_the_manuals_example():
    page = (ROOT / "docs" / "strings.md").read_text(encoding="utf-8")
    source, shown = re.findall(r"(?s)```(?:js|text)\n(.*?)```", page)[:2]
    save({"blur.js": source})
    assert call("blur.js", 1).stderr == shown
