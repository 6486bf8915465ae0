enable f16;

// fn mix(vec<3, f16>, vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn mix_63f2fd() {
  var res = mix(vec3<f16>(1.h), vec3<f16>(1.h), vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_63f2fd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_63f2fd();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_63f2fd();
}
