enable wgpu_int16;

// fn subgroupOr(value: vec<4, i16>) -> vec<4, i16>
fn subgroupOr_6b8573() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_6b8573();
}
