enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn rayQueryConfirmIntersection(ptr<function, ray_query<vertex_return>, read_write>)
fn rayQueryConfirmIntersection_8f5fc5() {
  var arg_0: ray_query<vertex_return>;
  rayQueryConfirmIntersection(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryConfirmIntersection_8f5fc5();
}
