enable wgpu_int16;

// fn subgroupInclusiveMul(value: vec<4, u16>) -> vec<4, u16>
fn subgroupInclusiveMul_97a35e() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_97a35e();
}
