enable wgpu_int16;

// fn subgroupMul(value: vec<3, i16>) -> vec<3, i16>
fn subgroupMul_d2f53f() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_d2f53f();
}
