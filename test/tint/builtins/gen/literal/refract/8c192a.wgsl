// fn refract(vec<4, fa>, vec<4, fa>, fa) -> vec<4, fa>
fn refract_8c192a() {
  var res = refract(vec4(1.), vec4(1.), 1.);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  refract_8c192a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  refract_8c192a();
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_8c192a();
}
