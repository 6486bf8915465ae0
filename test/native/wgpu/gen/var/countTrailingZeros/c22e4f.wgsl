enable wgpu_int16;

// fn countTrailingZeros(vec<4, u16>) -> vec<4, u16>
fn countTrailingZeros_c22e4f() {
  var arg_0 = vec4<u16>(u16(1));
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_c22e4f();
}
