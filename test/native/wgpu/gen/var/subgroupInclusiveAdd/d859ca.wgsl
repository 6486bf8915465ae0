enable wgpu_int16;

// fn subgroupInclusiveAdd(value: vec<4, i16>) -> vec<4, i16>
fn subgroupInclusiveAdd_d859ca() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_d859ca();
}
