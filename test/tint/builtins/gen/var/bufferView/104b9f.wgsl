enable f16;

@group(0) @binding(0) var<storage, read_write> arg_0: buffer<128>;

// fn bufferView<T: f16>(ptr<storage, buffer<128>, read_write>, offset: u32) -> ptr<storage, f16, read_write>
fn bufferView_104b9f() {
  var arg_1 = 16u;
  var res = *bufferView<f16>(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  bufferView_104b9f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_104b9f();
}
