// fn subgroupShuffleUp(value: vec<4, f64>, delta: u32) -> vec<4, f64>
fn subgroupShuffleUp_a7e212() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_a7e212();
}
