@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicCompareExchangeWeak(ptr<storage, atomic<i32>, read_write>, i32, i32) -> __atomic_compare_exchange_result<i32>
fn atomicCompareExchangeWeak_1bd40a() {
  var arg_1 = 1i;
  var arg_2 = 1i;
  var res = atomicCompareExchangeWeak(&arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  atomicCompareExchangeWeak_1bd40a();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicCompareExchangeWeak_1bd40a();
}
