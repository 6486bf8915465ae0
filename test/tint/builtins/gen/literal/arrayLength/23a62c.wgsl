@group(0) @binding(0) var<storage, read_write> arg_0: array<u32>;

// fn arrayLength(ptr<storage, runtime_array<u32>, read_write>) -> u32
fn arrayLength_23a62c() {
  var res = arrayLength(&arg_0);
}

@fragment
fn fragment_main() {
  arrayLength_23a62c();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_23a62c();
}
