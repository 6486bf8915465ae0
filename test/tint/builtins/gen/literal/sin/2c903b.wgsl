enable f16;

// fn sin(vec<3, f16>) -> vec<3, f16>
fn sin_2c903b() {
  var res = sin(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sin_2c903b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sin_2c903b();
}

@compute @workgroup_size(1)
fn compute_main() {
  sin_2c903b();
}
