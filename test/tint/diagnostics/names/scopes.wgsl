const twice = 1;
fn twice() {}
fn a() { let x = 1; var x = 2; }
fn b(x: i32) { let x = 1; }
fn c(x: i32, x: i32) {}
struct D { x: i32, x: f32 }
fn e() { { let inner = 1; } _ = inner; }
fn f() { let max = 1; _ = max(max, 2); }
const read = 1;
@group(0) @binding(0) var<storage, read> g: i32;
