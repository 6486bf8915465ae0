enable f16;

// fn max(vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn max_e14f2b() {
  var res = max(vec4<f16>(1.h), vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_e14f2b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_e14f2b();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_e14f2b();
}
