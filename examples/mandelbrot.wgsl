// The Mandelbrot set, smoothly coloured, as packed RGBA pixels in a buffer.
// draw_mandelbrot.py runs it and writes the picture.
//
// Dispatch (ceil(width / 8), ceil(height / 8)) workgroups.

override max_iterations: u32 = 256;

// Each pixel averages a square grid of samples with this many on a side.
override samples: u32 = 2;

struct View {
    centre: vec2f,
    size: vec2u, // In pixels.
    span: f32,   // The width of the picture in the complex plane.
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<storage, read_write> pixels: array<u32>;

fn square(z: vec2f) -> vec2f {
    return vec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y);
}

// Three cosines, out of phase, make a gradient with no seam.
fn palette(t: f32) -> vec3f {
    return 0.5 + 0.5 * cos(t + vec3(3.0, 3.6, 4.0));
}

// Black inside the set. Outside, the colour tells how soon z -> z^2 + c escapes.
fn shade(c: vec2f) -> vec3f {
    const ESCAPE_RADIUS = 256.0; // 2 would prove the escape; more makes the smoothing exact.
    var z = vec2f();
    for (var i = 0u; i < max_iterations; i++) {
        z = square(z) + c;
        if dot(z, z) > ESCAPE_RADIUS * ESCAPE_RADIUS {
            // How far z overshot gives the fraction of an iteration, which removes the bands.
            let iterations = f32(i) + 4 - log2(log2(dot(z, z)));
            return palette(0.15 * iterations);
        }
    }
    return vec3f();
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= view.size) {
        return;
    }
    let pixel_size = vec2(1, -1) * view.span / f32(view.size.x); // Rows run downwards.
    let corner = vec2f(id.xy) - vec2f(view.size) / 2;

    var color = vec3f();
    for (var i = 0u; i < samples * samples; i++) {
        let within = (vec2f(vec2(i % samples, i / samples)) + 0.5) / f32(samples);
        color += shade(view.centre + (corner + within) * pixel_size);
    }
    pixels[id.y * view.size.x + id.x] = pack4x8unorm(vec4(color / f32(samples * samples), 1));
}
