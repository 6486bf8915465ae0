const value = 1;
fn helper() {}
fn a() { _ = helper; }
fn b() { _ = f32; }
fn c(x: value) {}
fn d() { _ = value(); }
fn e() { _ = value<i32>; }
fn f() { helper<i32>(); }
fn g(x: f32<i32>) {}
fn h(x: array<1, 1>) {}
var<1> i: i32;
