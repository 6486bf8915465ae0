enable wgpu_int16;

// fn abs(vec<4, u16>) -> vec<4, u16>
fn abs_45ab4e() {
  var arg_0 = vec4<u16>(u16(1));
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_45ab4e();
}
