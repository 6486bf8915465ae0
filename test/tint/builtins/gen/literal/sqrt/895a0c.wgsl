enable f16;

// fn sqrt(vec<3, f16>) -> vec<3, f16>
fn sqrt_895a0c() {
  var res = sqrt(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sqrt_895a0c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sqrt_895a0c();
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_895a0c();
}
