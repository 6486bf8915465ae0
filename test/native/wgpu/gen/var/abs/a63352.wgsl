enable wgpu_int16;

// fn abs(vec<2, u16>) -> vec<2, u16>
fn abs_a63352() {
  var arg_0 = vec2<u16>(u16(1));
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_a63352();
}
