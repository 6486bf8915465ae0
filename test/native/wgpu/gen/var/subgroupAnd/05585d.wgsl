enable wgpu_int16;

// fn subgroupAnd(value: vec<2, u16>) -> vec<2, u16>
fn subgroupAnd_05585d() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_05585d();
}
