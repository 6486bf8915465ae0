enable wgpu_int16;

// fn subgroupExclusiveMul(value: vec<3, i16>) -> vec<3, i16>
fn subgroupExclusiveMul_2e71a7() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_2e71a7();
}
