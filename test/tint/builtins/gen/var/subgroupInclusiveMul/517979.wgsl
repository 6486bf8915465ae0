enable subgroups;

// fn subgroupInclusiveMul(value: vec<4, i32>) -> vec<4, i32>
fn subgroupInclusiveMul_517979() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_517979();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_517979();
}
