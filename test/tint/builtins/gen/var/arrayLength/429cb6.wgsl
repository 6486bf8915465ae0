@group(0) @binding(0) var<storage, read_write> arg_0: array<i32>;

// fn arrayLength(ptr<storage, runtime_array<i32>, read_write>) -> u32
fn arrayLength_429cb6() {
  var res = arrayLength(&arg_0);
}

@fragment
fn fragment_main() {
  arrayLength_429cb6();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_429cb6();
}
