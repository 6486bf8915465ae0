enable wgpu_int16;

// fn sign(vec<4, i16>) -> vec<4, i16>
fn sign_d1fd38() {
  var arg_0 = vec4<i16>(i16(1));
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_d1fd38();
}
