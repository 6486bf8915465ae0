enable wgpu_int16;

// fn sign(vec<2, i16>) -> vec<2, i16>
fn sign_e51265() {
  var arg_0 = vec2<i16>(i16(1));
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_e51265();
}
