enable wgpu_int16;

// fn subgroupInclusiveAdd(value: vec<3, i16>) -> vec<3, i16>
fn subgroupInclusiveAdd_afec11() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_afec11();
}
