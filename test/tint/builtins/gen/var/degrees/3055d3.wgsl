enable f16;

// fn degrees(vec<4, f16>) -> vec<4, f16>
fn degrees_3055d3() {
  var arg_0 = vec4<f16>(1.h);
  var res = degrees(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  degrees_3055d3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  degrees_3055d3();
}

@compute @workgroup_size(1)
fn compute_main() {
  degrees_3055d3();
}
