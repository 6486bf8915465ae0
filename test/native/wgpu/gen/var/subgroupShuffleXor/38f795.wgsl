// fn subgroupShuffleXor(value: vec<4, f64>, mask: u32) -> vec<4, f64>
fn subgroupShuffleXor_38f795() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_38f795();
}
