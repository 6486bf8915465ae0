enable f16;

// fn tan(vec<2, f16>) -> vec<2, f16>
fn tan_9f7c9c() {
  var res = tan(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tan_9f7c9c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tan_9f7c9c();
}

@compute @workgroup_size(1)
fn compute_main() {
  tan_9f7c9c();
}
