enable wgpu_int16;

// fn subgroupMin(value: vec<2, i16>) -> vec<2, i16>
fn subgroupMin_8b9aa0() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_8b9aa0();
}
