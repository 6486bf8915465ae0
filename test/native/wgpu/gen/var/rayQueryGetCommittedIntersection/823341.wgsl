enable wgpu_ray_query;

// fn rayQueryGetCommittedIntersection(ptr<function, ray_query, read_write>) -> RayIntersection
fn rayQueryGetCommittedIntersection_823341() {
  var arg_0: ray_query;
  var res = rayQueryGetCommittedIntersection(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryGetCommittedIntersection_823341();
}
