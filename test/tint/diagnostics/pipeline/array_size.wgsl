override count = 0;
var<workgroup> tile: array<f32, count>;
@compute @workgroup_size(1) fn main() { _ = &tile; }
