// fn sign(vec<4, i32>) -> vec<4, i32>
fn sign_58d779() {
  var arg_0 = vec4<i32>(1i);
  var res = sign(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sign_58d779();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sign_58d779();
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_58d779();
}
