enable wgpu_int16;

// fn subgroupMul(value: vec<3, u16>) -> vec<3, u16>
fn subgroupMul_c36e89() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_c36e89();
}
