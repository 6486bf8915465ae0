// fn degrees(vec<4, f32>) -> vec<4, f32>
fn degrees_0d170c() {
  var arg_0 = vec4<f32>(1.f);
  var res = degrees(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  degrees_0d170c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  degrees_0d170c();
}

@compute @workgroup_size(1)
fn compute_main() {
  degrees_0d170c();
}
