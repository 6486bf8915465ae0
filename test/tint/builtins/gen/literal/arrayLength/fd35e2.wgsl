enable f16;

@group(0) @binding(0) var<storage, read_write> arg_0: array<f16>;

// fn arrayLength(ptr<storage, runtime_array<f16>, read_write>) -> u32
fn arrayLength_fd35e2() {
  var res = arrayLength(&arg_0);
}

@fragment
fn fragment_main() {
  arrayLength_fd35e2();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_fd35e2();
}
