// fn mix(vec<3, fa>, vec<3, fa>, fa) -> vec<3, fa>
fn mix_9c2681() {
  const arg_0 = vec3(1.);
  const arg_1 = vec3(1.);
  const arg_2 = 1.;
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_9c2681();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_9c2681();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_9c2681();
}
