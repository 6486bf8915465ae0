// fn subgroupShuffle(value: vec<2, f64>, sourceLaneIndex: i32) -> vec<2, f64>
fn subgroupShuffle_bb4742() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_bb4742();
}
