enable wgpu_ray_query;

// fn rayQueryTerminate(ptr<function, ray_query, read_write>)
fn rayQueryTerminate_3f4523() {
  var arg_0: ray_query;
  rayQueryTerminate(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryTerminate_3f4523();
}
