var<workgroup> arg_0: f32;

// fn workgroupUniformLoad(ptr<workgroup, f32, read_write>) -> f32
fn workgroupUniformLoad_7a857c() {
  var res = workgroupUniformLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  workgroupUniformLoad_7a857c();
}
