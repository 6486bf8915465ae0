// fn atan2(vec<3, fa>, vec<3, fa>) -> vec<3, fa>
fn atan2_3c2865() {
  var res = atan2(vec3(1.), vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan2_3c2865();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan2_3c2865();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan2_3c2865();
}
