enable f16;

// fn max(vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn max_e14f2b() {
  var arg_0 = vec4<f16>(1.h);
  var arg_1 = vec4<f16>(1.h);
  var res = max(arg_0, arg_1);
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
