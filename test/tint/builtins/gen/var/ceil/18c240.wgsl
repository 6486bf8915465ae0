enable f16;

// fn ceil(vec<2, f16>) -> vec<2, f16>
fn ceil_18c240() {
  var arg_0 = vec2<f16>(1.h);
  var res = ceil(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ceil_18c240();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ceil_18c240();
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_18c240();
}
