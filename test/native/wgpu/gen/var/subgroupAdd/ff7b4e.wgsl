enable wgpu_int16;

// fn subgroupAdd(value: vec<3, i16>) -> vec<3, i16>
fn subgroupAdd_ff7b4e() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_ff7b4e();
}
