enable subgroups;

// fn subgroupMul(value: vec<4, f32>) -> vec<4, f32>
fn subgroupMul_66c813() {
  var res = subgroupMul(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupMul_66c813();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_66c813();
}
