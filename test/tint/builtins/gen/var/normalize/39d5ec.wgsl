enable f16;

// fn normalize(vec<3, f16>) -> vec<3, f16>
fn normalize_39d5ec() {
  var arg_0 = vec3<f16>(1.h);
  var res = normalize(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  normalize_39d5ec();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  normalize_39d5ec();
}

@compute @workgroup_size(1)
fn compute_main() {
  normalize_39d5ec();
}
