enable f16;

// fn exp2(vec<2, f16>) -> vec<2, f16>
fn exp2_151a4c() {
  var res = exp2(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_151a4c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_151a4c();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_151a4c();
}
