enable wgpu_ray_query;

// fn rayQueryGetCandidateIntersection(ptr<function, ray_query, read_write>) -> RayIntersection
fn rayQueryGetCandidateIntersection_2bbe5f() {
  var arg_0: ray_query;
  var res = rayQueryGetCandidateIntersection(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryGetCandidateIntersection_2bbe5f();
}
