enable wgpu_int16;

// fn sign(vec<3, i16>) -> vec<3, i16>
fn sign_c4e64b() {
  var arg_0 = vec3<i16>(i16(1));
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_c4e64b();
}
