enable wgpu_int16;

// fn subgroupXor(value: vec<4, u16>) -> vec<4, u16>
fn subgroupXor_9f90ee() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_9f90ee();
}
