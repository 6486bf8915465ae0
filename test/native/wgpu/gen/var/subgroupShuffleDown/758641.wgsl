// fn subgroupShuffleDown(value: vec<4, f64>, delta: u32) -> vec<4, f64>
fn subgroupShuffleDown_758641() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_758641();
}
