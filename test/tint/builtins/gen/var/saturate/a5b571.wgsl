// fn saturate(vec<4, f32>) -> vec<4, f32>
fn saturate_a5b571() {
  var arg_0 = vec4<f32>(1.f);
  var res = saturate(arg_0);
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
