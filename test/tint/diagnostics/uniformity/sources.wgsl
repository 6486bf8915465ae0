@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(0) @binding(2) var<storage, read_write> flag: u32;
@group(0) @binding(3) var image: texture_storage_2d<r32uint, read_write>;
var<workgroup> counter: atomic<u32>;
struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u }

@fragment fn input(@location(0) uv: vec2f) -> @location(0) vec4f {
  let edge = uv.x;
  if edge > 0.5 {
    return textureSample(t, s, uv);
  }
  return vec4f();
}
@compute @workgroup_size(8) fn whole_structure(ids: Ids) {
  if ids.group.x == 0 { workgroupBarrier(); }
}
fn mutable_memory() {
  if flag == 0 { storageBarrier(); }
}
fn atomic_result() {
  if atomicAdd(&counter, 1) == 0 { workgroupBarrier(); }
}
fn mutable_texture() {
  if textureLoad(image, vec2(0)).x == 0 { textureBarrier(); }
}
fn derivative_result() {
  if dpdx(1.0) > 0 { _ = dpdy(1.0); }
}
