enable wgpu_ray_query;

// fn rayQueryConfirmIntersection(ptr<function, ray_query, read_write>)
fn rayQueryConfirmIntersection_dd2cee() {
  var arg_0: ray_query;
  rayQueryConfirmIntersection(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryConfirmIntersection_dd2cee();
}
