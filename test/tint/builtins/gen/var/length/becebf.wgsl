// fn length(vec<4, f32>) -> f32
fn length_becebf() {
  var arg_0 = vec4<f32>(1.f);
  var res = length(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  length_becebf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  length_becebf();
}

@compute @workgroup_size(1)
fn compute_main() {
  length_becebf();
}
