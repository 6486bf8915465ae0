enable wgpu_int16;

// fn sign(i16) -> i16
fn sign_6f577d() {
  var arg_0 = i16(1);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_6f577d();
}
