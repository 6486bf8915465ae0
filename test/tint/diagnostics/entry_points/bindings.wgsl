@group(0) @binding(0) var<uniform> camera: f32;
@group(0) @binding(0) var<uniform> light: f32;
var<immediate> first: f32;
var<immediate> second: f32;
@fragment fn a() { _ = camera + light; }
@fragment fn b() { _ = first + second; }
