enable wgpu_int16;

// fn subgroupExclusiveAdd(value: vec<3, i16>) -> vec<3, i16>
fn subgroupExclusiveAdd_b69bd0() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_b69bd0();
}
