[[block]] struct A { a: f32 }
fn a() {}
[[group(0), binding(0)]] var<uniform> b: A;
fn c([[location(0)]] x: f32) {}
fn d() {}
type D = f32;
fn e(x: bool) { if (x) {} elseif (!x) {} }
fn f() { switch 1 { case 1: { fallthrough; } default: {} } }
fn g() {}
static_assert true;
