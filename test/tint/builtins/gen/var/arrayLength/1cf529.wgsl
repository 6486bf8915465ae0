@group(0) @binding(0) var<storage, read> arg_0: array<u32>;

// fn arrayLength(ptr<storage, runtime_array<u32>, read>) -> u32
fn arrayLength_1cf529() {
  var res = arrayLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  arrayLength_1cf529();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  arrayLength_1cf529();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_1cf529();
}
