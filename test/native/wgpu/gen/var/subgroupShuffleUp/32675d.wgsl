// fn subgroupShuffleUp(value: vec<2, f64>, delta: u32) -> vec<2, f64>
fn subgroupShuffleUp_32675d() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_32675d();
}
