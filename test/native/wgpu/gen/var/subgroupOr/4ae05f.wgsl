enable wgpu_int16;

// fn subgroupOr(value: vec<2, u16>) -> vec<2, u16>
fn subgroupOr_4ae05f() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_4ae05f();
}
