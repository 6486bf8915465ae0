// A sunset over hills, from a fragment shader alone.
//
//     tint-py examples/sky.wgsl --draw 640x360 --bind time=1.5 -o sky.png

@group(0) @binding(0) var<uniform> time: f32;

// How much of a pixel lies where `distance` is negative. It makes an edge one pixel soft.
fn coverage(distance: f32) -> f32 {
    return saturate(0.5 - distance / max(fwidth(distance), 1e-6));
}

fn ridge(x: f32) -> f32 {
    return 0.5 * sin(x) + 0.25 * sin(2.3 * x + 1) + 0.1 * sin(5.1 * x + 2);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let aspect = dpdy(uv.y) / dpdx(uv.x);
    let to_sun = length((uv - vec2(0.62, 0.2 + 0.15 * time)) * vec2(aspect, 1));

    var color = mix(vec3(0.16, 0.2, 0.45), vec3(1, 0.6, 0.35), smoothstep(0, 0.65, uv.y));
    color += vec3(0.5, 0.3, 0.1) * exp(-5 * to_sun);
    color = mix(color, vec3(1, 0.96, 0.8), coverage(to_sun - 0.07));

    for (var layer = 0.0; layer < 4; layer += 1) {
        let top = 0.56 + 0.1 * layer + 0.08 * ridge((9 - layer) * uv.x + 4 * layer);
        let hill = mix(vec3(0.7, 0.38, 0.4), vec3(0.1, 0.08, 0.2), layer / 3);
        color = mix(color, hill, coverage(top - uv.y));
    }
    return vec4(color, 1);
}
