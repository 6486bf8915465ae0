enable wgpu_int16;

// fn dot(vec<2, u16>, vec<2, u16>) -> u16
fn dot_bcae9d() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = vec2<u16>(u16(1));
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_bcae9d();
}
