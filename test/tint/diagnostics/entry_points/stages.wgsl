var<workgroup> tile: f32;
@group(0) @binding(0) var<storage, read_write> counts: u32;
@group(0) @binding(1) var image: texture_storage_2d<r32float, write>;
fn slope() -> f32 { return dpdx(1.0); }
fn shade() -> f32 { return slope(); }
@compute @workgroup_size(1) fn a() { _ = shade(); }
@compute @workgroup_size(1) fn b() { discard; }
@fragment fn c() { workgroupBarrier(); }
@fragment fn d() { tile = 1; }
@vertex fn e() -> @builtin(position) vec4f { return vec4f(f32(counts)); }
@vertex fn f() -> @builtin(position) vec4f { _ = image; return vec4f(); }
