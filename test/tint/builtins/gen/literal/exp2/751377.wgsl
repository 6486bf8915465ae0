enable f16;

// fn exp2(vec<3, f16>) -> vec<3, f16>
fn exp2_751377() {
  var res = exp2(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_751377();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_751377();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_751377();
}
