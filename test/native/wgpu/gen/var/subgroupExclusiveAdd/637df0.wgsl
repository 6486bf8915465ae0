enable wgpu_int16;

// fn subgroupExclusiveAdd(value: vec<4, i16>) -> vec<4, i16>
fn subgroupExclusiveAdd_637df0() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_637df0();
}
