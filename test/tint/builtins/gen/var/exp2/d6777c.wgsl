// fn exp2(vec<2, f32>) -> vec<2, f32>
fn exp2_d6777c() {
  var arg_0 = vec2<f32>(1.f);
  var res = exp2(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_d6777c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_d6777c();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_d6777c();
}
