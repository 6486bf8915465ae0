@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u64>;

// fn atomicCompareExchangeWeak(ptr<storage, atomic<u64>, read_write>, u64, u64) -> __atomic_compare_exchange_result<u64>
fn atomicCompareExchangeWeak_188220() {
  var arg_1 = 1lu;
  var arg_2 = 1lu;
  var res = atomicCompareExchangeWeak(&arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicCompareExchangeWeak_188220();
}
