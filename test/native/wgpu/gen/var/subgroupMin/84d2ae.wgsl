enable wgpu_int16;

// fn subgroupMin(value: vec<2, u16>) -> vec<2, u16>
fn subgroupMin_84d2ae() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_84d2ae();
}
