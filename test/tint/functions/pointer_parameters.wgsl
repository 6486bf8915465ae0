struct Body { mass: f32, velocity: vec3f }

@group(0) @binding(0) var<storage, read_write> bodies: array<Body>;

fn slow(velocity: ptr<storage, vec3f, read_write>) {
  *velocity *= 0.5;
}

fn bump(count: ptr<function, i32>) {
  (*count)++;
}

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  slow(&bodies[id.x].velocity);
  slow(&bodies[0].velocity);
  var count = 0;
  var counts: array<i32, 3>;
  bump(&count);
  bump(&counts[count]);
}
