enable f16;

// fn distance(f16, f16) -> f16
fn distance_7d201f() {
  var res = distance(1.h, 1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_7d201f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_7d201f();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_7d201f();
}
