enable wgpu_int16;

// fn subgroupExclusiveAdd(value: vec<2, u16>) -> vec<2, u16>
fn subgroupExclusiveAdd_d1b69c() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_d1b69c();
}
