enable wgpu_int16;

// fn subgroupAnd(value: vec<2, i16>) -> vec<2, i16>
fn subgroupAnd_cb8c89() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_cb8c89();
}
