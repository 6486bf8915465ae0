enable wgpu_int16;

// fn subgroupExclusiveMul(value: vec<2, i16>) -> vec<2, i16>
fn subgroupExclusiveMul_c550cc() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_c550cc();
}
