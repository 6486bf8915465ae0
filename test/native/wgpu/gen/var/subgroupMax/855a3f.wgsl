// fn subgroupMax(value: vec<4, u64>) -> vec<4, u64>
fn subgroupMax_855a3f() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_855a3f();
}
