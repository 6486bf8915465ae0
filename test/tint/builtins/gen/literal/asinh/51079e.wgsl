// fn asinh(vec<3, fa>) -> vec<3, fa>
fn asinh_51079e() {
  var res = asinh(vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_51079e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_51079e();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_51079e();
}
