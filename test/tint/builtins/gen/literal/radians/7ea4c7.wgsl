enable f16;

// fn radians(vec<3, f16>) -> vec<3, f16>
fn radians_7ea4c7() {
  var res = radians(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  radians_7ea4c7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  radians_7ea4c7();
}

@compute @workgroup_size(1)
fn compute_main() {
  radians_7ea4c7();
}
