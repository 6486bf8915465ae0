enable f16;

// fn abs(vec<2, f16>) -> vec<2, f16>
fn abs_5ae4fe() {
  var res = abs(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_5ae4fe();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_5ae4fe();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_5ae4fe();
}
