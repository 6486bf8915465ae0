enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn getCommittedHitVertexPositions(ptr<function, ray_query<vertex_return>, read_write>) -> array<vec3<f32>, 3>
fn getCommittedHitVertexPositions_99e810() {
  var arg_0: ray_query<vertex_return>;
  var res = getCommittedHitVertexPositions(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  getCommittedHitVertexPositions_99e810();
}
