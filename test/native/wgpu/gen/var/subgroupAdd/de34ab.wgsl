// fn subgroupAdd(value: i64) -> i64
fn subgroupAdd_de34ab() {
  var arg_0 = 1li;
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_de34ab();
}
