// fn min(vec<2, fa>, vec<2, fa>) -> vec<2, fa>
fn min_717257() {
  var res = min(vec2(1.), vec2(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_717257();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_717257();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_717257();
}
