enable subgroups;

// fn subgroupMul(value: vec<2, f32>) -> vec<2, f32>
fn subgroupMul_f78398() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_f78398();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_f78398();
}
