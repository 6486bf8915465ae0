// fn ldexp(f32, i32) -> f32
fn ldexp_db8b49() {
  var res = ldexp(1.f, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_db8b49();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_db8b49();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_db8b49();
}
