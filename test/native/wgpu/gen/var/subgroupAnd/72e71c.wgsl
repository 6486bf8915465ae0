enable wgpu_int16;

// fn subgroupAnd(value: vec<3, u16>) -> vec<3, u16>
fn subgroupAnd_72e71c() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_72e71c();
}
