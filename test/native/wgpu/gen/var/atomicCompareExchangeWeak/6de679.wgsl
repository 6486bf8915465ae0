var<workgroup> arg_0: atomic<u64>;

// fn atomicCompareExchangeWeak(ptr<workgroup, atomic<u64>, read_write>, u64, u64) -> __atomic_compare_exchange_result<u64>
fn atomicCompareExchangeWeak_6de679() {
  var arg_1 = 1lu;
  var arg_2 = 1lu;
  var res = atomicCompareExchangeWeak(&arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicCompareExchangeWeak_6de679();
}
