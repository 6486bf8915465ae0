enable wgpu_int16;

// fn subgroupMul(value: vec<2, u16>) -> vec<2, u16>
fn subgroupMul_76087f() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_76087f();
}
