enable wgpu_int16;

// fn subgroupExclusiveMul(value: vec<4, i16>) -> vec<4, i16>
fn subgroupExclusiveMul_2a14fd() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_2a14fd();
}
