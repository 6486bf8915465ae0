enable wgpu_int16;

// fn subgroupExclusiveMul(value: vec<2, u16>) -> vec<2, u16>
fn subgroupExclusiveMul_0f0512() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_0f0512();
}
