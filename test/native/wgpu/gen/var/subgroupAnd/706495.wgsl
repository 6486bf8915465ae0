// fn subgroupAnd(value: vec<4, u64>) -> vec<4, u64>
fn subgroupAnd_706495() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_706495();
}
