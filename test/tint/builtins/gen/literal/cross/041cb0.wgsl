// fn cross(vec3<f32>, vec3<f32>) -> vec3<f32>
fn cross_041cb0() {
  var res = cross(vec3<f32>(1.f), vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cross_041cb0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cross_041cb0();
}

@compute @workgroup_size(1)
fn compute_main() {
  cross_041cb0();
}
