// fn radians(vec<3, fa>) -> vec<3, fa>
fn radians_379214() {
  var res = radians(vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  radians_379214();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  radians_379214();
}

@compute @workgroup_size(1)
fn compute_main() {
  radians_379214();
}
