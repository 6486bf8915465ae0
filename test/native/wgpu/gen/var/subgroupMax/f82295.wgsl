enable wgpu_int16;

// fn subgroupMax(value: vec<2, u16>) -> vec<2, u16>
fn subgroupMax_f82295() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_f82295();
}
