enable wgpu_int16;

// fn subgroupMax(value: vec<4, i16>) -> vec<4, i16>
fn subgroupMax_5d5a08() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_5d5a08();
}
