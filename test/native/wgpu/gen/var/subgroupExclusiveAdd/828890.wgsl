enable wgpu_int16;

// fn subgroupExclusiveAdd(value: vec<3, u16>) -> vec<3, u16>
fn subgroupExclusiveAdd_828890() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_828890();
}
