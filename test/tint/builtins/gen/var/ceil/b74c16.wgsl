// fn ceil(vec<4, f32>) -> vec<4, f32>
fn ceil_b74c16() {
  var arg_0 = vec4<f32>(1.f);
  var res = ceil(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ceil_b74c16();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ceil_b74c16();
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_b74c16();
}
