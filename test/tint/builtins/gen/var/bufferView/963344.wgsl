enable f16;

@group(0) @binding(0) var<storage, read> arg_0: buffer<128>;

// fn bufferView<T: f16>(ptr<storage, buffer<128>, read>, offset: u32) -> ptr<storage, f16, read>
fn bufferView_963344() {
  var arg_1 = 16u;
  var res = *bufferView<f16>(&arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_963344();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_963344();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_963344();
}
