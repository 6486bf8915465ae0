override count = 4;
var<workgroup> tile: array<f32, count>;
@compute @workgroup_size(1) fn main() { tile[4] = 0; }
