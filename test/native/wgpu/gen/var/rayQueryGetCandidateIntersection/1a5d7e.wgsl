enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn rayQueryGetCandidateIntersection(ptr<function, ray_query<vertex_return>, read_write>) -> RayIntersection
fn rayQueryGetCandidateIntersection_1a5d7e() {
  var arg_0: ray_query<vertex_return>;
  var res = rayQueryGetCandidateIntersection(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryGetCandidateIntersection_1a5d7e();
}
