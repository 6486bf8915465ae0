enable wgpu_int16;

// fn subgroupAdd(value: vec<3, u16>) -> vec<3, u16>
fn subgroupAdd_beb8e1() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_beb8e1();
}
