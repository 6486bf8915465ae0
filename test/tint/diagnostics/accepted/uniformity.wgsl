enable subgroups;
@group(0) @binding(0) var<uniform> setting: i32;
@group(0) @binding(1) var<storage, read_write> data: array<i32>;
var<private> varies: i32;
var<workgroup> flag: i32;

fn reconverges() {
  if varies > 0 { varies = 0; }
  while varies > 0 { break; }
  switch varies { default { break; } }
  workgroupBarrier();
}
fn else_if_reconverges() {
  if setting > 0 { return; } else if varies > 0 { varies = 0; }
  workgroupBarrier();
}
fn overwritten() {
  var x = varies;
  let p = &x;
  *p = setting;
  if x > 0 { workgroupBarrier(); }
}
fn swizzle_covers_all() {
  var v = vec2(varies);
  v.yx = vec2(setting);
  if v.x > 0 { workgroupBarrier(); }
}
fn only_one_iteration() {
  loop {
    workgroupBarrier();
    if varies > 0 { break; }
    break;
  }
}
fn value_leaves_by_return() {
  var x = 0;
  if setting > 0 { x = varies; return; }
  if x > 0 { workgroupBarrier(); }
}
fn reset(p: ptr<function, i32>) { *p = 0; }
fn second(a: i32, b: i32) -> i32 { return b; }
fn through_calls() {
  var x = varies;
  reset(&x);
  if second(varies, x) > 0 { workgroupBarrier(); }
}
fn uniform_results() {
  if workgroupUniformLoad(&flag) > 0 && arrayLength(&data) > 0 { workgroupBarrier(); }
  if subgroupAny(setting > 0) { _ = subgroupAdd(1); }
}

@compute @workgroup_size(8) fn main(@builtin(workgroup_id) group: vec3u) {
  if group.x == 0 {
    reconverges();
    else_if_reconverges();
    overwritten();
    swizzle_covers_all();
    only_one_iteration();
    value_leaves_by_return();
    through_calls();
    uniform_results();
  }
}

@fragment fn discard_keeps_helpers(@location(0) x: f32) {
  if x > 0 { discard; }
  _ = dpdx(x);
}
