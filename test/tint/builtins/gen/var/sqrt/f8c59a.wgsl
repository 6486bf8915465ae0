// fn sqrt(vec<3, f32>) -> vec<3, f32>
fn sqrt_f8c59a() {
  var arg_0 = vec3<f32>(1.f);
  var res = sqrt(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sqrt_f8c59a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sqrt_f8c59a();
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_f8c59a();
}
