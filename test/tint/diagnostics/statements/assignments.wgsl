@group(0) @binding(0) var<uniform> settings: f32;
@group(0) @binding(1) var<storage> data: f32;
var<workgroup> counter: atomic<u32>;
fn a() { let x = 1; x = 2; }
fn b(v: vec2f) { v.x = 2; }
fn c(p: ptr<function, i32>) { p = 2; }
fn d() { settings = 1; }
fn e() { data = 1; }
fn f() { counter = 1; }
fn g() { var v = vec2f(); v.xx = vec2f(); }
fn h() { var x = 1; x = 1.5; }
fn i() { var x = 1.0; x++; }
fn j() { var x = 1.0; x *= vec2f(); }
