enable f16;

// fn radians(vec<2, f16>) -> vec<2, f16>
fn radians_fbacf0() {
  var res = radians(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  radians_fbacf0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  radians_fbacf0();
}

@compute @workgroup_size(1)
fn compute_main() {
  radians_fbacf0();
}
