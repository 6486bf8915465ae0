// fn subgroupShuffle(value: vec<3, f64>, sourceLaneIndex: i32) -> vec<3, f64>
fn subgroupShuffle_139c22() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_139c22();
}
