// fn subgroupShuffleUp(value: vec<3, f64>, delta: u32) -> vec<3, f64>
fn subgroupShuffleUp_c8e29a() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_c8e29a();
}
