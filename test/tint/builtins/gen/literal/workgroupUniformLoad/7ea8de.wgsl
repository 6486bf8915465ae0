var<workgroup> arg_0: atomic<u32>;

// fn workgroupUniformLoad(ptr<workgroup, atomic<u32>, read_write>) -> u32
fn workgroupUniformLoad_7ea8de() {
  var res = workgroupUniformLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  workgroupUniformLoad_7ea8de();
}
