struct Inner { @location(0) a: f32 }
struct Outer { inner: Inner }
@vertex fn a() -> @location(0) vec4f { return vec4f(); }
@fragment fn b(x: f32) {}
@fragment fn c(x: Outer) {}
@fragment fn d(x: Inner, @location(0) y: f32) {}
@fragment fn e(@builtin(vertex_index) i: u32) {}
@fragment fn f(@location(0) i: u32) {}
@compute @workgroup_size(1) fn g(@location(0) x: f32) {}
@fragment fn entry() {}
fn h() { entry(); }
