enable wgpu_int16;

// fn abs(vec<3, u16>) -> vec<3, u16>
fn abs_816ffc() {
  var arg_0 = vec3<u16>(u16(1));
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_816ffc();
}
