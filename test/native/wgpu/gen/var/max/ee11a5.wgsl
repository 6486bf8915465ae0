enable wgpu_int16;

// fn max(vec<2, u16>, vec<2, u16>) -> vec<2, u16>
fn max_ee11a5() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = vec2<u16>(u16(1));
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_ee11a5();
}
