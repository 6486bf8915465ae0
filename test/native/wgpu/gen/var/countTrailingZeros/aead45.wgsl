enable wgpu_int16;

// fn countTrailingZeros(vec<2, u16>) -> vec<2, u16>
fn countTrailingZeros_aead45() {
  var arg_0 = vec2<u16>(u16(1));
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_aead45();
}
