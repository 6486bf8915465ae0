enable wgpu_int16;

// fn subgroupInclusiveAdd(value: vec<3, u16>) -> vec<3, u16>
fn subgroupInclusiveAdd_8f2183() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_8f2183();
}
