@group(0) @binding(0) var<storage, read> arg_0: array<i32>;

// fn arrayLength(ptr<storage, runtime_array<i32>, read>) -> u32
fn arrayLength_bf7d97() {
  var res = arrayLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  arrayLength_bf7d97();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  arrayLength_bf7d97();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_bf7d97();
}
