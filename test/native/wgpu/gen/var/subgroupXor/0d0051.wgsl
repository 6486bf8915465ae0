enable wgpu_int16;

// fn subgroupXor(value: vec<3, i16>) -> vec<3, i16>
fn subgroupXor_0d0051() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_0d0051();
}
