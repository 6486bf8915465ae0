enable wgpu_int16;

// fn subgroupMul(value: vec<4, u16>) -> vec<4, u16>
fn subgroupMul_7d4581() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_7d4581();
}
