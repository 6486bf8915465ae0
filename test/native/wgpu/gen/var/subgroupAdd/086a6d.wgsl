enable wgpu_int16;

// fn subgroupAdd(value: vec<4, i16>) -> vec<4, i16>
fn subgroupAdd_086a6d() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_086a6d();
}
