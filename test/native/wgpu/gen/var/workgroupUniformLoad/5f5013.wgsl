var<workgroup> arg_0: atomic<u64>;

// fn workgroupUniformLoad(ptr<workgroup, atomic<u64>, read_write>) -> u64
fn workgroupUniformLoad_5f5013() {
  var res = workgroupUniformLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  workgroupUniformLoad_5f5013();
}
