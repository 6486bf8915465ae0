enable subgroups;

// fn subgroupMin(value: vec<2, f32>) -> vec<2, f32>
fn subgroupMin_2d8828() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_2d8828();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_2d8828();
}
