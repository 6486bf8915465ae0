enable wgpu_int16;

// fn subgroupExclusiveAdd(value: vec<2, i16>) -> vec<2, i16>
fn subgroupExclusiveAdd_9e0fe4() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_9e0fe4();
}
