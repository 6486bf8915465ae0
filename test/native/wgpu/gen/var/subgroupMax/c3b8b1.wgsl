enable wgpu_int16;

// fn subgroupMax(value: vec<4, u16>) -> vec<4, u16>
fn subgroupMax_c3b8b1() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_c3b8b1();
}
