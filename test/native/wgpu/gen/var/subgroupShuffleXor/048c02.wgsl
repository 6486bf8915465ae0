// fn subgroupShuffleXor(value: vec<2, f64>, mask: u32) -> vec<2, f64>
fn subgroupShuffleXor_048c02() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_048c02();
}
