enable subgroups;

// fn subgroupExclusiveMul(value: vec<3, i32>) -> vec<3, i32>
fn subgroupExclusiveMul_87f23e() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_87f23e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_87f23e();
}
