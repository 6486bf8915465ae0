// fn pow(vec<2, fa>, vec<2, fa>) -> vec<2, fa>
fn pow_bc91ed() {
  var res = pow(vec2(1.), vec2(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pow_bc91ed();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pow_bc91ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  pow_bc91ed();
}
