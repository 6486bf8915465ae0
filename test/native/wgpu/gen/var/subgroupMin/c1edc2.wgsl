enable wgpu_int16;

// fn subgroupMin(value: vec<4, u16>) -> vec<4, u16>
fn subgroupMin_c1edc2() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_c1edc2();
}
