// A turning triangle with stripes. index.html says how to build the page that shows it.

struct View { tint: vec3f, angle: f32 }
@group(0) @binding(0) var<uniform> view: View;

struct Corner { @builtin(position) position: vec4f, @location(0) weights: vec3f }

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Corner {
    let angle = view.angle + radians(120) * f32(index);
    var weights = vec3f();
    weights[index] = 1;
    return Corner(vec4(0.9 * cos(angle), 0.9 * sin(angle), 0.5, 1), weights);
}

@fragment
fn fragment_main(corner: Corner, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let stripes = 0.8 + 0.2 * sin(0.2 * corner.position.y);
    let slope = saturate(0.5 + 50 * dpdy(corner.weights.x));
    return vec4(mix(corner.weights, view.tint, 0.4 * slope) * select(0.2, stripes, front), 1);
}
