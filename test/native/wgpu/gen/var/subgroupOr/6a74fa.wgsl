enable wgpu_int16;

// fn subgroupOr(value: vec<4, u16>) -> vec<4, u16>
fn subgroupOr_6a74fa() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_6a74fa();
}
