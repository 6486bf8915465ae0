enable wgpu_ray_query;

// fn rayQueryGenerateIntersection(ptr<function, ray_query, read_write>, hit_t: f32)
fn rayQueryGenerateIntersection_ceeefc() {
  var arg_0: ray_query;
  var arg_1 = 1.f;
  rayQueryGenerateIntersection(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  rayQueryGenerateIntersection_ceeefc();
}
