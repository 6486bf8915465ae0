enable f16;

// fn ldexp(f16, i32) -> f16
fn ldexp_624e0c() {
  var res = ldexp(1.h, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_624e0c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_624e0c();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_624e0c();
}
