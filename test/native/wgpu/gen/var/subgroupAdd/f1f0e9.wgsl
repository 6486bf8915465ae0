// fn subgroupAdd(value: vec<4, u64>) -> vec<4, u64>
fn subgroupAdd_f1f0e9() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_f1f0e9();
}
