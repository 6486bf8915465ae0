enable f16;

@group(0) @binding(0) var<storage, read> arg_0: array<f16>;

// fn arrayLength(ptr<storage, runtime_array<f16>, read>) -> u32
fn arrayLength_9ea96d() {
  var res = arrayLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  arrayLength_9ea96d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  arrayLength_9ea96d();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_9ea96d();
}
