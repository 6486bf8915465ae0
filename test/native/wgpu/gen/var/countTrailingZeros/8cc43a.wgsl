enable wgpu_int16;

// fn countTrailingZeros(vec<3, u16>) -> vec<3, u16>
fn countTrailingZeros_8cc43a() {
  var arg_0 = vec3<u16>(u16(1));
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_8cc43a();
}
