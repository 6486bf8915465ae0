enable wgpu_int16;

// fn subgroupOr(value: vec<3, i16>) -> vec<3, i16>
fn subgroupOr_a2763a() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_a2763a();
}
