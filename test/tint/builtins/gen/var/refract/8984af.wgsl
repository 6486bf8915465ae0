enable f16;

// fn refract(vec<3, f16>, vec<3, f16>, f16) -> vec<3, f16>
fn refract_8984af() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = vec3<f16>(1.h);
  var arg_2 = 1.h;
  var res = refract(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  refract_8984af();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  refract_8984af();
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_8984af();
}
