// fn subgroupAnd(value: vec<3, u64>) -> vec<3, u64>
fn subgroupAnd_9c05d9() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_9c05d9();
}
