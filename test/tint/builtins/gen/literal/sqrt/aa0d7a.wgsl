// fn sqrt(vec<4, f32>) -> vec<4, f32>
fn sqrt_aa0d7a() {
  var res = sqrt(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sqrt_aa0d7a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sqrt_aa0d7a();
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_aa0d7a();
}
