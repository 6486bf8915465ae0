struct Light { power: f32, is_on: bool }
struct Scene { lights: array<Light, 2> }

@group(0) @binding(0) var<uniform> scene: Scene;
