@group(0) @binding(0) var<storage, read_write> colors: array<vec4f>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let color = &colors[id.x];
  color.zx = vec2(1, 2);
  color.rgb *= 0.5;
  (*color).wzy.y -= 1;
  color.yx[id.y] = 3;
  _ = &colors;
}
