enable atomic_vec2u_min_max;

@group(0) @binding(0) var<storage, read_write> arg_0: atomic<vec2<u32>>;

// fn atomicStoreMin(ptr<storage, atomic<vec2<u32>>, read_write>, vec2<u32>)
fn atomicStoreMin_f5f229() {
  var arg_1 = vec2<u32>(1u);
  atomicStoreMin(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicStoreMin_f5f229();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStoreMin_f5f229();
}
