// fn subgroupShuffle(value: f64, sourceLaneIndex: i32) -> f64
fn subgroupShuffle_1cd139() {
  var arg_0 = 1.lf;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_1cd139();
}
