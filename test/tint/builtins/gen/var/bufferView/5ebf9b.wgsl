enable f16;

@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferView<T: f16>(ptr<uniform, buffer<128>, read_write>, offset: i32) -> ptr<uniform, f16, read_write>
fn bufferView_5ebf9b() {
  var arg_1 = 16i;
  var res = *bufferView<f16>(&arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_5ebf9b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_5ebf9b();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_5ebf9b();
}
