enable wgpu_int16;

// fn abs(vec<4, i16>) -> vec<4, i16>
fn abs_d3fc35() {
  var arg_0 = vec4<i16>(i16(1));
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_d3fc35();
}
