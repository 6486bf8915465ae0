enable wgpu_ray_query_vertex_return;
enable wgpu_ray_query;

@group(0) @binding(0) var arg_1: acceleration_structure<vertex_return>;

// fn rayQueryInitialize(ptr<function, ray_query, read_write>, acceleration_structure<vertex_return>, RayDesc)
fn rayQueryInitialize_a22e37() {
  var arg_0: ray_query;
  var arg_2 = RayDesc(0, 255, 0, 1, vec3(0), vec3(1));
  rayQueryInitialize(&arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryInitialize_a22e37();
}
