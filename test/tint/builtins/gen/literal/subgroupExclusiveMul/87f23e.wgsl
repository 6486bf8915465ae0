enable subgroups;

// fn subgroupExclusiveMul(value: vec<3, i32>) -> vec<3, i32>
fn subgroupExclusiveMul_87f23e() {
  var res = subgroupExclusiveMul(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_87f23e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_87f23e();
}
