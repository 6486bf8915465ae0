enable wgpu_int16;

// fn subgroupMax(value: vec<3, u16>) -> vec<3, u16>
fn subgroupMax_e0d973() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_e0d973();
}
