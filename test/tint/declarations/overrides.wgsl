@id(7) override width = 8u;
override scale: f32 = 0.5;
override area = width * width;
override enabled = scale > 0.25;

var<private> bias = vec2(scale, 1.0) * 2.0;
var<workgroup> tile: array<f32, area>;

@compute @workgroup_size(width, width)
fn main(@builtin(local_invocation_index) index: u32) {
  if enabled && index < area {
    tile[index] = bias.x;
  }
}
