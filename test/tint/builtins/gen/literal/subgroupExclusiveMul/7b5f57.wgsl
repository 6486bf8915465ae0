enable subgroups;

// fn subgroupExclusiveMul(value: vec<4, f32>) -> vec<4, f32>
fn subgroupExclusiveMul_7b5f57() {
  var res = subgroupExclusiveMul(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_7b5f57();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_7b5f57();
}
