// fn subgroupShuffle(value: vec<4, f64>, sourceLaneIndex: u32) -> vec<4, f64>
fn subgroupShuffle_511b45() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_511b45();
}
