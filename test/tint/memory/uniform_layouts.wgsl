struct Natural { transform: mat4x4f, tint: vec3f, gain: f32 }
struct Packed { weights: array<f32, 5>, rotation: mat2x2f }

@group(0) @binding(0) var<uniform> natural: Natural;
@group(0) @binding(1) var<uniform> packed: Packed;
var<immediate> index: u32;

@vertex
fn main() -> @builtin(position) vec4f {
  return natural.transform * vec4(packed.rotation[1], packed.weights[index], natural.gain);
}
