enable wgpu_int16;

// fn abs(vec<2, i16>) -> vec<2, i16>
fn abs_6c864c() {
  var arg_0 = vec2<i16>(i16(1));
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_6c864c();
}
