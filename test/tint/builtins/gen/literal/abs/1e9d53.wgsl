// fn abs(vec<2, f32>) -> vec<2, f32>
fn abs_1e9d53() {
  var res = abs(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_1e9d53();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_1e9d53();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_1e9d53();
}
