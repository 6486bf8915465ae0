enable wgpu_int16;

// fn subgroupMul(value: vec<2, i16>) -> vec<2, i16>
fn subgroupMul_efb1e8() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_efb1e8();
}
