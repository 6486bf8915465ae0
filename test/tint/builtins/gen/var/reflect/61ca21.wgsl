enable f16;

// fn reflect(vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn reflect_61ca21() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = vec3<f16>(1.h);
  var res = reflect(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_61ca21();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_61ca21();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_61ca21();
}
