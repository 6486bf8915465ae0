enable subgroups;

// fn subgroupMul(value: vec<3, f32>) -> vec<3, f32>
fn subgroupMul_93eccd() {
  var res = subgroupMul(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupMul_93eccd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_93eccd();
}
