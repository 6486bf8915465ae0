enable f16;

// fn max(vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn max_34956e() {
  var arg_0 = vec2<f16>(1.h);
  var arg_1 = vec2<f16>(1.h);
  var res = max(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_34956e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_34956e();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_34956e();
}
