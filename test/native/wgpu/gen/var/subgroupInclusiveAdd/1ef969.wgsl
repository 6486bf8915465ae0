enable wgpu_int16;

// fn subgroupInclusiveAdd(value: vec<2, u16>) -> vec<2, u16>
fn subgroupInclusiveAdd_1ef969() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_1ef969();
}
