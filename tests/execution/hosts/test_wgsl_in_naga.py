"""Minifying keeps a shader to what naga takes, since that is the compiler in Firefox."""

import pytest
import render_wgpu

import tint_py


def using(type, body, declarations=""):
    """The type is repeated enough to pay for an alias."""
    variables = " ".join(f"var v{n}: {type};" for n in range(9))
    return f"{declarations} @fragment fn main() {{ {variables} {body} }}"


SHADERS = {
    "an inferred array": using("vec2f", "var a: array<vec2f, 2> = array(vec2(1.0), vec2(2.0));"),
    "two inferred arrays": using("vec2f", "var a = array(v0, v1); a = array(vec2(1f), vec2(2f));"),
    "an abstract array": using("u32", "var a: array<u32, 2> = c;", "const c = array(1, 2);"),
    "a pointer to a matrix": using(
        "mat2x2f", "var m = mat2x2(1f, 2, 3, 4); f(&m);", "fn f(p: ptr<function, mat2x2f>) {}"
    ),
    "two spellings of an element": using(
        "array<f32, 2>", "var a: array<array<f32, 2>, 2> = array<array<f32, 1 + 1>, 2>();"
    ),
    "a derivative of a literal": using("f32", "v0 = dpdx(1.0);"),
}


@pytest.mark.parametrize("name", sorted(SHADERS))
def test_naga_takes_it(name):
    gpu = render_wgpu.open_device()
    gpu.create_shader_module(code=SHADERS[name])
    gpu.create_shader_module(code=tint_py.load(SHADERS[name]).wgsl(minify=True).text)
