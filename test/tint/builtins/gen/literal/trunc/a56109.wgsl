enable f16;

// fn trunc(vec<2, f16>) -> vec<2, f16>
fn trunc_a56109() {
  var res = trunc(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  trunc_a56109();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  trunc_a56109();
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_a56109();
}
