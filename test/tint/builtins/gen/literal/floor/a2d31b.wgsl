enable f16;

// fn floor(vec<4, f16>) -> vec<4, f16>
fn floor_a2d31b() {
  var res = floor(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  floor_a2d31b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  floor_a2d31b();
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_a2d31b();
}
