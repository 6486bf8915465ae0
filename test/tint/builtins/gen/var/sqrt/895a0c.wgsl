enable f16;

// fn sqrt(vec<3, f16>) -> vec<3, f16>
fn sqrt_895a0c() {
  var arg_0 = vec3<f16>(1.h);
  var res = sqrt(arg_0);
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
