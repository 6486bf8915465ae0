// One direction of a separable Gaussian blur, in half precision. Run it twice, the second time
// with `vertical` set and the first result as its source.
//
// A workgroup blurs a run of 64 pixels of one line. It caches the run and an apron on each side
// as f16, which takes half the workgroup memory of f32.
//
// Dispatch (ceil(length of a line / 64), number of lines) workgroups.

enable f16;

const RUN = 64;
const RADIUS = 4;

// Row 8 of Pascal's triangle, from the centre outwards, over its sum.
const WEIGHTS = array<f16, RADIUS + 1>(70.0 / 256, 56.0 / 256, 28.0 / 256, 8.0 / 256, 1.0 / 256);

override vertical = false;

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var blurred: texture_storage_2d<rgba16float, write>;

var<workgroup> cache: array<vec4h, RUN + 2 * RADIUS>;

// Converts between (x, y) and (place along the line, line), either way.
fn orient(point: vec2i) -> vec2i {
    return select(point, point.yx, vertical);
}

@compute @workgroup_size(RUN)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let size = orient(vec2i(textureDimensions(source)));
    let start = i32(group.x) * RUN;
    let line = i32(group.y);
    let lane = i32(local);

    // The first few invocations fetch twice, to fill the apron. Edge pixels repeat.
    for (var slot = lane; slot < RUN + 2 * RADIUS; slot += RUN) {
        let place = clamp(start + slot - RADIUS, 0, size.x - 1);
        cache[slot] = vec4h(textureLoad(source, orient(vec2(place, line)), 0));
    }
    workgroupBarrier();

    // The small terms go first: f16 has only 11 bits in which to keep them.
    let centre = lane + RADIUS;
    var sum = vec4h();
    for (var reach = RADIUS; reach > 0; reach--) {
        sum += (cache[centre - reach] + cache[centre + reach]) * WEIGHTS[reach];
    }
    sum += cache[centre] * WEIGHTS[0];

    if start + lane < size.x {
        textureStore(blurred, orient(vec2(start + lane, line)), vec4f(sum));
    }
}
