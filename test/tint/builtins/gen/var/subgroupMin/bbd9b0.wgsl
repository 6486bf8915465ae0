enable subgroups;

// fn subgroupMin(value: vec<4, f32>) -> vec<4, f32>
fn subgroupMin_bbd9b0() {
  var arg_0 = vec4<f32>(1.f);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_bbd9b0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_bbd9b0();
}
