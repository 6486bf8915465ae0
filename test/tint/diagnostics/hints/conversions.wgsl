fn a(i: i32, u: u32) { _ = i + u; }
fn b(i: i32) { _ = i * 0.5; }
fn c(i: i32) -> f32 { return i; }
fn d(i: i32) { if i {} }
fn e(v: vec2f) { if v < vec2f() {} }
fn f(x: f32) -> vec3f { return x; }
fn g(v: vec4f) -> vec3f { return v; }
fn h(p: ptr<function, i32>) -> i32 { return p; }
fn i() { var x = 1; _ = h(x); }
fn j(v: vec2<bool>) { _ = v && v; }
fn k(i: i32) { _ = i << i; }
fn l(p: ptr<storage, array<f32>>) { _ = p.length; }
