enable wgpu_int16;

// fn subgroupExclusiveAdd(value: vec<4, u16>) -> vec<4, u16>
fn subgroupExclusiveAdd_785753() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_785753();
}
