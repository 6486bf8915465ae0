@group(0) @binding(0) var<storage> bytes: buffer<16>;
fn a() { _ = bufferView<vec4f>(&bytes, 4); }
fn b() { _ = bufferView<vec4f>(&bytes, 16); }
fn c() { _ = bufferArrayView<array<u32>>(&bytes, 0, 6); }
fn view(p: ptr<storage, buffer>) { _ = bufferView<mat4x4f>(p, 0); }
fn d() { view(&bytes); }
