enable wgpu_int16;

// fn subgroupOr(value: vec<2, i16>) -> vec<2, i16>
fn subgroupOr_dab477() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_dab477();
}
