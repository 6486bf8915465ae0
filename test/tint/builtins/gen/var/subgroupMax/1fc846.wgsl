enable subgroups;

// fn subgroupMax(value: vec<2, f32>) -> vec<2, f32>
fn subgroupMax_1fc846() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_1fc846();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_1fc846();
}
