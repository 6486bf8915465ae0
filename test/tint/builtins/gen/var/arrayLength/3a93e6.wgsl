@group(0) @binding(0) var<storage, read> arg_0: array<f32>;

// fn arrayLength(ptr<storage, runtime_array<f32>, read>) -> u32
fn arrayLength_3a93e6() {
  var res = arrayLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  arrayLength_3a93e6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  arrayLength_3a93e6();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_3a93e6();
}
