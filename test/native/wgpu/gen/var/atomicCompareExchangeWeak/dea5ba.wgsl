@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i64>;

// fn atomicCompareExchangeWeak(ptr<storage, atomic<i64>, read_write>, i64, i64) -> __atomic_compare_exchange_result<i64>
fn atomicCompareExchangeWeak_dea5ba() {
  var arg_1 = 1li;
  var arg_2 = 1li;
  var res = atomicCompareExchangeWeak(&arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicCompareExchangeWeak_dea5ba();
}
