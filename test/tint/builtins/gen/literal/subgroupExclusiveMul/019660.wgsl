enable subgroups;

// fn subgroupExclusiveMul(value: vec<4, i32>) -> vec<4, i32>
fn subgroupExclusiveMul_019660() {
  var res = subgroupExclusiveMul(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_019660();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_019660();
}
