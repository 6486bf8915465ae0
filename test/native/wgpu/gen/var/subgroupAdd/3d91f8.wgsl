enable wgpu_int16;

// fn subgroupAdd(value: vec<2, u16>) -> vec<2, u16>
fn subgroupAdd_3d91f8() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_3d91f8();
}
