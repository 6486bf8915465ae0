enable f16;

// fn asin(vec<4, f16>) -> vec<4, f16>
fn asin_3cfbd4() {
  var arg_0 = vec4<f16>(1.h);
  var res = asin(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asin_3cfbd4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asin_3cfbd4();
}

@compute @workgroup_size(1)
fn compute_main() {
  asin_3cfbd4();
}
