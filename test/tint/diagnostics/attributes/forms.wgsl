@group(0) @group(1) @binding(0) var a: sampler;
@group(-1) @binding(0) var b: sampler;
@group(0.5) @binding(0) var c: sampler;
@group(0, 1) @binding(0) var d: sampler;
@fragment(1) fn e() {}
@vertex @fragment fn f() {}
@compute fn g() {}
@fragment @workgroup_size(1) fn h() {}
@compute @workgroup_size(1i, 1u) fn i() {}
@compute @workgroup_size(0) fn j() {}
@compute @workgroup_size(65536, 65536) fn k() {}
@must_use fn l() {}
fn m(@location(0) x: f32) {}
fn n() -> @location(0) f32 { return 0; }
