enable wgpu_int16;

// fn subgroupInclusiveMul(value: vec<2, u16>) -> vec<2, u16>
fn subgroupInclusiveMul_9dc37f() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_9dc37f();
}
