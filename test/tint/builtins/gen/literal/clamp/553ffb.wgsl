enable f16;

// fn clamp(f16, f16, f16) -> f16
fn clamp_553ffb() {
  var res = clamp(1.h, 1.h, 1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_553ffb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_553ffb();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_553ffb();
}
