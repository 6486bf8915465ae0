enable wgpu_int16;

// fn subgroupAdd(value: vec<2, i16>) -> vec<2, i16>
fn subgroupAdd_2c7932() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_2c7932();
}
