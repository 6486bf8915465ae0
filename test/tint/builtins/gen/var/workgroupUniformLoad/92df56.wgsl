var<workgroup> arg_0: atomic<i32>;

// fn workgroupUniformLoad(ptr<workgroup, atomic<i32>, read_write>) -> i32
fn workgroupUniformLoad_92df56() {
  var res = workgroupUniformLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  workgroupUniformLoad_92df56();
}
