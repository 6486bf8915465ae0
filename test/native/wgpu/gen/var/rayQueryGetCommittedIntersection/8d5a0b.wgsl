enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn rayQueryGetCommittedIntersection(ptr<function, ray_query<vertex_return>, read_write>) -> RayIntersection
fn rayQueryGetCommittedIntersection_8d5a0b() {
  var arg_0: ray_query<vertex_return>;
  var res = rayQueryGetCommittedIntersection(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryGetCommittedIntersection_8d5a0b();
}
