enable wgpu_int16;

// fn subgroupInclusiveAdd(value: vec<4, u16>) -> vec<4, u16>
fn subgroupInclusiveAdd_bc59ef() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_bc59ef();
}
