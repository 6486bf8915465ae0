enable wgpu_int16;

// fn subgroupXor(value: vec<3, u16>) -> vec<3, u16>
fn subgroupXor_aa209d() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_aa209d();
}
