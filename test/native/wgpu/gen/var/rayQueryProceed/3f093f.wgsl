enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn rayQueryProceed(ptr<function, ray_query<vertex_return>, read_write>) -> bool
fn rayQueryProceed_3f093f() {
  var arg_0: ray_query<vertex_return>;
  var res = rayQueryProceed(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryProceed_3f093f();
}
