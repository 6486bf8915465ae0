enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn rayQueryGenerateIntersection(ptr<function, ray_query<vertex_return>, read_write>, hit_t: f32)
fn rayQueryGenerateIntersection_c258a1() {
  var arg_0: ray_query<vertex_return>;
  var arg_1 = 1.f;
  rayQueryGenerateIntersection(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryGenerateIntersection_c258a1();
}
