enable f16;

// fn asin(vec<2, f16>) -> vec<2, f16>
fn asin_b4aced() {
  var arg_0 = vec2<f16>(1.h);
  var res = asin(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asin_b4aced();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asin_b4aced();
}

@compute @workgroup_size(1)
fn compute_main() {
  asin_b4aced();
}
