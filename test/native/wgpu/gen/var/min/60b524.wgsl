enable wgpu_int16;

// fn min(vec<2, u16>, vec<2, u16>) -> vec<2, u16>
fn min_60b524() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = vec2<u16>(u16(1));
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_60b524();
}
