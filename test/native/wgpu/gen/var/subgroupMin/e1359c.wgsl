enable wgpu_int16;

// fn subgroupMin(value: vec<4, i16>) -> vec<4, i16>
fn subgroupMin_e1359c() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_e1359c();
}
