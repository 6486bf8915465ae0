enable wgpu_int16;

// fn subgroupMul(value: vec<4, i16>) -> vec<4, i16>
fn subgroupMul_458dc1() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_458dc1();
}
