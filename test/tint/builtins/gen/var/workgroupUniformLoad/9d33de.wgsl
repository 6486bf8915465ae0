var<workgroup> arg_0: i32;

// fn workgroupUniformLoad(ptr<workgroup, i32, read_write>) -> i32
fn workgroupUniformLoad_9d33de() {
  var res = workgroupUniformLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  workgroupUniformLoad_9d33de();
}
