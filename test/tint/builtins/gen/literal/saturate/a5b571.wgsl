// fn saturate(vec<4, f32>) -> vec<4, f32>
fn saturate_a5b571() {
  var res = saturate(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  saturate_a5b571();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  saturate_a5b571();
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_a5b571();
}
