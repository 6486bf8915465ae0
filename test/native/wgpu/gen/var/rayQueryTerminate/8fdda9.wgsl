enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn rayQueryTerminate(ptr<function, ray_query<vertex_return>, read_write>)
fn rayQueryTerminate_8fdda9() {
  var arg_0: ray_query<vertex_return>;
  rayQueryTerminate(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryTerminate_8fdda9();
}
