@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicCompareExchangeWeak(ptr<storage, atomic<u32>, read_write>, u32, u32) -> __atomic_compare_exchange_result<u32>
fn atomicCompareExchangeWeak_63d8e6() {
  var res = atomicCompareExchangeWeak(&arg_0, 1u, 1u);
}

@fragment
fn fragment_main() {
  atomicCompareExchangeWeak_63d8e6();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicCompareExchangeWeak_63d8e6();
}
