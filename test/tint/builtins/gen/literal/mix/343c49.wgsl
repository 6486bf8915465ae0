// fn mix(vec<3, fa>, vec<3, fa>, vec<3, fa>) -> vec<3, fa>
fn mix_343c49() {
  var res = mix(vec3(1.), vec3(1.), vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_343c49();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_343c49();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_343c49();
}
