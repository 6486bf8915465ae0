enable wgpu_int16;

// fn subgroupXor(value: vec<4, i16>) -> vec<4, i16>
fn subgroupXor_353a35() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_353a35();
}
