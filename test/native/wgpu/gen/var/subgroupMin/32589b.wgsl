enable wgpu_int16;

// fn subgroupMin(value: vec<3, u16>) -> vec<3, u16>
fn subgroupMin_32589b() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_32589b();
}
