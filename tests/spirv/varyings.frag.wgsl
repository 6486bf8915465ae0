var<private> weights: array<f32, 2>;
var<private> gl_FragCoord: vec4f;

fn weight() -> f32 {
    return weights[i32(gl_FragCoord.x) & 1];
}

struct FragmentOutput {
    @location(0) colors_0: vec4f,
    @location(1) colors_1: vec4f,
    @builtin(frag_depth) gl_FragDepth: f32,
    @builtin(sample_mask) gl_SampleMask: u32,
}

struct Surface {
    normal: vec3f,
    screen: vec2f,
    tag: i32,
}

@fragment
fn main(
    @location(5) weights_in_0: f32,
    @location(6) weights_in_1: f32,
    @builtin(position) gl_FragCoord_in: vec4f,
    @location(0) surface_normal: vec3f,
    @location(1) @interpolate(linear) surface_screen: vec2f,
    @location(2) @interpolate(flat) surface_tag: i32,
    @location(3) basis_0: vec2f,
    @location(4) basis_1: vec2f,
    @location(7) @interpolate(perspective, centroid) uv: vec2f,
    @builtin(front_facing) gl_FrontFacing: bool,
    @builtin(sample_mask) gl_SampleMaskIn: u32,
) -> FragmentOutput {
    weights = array<f32, 2>(weights_in_0, weights_in_1);
    gl_FragCoord = gl_FragCoord_in;
    let surface = Surface(surface_normal, surface_screen, surface_tag);
    let basis = mat2x2f(basis_0, basis_1);
    let gl_SampleMaskIn_1 = array<i32, 1>(i32(gl_SampleMaskIn));
    var colors: array<vec4f, 2>;
    colors[0] = vec4f(surface.normal, f32(surface.tag));
    colors[1] = vec4f(basis * surface.screen + uv, weight(), select(-1.0, gl_FragCoord.w, gl_FrontFacing));
    var out: FragmentOutput;
    out.gl_FragDepth = 0.25 + 0.1 * uv.x;
    let gl_SampleMask = gl_SampleMaskIn_1;
    out.colors_0 = colors[0];
    out.colors_1 = colors[1];
    out.gl_SampleMask = u32(gl_SampleMask[0]);
    return out;
}
