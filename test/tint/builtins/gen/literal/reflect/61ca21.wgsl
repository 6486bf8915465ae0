enable f16;

// fn reflect(vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn reflect_61ca21() {
  var res = reflect(vec3<f16>(1.h), vec3<f16>(1.h));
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
