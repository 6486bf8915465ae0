enable subgroups;

// fn subgroupExclusiveMul(value: vec<2, f32>) -> vec<2, f32>
fn subgroupExclusiveMul_25d1b9() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_25d1b9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_25d1b9();
}
