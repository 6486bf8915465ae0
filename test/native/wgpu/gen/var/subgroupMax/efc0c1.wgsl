enable wgpu_int16;

// fn subgroupMax(value: vec<2, i16>) -> vec<2, i16>
fn subgroupMax_efc0c1() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_efc0c1();
}
