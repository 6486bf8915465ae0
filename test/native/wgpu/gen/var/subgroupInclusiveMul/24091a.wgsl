enable wgpu_int16;

// fn subgroupInclusiveMul(value: vec<3, i16>) -> vec<3, i16>
fn subgroupInclusiveMul_24091a() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_24091a();
}
