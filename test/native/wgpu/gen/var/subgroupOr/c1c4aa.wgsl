enable wgpu_int16;

// fn subgroupOr(value: vec<3, u16>) -> vec<3, u16>
fn subgroupOr_c1c4aa() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_c1c4aa();
}
