enable wgpu_ray_query;

// fn rayQueryProceed(ptr<function, ray_query, read_write>) -> bool
fn rayQueryProceed_9e1c27() {
  var arg_0: ray_query;
  var res = rayQueryProceed(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryProceed_9e1c27();
}
