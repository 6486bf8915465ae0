// Tone-maps an image in place, with film grain if the feature GRAIN is on.

import package::color::tonemap;
@if(GRAIN) import noise::hash::unit_float;

@group(0) @binding(0) var<storage, read_write> pixels: array<vec4f>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&pixels) {
        return;
    }
    var color = tonemap(pixels[id.x].rgb);
    @if(GRAIN) color += (unit_float(id.x) - 0.5) * constants::GRAIN_STRENGTH;
    pixels[id.x] = vec4f(color, 1);
}
