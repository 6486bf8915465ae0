// fn mix(vec<2, fa>, vec<2, fa>, fa) -> vec<2, fa>
fn mix_42d11d() {
  var res = mix(vec2(1.), vec2(1.), 1.);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_42d11d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_42d11d();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_42d11d();
}
