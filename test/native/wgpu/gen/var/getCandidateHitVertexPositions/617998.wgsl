enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

// fn getCandidateHitVertexPositions(ptr<function, ray_query<vertex_return>, read_write>) -> array<vec3<f32>, 3>
fn getCandidateHitVertexPositions_617998() {
  var arg_0: ray_query<vertex_return>;
  var res = getCandidateHitVertexPositions(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  getCandidateHitVertexPositions_617998();
}
