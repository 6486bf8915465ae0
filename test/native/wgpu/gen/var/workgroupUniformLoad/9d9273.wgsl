var<workgroup> arg_0: atomic<i64>;

// fn workgroupUniformLoad(ptr<workgroup, atomic<i64>, read_write>) -> i64
fn workgroupUniformLoad_9d9273() {
  var res = workgroupUniformLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  workgroupUniformLoad_9d9273();
}
